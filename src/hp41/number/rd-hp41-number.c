#include "rd-hp41-number.h"

/* Sums are formed with this many digits below the larger term's last: 18 in all fit 63 bits. */
#define GUARD_DIGITS 8
#define MAX_INT_DIGITS 18
#define PRODUCT_DIGITS 13 /* that the statistics keys keep */

const guint64 rd_hp41_powers_of_ten[] = {
  1U,
  10U,
  100U,
  1000U,
  10000U,
  100000U,
  1000000U,
  10000000U,
  100000000U,
  1000000000U,
  10000000000U,
  100000000000U,
  1000000000000U,
  10000000000000U,
  100000000000000U,
  1000000000000000U,
  10000000000000000U,
  100000000000000000U,
  1000000000000000000U,
  10000000000000000000U,
};

static inline guint64
magnitude (RdHp41Number x)
{
  return ABS (rd_hp41_number_get_mantissa (x));
}

/* 1233 / 4096 is just under log10 (2), so the guess from the bit length is right or one short. */
static inline int
count_digits (guint64 n)
{
  int guess = (64 - __builtin_clzll (n)) * 1233 >> 12;

  return guess + (n >= rd_hp41_power_of_ten (guess));
}

/* Packs ten digits, or the eleven that rounding up makes of ten nines. */
static inline RdHp41Number
finish (gboolean negative, guint64 digits, int exponent)
{
  if (G_UNLIKELY (digits > RD_HP41_MAX_MANTISSA))
    {
      digits = RD_HP41_MIN_MANTISSA;
      exponent++;
    }
  if (G_UNLIKELY (exponent < -RD_HP41_MAX_EXPONENT))
    return RD_HP41_ZERO;

  return rd_hp41_number_pack (negative ? -(gint64) digits : (gint64) digits,
                              MIN (exponent, RD_HP41_EXPONENT_OVERFLOW));
}

static inline RdHp41Number
normalise (gboolean negative, guint64 digits, int scale)
{
  if (digits == 0)
    return RD_HP41_ZERO;

  int excess = count_digits (digits) - RD_HP41_DIGITS;

  if (excess > 0)
    digits = (digits + rd_hp41_power_of_ten (excess) / 2) / rd_hp41_power_of_ten (excess);
  else
    digits *= rd_hp41_power_of_ten (-excess);

  return finish (negative, digits, scale + excess + RD_HP41_DIGITS - 1);
}

RdHp41Number
rd_hp41_number_new (gint64 digits, int scale)
{
  return normalise (digits < 0, digits < 0 ? -(guint64) digits : (guint64) digits, scale);
}

/* A quotient that is cut off after eleven digits or more rounds as the whole one does. */
RdHp41Number
rd_hp41_number_new_quotient (gint64 dividend, gint64 divisor, int scale)
{
  const int more = 4;

  if (dividend == 0)
    return RD_HP41_ZERO;

  int shift = MAX_INT_DIGITS - count_digits (ABS (dividend));
  gint64 wide = dividend * (gint64) rd_hp41_power_of_ten (shift);
  gint64 quotient = wide / divisor;
  gint64 unit = (gint64) rd_hp41_power_of_ten (more);

  if (ABS (quotient) > RD_HP41_MAX_MANTISSA)
    return rd_hp41_number_new (quotient, scale - shift);
  return rd_hp41_number_new (quotient * unit + wide % divisor * unit / divisor,
                             scale - shift - more);
}

RdHp41Number
rd_hp41_number_from_int (gint64 n)
{
  return rd_hp41_number_new (n, 0);
}

gint64
rd_hp41_number_to_fixed (RdHp41Number x, int places)
{
  gint64 mantissa = rd_hp41_number_get_mantissa (x);
  int exponent = rd_hp41_number_get_exponent (x) + places;

  if (exponent < 0)
    return 0;
  if (exponent < RD_HP41_DIGITS)
    return mantissa / (gint64) rd_hp41_power_of_ten (RD_HP41_DIGITS - 1 - exponent);
  if (exponent < MAX_INT_DIGITS)
    return mantissa * (gint64) rd_hp41_power_of_ten (exponent - RD_HP41_DIGITS + 1);
  return (mantissa < 0 ? -1 : 1) * (gint64) rd_hp41_power_of_ten (MAX_INT_DIGITS);
}

