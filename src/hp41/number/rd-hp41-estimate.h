/* A short cut past MPFR. A function is worked out once in doubles, with a bound on its error. If
 * all within that bound rounds to the same ten digits, so does the true result. That settles all
 * but about one case in ten thousand, in a hundredth of the time.
 */

#pragma once

#include "rd-hp41-number.h"

/* Returns @digits × 10^@scale, nearly, or not-a-number for a @scale far beyond any number's. */
double rd_hp41_estimate_scale (double digits, int scale);

/* Returns @x, nearly. */
double rd_hp41_estimate_number (RdHp41Number x);

/* Rounds the true result for which @value stands, or returns RD_HP41_UNDEFINED if that is in doubt.
 * A dozen conversions, operations and calls of the C library may have led to @value, and their
 * errors may have grown by a factor of 1 + @growth on the way. Zero is taken as exact.
 */
RdHp41Number rd_hp41_estimate_settle (double value, double growth);

/* Tells whether rd_hp41_estimate_settle() gave a number. */
static inline gboolean
rd_hp41_estimate_is_settled (RdHp41Number result)
{
  return G_LIKELY (rd_hp41_number_get_exponent (result) != RD_HP41_EXPONENT_UNDEFINED);
}
