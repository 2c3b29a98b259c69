/* Arithmetic: the firmware's table of results, and random cases against MPFR. */

#include "rd-hp41-hms.h"
#include "rd-hp41-math.h"
#include "rd-hp41-real.h"
#include "rd-hp41-trig.h"
#include "rd-test-hp41.h"

#define SEED 41
#define N_CASES 20000
#define ANGLE_BITS 512 /* enough for the sine of 180° to fall below the smallest number */

enum
{
  FUNCTION,
  MODE,
  Y,
  X,
  RESULT_X,
  RESULT_Y,
  ERROR,
  CORRECT,
  ULPS,
  IDEAL_X,
  IDEAL_Y,
};

/* A zero with an exponent would be keyed in as 1. */
static char *
spell_step (const char *number)
{
  RdHp41Number value;

  g_assert_true (rd_hp41_number_parse (number, &value));
  if (rd_hp41_number_is_zero (value))
    return g_strdup ("0");
  return g_strdup_printf ("%.*s E%d", (int) strcspn (number, "E"), number,
                          rd_hp41_number_get_exponent (value));
}

/* Where the firmware misrounds, the correctly rounded result is as good. */
static void
check_row (char **row)
{
  g_autofree char *y = spell_step (row[Y]);
  g_autofree char *x = spell_step (row[X]);
  g_autofree char *script =
      g_strdup_printf ("| %s\n| %s\n| %s\n| %s\n> R/S\n", row[MODE], y, x, row[FUNCTION]);
  g_autofree char *output = rd_test_hp41_run (script, TRUE);
  g_autofree char *recorded = g_strdup_printf (": %s %s ", row[RESULT_X], row[RESULT_Y]);
  g_autofree char *ideal = g_strdup_printf (": %s %s ", row[*row[IDEAL_X] ? IDEAL_X : RESULT_X],
                                            row[*row[IDEAL_Y] ? IDEAL_Y : RESULT_Y]);

  if (*row[ERROR] != '\0')
    rd_assert_contains (output, row[ERROR]);
  else if (strstr (output, ideal) == NULL)
    rd_assert_contains (output, recorded);
  g_assert_cmpint (strstr (output, "ERROR") || strstr (output, "RANGE"), ==, *row[ERROR] != '\0');
}

static void
test_table (void)
{
  g_autoptr (GPtrArray) rows = rd_test_hp41_read_table ("math.tsv");

  for (guint i = 0; i < rows->len; i++)
    check_row (rows->pdata[i]);
}

/* Short mantissas make ties, and runs of nines make carries. */
static RdHp41Number
draw_number (GRand *random, int max_exponent)
{
  int n_digits = g_rand_int_range (random, 1, RD_HP41_DIGITS + 1);
  gboolean nines = g_rand_int_range (random, 0, 8) == 0;
  gint64 digits = 0;

  for (int i = 0; i < n_digits; i++)
    digits = digits * 10 + (nines ? 9 : g_rand_int_range (random, i == 0, 10));
  return rd_hp41_number_new (g_rand_boolean (random) ? digits : -digits,
                             g_rand_int_range (random, -max_exponent, max_exponent + 1) - n_digits +
                                 1);
}

static void
assert_rounds_to (mpfr_srcptr exact, RdHp41Number result)
{
  char wanted[RD_HP41_NUMBER_STRING_SIZE];
  char got[RD_HP41_NUMBER_STRING_SIZE];
  RdHp41Number rounded = rd_hp41_real_round (exact);

  g_assert_cmpint (rd_hp41_number_is_valid (result), ==, rd_hp41_number_is_valid (rounded));
  if (rd_hp41_number_is_valid (result))
    g_assert_cmpstr (rd_hp41_number_to_string (result, got), ==,
                     rd_hp41_number_to_string (rounded, wanted));
}

static int
exact_percent_change (mpfr_ptr result, mpfr_srcptr y, mpfr_srcptr x, mpfr_rnd_t rounding)
{
  MPFR_DECL_INIT (change, RD_HP41_REAL_BITS);

  mpfr_sub (change, x, y, rounding);
  mpfr_mul_ui (change, change, 100, rounding);
  return mpfr_div (result, change, y, rounding);
}

static RdHp41Number
radius (RdHp41Number y, RdHp41Number x)
{
  return rd_hp41_to_polar ((RdHp41Pair){ y, x }, RD_HP41_RADIANS).x;
}

static RdHp41Number
angle (RdHp41Number y, RdHp41Number x)
{
  return rd_hp41_to_polar ((RdHp41Pair){ y, x }, RD_HP41_RADIANS).y;
}

