#include "rd-hp41-trig.h"

#include <math.h>

#include "rd-hp41-estimate.h"
#include "rd-hp41-real.h"

/* Angles are reduced as whole multiples of 10^-12, which is exact for any from 0.001 up. */
#define REDUCTION_PLACES 12

static const struct
{
  gint64 right_angle; /* in those multiples */
  int half_turn;      /* or 0 for π */
} units[] = {
  [RD_HP41_DEGREES] = { G_GINT64_CONSTANT (90000000000000), 180 },
  [RD_HP41_RADIANS] = { G_GINT64_CONSTANT (1570796326795), 0 },
  [RD_HP41_GRADS] = { G_GINT64_CONSTANT (100000000000000), 200 },
};

/* An angle as the nearest number of right angles, 0 to 3, plus @rest × 10^@scale. */
typedef struct
{
  int quarters;
  gint64 rest;
  int scale;
} Reduced;

static Reduced
reduce (RdHp41Number angle, RdHp41AngleUnit unit)
{
  gint64 right = units[unit].right_angle;
  gint64 digits = rd_hp41_number_get_mantissa (angle);
  int scale = rd_hp41_number_get_exponent (angle) - (RD_HP41_DIGITS - 1);

  if (scale < -REDUCTION_PLACES)
    return (Reduced){ 0, digits, scale };

  for (; scale > -REDUCTION_PLACES; scale--)
    digits = digits * 10 % (4 * right);

  gint64 quarters = (digits + (digits < 0 ? -right : right) / 2) / right;

  return (Reduced){ (int) (quarters + 4) % 4, digits - quarters * right, scale };
}

static void
get_radians_per_unit (mpfr_ptr factor, RdHp41AngleUnit unit)
{
  mpfr_set_ui (factor, 1, MPFR_RNDN);
  if (unit != RD_HP41_RADIANS)
    {
      mpfr_const_pi (factor, MPFR_RNDN);
      mpfr_div_ui (factor, factor, units[unit].half_turn, MPFR_RNDN);
    }
}

static double
estimate_radians_per_unit (RdHp41AngleUnit unit)
{
  return unit == RD_HP41_RADIANS ? 1 : G_PI / units[unit].half_turn;
}

static void
convert_to_radians (mpfr_ptr angle, RdHp41AngleUnit unit)
{
  MPFR_DECL_INIT (factor, RD_HP41_REAL_BITS);

  get_radians_per_unit (factor, unit);
  mpfr_mul (angle, angle, factor, MPFR_RNDN);
}

static RdHp41Number
round_in_unit (mpfr_ptr radians, RdHp41AngleUnit unit)
{
  MPFR_DECL_INIT (factor, RD_HP41_REAL_BITS);

  get_radians_per_unit (factor, unit);
  mpfr_div (radians, radians, factor, MPFR_RNDN);
  return rd_hp41_real_round (radians);
}

/* Returns @radius times the sine of @angle, after turning that on by @quarters right angles. */
static RdHp41Number
project (RdHp41Number radius, Reduced angle, int quarters, RdHp41AngleUnit unit)
{
  gboolean is_cosine = (angle.quarters + quarters) % 2 != 0;
  double rest = rd_hp41_estimate_scale ((double) angle.rest, angle.scale);
  RdHp41Number result;

  if ((angle.quarters + quarters) % 4 >= 2)
    radius = rd_hp41_number_negate (radius);
  if (rd_hp41_estimate_apply (is_cosine ? cos : sin, rest * estimate_radians_per_unit (unit),
                              rd_hp41_estimate_number (radius), &result))
    return result;

  MPFR_DECL_INIT (real, RD_HP41_REAL_BITS);
  RD_HP41_REAL (length, radius);

  rd_hp41_real_set_scaled (real, angle.rest, angle.scale);
  convert_to_radians (real, unit);
  (is_cosine ? mpfr_cos : mpfr_sin) (real, real, MPFR_RNDN);
  mpfr_mul (real, real, length, MPFR_RNDN);
  return rd_hp41_real_round (real);
}

