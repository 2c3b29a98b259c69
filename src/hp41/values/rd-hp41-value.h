/* What a register holds: a number, six characters of text or, after synthetic steps, any seven
 * bytes. A register's bytes are a sign digit (0, 9, or 1 for text), ten mantissa digits and a
 * three-digit exponent in tens' complement.
 */

#pragma once

#include "rd-hp41-number.h"

#define RD_HP41_REGISTER_BYTES 7
#define RD_HP41_REGISTER_MASK G_GUINT64_CONSTANT (0xffffffffffffff)
#define RD_HP41_REGISTER_CHARACTERS 6

/* A value for which rd_hp41_number_is_valid() holds is that number, with no conversion. Any other
 * keeps its seven bytes in the mantissa's place.
 */
typedef RdHp41Number RdHp41Value;

/* Returns the value whose register bytes are the low 56 bits of @bytes. */
RdHp41Value rd_hp41_value_from_bytes (guint64 bytes);

/* Returns the register bytes of @value. */
guint64 rd_hp41_value_to_bytes (RdHp41Value value);

/* Convert likewise from and to seven bytes in memory, the sign first. */
RdHp41Value rd_hp41_value_read (const guint8 bytes[RD_HP41_REGISTER_BYTES]);
void rd_hp41_value_write (RdHp41Value value, guint8 bytes[RD_HP41_REGISTER_BYTES]);

/* Returns the first six of @length characters as a value. */
RdHp41Value rd_hp41_value_from_text (const guint8 *text, gsize length);

/* Copies the characters of a value that is not a number to @text, and returns how many they are. */
gsize rd_hp41_value_get_text (RdHp41Value value, guint8 text[RD_HP41_REGISTER_CHARACTERS]);

/* Returns @value as a number, making the best of ill-formed digits. Text is RD_HP41_UNDEFINED. */
RdHp41Number rd_hp41_value_to_number (RdHp41Value value) G_GNUC_CONST;

/* Likewise reads it into @number, or for text returns FALSE and leaves that alone. */
static inline gboolean
rd_hp41_value_get_number (RdHp41Value value, RdHp41Number *number)
{
  if (G_UNLIKELY (!rd_hp41_number_is_valid (value)))
    {
      value = rd_hp41_value_to_number (value);
      if (!rd_hp41_number_is_valid (value))
        return FALSE;
    }
  *number = value;
  return TRUE;
}

/* Returns all ten digits of a number, or text as UTF-8 in double quotes. */
char *rd_hp41_value_to_string (RdHp41Value value);