gboolean
rd_hp41_number_is_integer (RdHp41Number x)
{
  return rd_hp41_number_is_zero (rd_hp41_number_frc (x));
}

RdHp41Number
rd_hp41_number_saturate (RdHp41Number x)
{
  if (rd_hp41_number_get_exponent (x) != RD_HP41_EXPONENT_OVERFLOW)
    return x;
  return finish (rd_hp41_number_is_negative (x), RD_HP41_MAX_MANTISSA, RD_HP41_MAX_EXPONENT);
}

/* Among numbers of one sign the exponent comes first, and otherwise the mantissa decides. */
int
rd_hp41_number_compare (RdHp41Number a, RdHp41Number b)
{
  int gap = rd_hp41_number_get_exponent (a) - rd_hp41_number_get_exponent (b);

  if (gap != 0 && a.bits > 0 && b.bits > 0)
    return gap > 0 ? 1 : -1;
  if (gap != 0 && a.bits < 0 && b.bits < 0)
    return gap > 0 ? -1 : 1;
  return (a.bits > b.bits) - (a.bits < b.bits);
}

RdHp41Number
rd_hp41_number_negate (RdHp41Number x)
{
  return rd_hp41_number_pack (-rd_hp41_number_get_mantissa (x), rd_hp41_number_get_exponent (x));
}

RdHp41Number
rd_hp41_number_abs (RdHp41Number x)
{
  return rd_hp41_number_is_negative (x) ? rd_hp41_number_negate (x) : x;
}

RdHp41Number
rd_hp41_number_int (RdHp41Number x)
{
  gint64 mantissa = rd_hp41_number_get_mantissa (x);
  int exponent = rd_hp41_number_get_exponent (x);

  if (exponent < 0)
    return RD_HP41_ZERO;
  if (exponent >= RD_HP41_DIGITS - 1)
    return x;
  return rd_hp41_number_pack (
      mantissa - mantissa % (gint64) rd_hp41_power_of_ten (RD_HP41_DIGITS - 1 - exponent),
      exponent);
}

RdHp41Number
rd_hp41_number_frc (RdHp41Number x)
{
  int places = RD_HP41_DIGITS - 1 - rd_hp41_number_get_exponent (x);

  if (places >= RD_HP41_DIGITS)
    return x;
  if (places <= 0)
    return RD_HP41_ZERO;
  return normalise (rd_hp41_number_is_negative (x), magnitude (x) % rd_hp41_power_of_ten (places),
                    -places);
}

static inline gboolean
signs_differ (RdHp41Number a, RdHp41Number b)
{
  return rd_hp41_number_is_negative (a) != rd_hp41_number_is_negative (b);
}

/* Adds @small × 10^-@shift to @large, both in units of 10^@scale. Digits of @small below that unit
 * are dropped so that the sum moves towards zero, which cannot change how it rounds.
 */
static inline RdHp41Number
add_shifted (gint64 large, gint64 small, int shift, int scale)
{
  if (shift > 0)
    {
      gint64 unit = (gint64) rd_hp41_power_of_ten (MIN (shift, MAX_INT_DIGITS));
      gboolean borrows = (large < 0) != (small < 0) && small % unit != 0;

      small = small / unit + (large < 0 ? borrows : -borrows);
    }
  return rd_hp41_number_new (large + small, scale);
}

/* Adds two numbers whose exponents are @gap apart. */
G_GNUC_NO_INLINE static RdHp41Number
add_in_full (RdHp41Number large, RdHp41Number small, int gap)
{
  int guard = MIN (gap, GUARD_DIGITS);

  return add_shifted (rd_hp41_number_get_mantissa (large) * (gint64) rd_hp41_power_of_ten (guard),
                      rd_hp41_number_get_mantissa (small), gap - guard,
                      rd_hp41_number_get_exponent (large) - guard - (RD_HP41_DIGITS - 1));
}

