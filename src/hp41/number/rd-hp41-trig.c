#include "rd-hp41-trig.h"

#include <math.h>

#include "rd-hp41-estimate.h"
#include "rd-hp41-real.h"

/* Angles are reduced as whole multiples of 10^-12, which is exact for any from 0.001 up. */
#define REDUCTION_PLACES 12

/* From here to 1, arcsine and arccosine would magnify the error of a number in binary. */
#define STEEP 0.9

static const struct
{
  gint64 right_angle; /* in those multiples */
  int half_turn;      /* or 0 for π */
  double radians;
  double per_radian;
} units[] = {
  [RD_HP41_DEGREES] = { G_GINT64_CONSTANT (90000000000000), 180, G_PI / 180, 180 / G_PI },
  [RD_HP41_RADIANS] = { G_GINT64_CONSTANT (1570796326795), 0, 1, 1 },
  [RD_HP41_GRADS] = { G_GINT64_CONSTANT (100000000000000), 200, G_PI / 200, 200 / G_PI },
};

/* An angle as the nearest number of right angles, 0 to 3, plus @rest × 10^@scale. */
typedef struct
{
  int quarters;
  gint64 rest;
  int scale;
} Reduced;

static inline Reduced
reduce (RdHp41Number angle, RdHp41AngleUnit unit)
{
  gint64 right = units[unit].right_angle;
  gint64 digits = rd_hp41_number_get_mantissa (angle);
  int scale = rd_hp41_number_get_exponent (angle) - (RD_HP41_DIGITS - 1);

  if (scale < -REDUCTION_PLACES)
    return (Reduced){ 0, digits, scale };

  /* Ten digits leave room in 64 bits for eight more, and a full turn for four. */
  for (int room = 8; scale > -REDUCTION_PLACES; room = 4)
    {
      int shift = MIN (scale + REDUCTION_PLACES, room);

      digits = (room == 8 ? digits : digits % (4 * right)) * (gint64) rd_hp41_power_of_ten (shift);
      scale -= shift;
    }

  gint64 quarters = (digits + (digits < 0 ? -right : right) / 2) / right;

  return (Reduced){ (int) (quarters & 3), digits - quarters * right, scale };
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
estimate_radians (Reduced angle, RdHp41AngleUnit unit)
{
  return rd_hp41_estimate_scale ((double) angle.rest, angle.scale) * units[unit].radians;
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

/* Returns @factor times @function of the rest of @angle. */
G_GNUC_NO_INLINE static RdHp41Number
work_out (RdHp41Number factor, RdHp41RealFunction function, Reduced angle, RdHp41AngleUnit unit)
{
  /* Half of an odd mantissa is an exact tie. */
  if (function == mpfr_sin && unit == RD_HP41_DEGREES &&
      3 * ABS (angle.rest) == units[unit].right_angle)
    return rd_hp41_number_multiply (factor, rd_hp41_number_new (angle.rest < 0 ? -5 : 5, -1));

  MPFR_DECL_INIT (real, RD_HP41_REAL_BITS);
  RD_HP41_REAL (length, factor);

  rd_hp41_real_set_scaled (real, angle.rest, angle.scale);
  convert_to_radians (real, unit);
  function (real, real, MPFR_RNDN);
  mpfr_mul (real, real, length, MPFR_RNDN);
  return rd_hp41_real_round (real);
}

/* Returns @radius times the sine of @angle, after turning that on by @quarters right angles. */
static inline RdHp41Number
project (RdHp41Number radius, Reduced angle, int quarters, RdHp41AngleUnit unit)
{
  gboolean is_cosine = (angle.quarters + quarters) % 2 != 0;
  double rest = estimate_radians (angle, unit);

  if ((angle.quarters + quarters) % 4 >= 2)
    radius = rd_hp41_number_negate (radius);

  RdHp41Number result = rd_hp41_estimate_settle (
      rd_hp41_estimate_number (radius) * (is_cosine ? cos (rest) : sin (rest)), 0);

  if (rd_hp41_estimate_is_settled (result))
    return result;
  return work_out (radius, is_cosine ? mpfr_cos : mpfr_sin, angle, unit);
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

/* A right angle further on, the tangent is minus the cotangent. */
RdHp41Number
rd_hp41_tan (RdHp41Number x, RdHp41AngleUnit unit)
{
  Reduced angle = reduce (x, unit);
  gboolean is_turned = angle.quarters % 2 != 0;

  if (is_turned && angle.rest == 0)
    return rd_hp41_number_pack (RD_HP41_MAX_MANTISSA, RD_HP41_MAX_EXPONENT);
  if (is_turned)
    angle.rest = -angle.rest;

  double tangent = tan (estimate_radians (angle, unit));
  RdHp41Number result = rd_hp41_estimate_settle (is_turned ? 1 / tangent : tangent, 0);

  if (rd_hp41_estimate_is_settled (result))
    return result;
  return work_out (RD_HP41_ONE, is_turned ? mpfr_cot : mpfr_tan, angle, unit);
}

/* Returns @function of @x, which is about @radians, in @unit. */
static RdHp41Number
find_angle (RdHp41RealFunction function, RdHp41Number x, double radians, RdHp41AngleUnit unit)
{
  RdHp41Number result = rd_hp41_estimate_settle (radians * units[unit].per_radian, 0);

  if (rd_hp41_estimate_is_settled (result))
    return result;

  RD_HP41_REAL (real, x);

  function (real, real, MPFR_RNDN);
  return round_in_unit (real, unit);
}

/* Works from 1 - |x|, which is exact. */
static double
estimate_steep_acos (RdHp41Number x)
{
  RdHp41Number gap = rd_hp41_number_subtract (RD_HP41_ONE, rd_hp41_number_abs (x));
  double angle = 2 * asin (sqrt (rd_hp41_estimate_number (gap) / 2));

  return rd_hp41_number_is_negative (x) ? G_PI - angle : angle;
}

RdHp41Number
rd_hp41_asin (RdHp41Number x, RdHp41AngleUnit unit)
{
  double near = rd_hp41_estimate_number (x);

  return find_angle (mpfr_asin, x,
                     fabs (near) < STEEP ? asin (near) : G_PI_2 - estimate_steep_acos (x), unit);
}

RdHp41Number
rd_hp41_acos (RdHp41Number x, RdHp41AngleUnit unit)
{
  double near = rd_hp41_estimate_number (x);

  return find_angle (mpfr_acos, x, fabs (near) < STEEP ? acos (near) : estimate_steep_acos (x),
                     unit);
}

RdHp41Number
rd_hp41_atan (RdHp41Number x, RdHp41AngleUnit unit)
{
  return find_angle (mpfr_atan, x, atan (rd_hp41_estimate_number (x)), unit);
}

RdHp41Number
rd_hp41_to_radians (RdHp41Number x)
{
  RdHp41Number result =
      rd_hp41_estimate_settle (rd_hp41_estimate_number (x) * units[RD_HP41_DEGREES].radians, 0);

  if (rd_hp41_estimate_is_settled (result))
    return result;

  RD_HP41_REAL (real, x);

  convert_to_radians (real, RD_HP41_DEGREES);
  return rd_hp41_real_round (real);
}

RdHp41Number
rd_hp41_to_degrees (RdHp41Number x)
{
  return find_angle (mpfr_set, x, rd_hp41_estimate_number (x), RD_HP41_DEGREES);
}

RdHp41Pair
rd_hp41_to_polar (RdHp41Pair point, RdHp41AngleUnit unit)
{
  double up = rd_hp41_estimate_number (point.y);
  double across = rd_hp41_estimate_number (point.x);
  RdHp41Pair polar = { rd_hp41_estimate_settle (atan2 (up, across) * units[unit].per_radian, 0),
                       rd_hp41_estimate_settle (sqrt (up * up + across * across), 0) };

  if (rd_hp41_estimate_is_settled (polar.y) && rd_hp41_estimate_is_settled (polar.x))
    return polar;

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