RdHp41Number
rd_hp41_sin (RdHp41Number x, RdHp41AngleUnit unit)
{
  return project (RD_HP41_ONE, reduce (x, unit), 0, unit);
}

RdHp41Number
rd_hp41_cos (RdHp41Number x, RdHp41AngleUnit unit)
{
  return project (RD_HP41_ONE, reduce (x, unit), 1, unit);
}

static double
estimate_cot (double x)
{
  return 1 / tan (x);
}

/* A right angle further on, the tangent is minus the cotangent. */
RdHp41Number
rd_hp41_tan (RdHp41Number x, RdHp41AngleUnit unit)
{
  Reduced angle = reduce (x, unit);
  gboolean is_turned = angle.quarters % 2 != 0;
  gint64 digits = is_turned ? -angle.rest : angle.rest;
  double rest = rd_hp41_estimate_scale ((double) digits, angle.scale);
  RdHp41Number result;

  if (is_turned && digits == 0)
    return rd_hp41_number_pack (RD_HP41_MAX_MANTISSA, RD_HP41_MAX_EXPONENT);
  if (rd_hp41_estimate_apply (is_turned ? estimate_cot : tan,
                              rest * estimate_radians_per_unit (unit), 1, &result))
    return result;

  MPFR_DECL_INIT (real, RD_HP41_REAL_BITS);

  rd_hp41_real_set_scaled (real, digits, angle.scale);
  convert_to_radians (real, unit);
  (is_turned ? mpfr_cot : mpfr_tan) (real, real, MPFR_RNDN);
  return rd_hp41_real_round (real);
}

static RdHp41Number
find_angle (RdHp41Estimator estimator,
            RdHp41RealFunction function,
            RdHp41Number x,
            RdHp41AngleUnit unit)
{
  RdHp41Number result;

  if (rd_hp41_estimate_apply (estimator, rd_hp41_estimate_number (x),
                              1 / estimate_radians_per_unit (unit), &result))
    return result;

  RD_HP41_REAL (real, x);

  function (real, real, MPFR_RNDN);
  return round_in_unit (real, unit);
}

RdHp41Number
rd_hp41_asin (RdHp41Number x, RdHp41AngleUnit unit)
{
  return find_angle (asin, mpfr_asin, x, unit);
}

RdHp41Number
rd_hp41_acos (RdHp41Number x, RdHp41AngleUnit unit)
{
  return find_angle (acos, mpfr_acos, x, unit);
}

RdHp41Number
rd_hp41_atan (RdHp41Number x, RdHp41AngleUnit unit)
{
  return find_angle (atan, mpfr_atan, x, unit);
}

RdHp41Number
rd_hp41_to_radians (RdHp41Number x)
{
  RD_HP41_REAL (real, x);

  convert_to_radians (real, RD_HP41_DEGREES);
  return rd_hp41_real_round (real);
}

RdHp41Number
rd_hp41_to_degrees (RdHp41Number x)
{
  RD_HP41_REAL (real, x);

  return round_in_unit (real, RD_HP41_DEGREES);
}

RdHp41Pair
rd_hp41_to_polar (RdHp41Pair point, RdHp41AngleUnit unit)
{
  MPFR_DECL_INIT (angle, RD_HP41_REAL_BITS);
  RD_HP41_REAL (y, point.y);
  RD_HP41_REAL (x, point.x);

  mpfr_atan2 (angle, y, x, MPFR_RNDN);
  mpfr_hypot (x, y, x, MPFR_RNDN);
  return (RdHp41Pair){ round_in_unit (angle, unit), rd_hp41_real_round (x) };
}

RdHp41Pair
rd_hp41_to_rectangular (RdHp41Pair polar, RdHp41AngleUnit unit)
{
  Reduced angle = reduce (polar.y, unit);

  return (RdHp41Pair){ project (polar.x, angle, 0, unit), project (polar.x, angle, 1, unit) };
}