RdHp41Number
rd_hp41_number_add (RdHp41Number a, RdHp41Number b)
{
  if (rd_hp41_number_is_zero (a) || rd_hp41_number_is_zero (b))
    return rd_hp41_number_is_zero (a) ? b : a;

  gboolean a_leads = rd_hp41_number_get_exponent (a) >= rd_hp41_number_get_exponent (b);
  RdHp41Number large = a_leads ? a : b;
  RdHp41Number small = a_leads ? b : a;
  int gap = rd_hp41_number_get_exponent (large) - rd_hp41_number_get_exponent (small);

  /* Most sums keep the larger term's exponent, and then only the smaller needs rounding. */
  guint64 unit = rd_hp41_power_of_ten (MIN (gap, MAX_INT_DIGITS));
  guint64 part = (magnitude (small) + (unit - signs_differ (a, b)) / 2) / unit;
  guint64 sum = magnitude (large) + (signs_differ (a, b) ? -part : part);

  if (sum > RD_HP41_MIN_MANTISSA && sum <= RD_HP41_MAX_MANTISSA)
    return rd_hp41_number_pack (rd_hp41_number_is_negative (large) ? -(gint64) sum : (gint64) sum,
                                rd_hp41_number_get_exponent (large));
  return add_in_full (large, small, gap);
}

RdHp41Number
rd_hp41_number_subtract (RdHp41Number a, RdHp41Number b)
{
  return rd_hp41_number_add (a, rd_hp41_number_negate (b));
}

/* Returns the first @n_digits of a product, rounded or cut, and its exponent. The whole product has
 * up to twenty digits, too many for 64 bits, but a 32nd of it fits, and 32 divides half a unit of
 * the last digit kept.
 */
static inline guint64
get_product (RdHp41Number a, RdHp41Number b, int n_digits, gboolean rounds, int *exponent)
{
  guint64 unit = rd_hp41_power_of_ten (2 * RD_HP41_DIGITS - 1 - n_digits) / 32;
  guint64 part = magnitude (a) * (magnitude (b) / 32) + magnitude (a) * (magnitude (b) % 32) / 32;
  gboolean carried = part >= rd_hp41_power_of_ten (2 * RD_HP41_DIGITS - 1) / 32;

  *exponent = rd_hp41_number_get_exponent (a) + rd_hp41_number_get_exponent (b) + carried;
  return carried ? (part + rounds * unit * 5) / (unit * 10) : (part + rounds * unit / 2) / unit;
}

static inline RdHp41Number
multiply (RdHp41Number a, RdHp41Number b, int scale)
{
  int exponent;
  guint64 product = get_product (a, b, RD_HP41_DIGITS, TRUE, &exponent);

  if (product == 0)
    return RD_HP41_ZERO;
  return finish (signs_differ (a, b), product, exponent + scale);
}

RdHp41Number
rd_hp41_number_multiply_scaled (RdHp41Number a, RdHp41Number b, int scale)
{
  return multiply (a, b, scale);
}

RdHp41Number
rd_hp41_number_multiply (RdHp41Number a, RdHp41Number b)
{
  return multiply (a, b, 0);
}

RdHp41Number
rd_hp41_number_add_product (RdHp41Number sum, RdHp41Number a, RdHp41Number b)
{
  if (b.bits == RD_HP41_ONE.bits)
    return rd_hp41_number_add (sum, a);

  const int widest = MAX_INT_DIGITS - 1;
  int exponent;
  gint64 product = (gint64) get_product (a, b, PRODUCT_DIGITS, FALSE, &exponent) *
                   (signs_differ (a, b) ? -1 : 1);

  if (product == 0 || rd_hp41_number_is_zero (sum))
    return product == 0 ? sum : rd_hp41_number_multiply (a, b);

  gint64 wide_sum =
      rd_hp41_number_get_mantissa (sum) * (gint64) rd_hp41_power_of_ten (GUARD_DIGITS);
  gint64 wide_product = product * (gint64) rd_hp41_power_of_ten (MAX_INT_DIGITS - PRODUCT_DIGITS);
  int gap = rd_hp41_number_get_exponent (sum) - exponent;

  return gap >= 0 ? add_shifted (wide_sum, wide_product, gap, exponent + gap - widest)
                  : add_shifted (wide_product, wide_sum, -gap, exponent - widest);
}

