#include "rd-hp41-real.h"

/* An exact tie such as 1.05⁵ is only nearly one in binary. Rounding to this many digits first
 * makes it exact again, so that it goes away from zero as it should.
 */
#define TIE_DIGITS 40

/* 2 to this power is well beyond the largest number. */
#define BINARY_RANGE 400

void
rd_hp41_real_set_scaled (mpfr_ptr real, gint64 digits, int scale)
{
  mpfr_set_d (real, (double) digits, MPFR_RNDN);
  rd_hp41_real_scale (real, scale);
}

void
rd_hp41_real_set (mpfr_ptr real, RdHp41Number x)
{
  rd_hp41_real_set_scaled (real, rd_hp41_number_get_mantissa (x),
                           rd_hp41_number_get_exponent (x) - (RD_HP41_DIGITS - 1));
}

void
rd_hp41_real_scale (mpfr_ptr real, int scale)
{
  MPFR_DECL_INIT (power, RD_HP41_REAL_BITS);

  mpfr_ui_pow_ui (power, 10, ABS (scale), MPFR_RNDN);
  if (scale < 0)
    mpfr_div (real, real, power, MPFR_RNDN);
  else
    mpfr_mul (real, real, power, MPFR_RNDN);
}

void
rd_hp41_real_subtract (mpfr_ptr real, mpfr_srcptr other)
{
  mpfr_sub (real, real, other, MPFR_RNDN);
  if (mpfr_regular_p (real) && mpfr_regular_p (other) &&
      mpfr_get_exp (real) < mpfr_get_exp (other) - RD_HP41_REAL_SOUND_BITS)
    mpfr_set_zero (real, 1);
}

RdHp41Number
rd_hp41_real_round (mpfr_srcptr real)
{
  const int kept = RD_HP41_DIGITS + 1;
  char digits[TIE_DIGITS + 2];
  mpfr_exp_t exponent;

  if (mpfr_nan_p (real))
    return RD_HP41_UNDEFINED;
  if (mpfr_zero_p (real) || (mpfr_regular_p (real) && mpfr_get_exp (real) < -BINARY_RANGE))
    return RD_HP41_ZERO;
  if (mpfr_inf_p (real) || mpfr_get_exp (real) > BINARY_RANGE)
    return rd_hp41_number_new (mpfr_sgn (real), RD_HP41_EXPONENT_OVERFLOW);

  mpfr_get_str (digits, &exponent, 10, TIE_DIGITS, real, MPFR_RNDN);
  digits[kept + (digits[0] == '-')] = '\0';
  return rd_hp41_number_new (g_ascii_strtoll (digits, NULL, 10), (int) exponent - kept);
}
