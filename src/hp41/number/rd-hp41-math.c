#include "rd-hp41-math.h"

#include <math.h>

#include "rd-hp41-estimate.h"
#include "rd-hp41-real.h"

#define PERCENT_SCALE 2
#define FIRST_OVERFLOWING_FACTORIAL 70
#define MOST_FACTORS 63 /* even 2 to a higher power overflows 64 bits */

/* Two mantissas that are this many places apart can still be added in 64 bits. */
#define WIDEST_GAP 7

G_GNUC_NO_INLINE static RdHp41Number
work_out (RdHp41RealFunction function, RdHp41Number x)
{
  RD_HP41_REAL (real, x);

  function (real, real, MPFR_RNDN);
  return rd_hp41_real_round (real);
}

/* Returns @function of @x: its @estimate if that leaves no doubt, and otherwise MPFR's result. */
static RdHp41Number
apply (RdHp41RealFunction function, RdHp41Number x, double estimate, double growth)
{
  RdHp41Number result = rd_hp41_estimate_settle (estimate, growth);

  return rd_hp41_estimate_is_settled (result) ? result : work_out (function, x);
}

RdHp41Number
rd_hp41_reciprocal (RdHp41Number x)
{
  return rd_hp41_number_divide (RD_HP41_ONE, x);
}

RdHp41Number
rd_hp41_square (RdHp41Number x)
{
  return rd_hp41_number_multiply (x, x);
}

RdHp41Number
rd_hp41_sqrt (RdHp41Number x)
{
  return apply (mpfr_sqrt, x, sqrt (rd_hp41_estimate_number (x)), 0);
}

RdHp41Number
rd_hp41_exp (RdHp41Number x)
{
  double power = rd_hp41_estimate_number (x);

  return apply (mpfr_exp, x, exp (power), fabs (power));
}

RdHp41Number
rd_hp41_exp10 (RdHp41Number x)
{
  double power = rd_hp41_estimate_number (x) * G_LN10;

  return apply (mpfr_exp10, x, exp (power), fabs (power));
}

RdHp41Number
rd_hp41_expm1 (RdHp41Number x)
{
  double power = rd_hp41_estimate_number (x);

  return apply (mpfr_expm1, x, expm1 (power), MAX (power, 0));
}

/* Close to 1, the logarithm would magnify the error of @x in binary, but x - 1 is exact. */
static double
estimate_ln (RdHp41Number x)
{
  double near = rd_hp41_estimate_number (x);

  if (fabs (near - 1) > 0.25)
    return log (near);
  return log1p (rd_hp41_estimate_number (rd_hp41_number_subtract (x, RD_HP41_ONE)));
}

RdHp41Number
rd_hp41_ln (RdHp41Number x)
{
  return rd_hp41_number_is_zero (x) ? RD_HP41_UNDEFINED : apply (mpfr_log, x, estimate_ln (x), 0);
}

RdHp41Number
rd_hp41_ln1p (RdHp41Number x)
{
  double near = rd_hp41_estimate_number (x);

  /* From -1 to -0.5, 1 + x is exact. */
  if (near < -0.5)
    return rd_hp41_ln (rd_hp41_number_add (x, RD_HP41_ONE));
  return apply (mpfr_log1p, x, log1p (near), 0);
}

RdHp41Number
rd_hp41_log (RdHp41Number x)
{
  if (rd_hp41_number_is_zero (x))
    return RD_HP41_UNDEFINED;
  return apply (mpfr_log10, x, estimate_ln (x) * (1 / G_LN10), 0);
}

/* None of the seventy results is in doubt. */
RdHp41Number
rd_hp41_factorial (RdHp41Number x)
{
  gint64 n = rd_hp41_number_to_int (x);
  double product = 1;

  if (n < 0 || !rd_hp41_number_is_integer (x))
    return RD_HP41_UNDEFINED;
  if (n >= FIRST_OVERFLOWING_FACTORIAL)
    return rd_hp41_number_new (1, RD_HP41_EXPONENT_OVERFLOW);

  for (; n > 1; n -= 2)
    product *= (double) (n * (n - 1));
  return rd_hp41_estimate_settle (product, 1);
}

/* Whole powers up to the ninth are multiplied out. A negative number has only whole powers. */
static RdHp41Number
estimate_power (RdHp41Number y, RdHp41Number x)
{
  gint64 mantissa = rd_hp41_number_get_mantissa (x);

  if (rd_hp41_number_get_exponent (x) == 0 && mantissa % RD_HP41_MIN_MANTISSA == 0)
    return rd_hp41_estimate_settle (
        __builtin_powi (rd_hp41_estimate_number (y), (int) (mantissa / RD_HP41_MIN_MANTISSA)), 1);

  double power = rd_hp41_estimate_number (x) * estimate_ln (rd_hp41_number_abs (y));
  double sign = 1;

  if (rd_hp41_number_is_negative (y))
    sign = !rd_hp41_number_is_integer (x) ? NAN : rd_hp41_number_to_int (x) % 2 != 0 ? -1 : 1;
  return rd_hp41_estimate_settle (sign * exp (power), fabs (power));
}

