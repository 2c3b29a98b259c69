#include "rd-hp41-display.h"

#include <string.h>

#include "rd-hp41-charset.h"

guint
rd_hp41_display_get_overflow (const RdHp41Display *self)
{
  return MAX (self->n_cells, RD_HP41_DISPLAY_WIDTH) - RD_HP41_DISPLAY_WIDTH;
}

void
rd_hp41_display_write (const RdHp41Display *self, guint first, GString *text)
{
  for (guint i = first; i < self->n_cells; i++)
    {
      g_string_append_unichar (text, self->cells[i].glyph);
      if (self->cells[i].mark != '\0')
        g_string_append_c (text, self->cells[i].mark);
    }
}

char *
rd_hp41_display_to_string (const RdHp41Display *self, guint first)
{
  GString *text = g_string_new (NULL);

  rd_hp41_display_write (self, first, text);
  return g_strstrip (g_string_free (text, FALSE));
}

void
rd_hp41_display_append_char (RdHp41Display *self, gunichar character)
{
  gboolean is_mark = character == '.' || character == ',' || character == ':';

  if (!is_mark || self->n_cells == 0 || self->cells[self->n_cells - 1].mark != '\0')
    {
      if (self->n_cells == RD_HP41_MAX_CELLS)
        rd_hp41_display_drop (self, 1);
      self->cells[self->n_cells++] = (RdHp41Cell){ is_mark ? ' ' : character, '\0' };
    }
  if (is_mark)
    self->cells[self->n_cells - 1].mark = (char) character;
}

void
rd_hp41_display_append (RdHp41Display *self, const char *utf8)
{
  for (const char *p = utf8; *p != '\0'; p = g_utf8_next_char (p))
    rd_hp41_display_append_char (self, g_utf8_get_char (p));
}

void
rd_hp41_display_append_text (RdHp41Display *self, const guint8 *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    rd_hp41_display_append_char (self, rd_hp41_char_to_unichar (text[i]));
}

void
rd_hp41_display_printf (RdHp41Display *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  rd_hp41_display_append (self, text);
}

void
rd_hp41_display_pad (RdHp41Display *self, guint n_cells)
{
  while (self->n_cells < MIN (n_cells, RD_HP41_MAX_CELLS))
    rd_hp41_display_append_char (self, ' ');
}

void
rd_hp41_display_drop (RdHp41Display *self, guint n_cells)
{
  n_cells = MIN (n_cells, self->n_cells);
  self->n_cells -= n_cells;
  memmove (self->cells, self->cells + n_cells, self->n_cells * sizeof (RdHp41Cell));
}

char *
rd_hp41_annunciators_to_string (RdHp41Annunciators annunciators)
{
  static const char *const names[] = { "USER", "GRAD", "RAD", "SHIFT", "0",    "1",
                                       "2",    "3",    "4",   "PRGM",  "ALPHA" };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (annunciators & 1U << i)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", names[i]);
  return g_string_free (text, FALSE);
}
