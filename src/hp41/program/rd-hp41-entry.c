#include "rd-hp41-entry.h"

#include <string.h>

#define EXPONENT_DIGITS 2

typedef struct
{
  gboolean negative;
  char digits[RD_HP41_MAX_NUMBER_KEYS + 1]; /* in the mantissa, with the point */
} Field;

typedef struct
{
  Field mantissa;
  Field exponent;
  gboolean has_exponent;
} Parts;

static void
append (Field *field, char key)
{
  field->digits[strlen (field->digits)] = key;
}

static gboolean
has_point (const Field *field)
{
  return strchr (field->digits, '.') != NULL;
}

static gboolean
is_zero (const Field *field)
{
  return field->digits[strspn (field->digits, "0.")] == '\0';
}

static Parts
split (const RdHp41Step *entry)
{
  Parts parts = { 0 };

  for (guint i = 0; i < entry->length; i++)
    {
      Field *field = parts.has_exponent ? &parts.exponent : &parts.mantissa;
      char key = (char) entry->text[i];

      if (key == 'E')
        parts.has_exponent = TRUE;
      else if (key == '-')
        field->negative = !field->negative;
      else if (key != '.' || !(parts.has_exponent || has_point (field)))
        append (field, key);
    }
  return parts;
}

/* There is no negative zero, so such a mantissa loses its sign. */
static void
join (const Parts *parts, RdHp41Step *entry)
{
  char keys[sizeof entry->text];

  g_snprintf (keys, sizeof keys, "%s%s%s%s%s",
              parts->mantissa.negative && !is_zero (&parts->mantissa) ? "-" : "",
              parts->mantissa.digits, parts->has_exponent ? "E" : "",
              parts->exponent.negative ? "-" : "", parts->exponent.digits);
  *entry = rd_hp41_step_new_text (RD_HP41_OP_NUMBER, (const guint8 *) keys, strlen (keys));
}

static gboolean
has_room (const Parts *parts)
{
  if (parts->has_exponent)
    return strlen (parts->exponent.digits) < EXPONENT_DIGITS;
  return strlen (parts->mantissa.digits) - has_point (&parts->mantissa) < RD_HP41_DIGITS;
}

gboolean
rd_hp41_entry_has_cursor (const RdHp41Step *entry, gboolean in_program)
{
  Parts parts = split (entry);

  return has_room (&parts) || (in_program && !parts.has_exponent &&
                               strcspn (parts.mantissa.digits, ".") < RD_HP41_DIGITS);
}

static void
begin_exponent (Parts *parts)
{
  if (is_zero (&parts->mantissa))
    g_strlcpy (parts->mantissa.digits, has_point (&parts->mantissa) ? "1." : "1",
               sizeof parts->mantissa.digits);
  parts->has_exponent = TRUE;
}

void
rd_hp41_entry_add (RdHp41Step *entry, char key)
{
  Parts parts = split (entry);
  Field *field = parts.has_exponent ? &parts.exponent : &parts.mantissa;

  if (key == '-')
    field->negative = !field->negative;
  else if (key == 'E' && strcspn (parts.mantissa.digits, ".") <= RD_HP41_DIGITS_BEFORE_EXPONENT)
    begin_exponent (&parts);
  else if (key == '.' ? !parts.has_exponent && !has_point (field) : key != 'E' && has_room (&parts))
    append (field, key);
  join (&parts, entry);
}

gboolean
rd_hp41_entry_remove (RdHp41Step *entry)
{
  entry->length--;

  Parts parts = split (entry);

  join (&parts, entry);
  return entry->length > 0;
}

gboolean
rd_hp41_entry_get_value (const RdHp41Step *entry, RdHp41Number *value)
{
  Parts parts = split (entry);
  RdHp41Number mantissa = RD_HP41_ZERO;

  if (parts.has_exponent)
    begin_exponent (&parts);
  if (!is_zero (&parts.mantissa))
    rd_hp41_number_parse (parts.mantissa.digits, &mantissa);

  parts.exponent.digits[EXPONENT_DIGITS] = '\0';

  int exponent = (int) g_ascii_strtoll (parts.exponent.digits, NULL, 10);
  RdHp41Number exact = rd_hp41_number_multiply_scaled (
      mantissa, rd_hp41_number_from_int (parts.mantissa.negative ? -1 : 1),
      parts.exponent.negative ? -exponent : exponent);

  *value = rd_hp41_number_saturate (exact);
  return rd_hp41_number_is_valid (exact) &&
         rd_hp41_number_is_zero (exact) == rd_hp41_number_is_zero (mantissa);
}

void
rd_hp41_entry_show (const RdHp41Step *entry, const RdHp41Format *format, RdHp41Display *display)
{
  Parts parts = split (entry);
  char text[RD_HP41_FORMAT_SIZE];

  if (parts.has_exponent)
    parts.mantissa.digits[RD_HP41_DIGITS_BEFORE_EXPONENT + has_point (&parts.mantissa)] = '\0';

  rd_hp41_display_append_char (display, parts.mantissa.negative ? '-' : ' ');
  rd_hp41_display_append (display, rd_hp41_format_punctuate (format, parts.mantissa.digits, text));
  if (parts.has_exponent)
    {
      rd_hp41_display_pad (display, 1 + RD_HP41_DIGITS_BEFORE_EXPONENT);
      rd_hp41_display_append_char (display, parts.exponent.negative ? '-' : ' ');
      rd_hp41_display_append (display, parts.exponent.digits);
    }
}

char *
rd_hp41_entry_spell (const RdHp41Step *entry, const RdHp41Format *format)
{
  Parts parts = split (entry);
  Field *mantissa = &parts.mantissa;
  const char *sign = mantissa->negative ? "-" : "";
  char text[RD_HP41_FORMAT_SIZE];

  if (parts.has_exponent)
    return g_strdup_printf ("%s%s%c%02d", sign,
                            rd_hp41_format_punctuate (format, mantissa->digits, text),
                            parts.exponent.negative ? '-' : '+',
                            (int) g_ascii_strtoll (parts.exponent.digits, NULL, 10));

  if (format->notation == RD_HP41_FIX && (format->digits > 0 || format->grouped))
    {
      if (!has_point (mantissa))
        append (mantissa, '.');
      while (has_room (&parts) && strlen (strchr (mantissa->digits, '.')) <= (gsize) format->digits)
        append (mantissa, '0');
    }
  return g_strconcat (sign, rd_hp41_format_punctuate (format, mantissa->digits, text), NULL);
}