/* No estimate can settle an exact tie such as 1.05⁵ or 2⁻¹⁵, but its digits fit an integer. */
static RdHp41Number
multiply_out (RdHp41Number y, RdHp41Number x)
{
  gint64 base = rd_hp41_number_get_mantissa (y);
  gint64 n = ABS (rd_hp41_number_to_int (x));
  int scale = rd_hp41_number_get_exponent (y) - (RD_HP41_DIGITS - 1);
  gint64 product = 1;

  if (n > MOST_FACTORS || !rd_hp41_number_is_integer (x))
    return RD_HP41_UNDEFINED;
  for (; base % 10 == 0; base /= 10)
    scale++;
  for (int i = 0; i < n; i++)
    if (__builtin_mul_overflow (product, base, &product))
      return RD_HP41_UNDEFINED;

  if (!rd_hp41_number_is_negative (x))
    return rd_hp41_number_new (product, scale * (int) n);
  if (product > RD_HP41_MAX_MANTISSA || product < -RD_HP41_MAX_MANTISSA)
    return RD_HP41_UNDEFINED;
  return rd_hp41_number_new_quotient (1, product, -scale * (int) n);
}

RdHp41Number
rd_hp41_power (RdHp41Number y, RdHp41Number x)
{
  if (rd_hp41_number_is_zero (y))
    return rd_hp41_number_compare (x, RD_HP41_ZERO) > 0 ? y : RD_HP41_UNDEFINED;

  RdHp41Number result = estimate_power (y, x);

  if (!rd_hp41_estimate_is_settled (result))
    result = multiply_out (y, x);
  if (rd_hp41_estimate_is_settled (result))
    return result;

  RD_HP41_REAL (base, y);
  RD_HP41_REAL (exponent, x);

  mpfr_pow (base, base, exponent, MPFR_RNDN);
  return rd_hp41_real_round (base);
}

RdHp41Number
rd_hp41_percent (RdHp41Number y, RdHp41Number x)
{
  return rd_hp41_number_multiply_scaled (y, x, -PERCENT_SCALE);
}

RdHp41Number
rd_hp41_percent_change (RdHp41Number y, RdHp41Number x)
{
  gint64 from = rd_hp41_number_get_mantissa (y);
  gint64 to = rd_hp41_number_get_mantissa (x);
  int gap = rd_hp41_number_get_exponent (x) - rd_hp41_number_get_exponent (y);

  if (from == 0)
    return RD_HP41_UNDEFINED;
  if (ABS (gap) <= WIDEST_GAP)
    return rd_hp41_number_new_quotient (to * (gint64) rd_hp41_power_of_ten (MAX (gap, 0)) -
                                            from * (gint64) rd_hp41_power_of_ten (MAX (-gap, 0)),
                                        from, PERCENT_SCALE + MIN (gap, 0));

  RD_HP41_REAL (base, y);
  RD_HP41_REAL (change, x);

  mpfr_sub (change, change, base, MPFR_RNDN);
  mpfr_div (change, change, base, MPFR_RNDN);
  rd_hp41_real_scale (change, PERCENT_SCALE);
  return rd_hp41_real_round (change);
}

/* Takes the digits of @x in base @from as digits in base @to. */
static inline RdHp41Number
rebase (RdHp41Number x, int from, int to)
{
  gint64 rest = rd_hp41_number_to_int (x);
  gint64 result = 0;
  gint64 weight = 1;

  if (!rd_hp41_number_is_integer (x))
    return RD_HP41_UNDEFINED;

  for (int n_digits = 0; rest != 0; n_digits++, rest /= from, weight *= to)
    {
      if (n_digits == RD_HP41_DIGITS || ABS (rest % from) >= to)
        return RD_HP41_UNDEFINED;
      result += rest % from * weight;
    }
  return rd_hp41_number_from_int (result);
}

RdHp41Number
rd_hp41_to_octal (RdHp41Number x)
{
  return rebase (x, 8, 10);
}

RdHp41Number
rd_hp41_from_octal (RdHp41Number x)
{
  return rebase (x, 10, 8);
}

/* The terms of n × sum_of_squares - sum² often cancel, as for 1000, 1001 and 1002. Then all four
 * factors are exact integers, and fma() gives what rounding takes from their products. */
