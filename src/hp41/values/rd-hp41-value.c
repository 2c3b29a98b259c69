#include "rd-hp41-value.h"

#include "rd-hp41-charset.h"

#define RAW_MARK 0x80 /* an exponent byte that no number has */
#define SIGN_SHIFT 52
#define EXPONENT_DIGITS 3
#define EXPONENT_BITS 12
#define EXPONENT_MODULUS 1000

enum
{
  SIGN_POSITIVE = 0,
  SIGN_TEXT = 1,
  SIGN_NEGATIVE = 9,
};

static guint64
to_bcd (guint64 n)
{
  guint64 bcd = 0;

  for (int shift = 0; n != 0; shift += 4, n /= 10)
    bcd |= n % 10 << shift;
  return bcd;
}

static gint64
from_bcd (guint64 bcd, int n_digits)
{
  gint64 n = 0;

  for (int shift = 4 * (n_digits - 1); shift >= 0; shift -= 4)
    n = n * 10 + (gint64) (bcd >> shift & 0xf);
  return n;
}

static inline RdHp41Number
decode_number (guint64 bytes)
{
  guint64 sign = bytes >> SIGN_SHIFT;

  if (sign != SIGN_POSITIVE && sign != SIGN_NEGATIVE)
    return RD_HP41_UNDEFINED;

  gint64 mantissa = from_bcd (bytes >> EXPONENT_BITS, RD_HP41_DIGITS);
  int exponent = (int) from_bcd (bytes, EXPONENT_DIGITS) % EXPONENT_MODULUS;

  if (exponent >= EXPONENT_MODULUS / 2)
    exponent -= EXPONENT_MODULUS;

  return rd_hp41_number_saturate (rd_hp41_number_new (sign == SIGN_NEGATIVE ? -mantissa : mantissa,
                                                      exponent - (RD_HP41_DIGITS - 1)));
}

/* Returns the value that keeps @bytes as they are. */
static inline RdHp41Value
wrap (guint64 bytes)
{
  return (RdHp41Value){ (gint64) (bytes << 8 | RAW_MARK) };
}

RdHp41Value
rd_hp41_value_from_bytes (guint64 bytes)
{
  bytes &= RD_HP41_REGISTER_MASK;

  RdHp41Number number = decode_number (bytes);

  if (rd_hp41_number_is_valid (number) && rd_hp41_value_to_bytes (number) == bytes)
    return number;
  return wrap (bytes);
}

guint64
rd_hp41_value_to_bytes (RdHp41Value value)
{
  if (!rd_hp41_number_is_valid (value))
    return (guint64) value.bits >> 8;

  guint64 sign = rd_hp41_number_is_negative (value) ? SIGN_NEGATIVE : SIGN_POSITIVE;

  return sign << SIGN_SHIFT | to_bcd (ABS (rd_hp41_number_get_mantissa (value))) << EXPONENT_BITS |
         to_bcd ((rd_hp41_number_get_exponent (value) + EXPONENT_MODULUS) % EXPONENT_MODULUS);
}

RdHp41Value
rd_hp41_value_read (const guint8 bytes[RD_HP41_REGISTER_BYTES])
{
  guint64 all = 0;

  for (guint i = 0; i < RD_HP41_REGISTER_BYTES; i++)
    all = all << 8 | bytes[i];
  return rd_hp41_value_from_bytes (all);
}

void
rd_hp41_value_write (RdHp41Value value, guint8 bytes[RD_HP41_REGISTER_BYTES])
{
  guint64 all = rd_hp41_value_to_bytes (value);

  for (guint i = RD_HP41_REGISTER_BYTES; i-- > 0; all >>= 8)
    bytes[i] = all & 0xff;
}

RdHp41Value
rd_hp41_value_from_text (const guint8 *text, gsize length)
{
  guint64 bytes = 0;

  for (gsize i = 0; i < MIN (length, RD_HP41_REGISTER_CHARACTERS); i++)
    bytes = bytes << 8 | text[i];
  return wrap ((guint64) SIGN_TEXT << SIGN_SHIFT | bytes);
}

gsize
rd_hp41_value_get_text (RdHp41Value value, guint8 text[RD_HP41_REGISTER_CHARACTERS])
{
  guint64 bytes = rd_hp41_value_to_bytes (value);
  gsize length = 0;

  for (int i = RD_HP41_REGISTER_CHARACTERS - 1; i >= 0; i--)
    {
      guint8 byte = bytes >> (8 * i) & 0xff;

      if (byte != 0 || length > 0)
        text[length++] = byte;
    }
  return length;
}

RdHp41Number
rd_hp41_value_to_number (RdHp41Value value)
{
  return rd_hp41_number_is_valid (value) ? value : decode_number (rd_hp41_value_to_bytes (value));
}

char *
rd_hp41_value_to_string (RdHp41Value value)
{
  char digits[RD_HP41_NUMBER_STRING_SIZE];
  guint8 text[RD_HP41_REGISTER_CHARACTERS];
  RdHp41Number number;

  if (rd_hp41_value_get_number (value, &number))
    return g_strdup (rd_hp41_number_to_string (number, digits));

  g_autofree char *utf8 = rd_hp41_text_to_utf8 (text, rd_hp41_value_get_text (value, text));

  return g_strconcat ("\"", utf8, "\"", NULL);
}