static void
test_binary (void)
{
  static const struct
  {
    RdHp41Number (*ours) (RdHp41Number, RdHp41Number);
    int (*exact) (mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
    int max_exponent;
  } operations[] = {
    { rd_hp41_number_add, mpfr_add, 7 },
    { rd_hp41_number_subtract, mpfr_sub, 7 },
    { rd_hp41_number_multiply, mpfr_mul, 60 },
    { rd_hp41_number_divide, mpfr_div, 60 },
    { rd_hp41_power, mpfr_pow, 1 },
    { rd_hp41_percent_change, exact_percent_change, 5 },
    { radius, mpfr_hypot, 3 },
    { angle, mpfr_atan2, 3 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < N_CASES * G_N_ELEMENTS (operations); i++)
    {
      guint which = i % G_N_ELEMENTS (operations);
      RdHp41Number a = draw_number (random, operations[which].max_exponent);
      RdHp41Number b = draw_number (random, operations[which].max_exponent);
      RD_HP41_REAL (left, a);
      RD_HP41_REAL (right, b);

      g_assert_cmpint (rd_hp41_number_compare (a, b), ==, CLAMP (mpfr_cmp (left, right), -1, 1));
      operations[which].exact (left, left, right, MPFR_RNDN);
      assert_rounds_to (left, operations[which].ours (a, b));
    }
}

/* Many of these are exact ties. */
static void
test_whole_powers (void)
{
  for (int hundredths = -250; hundredths <= 250; hundredths += 5)
    for (int n = -20; n <= 20 && hundredths != 0; n++)
      {
        RdHp41Number y = rd_hp41_number_new (hundredths, -2);
        RD_HP41_REAL (real, y);

        mpfr_pow_si (real, real, n, MPFR_RNDN);
        assert_rounds_to (real, rd_hp41_power (y, rd_hp41_number_from_int (n)));
      }
}

static void
test_factorials (void)
{
  MPFR_DECL_INIT (real, RD_HP41_REAL_BITS);

  for (guint n = 0; n <= 71; n++)
    {
      mpfr_fac_ui (real, n, MPFR_RNDN);
      assert_rounds_to (real, rd_hp41_factorial (rd_hp41_number_from_int (n)));
    }
}

/* Three readings around a mean, whose sums are exact and nearly cancel. */
static void
test_deviation (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < N_CASES; i++)
    {
      gint64 mean = g_rand_int_range (random, -50000, 50000);
      gint64 step = g_rand_int_range (random, 0, 100);
      int scale = g_rand_int_range (random, -40, 40);
      RdHp41Number squares = rd_hp41_number_new (3 * mean * mean + 2 * step * step, 2 * scale);
      RD_HP41_REAL (real, rd_hp41_number_new (step, scale));

      assert_rounds_to (real, rd_hp41_deviation (rd_hp41_number_new (3 * mean, scale), squares,
                                                 rd_hp41_number_from_int (3)));
    }
}

/* Σ+ cuts a product after thirteen digits, which shows once its first ten are taken away. */
static void
test_cut_product (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < N_CASES; i++)
    {
      gint64 a = g_rand_int_range (random, RD_HP41_MIN_MANTISSA, G_MAXINT);
      gint64 b = g_rand_int_range (random, RD_HP41_MIN_MANTISSA / 10, RD_HP41_MIN_MANTISSA);
      int scale = a * b >= (gint64) rd_hp41_power_of_ten (18) ? 6 : 5;
      gint64 cut = a * b / (gint64) rd_hp41_power_of_ten (scale);
      RdHp41Number rest =
          rd_hp41_number_add_product (rd_hp41_number_new (-cut / 1000, scale + 3),
                                      rd_hp41_number_from_int (a), rd_hp41_number_from_int (b));

      g_assert_cmpint (rest.bits, ==, rd_hp41_number_new (cut % 1000, scale).bits);
    }
}

static RdHp41Number
make_hms (gint64 hundredths)
{
  gint64 minutes = hundredths / 6000;

  return rd_hp41_number_new (minutes / 60 * 1000000 + minutes % 60 * 10000 + hundredths % 6000, -6);
}

static void
test_times (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  MPFR_DECL_INIT (hours, RD_HP41_REAL_BITS);

  for (guint i = 0; i < N_CASES; i++)
    {
      gint64 a = g_rand_int_range (random, G_MININT / 2, G_MAXINT / 2) >> i % 30;
      gint64 b = g_rand_int_range (random, G_MININT / 2, G_MAXINT / 2) >> i % 29;

      g_assert_cmpint (rd_hp41_hms_add (make_hms (a), make_hms (b)).bits, ==,
                       make_hms (a + b).bits);
      rd_hp41_real_set_scaled (hours, a, -2);
      mpfr_div_ui (hours, hours, 3600, MPFR_RNDN);
      assert_rounds_to (hours, rd_hp41_to_hours (make_hms (a)));
    }
}

/* These are mostly settled in doubles, which must never change a digit. */
static void
test_unary (void)
{
  static const struct
  {
    RdHp41Number (*ours) (RdHp41Number);
    RdHp41RealFunction exact;
  } functions[] = {
    { rd_hp41_sqrt, mpfr_sqrt },   { rd_hp41_exp, mpfr_exp }, { rd_hp41_exp10, mpfr_exp10 },
    { rd_hp41_expm1, mpfr_expm1 }, { rd_hp41_ln, mpfr_log },  { rd_hp41_log, mpfr_log10 },
    { rd_hp41_ln1p, mpfr_log1p },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < N_CASES * G_N_ELEMENTS (functions); i++)
    {
      RdHp41Number x = draw_number (random, 3);
      RD_HP41_REAL (real, x);

      functions[i % G_N_ELEMENTS (functions)].exact (real, real, MPFR_RNDN);
      assert_rounds_to (real, functions[i % G_N_ELEMENTS (functions)].ours (x));
    }
}

