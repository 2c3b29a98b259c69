#include "rd-hp41-format.h"

#include <string.h>

#define GROUP 3

typedef struct
{
  char mantissa[RD_HP41_FORMAT_SIZE]; /* punctuated, with no sign */
  gboolean has_exponent;
  int exponent;
} Layout;

/* Rounds @x to its first @n_digits, or cuts it there if rounding would overflow. */
static RdHp41Number
round_to_digits (RdHp41Number x, int n_digits)
{
  if (n_digits < 0 || n_digits >= RD_HP41_DIGITS)
    return n_digits < 0 ? RD_HP41_ZERO : x;

  gint64 mantissa = rd_hp41_number_get_mantissa (x);
  gint64 unit = (gint64) rd_hp41_power_of_ten (RD_HP41_DIGITS - n_digits);
  int scale = rd_hp41_number_get_exponent (x) + 1 - n_digits;
  RdHp41Number rounded =
      rd_hp41_number_new ((mantissa + (mantissa < 0 ? -unit : unit) / 2) / unit, scale);

  return rd_hp41_number_is_valid (rounded) ? rounded : rd_hp41_number_new (mantissa / unit, scale);
}

RdHp41Number
rd_hp41_format_round (const RdHp41Format *self, RdHp41Number x)
{
  int before_point = self->notation == RD_HP41_FIX ? rd_hp41_number_get_exponent (x) + 1 : 1;

  return round_to_digits (x, before_point + self->digits);
}

char *
rd_hp41_format_punctuate (const RdHp41Format *self,
                          const char *digits,
                          char text[RD_HP41_FORMAT_SIZE])
{
  gsize n_whole = strcspn (digits, ".");
  char *end = text;

  for (gsize i = 0; digits[i] != '\0'; i++)
    {
      if (self->grouped && i > 0 && i < n_whole && (n_whole - i) % GROUP == 0)
        *end++ = self->point == '.' ? ',' : '.';
      *end++ = (char) (i == n_whole ? self->point : digits[i]);
    }
  *end = '\0';
  return text;
}

/* Writes the first @n_digits of @x, the point after @n_whole, and @n_zeros before them all. */
static void
write_digits (RdHp41Number x, int n_zeros, int n_whole, int n_digits, char *text)
{
  guint64 mantissa = ABS (rd_hp41_number_get_mantissa (x));

  for (int i = 0; i < n_digits; i++)
    {
      *text++ =
          (char) ('0' + mantissa / rd_hp41_power_of_ten (RD_HP41_DIGITS - 1 + n_zeros - i) % 10);
      if (i + 1 == n_whole)
        *text++ = '.';
    }
  *text = '\0';
}

/* Fails for a number that is too large for FIX, or would show as zero. */
static gboolean
lay_out_fixed (const RdHp41Format *self, RdHp41Number x, Layout *layout)
{
  RdHp41Number rounded = rd_hp41_format_round (self, x);
  int exponent = rd_hp41_number_get_exponent (rounded);
  int n_whole = MAX (exponent + 1, 1);
  char digits[RD_HP41_FORMAT_SIZE];

  if (n_whole > RD_HP41_DIGITS || rd_hp41_number_is_zero (rounded) != rd_hp41_number_is_zero (x))
    return FALSE;

  write_digits (rounded, MAX (-exponent, 0), n_whole, MIN (n_whole + self->digits, RD_HP41_DIGITS),
                digits);
  if (self->digits == 0 && !self->grouped)
    digits[n_whole] = '\0';
  rd_hp41_format_punctuate (self, digits, layout->mantissa);
  return TRUE;
}

static Layout
lay_out (const RdHp41Format *self, RdHp41Number x, int max_digits)
{
  Layout layout = { 0 };

  if (self->notation == RD_HP41_FIX && lay_out_fixed (self, x, &layout))
    return layout;

  RdHp41Number rounded = round_to_digits (x, self->digits + 1);
  int exponent = rd_hp41_number_get_exponent (rounded);
  int shift = self->notation == RD_HP41_ENG ? (exponent % GROUP + GROUP) % GROUP : 0;
  char digits[RD_HP41_FORMAT_SIZE];

  write_digits (rounded, 0, shift + 1, CLAMP (self->digits + 1, shift + 1, max_digits), digits);
  rd_hp41_format_punctuate (self, digits, layout.mantissa);
  layout.has_exponent = TRUE;
  layout.exponent = exponent - shift;
  return layout;
}

void
rd_hp41_format_show (const RdHp41Format *self, RdHp41Number x, RdHp41Display *display)
{
  Layout layout = lay_out (self, x, RD_HP41_DIGITS_BEFORE_EXPONENT);

  rd_hp41_display_append_char (display, rd_hp41_number_is_negative (x) ? '-' : ' ');
  rd_hp41_display_append (display, layout.mantissa);
  if (layout.has_exponent)
    {
      rd_hp41_display_pad (display, 1 + RD_HP41_DIGITS_BEFORE_EXPONENT);
      rd_hp41_display_printf (display, "%c%02d", layout.exponent < 0 ? '-' : ' ',
                              ABS (layout.exponent));
    }
}

char *
rd_hp41_format_spell (const RdHp41Format *self, RdHp41Number x, char text[RD_HP41_FORMAT_SIZE])
{
  Layout layout = lay_out (self, x, RD_HP41_DIGITS);
  int length = g_snprintf (text, RD_HP41_FORMAT_SIZE, "%s%s",
                           rd_hp41_number_is_negative (x) ? "-" : "", layout.mantissa);

  if (layout.has_exponent)
    g_snprintf (text + length, RD_HP41_FORMAT_SIZE - length, "E%d", layout.exponent);
  return text;
}
