/* Ten-digit decimal numbers with exponents from -99 to 99.
 *
 * Every operation gives the exact result rounded half away from zero. One that is too small gives
 * zero. One that is too large, or has no value, gives a marker that must be tested for before it
 * is used again.
 */

#pragma once

#include <glib.h>

#define RD_HP41_DIGITS 10
#define RD_HP41_MAX_EXPONENT 99

/* The bounds of a mantissa's size, which always has ten digits unless the number is zero. */
#define RD_HP41_MIN_MANTISSA G_GINT64_CONSTANT (1000000000)
#define RD_HP41_MAX_MANTISSA G_GINT64_CONSTANT (9999999999)

/* Exponents that no number has. */
#define RD_HP41_EXPONENT_OVERFLOW 100
#define RD_HP41_EXPONENT_UNDEFINED 101

/* A signed mantissa above an exponent byte, so that a number travels in one processor register.
 * Each value has one pattern, and that of zero is all zeros.
 */
typedef struct
{
  gint64 bits;
} RdHp41Number;

#define RD_HP41_ZERO ((RdHp41Number){ 0 })
#define RD_HP41_ONE (rd_hp41_number_pack (RD_HP41_MIN_MANTISSA, 0))
#define RD_HP41_UNDEFINED (rd_hp41_number_pack (0, RD_HP41_EXPONENT_UNDEFINED))

/* Room for rd_hp41_number_to_string(). */
#define RD_HP41_NUMBER_STRING_SIZE sizeof "-1.234567890E+99"

/* Returns @mantissa × 10^(@exponent - 9), for parts that are already within their bounds. */
static inline RdHp41Number
rd_hp41_number_pack (gint64 mantissa, int exponent)
{
  return (RdHp41Number){ mantissa * 256 + (guint8) exponent };
}

/* Returns the ten digits of @x as a signed integer. */
static inline gint64
rd_hp41_number_get_mantissa (RdHp41Number x)
{
  return x.bits >> 8;
}

/* Returns the power of ten of the first digit of @x. */
static inline int
rd_hp41_number_get_exponent (RdHp41Number x)
{
  return (int) (gint8) x.bits;
}

/* Tells a number from the markers of overflow and of an undefined result. */
static inline gboolean
rd_hp41_number_is_valid (RdHp41Number x)
{
  return (guint8) (x.bits + RD_HP41_MAX_EXPONENT) <= 2 * RD_HP41_MAX_EXPONENT;
}

static inline gboolean
rd_hp41_number_is_zero (RdHp41Number x)
{
  return x.bits == 0;
}

static inline gboolean
rd_hp41_number_is_negative (RdHp41Number x)
{
  return x.bits < 0;
}

/* Returns 10 to the power of @n, which is from 0 to 19. */
static inline guint64
rd_hp41_power_of_ten (int n)
{
  extern const guint64 rd_hp41_powers_of_ten[20];

  return rd_hp41_powers_of_ten[n];
}

/* Returns @digits × 10^@scale, rounded: (5, -1) is 0.5. */
RdHp41Number rd_hp41_number_new (gint64 digits, int scale);

/* Returns @dividend / @divisor × 10^@scale, for up to 18 digits over one to ten. */
RdHp41Number rd_hp41_number_new_quotient (gint64 dividend, gint64 divisor, int scale);

/* Returns @n, rounded. */
RdHp41Number rd_hp41_number_from_int (gint64 n);

/* Returns the integer part of @x × 10^@places, held within ±10^18. */
gint64 rd_hp41_number_to_fixed (RdHp41Number x, int places);

/* Returns the integer part of @x, likewise. */
static inline gint64
rd_hp41_number_to_int (RdHp41Number x)
{
  return rd_hp41_number_to_fixed (x, 0);
}

/* Tells whether @x has no fractional part. */
gboolean rd_hp41_number_is_integer (RdHp41Number x);

/* Returns the largest number of the same sign for an overflow, and otherwise @x. */
RdHp41Number rd_hp41_number_saturate (RdHp41Number x);

/* Returns -1, 0 or 1 as @a is below, equal to or above @b. */
int rd_hp41_number_compare (RdHp41Number a, RdHp41Number b);

/* The arithmetic of the calculator's CHS, ABS, INT and FRC. */
RdHp41Number rd_hp41_number_negate (RdHp41Number x);
RdHp41Number rd_hp41_number_abs (RdHp41Number x);
RdHp41Number rd_hp41_number_int (RdHp41Number x);
RdHp41Number rd_hp41_number_frc (RdHp41Number x);

/* The four operations; dividing by zero is undefined. */
RdHp41Number rd_hp41_number_add (RdHp41Number a, RdHp41Number b);
RdHp41Number rd_hp41_number_subtract (RdHp41Number a, RdHp41Number b);
RdHp41Number rd_hp41_number_multiply (RdHp41Number a, RdHp41Number b);
RdHp41Number rd_hp41_number_divide (RdHp41Number a, RdHp41Number b);

/* Returns @a modulo @b with the sign of @b, or @a if @b is zero. */
RdHp41Number rd_hp41_number_mod (RdHp41Number a, RdHp41Number b);

/* Returns @a × @b × 10^@scale, with no overflow on the way. */
RdHp41Number rd_hp41_number_multiply_scaled (RdHp41Number a, RdHp41Number b, int scale);

/* Returns @sum + @a × @b, keeping thirteen digits of the product as the statistics keys do. */
RdHp41Number rd_hp41_number_add_product (RdHp41Number sum, RdHp41Number a, RdHp41Number b);

/* Reads the whole of @text, such as "-1.5E-3" or ".25", in any locale, rounding it to ten digits.
 * Returns FALSE if it is not a number or is too large.
 */
gboolean rd_hp41_number_parse (const char *text, RdHp41Number *number);

/* Writes all ten digits of @x, as in "-2.500000000E-01", and returns @buffer. */
char *rd_hp41_number_to_string (RdHp41Number x, char buffer[RD_HP41_NUMBER_STRING_SIZE]);