static double
estimate_deviation (RdHp41Number sum, RdHp41Number sum_of_squares, RdHp41Number n, double count)
{
  int scale = 2 * rd_hp41_number_get_exponent (sum);
  int gap = rd_hp41_number_get_exponent (n) + rd_hp41_number_get_exponent (sum_of_squares) - scale;
  double a = rd_hp41_estimate_scale ((double) rd_hp41_number_get_mantissa (n), MAX (gap, 0));
  double b = (double) rd_hp41_number_get_mantissa (sum_of_squares);
  double c = (double) rd_hp41_number_get_mantissa (sum);
  double d = rd_hp41_estimate_scale (c, MAX (-gap, 0));
  double square = c * d;
  double spread = fma (a, b, -square) - fma (c, d, -square);

  scale += MIN (gap, 0) - 2 * (RD_HP41_DIGITS - 1);
  return sqrt (rd_hp41_estimate_scale (spread / (count * (count - 1)), scale));
}

RdHp41Number
rd_hp41_deviation (RdHp41Number sum, RdHp41Number sum_of_squares, RdHp41Number n)
{
  if (rd_hp41_number_is_zero (n) || rd_hp41_number_compare (n, RD_HP41_ONE) == 0)
    return RD_HP41_UNDEFINED;

  double near = rd_hp41_estimate_number (n);
  RdHp41Number result = rd_hp41_estimate_settle (estimate_deviation (sum, sum_of_squares, n, near),
                                                 fabs (near / (near - 1)));

  if (rd_hp41_estimate_is_settled (result))
    return result;

  RD_HP41_REAL (variance, sum_of_squares);
  RD_HP41_REAL (correction, sum);
  RD_HP41_REAL (count, n);

  mpfr_sqr (correction, correction, MPFR_RNDN);
  mpfr_div (correction, correction, count, MPFR_RNDN);
  rd_hp41_real_subtract (variance, correction);
  mpfr_sub_ui (count, count, 1, MPFR_RNDN);
  mpfr_div (variance, variance, count, MPFR_RNDN);

  if (mpfr_sgn (variance) < 0)
    mpfr_set_inf (variance, 1);
  mpfr_sqrt (variance, variance, MPFR_RNDN);
  return rd_hp41_real_round (variance);
}

/* Puts @fraction after the point of @whole, cutting off the digits that do not fit. */
static RdHp41Number
join (gint64 whole, RdHp41Number fraction)
{
  if (whole == 0)
    return fraction;

  int places = RD_HP41_DIGITS - 1 - rd_hp41_number_get_exponent (rd_hp41_number_from_int (whole));
  gint64 decimals = rd_hp41_number_to_fixed (fraction, places);

  return rd_hp41_number_new (
      whole * (gint64) rd_hp41_power_of_ten (places) + (whole < 0 ? -decimals : decimals), -places);
}

/* Does the work of rd_hp41_count() for a counter of any sign and size. */
G_GNUC_NO_INLINE static gboolean
count_by_parts (RdHp41Number *counter, int direction)
{
  RdHp41Number fraction = rd_hp41_number_abs (rd_hp41_number_frc (*counter));
  gint64 whole = rd_hp41_number_to_int (*counter);
  gint64 limit = 0;

  if (rd_hp41_number_is_zero (fraction))
    {
      whole += direction;
      *counter =
          rd_hp41_number_add (*counter, rd_hp41_number_pack (direction * RD_HP41_MIN_MANTISSA, 0));
    }
  else
    {
      gint64 fffcc = rd_hp41_number_to_fixed (fraction, 5);

      limit = fffcc / 100;
      whole += direction * MAX (fffcc % 100, 1);
      *counter = join (whole, fraction);
    }
  return direction > 0 ? whole <= limit : whole > limit;
}

/* Most steps leave a positive counter with as many digits, and so only add to its mantissa. */
gboolean
rd_hp41_count (RdHp41Number *counter, int direction)
{
  gint64 mantissa = rd_hp41_number_get_mantissa (*counter);
  int exponent = rd_hp41_number_get_exponent (*counter);

  if (mantissa <= 0 || exponent < 0 || exponent >= RD_HP41_DIGITS)
    return count_by_parts (counter, direction);

  gint64 one = (gint64) rd_hp41_power_of_ten (RD_HP41_DIGITS - 1 - exponent);
  gint64 whole = mantissa / one;
  gint64 step = direction;
  guint fffcc = 0;

  if (mantissa % one != 0)
    fffcc = mantissa % one * rd_hp41_power_of_ten (exponent) / 10000;
  if (G_UNLIKELY (fffcc % 100 != 0))
    step *= fffcc % 100;
  whole += step;
  mantissa += step * one;
  if (mantissa < RD_HP41_MIN_MANTISSA || mantissa > RD_HP41_MAX_MANTISSA)
    return count_by_parts (counter, direction);
  *counter = rd_hp41_number_pack (mantissa, exponent);
  return direction > 0 ? whole <= fffcc / 100 : whole > fffcc / 100;
}
