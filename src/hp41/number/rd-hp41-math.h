/* The calculator's functions of one or two numbers, other than trigonometry and times. Each is
 * correctly rounded, and is undefined outside its domain.
 */

#pragma once

#include "rd-hp41-number.h"

RdHp41Number rd_hp41_reciprocal (RdHp41Number x);
RdHp41Number rd_hp41_square (RdHp41Number x);
RdHp41Number rd_hp41_sqrt (RdHp41Number x);
RdHp41Number rd_hp41_exp (RdHp41Number x);
RdHp41Number rd_hp41_exp10 (RdHp41Number x);
RdHp41Number rd_hp41_expm1 (RdHp41Number x);
RdHp41Number rd_hp41_ln (RdHp41Number x);
RdHp41Number rd_hp41_ln1p (RdHp41Number x);
RdHp41Number rd_hp41_log (RdHp41Number x);
RdHp41Number rd_hp41_factorial (RdHp41Number x);
RdHp41Number rd_hp41_power (RdHp41Number y, RdHp41Number x);

/* Returns @x percent of @y. */
RdHp41Number rd_hp41_percent (RdHp41Number y, RdHp41Number x);

/* Returns by how many percent @x exceeds @y. */
RdHp41Number rd_hp41_percent_change (RdHp41Number y, RdHp41Number x);

/* Convert between an integer and the one whose decimal digits are its octal ones. */
RdHp41Number rd_hp41_to_octal (RdHp41Number x);
RdHp41Number rd_hp41_from_octal (RdHp41Number x);

/* Returns the standard deviation of a sample of @n. A negative variance gives an overflow. */
RdHp41Number rd_hp41_deviation (RdHp41Number sum, RdHp41Number sum_of_squares, RdHp41Number n);

/* Steps the loop counter iii.fffcc in @counter up (@direction is 1) or down (-1) by cc, and tells
 * whether the loop goes on: while iii is at most fff going up, or above it going down.
 */
gboolean rd_hp41_count (RdHp41Number *counter, int direction);
