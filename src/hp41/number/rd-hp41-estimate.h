/* A short cut past MPFR. A function is worked out in doubles at both ends of the interval that its
 * argument is known to lie in. If both results round to the same ten digits, so does the true one.
 * That settles nearly every ordinary case, in a fraction of the time.
 */

#pragma once

#include "rd-hp41-number.h"

/* A generous bound on the relative error of a conversion or of a function of the C library. */
#define RD_HP41_ESTIMATE_ERROR 4e-15

typedef double (*RdHp41Estimator) (double x);

/* Returns @digits × 10^@scale, nearly. */
double rd_hp41_estimate_scale (double digits, int scale);

/* Returns @x, nearly. */
double rd_hp41_estimate_number (RdHp41Number x);

/* Rounds a value that lies between @a and @b, or nearly so. Returns FALSE if that is in doubt. */
gboolean rd_hp41_estimate_settle (double a, double b, RdHp41Number *result);

/* Likewise for @factor × @function (@x), where @function is monotonic close to @x. */
gboolean
rd_hp41_estimate_apply (RdHp41Estimator function, double x, double factor, RdHp41Number *result);
