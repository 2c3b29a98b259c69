#include "rd-hp41-hms.h"

#include "rd-hp41-real.h"

#define SIXTY 60
#define FIELD_DIGITS 2

/* Takes 0.6 of the last @places of @digits. */
static gint64
to_sixtieths (gint64 digits, int places)
{
  gint64 tail = digits % (gint64) rd_hp41_power_of_ten (CLAMP (places, 0, RD_HP41_DIGITS));

  return digits - tail + (tail * 6 + (tail < 0 ? -5 : 5)) / 10;
}

RdHp41Number
rd_hp41_to_hms (RdHp41Number hours)
{
  int places = RD_HP41_DIGITS - 1 - rd_hp41_number_get_exponent (hours);
  gint64 minutes = to_sixtieths (rd_hp41_number_get_mantissa (hours), places);

  return rd_hp41_number_new (to_sixtieths (minutes, places - FIELD_DIGITS), -places);
}

static RdHp41Number
next_field (RdHp41Number x)
{
  return rd_hp41_number_multiply_scaled (rd_hp41_number_frc (x), RD_HP41_ONE, FIELD_DIGITS);
}

static void
get_seconds (mpfr_ptr total, RdHp41Number hms)
{
  RdHp41Number minutes = next_field (hms);
  RD_HP41_REAL (whole_minutes, rd_hp41_number_int (minutes));
  RD_HP41_REAL (seconds, next_field (minutes));

  rd_hp41_real_set (total, rd_hp41_number_int (hms));
  mpfr_mul_ui (total, total, SIXTY, MPFR_RNDN);
  mpfr_add (total, total, whole_minutes, MPFR_RNDN);
  mpfr_mul_ui (total, total, SIXTY, MPFR_RNDN);
  mpfr_add (total, total, seconds, MPFR_RNDN);
}

/* Each minute in @seconds counts 100 rather than 60, and each hour 10000 rather than 6000. */
static RdHp41Number
round_as_hms (mpfr_ptr seconds)
{
  MPFR_DECL_INIT (part, RD_HP41_REAL_BITS);
  MPFR_DECL_INIT (carry, RD_HP41_REAL_BITS);

  /* Binary rounding may leave 60 s as 59.999…, so add a trifle before truncating. */
  mpfr_div_2ui (part, seconds, RD_HP41_REAL_SOUND_BITS, MPFR_RNDN);
  mpfr_add (part, part, seconds, MPFR_RNDN);

  for (unsigned long gain = 100 - SIXTY, field = 0; field < 2; field++, gain *= 100)
    {
      mpfr_div_ui (part, part, SIXTY, MPFR_RNDN);
      mpfr_trunc (part, part);
      mpfr_mul_ui (carry, part, gain, MPFR_RNDN);
      mpfr_add (seconds, seconds, carry, MPFR_RNDN);
    }
  rd_hp41_real_scale (seconds, -2 * FIELD_DIGITS);
  return rd_hp41_real_round (seconds);
}

RdHp41Number
rd_hp41_to_hours (RdHp41Number hms)
{
  MPFR_DECL_INIT (hours, RD_HP41_REAL_BITS);

  get_seconds (hours, hms);
  mpfr_div_ui (hours, hours, (unsigned long) SIXTY * SIXTY, MPFR_RNDN);
  return rd_hp41_real_round (hours);
}

RdHp41Number
rd_hp41_hms_subtract (RdHp41Number y, RdHp41Number x)
{
  MPFR_DECL_INIT (total, RD_HP41_REAL_BITS);
  MPFR_DECL_INIT (less, RD_HP41_REAL_BITS);

  get_seconds (total, y);
  get_seconds (less, x);
  rd_hp41_real_subtract (total, less);
  return round_as_hms (total);
}

RdHp41Number
rd_hp41_hms_add (RdHp41Number y, RdHp41Number x)
{
  return rd_hp41_hms_subtract (y, rd_hp41_number_negate (x));
}
