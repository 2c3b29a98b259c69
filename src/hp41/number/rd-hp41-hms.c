#include "rd-hp41-hms.h"

#include "rd-hp41-real.h"

#define SIXTY 60
#define FIELD_DIGITS 2

/* Within these, a sum of two times fits 64 bits, even with 100 to the minute and to the hour. */
#define MOST_DIGITS 18
#define FINEST_SCALE (-16)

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

/* A time of @digits × 10^@scale seconds. */
typedef struct
{
  gint64 digits;
  int scale;
} Seconds;

static Seconds
get_seconds (RdHp41Number hms)
{
  gint64 digits = rd_hp41_number_get_mantissa (hms);
  int places = RD_HP41_DIGITS - 1 - rd_hp41_number_get_exponent (hms);
  int scale = 2 * FIELD_DIGITS - places;

  if (places <= 0)
    return (Seconds){ digits * SIXTY * SIXTY, -places };
  if (scale > 0)
    digits *= (gint64) rd_hp41_power_of_ten (scale);

  gint64 second = (gint64) rd_hp41_power_of_ten (CLAMP (-scale, 0, RD_HP41_DIGITS));
  gint64 hhmm = digits / (100 * second);

  digits -= (hhmm + hhmm / 100 * SIXTY) * (100 - SIXTY) * second;
  return (Seconds){ digits, MIN (scale, 0) };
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
  Seconds time = get_seconds (hms);

  return rd_hp41_number_new_quotient (time.digits, (gint64) SIXTY * SIXTY, time.scale);
}

/* Finds the @digits of @time at the finer @scale, unless they are too many. */
static gboolean
align (Seconds time, int scale, gint64 *digits)
{
  int shift = time.scale - scale;

  if (shift > MOST_DIGITS ||
      ABS (time.digits) >= (gint64) rd_hp41_power_of_ten (MOST_DIGITS - shift))
    return FALSE;
  *digits = time.digits * (gint64) rd_hp41_power_of_ten (shift);
  return TRUE;
}

RdHp41Number
rd_hp41_hms_subtract (RdHp41Number y, RdHp41Number x)
{
  Seconds a = get_seconds (y);
  Seconds b = get_seconds (x);
  int scale = MIN (MIN (a.scale, b.scale), 0);
  gint64 first;
  gint64 last;

  if (scale >= FINEST_SCALE && align (a, scale, &first) && align (b, scale, &last))
    {
      gint64 second = (gint64) rd_hp41_power_of_ten (-scale);
      gint64 minutes = (first - last) / (SIXTY * second);
      gint64 carry = (minutes + minutes / SIXTY * 100) * (100 - SIXTY) * second;

      return rd_hp41_number_new (first - last + carry, scale - 2 * FIELD_DIGITS);
    }

  MPFR_DECL_INIT (total, RD_HP41_REAL_BITS);
  MPFR_DECL_INIT (less, RD_HP41_REAL_BITS);

  rd_hp41_real_set_scaled (total, a.digits, a.scale);
  rd_hp41_real_set_scaled (less, b.digits, b.scale);
  rd_hp41_real_subtract (total, less);
  return round_as_hms (total);
}

RdHp41Number
rd_hp41_hms_add (RdHp41Number y, RdHp41Number x)
{
  return rd_hp41_hms_subtract (y, rd_hp41_number_negate (x));
}
