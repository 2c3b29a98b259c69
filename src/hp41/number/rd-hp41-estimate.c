#include "rd-hp41-estimate.h"

#include <math.h>

#define SMALLEST 1e-99
#define LARGEST 1e99
#define MAX_TABLED_POWER 19

double
rd_hp41_estimate_scale (double digits, int scale)
{
  double power = ABS (scale) <= MAX_TABLED_POWER ? (double) rd_hp41_power_of_ten (ABS (scale))
                                                 : pow (10, ABS (scale));

  return scale < 0 ? digits / power : digits * power;
}

double
rd_hp41_estimate_number (RdHp41Number x)
{
  return rd_hp41_estimate_scale ((double) rd_hp41_number_get_mantissa (x),
                                 rd_hp41_number_get_exponent (x) - (RD_HP41_DIGITS - 1));
}

gboolean
rd_hp41_estimate_settle (double a, double b, RdHp41Number *result)
{
  double low = MIN (fabs (a), fabs (b)) * (1 - RD_HP41_ESTIMATE_ERROR);
  double high = MAX (fabs (a), fabs (b)) * (1 + RD_HP41_ESTIMATE_ERROR);

  *result = RD_HP41_ZERO;
  if (a == 0 && b == 0)
    return TRUE;

  /* Written so that not-a-number fails too. */
  if (!(a * b > 0 && low > SMALLEST && high < LARGEST && high < 2 * low))
    return FALSE;

  int places = RD_HP41_DIGITS - 1 - (int) floor (log10 (low));
  gint64 digits = llround (rd_hp41_estimate_scale (low, places));

  *result = rd_hp41_number_new (a < 0 ? -digits : digits, -places);
  return digits == llround (rd_hp41_estimate_scale (high, places));
}

gboolean
rd_hp41_estimate_apply (RdHp41Estimator function, double x, double factor, RdHp41Number *result)
{
  return rd_hp41_estimate_settle (factor * function (x * (1 - RD_HP41_ESTIMATE_ERROR)),
                                  factor * function (x * (1 + RD_HP41_ESTIMATE_ERROR)), result);
}
