#include "rd-hp41-format.h"

#define GROUP 3

/* How a rounded number is written, but for its sign. */
typedef struct
{
  guint64 digits;
  int n_digits; /* with any zeros before them */
  int n_whole;  /* how many of those come before the point */
  gboolean has_point;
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
  int exponent = rd_hp41_number_get_exponent (x);
  gint64 rounded = (mantissa + (mantissa < 0 ? -unit : unit) / 2) / unit * unit;

  if (ABS (rounded) <= RD_HP41_MAX_MANTISSA)
    return rounded == 0 ? RD_HP41_ZERO : rd_hp41_number_pack (rounded, exponent);
  if (exponent < RD_HP41_MAX_EXPONENT)
    return rd_hp41_number_pack (rounded / 10, exponent + 1);
  return rd_hp41_number_pack (mantissa / unit * unit, exponent);
}

RdHp41Number
rd_hp41_format_round (const RdHp41Format *self, RdHp41Number x)
{
  int before_point = self->notation == RD_HP41_FIX ? rd_hp41_number_get_exponent (x) + 1 : 1;

  return round_to_digits (x, before_point + self->digits);
}

/* Writes the mantissa of @layout, from the right, and returns its end. */
static inline char *
write_mantissa (const RdHp41Format *self, const Layout *layout, char *text)
{
  int n_separators = self->grouped ? (layout->n_whole - 1) / GROUP : 0;
  char *end = text + layout->n_digits + layout->has_point + n_separators;
  char *at = end;
  guint64 digits = layout->digits;

  *at = '\0';
  for (int i = layout->n_digits; i > layout->n_whole; i--, digits /= 10)
    *--at = (char) ('0' + digits % 10);
  if (layout->has_point)
    *--at = self->point;
  for (int in_group = 0; at > text; in_group++, digits /= 10)
    {
      if (in_group == GROUP && self->grouped)
        {
          *--at = self->point == '.' ? ',' : '.';
          in_group = 0;
        }
      *--at = (char) ('0' + digits % 10);
    }
  return end;
}

char *
rd_hp41_format_punctuate (const RdHp41Format *self,
                          const char *digits,
                          char text[RD_HP41_FORMAT_SIZE])
{
  Layout layout = { 0 };

  for (; *digits != '\0'; digits++)
    if (*digits == '.')
      layout.has_point = TRUE;
    else
      {
        layout.digits = layout.digits * 10 + g_ascii_digit_value (*digits);
        layout.n_digits++;
        layout.n_whole += !layout.has_point;
      }
  write_mantissa (self, &layout, text);
  return text;
}

static guint64
get_first_digits (RdHp41Number x, int n_digits)
{
  return ABS (rd_hp41_number_get_mantissa (x)) / rd_hp41_power_of_ten (RD_HP41_DIGITS - n_digits);
}

/* Fails for a number that is too large for FIX, or would show as zero. */
static gboolean
lay_out_fixed (const RdHp41Format *self, RdHp41Number x, Layout *layout)
{
  RdHp41Number rounded = rd_hp41_format_round (self, x);
  int exponent = rd_hp41_number_get_exponent (rounded);
  int n_whole = MAX (exponent + 1, 1);
  int n_digits = MIN (n_whole + self->digits, RD_HP41_DIGITS);

  if (n_whole > RD_HP41_DIGITS || rd_hp41_number_is_zero (rounded) != rd_hp41_number_is_zero (x))
    return FALSE;

  *layout = (Layout){ get_first_digits (rounded, n_digits + MIN (exponent, 0)), n_digits, n_whole,
                      .has_point = self->digits > 0 || self->grouped };
  return TRUE;
}

static inline Layout
lay_out (const RdHp41Format *self, RdHp41Number x, int max_digits)
{
  Layout layout;

  if (self->notation == RD_HP41_FIX && lay_out_fixed (self, x, &layout))
    return layout;

  RdHp41Number rounded = round_to_digits (x, self->digits + 1);
  int exponent = rd_hp41_number_get_exponent (rounded);
  int shift = self->notation == RD_HP41_ENG ? (exponent % GROUP + GROUP) % GROUP : 0;
  int n_digits = CLAMP (self->digits + 1, shift + 1, max_digits);

  return (Layout){ get_first_digits (rounded, n_digits),
                   n_digits,
                   shift + 1,
                   .has_point = TRUE,
                   .has_exponent = TRUE,
                   .exponent = exponent - shift };
}

void
rd_hp41_format_show (const RdHp41Format *self, RdHp41Number x, RdHp41Display *display)
{
  Layout layout = lay_out (self, x, RD_HP41_DIGITS_BEFORE_EXPONENT);
  char mantissa[RD_HP41_FORMAT_SIZE];

  write_mantissa (self, &layout, mantissa);
  rd_hp41_display_append_char (display, rd_hp41_number_is_negative (x) ? '-' : ' ');
  rd_hp41_display_append (display, mantissa);
  if (layout.has_exponent)
    {
      rd_hp41_display_pad (display, 1 + RD_HP41_DIGITS_BEFORE_EXPONENT);
      rd_hp41_display_printf (display, "%c%02d", layout.exponent < 0 ? '-' : ' ',
                              ABS (layout.exponent));
    }
}

gsize
rd_hp41_format_spell (const RdHp41Format *self, RdHp41Number x, char text[RD_HP41_FORMAT_SIZE])
{
  Layout layout = lay_out (self, x, RD_HP41_DIGITS);

  text[0] = '-';

  char *end = write_mantissa (self, &layout, text + rd_hp41_number_is_negative (x));

  if (layout.has_exponent)
    {
      int size = ABS (layout.exponent);

      *end++ = 'E';
      if (layout.exponent < 0)
        *end++ = '-';
      if (size >= 10)
        *end++ = (char) ('0' + size / 10);
      *end++ = (char) ('0' + size % 10);
      *end = '\0';
    }
  return end - text;
}
