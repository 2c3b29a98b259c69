#include "rd-hp41-math.h"

#include <math.h>

#include "rd-hp41-estimate.h"
#include "rd-hp41-real.h"

#define PERCENT_SCALE 2
#define FIRST_OVERFLOWING_FACTORIAL 70

static RdHp41Number
apply (RdHp41Estimator estimator, RdHp41RealFunction function, RdHp41Number x)
{
  RdHp41Number result;

  if (rd_hp41_estimate_apply (estimator, rd_hp41_estimate_number (x), 1, &result))
    return result;

  RD_HP41_REAL (real, x);

  function (real, real, MPFR_RNDN);
  return rd_hp41_real_round (real);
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
  return apply (sqrt, mpfr_sqrt, x);
}

RdHp41Number
rd_hp41_exp (RdHp41Number x)
{
  return apply (exp, mpfr_exp, x);
}

static double
estimate_exp10 (double x)
{
  return pow (10, x);
}

RdHp41Number
rd_hp41_exp10 (RdHp41Number x)
{
  return apply (estimate_exp10, mpfr_exp10, x);
}

RdHp41Number
rd_hp41_expm1 (RdHp41Number x)
{
  return apply (expm1, mpfr_expm1, x);
}

RdHp41Number
rd_hp41_ln (RdHp41Number x)
{
  return rd_hp41_number_is_zero (x) ? RD_HP41_UNDEFINED : apply (log, mpfr_log, x);
}

RdHp41Number
rd_hp41_ln1p (RdHp41Number x)
{
  if (rd_hp41_number_compare (x, rd_hp41_number_from_int (-1)) == 0)
    return RD_HP41_UNDEFINED;
  return apply (log1p, mpfr_log1p, x);
}

RdHp41Number
rd_hp41_log (RdHp41Number x)
{
  return rd_hp41_number_is_zero (x) ? RD_HP41_UNDEFINED : apply (log10, mpfr_log10, x);
}

RdHp41Number
rd_hp41_factorial (RdHp41Number x)
{
  MPFR_DECL_INIT (real, RD_HP41_REAL_BITS);
  gint64 n = rd_hp41_number_to_int (x);

  if (n < 0 || !rd_hp41_number_is_integer (x))
    return RD_HP41_UNDEFINED;

  mpfr_fac_ui (real, MIN (n, FIRST_OVERFLOWING_FACTORIAL), MPFR_RNDN);
  return rd_hp41_real_round (real);
}

/* The errors of the base and of the exponent both grow by the size of the exponent. */
static gboolean
estimate_power (double base, double exponent, RdHp41Number *result)
{
  double power = pow (base, exponent);
  double error = fabs (exponent) * (1 + fabs (log (base))) * RD_HP41_ESTIMATE_ERROR;

  return rd_hp41_estimate_settle (power * (1 - error), power * (1 + error), result);
}

RdHp41Number
rd_hp41_power (RdHp41Number y, RdHp41Number x)
{
  RdHp41Number result;

  if (rd_hp41_number_is_zero (y) && rd_hp41_number_compare (x, RD_HP41_ZERO) <= 0)
    return RD_HP41_UNDEFINED;
  if (estimate_power (rd_hp41_estimate_number (y), rd_hp41_estimate_number (x), &result))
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
  if (rd_hp41_number_is_zero (y))
    return RD_HP41_UNDEFINED;

  RD_HP41_REAL (base, y);
  RD_HP41_REAL (change, x);

  mpfr_sub (change, change, base, MPFR_RNDN);
  mpfr_div (change, change, base, MPFR_RNDN);
  rd_hp41_real_scale (change, PERCENT_SCALE);
  return rd_hp41_real_round (change);
}

/* Takes the digits of @x in base @from as digits in base @to. */
static RdHp41Number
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

RdHp41Number
rd_hp41_deviation (RdHp41Number sum, RdHp41Number sum_of_squares, RdHp41Number n)
{
  if (rd_hp41_number_is_zero (n) || rd_hp41_number_compare (n, RD_HP41_ONE) == 0)
    return RD_HP41_UNDEFINED;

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

/* Returns the first @places decimals of @fraction as an integer. */
static gint64
get_decimals (RdHp41Number fraction, int places)
{
  return rd_hp41_number_to_int (rd_hp41_number_multiply_scaled (fraction, RD_HP41_ONE, places));
}

/* Puts @fraction after the point of @whole, cutting off the digits that do not fit. */
static RdHp41Number
join (gint64 whole, RdHp41Number fraction)
{
  if (whole == 0)
    return fraction;

  int places = RD_HP41_DIGITS - 1 - rd_hp41_number_get_exponent (rd_hp41_number_from_int (whole));
  gint64 decimals = get_decimals (fraction, places);

  return rd_hp41_number_new (
      whole * (gint64) rd_hp41_power_of_ten (places) + (whole < 0 ? -decimals : decimals), -places);
}

gboolean
rd_hp41_count (RdHp41Number *counter, int direction)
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
      gint64 fffcc = get_decimals (fraction, 5);

      limit = fffcc / 100;
      whole += direction * MAX (fffcc % 100, 1);
      *counter = join (whole, fraction);
    }
  return direction > 0 ? whole <= limit : whole > limit;
}