RdHp41Number
rd_hp41_number_divide (RdHp41Number a, RdHp41Number b)
{
  guint64 divisor = magnitude (b);

  if (divisor == 0)
    return RD_HP41_UNDEFINED;
  if (rd_hp41_number_is_zero (a))
    return a;

  guint64 dividend = magnitude (a) * RD_HP41_MIN_MANTISSA;
  guint64 quotient = dividend / divisor;
  guint64 rest = dividend % divisor;
  int exponent = rd_hp41_number_get_exponent (a) - rd_hp41_number_get_exponent (b);

  if (quotient < RD_HP41_MIN_MANTISSA)
    {
      quotient = quotient * 10 + rest * 10 / divisor;
      rest = rest * 10 % divisor;
      exponent--;
    }
  return finish (signs_differ (a, b), quotient + (2 * rest >= divisor), exponent);
}

RdHp41Number
rd_hp41_number_mod (RdHp41Number a, RdHp41Number b)
{
  guint64 divisor = magnitude (b);
  guint64 rest = magnitude (a);
  int gap = rd_hp41_number_get_exponent (a) - rd_hp41_number_get_exponent (b);

  if (divisor == 0 || rest == 0)
    return a;
  if (gap < 0)
    return signs_differ (a, b) ? rd_hp41_number_add (a, b) : a;

  do
    {
      int shift = MIN (gap, GUARD_DIGITS);

      rest = rest * rd_hp41_power_of_ten (shift) % divisor;
      gap -= shift;
    }
  while (gap > 0);

  if (rest != 0 && signs_differ (a, b))
    rest = divisor - rest;
  return normalise (rd_hp41_number_is_negative (b), rest,
                    rd_hp41_number_get_exponent (b) - (RD_HP41_DIGITS - 1));
}

/* Reads digits with at most one point, keeping more of them than rounding needs. */
static const char *
parse_mantissa (const char *text, guint64 *digits, gint64 *scale)
{
  gboolean after_point = FALSE;
  gboolean any = FALSE;

  for (; g_ascii_isdigit (*text) || (*text == '.' && !after_point); text++)
    {
      if (*text == '.')
        {
          after_point = TRUE;
          continue;
        }

      if (*digits < rd_hp41_power_of_ten (PRODUCT_DIGITS))
        *digits = *digits * 10 + g_ascii_digit_value (*text);
      else
        ++*scale;
      *scale -= after_point;
      any = TRUE;
    }
  return any ? text : NULL;
}

gboolean
rd_hp41_number_parse (const char *text, RdHp41Number *number)
{
  gboolean negative = *text == '-';
  guint64 digits = 0;
  gint64 scale = 0;
  gint64 exponent = 0;

  text = parse_mantissa (text + (negative || *text == '+'), &digits, &scale);
  if (text == NULL)
    return FALSE;
  if (*text != '\0' &&
      (g_ascii_toupper (*text) != 'E' ||
       !g_ascii_string_to_signed (text + 1, 10, G_MININT, G_MAXINT, &exponent, NULL)))
    return FALSE;

  RdHp41Number parsed =
      normalise (negative, digits, (int) CLAMP (scale + exponent, G_MININT16, G_MAXINT16));

  if (!rd_hp41_number_is_valid (parsed))
    return FALSE;
  *number = parsed;
  return TRUE;
}

char *
rd_hp41_number_to_string (RdHp41Number x, char buffer[RD_HP41_NUMBER_STRING_SIZE])
{
  g_snprintf (buffer, RD_HP41_NUMBER_STRING_SIZE, "%s%u.%09uE%+03d",
              rd_hp41_number_is_negative (x) ? "-" : "",
              (guint) (magnitude (x) / RD_HP41_MIN_MANTISSA),
              (guint) (magnitude (x) % RD_HP41_MIN_MANTISSA), rd_hp41_number_get_exponent (x));
  return buffer;
}