static void
test_degrees (void)
{
  static const struct
  {
    RdHp41Number (*ours) (RdHp41Number, RdHp41AngleUnit);
    RdHp41RealFunction exact;
    gboolean gives_angle;
  } functions[] = {
    { rd_hp41_sin, mpfr_sin },         { rd_hp41_cos, mpfr_cos },
    { rd_hp41_tan, mpfr_tan },         { rd_hp41_asin, mpfr_asin, TRUE },
    { rd_hp41_acos, mpfr_acos, TRUE }, { rd_hp41_atan, mpfr_atan, TRUE },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  MPFR_DECL_INIT (degree, ANGLE_BITS);

  mpfr_const_pi (degree, MPFR_RNDN);
  mpfr_div_ui (degree, degree, 180, MPFR_RNDN);
  for (guint i = 0; i < N_CASES * G_N_ELEMENTS (functions); i++)
    {
      guint which = i % G_N_ELEMENTS (functions);
      RdHp41Number x = draw_number (random, 4);
      MPFR_DECL_INIT (real, ANGLE_BITS);

      rd_hp41_real_set (real, x);
      if (!functions[which].gives_angle)
        mpfr_mul (real, real, degree, MPFR_RNDN);
      functions[which].exact (real, real, MPFR_RNDN);
      if (functions[which].gives_angle)
        mpfr_div (real, real, degree, MPFR_RNDN);

      /* The tangent of a right angle is beyond the range, where the calculator saturates. */
      if (functions[which].gives_angle || rd_hp41_number_is_valid (rd_hp41_real_round (real)))
        assert_rounds_to (real, functions[which].ours (x, RD_HP41_DEGREES));
    }
}

static void
test_parse (void)
{
  static const char *const good[][2] = {
    { ".25", "2.500000000E-01" },
    { "-12e+3", "-1.200000000E+04" },
    { "0.000", "0.000000000E+00" },
    { "1.00000000050000000000001", "1.000000001E+00" },
    { "99999999995000000000000", "1.000000000E+23" },
    { "1E-100", "0.000000000E+00" },
  };
  static const char *const bad[] = { "", "-", ".", "1.2.3", "1E", "E3", "1 2", "1E100", "1,5" };
  char text[RD_HP41_NUMBER_STRING_SIZE];
  RdHp41Number x;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (rd_hp41_number_parse (good[i][0], &x));
      g_assert_cmpstr (rd_hp41_number_to_string (x, text), ==, good[i][1]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (rd_hp41_number_parse (bad[i], &x));
}

static void
test_register_bytes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  g_assert_cmphex (rd_hp41_value_to_bytes (rd_hp41_number_new (-25, -8)), ==, 0x92500000000993);
  for (guint i = 0; i < N_CASES; i++)
    {
      RdHp41Number x = draw_number (random, RD_HP41_MAX_EXPONENT);
      guint64 bytes = (guint64) g_rand_int (random) << 24 ^ g_rand_int (random);

      g_assert_cmpint (rd_hp41_value_from_bytes (rd_hp41_value_to_bytes (x)).bits, ==, x.bits);
      g_assert_cmphex (rd_hp41_value_to_bytes (rd_hp41_value_from_bytes (bytes)), ==, bytes);
    }
}

static void
test_append_value (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  RdHp41Alpha shifted = { 0 };
  RdHp41Alpha copied = { 0 };

  for (guint i = 0; i < N_CASES; i++)
    {
      guint32 bytes[2] = { g_rand_int (random) & g_rand_int (random) >> i % 32,
                           g_rand_int (random) };
      RdHp41Value value = rd_hp41_value_from_text ((const guint8 *) bytes, i % 7);
      guint8 text[RD_HP41_REGISTER_CHARACTERS];

      rd_hp41_alpha_append_value (&shifted, value);
      rd_hp41_alpha_append (&copied, text, rd_hp41_value_get_text (value, text));
      g_assert_cmpmem (&shifted, sizeof shifted, &copied, sizeof copied);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hp41/math/table", test_table);
  g_test_add_func ("/hp41/math/binary", test_binary);
  g_test_add_func ("/hp41/math/whole-powers", test_whole_powers);
  g_test_add_func ("/hp41/math/factorials", test_factorials);
  g_test_add_func ("/hp41/math/deviation", test_deviation);
  g_test_add_func ("/hp41/math/cut-product", test_cut_product);
  g_test_add_func ("/hp41/math/times", test_times);
  g_test_add_func ("/hp41/math/unary", test_unary);
  g_test_add_func ("/hp41/math/degrees", test_degrees);
  g_test_add_func ("/hp41/math/parse", test_parse);
  g_test_add_func ("/hp41/math/register-bytes", test_register_bytes);
  g_test_add_func ("/hp41/math/append-value", test_append_value);
  return g_test_run ();
}
