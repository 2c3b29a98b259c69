/* The bridge to MPFR, which works out the functions that integers cannot. */

#pragma once

#define MPFR_USE_NO_MACRO
#include <mpfr.h>

#include "rd-hp41-number.h"

/* 77 digits: a power loses at most twelve of them, which leaves well over the forty needed. */
#define RD_HP41_REAL_BITS 256

/* The leading bits of a result that are right although decimal inputs are inexact in binary. */
#define RD_HP41_REAL_SOUND_BITS 200

/* Declares @name on the stack, holding the number @x. It needs no clearing. */
#define RD_HP41_REAL(name, x)                                                                      \
  MPFR_DECL_INIT (name, RD_HP41_REAL_BITS);                                                        \
  rd_hp41_real_set (name, x)

typedef int (*RdHp41RealFunction) (mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding);

/* Sets @real to @digits × 10^@scale, for up to fifteen @digits. */
void rd_hp41_real_set_scaled (mpfr_ptr real, gint64 digits, int scale);

/* Sets @real to @x. */
void rd_hp41_real_set (mpfr_ptr real, RdHp41Number x);

/* Multiplies @real by 10^@scale. */
void rd_hp41_real_scale (mpfr_ptr real, int scale);

/* Takes @other from @real, giving exactly zero where they differ only by binary rounding. */
void rd_hp41_real_subtract (mpfr_ptr real, mpfr_srcptr other);

/* Rounds @real to ten digits. Not-a-number is undefined, and infinity an overflow. */
RdHp41Number rd_hp41_real_round (mpfr_srcptr real);
