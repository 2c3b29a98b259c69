/* Trigonometry. Results are correctly rounded, except that radians are reduced by the machine's
 * own thirteen-digit π, so that SIN of PI is -4.1E-10 as its owners know it.
 */

#pragma once

#include "rd-hp41-number.h"

typedef enum
{
  RD_HP41_DEGREES,
  RD_HP41_RADIANS,
  RD_HP41_GRADS,
} RdHp41AngleUnit;

/* The two numbers that a function leaves in Y and X. */
typedef struct
{
  RdHp41Number y;
  RdHp41Number x;
} RdHp41Pair;

RdHp41Number rd_hp41_sin (RdHp41Number x, RdHp41AngleUnit unit);
RdHp41Number rd_hp41_cos (RdHp41Number x, RdHp41AngleUnit unit);

/* The tangent of a right angle, of either sign, is the largest number. */
RdHp41Number rd_hp41_tan (RdHp41Number x, RdHp41AngleUnit unit);

RdHp41Number rd_hp41_asin (RdHp41Number x, RdHp41AngleUnit unit);
RdHp41Number rd_hp41_acos (RdHp41Number x, RdHp41AngleUnit unit);
RdHp41Number rd_hp41_atan (RdHp41Number x, RdHp41AngleUnit unit);

/* Convert between degrees and radians. */
RdHp41Number rd_hp41_to_radians (RdHp41Number x);
RdHp41Number rd_hp41_to_degrees (RdHp41Number x);

/* Convert between coordinates, and an angle in y with a radius in x. */
RdHp41Pair rd_hp41_to_polar (RdHp41Pair point, RdHp41AngleUnit unit);
RdHp41Pair rd_hp41_to_rectangular (RdHp41Pair polar, RdHp41AngleUnit unit);
