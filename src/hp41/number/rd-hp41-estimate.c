#include "rd-hp41-estimate.h"

#include <math.h>

/* The relative error of 36 roundings, which is three for each of a dozen steps. */
#define ERROR 4e-15

#define SMALLEST 1e-99
#define LARGEST 1e100

/* Powers of ten from 1e-119 to 1e119, each as near as a double can be. */
#define MAX_POWER 119
#define DOWN(tens) tens##9, tens##8, tens##7, tens##6, tens##5, tens##4, tens##3, tens##2, tens##1
#define UP(tens) tens##1, tens##2, tens##3, tens##4, tens##5, tens##6, tens##7, tens##8, tens##9

// clang-format off
static const double powers[2 * MAX_POWER + 1] = {
  DOWN (1e-11), 1e-110, DOWN (1e-10), 1e-100, DOWN (1e-9), 1e-90, DOWN (1e-8), 1e-80,
  DOWN (1e-7), 1e-70, DOWN (1e-6), 1e-60, DOWN (1e-5), 1e-50, DOWN (1e-4), 1e-40,
  DOWN (1e-3), 1e-30, DOWN (1e-2), 1e-20, DOWN (1e-1), 1e-10, DOWN (1e-0),
  1e0, UP (1e0), 1e10, UP (1e1), 1e20, UP (1e2), 1e30, UP (1e3),
  1e40, UP (1e4), 1e50, UP (1e5), 1e60, UP (1e6), 1e70, UP (1e7),
  1e80, UP (1e8), 1e90, UP (1e9), 1e100, UP (1e10), 1e110, UP (1e11),
};
// clang-format on

double
rd_hp41_estimate_scale (double digits, int scale)
{
  return ABS (scale) <= MAX_POWER ? digits * powers[MAX_POWER + scale] : NAN;
}

double
rd_hp41_estimate_number (RdHp41Number x)
{
  return (double) rd_hp41_number_get_mantissa (x) *
         powers[MAX_POWER + rd_hp41_number_get_exponent (x) - (RD_HP41_DIGITS - 1)];
}

/* 78913 / 2^18 is log10 (2), so the guess from the binary exponent is right or one short. */
static inline int
find_exponent (double size)
{
  GDoubleIEEE754 parts = { size };
  int guess = ((int) parts.mpn.biased_exponent - G_IEEE754_DOUBLE_BIAS) * 78913 >> 18;

  return guess + (size >= powers[MAX_POWER + guess + 1]);
}

RdHp41Number
rd_hp41_estimate_settle (double value, double growth)
{
  double size = fabs (value);
  double doubt = (1 + growth) * (ERROR * RD_HP41_MAX_MANTISSA); /* in units of the last digit */

  /* Written so that not-a-number fails too. */
  if (G_UNLIKELY (!(size > SMALLEST && size < LARGEST)))
    return size == 0 || (size < SMALLEST / 10 && doubt < 1) ? RD_HP41_ZERO : RD_HP41_UNDEFINED;

  int exponent = find_exponent (size);
  double scaled = size * powers[MAX_POWER + RD_HP41_DIGITS - 1 - exponent];
  gint64 digits = (gint64) (scaled + 0.5);

  if (G_UNLIKELY (!(fabs (scaled - (double) digits) + doubt < 0.5)))
    return RD_HP41_UNDEFINED;
  if (G_UNLIKELY (digits > RD_HP41_MAX_MANTISSA))
    return rd_hp41_number_new (value < 0 ? -1 : 1, exponent + 1);
  return rd_hp41_number_pack (value < 0 ? -digits : digits, exponent);
}
