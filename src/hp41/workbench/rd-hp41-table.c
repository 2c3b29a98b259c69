#include "rd-hp41-table.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rd-hp41-number-text.h"

#define MOST_NUMBERS 100000
#define MOST_HEADING_LINES 3
#define MOST_HEADING_CHARS 60 /* that are kept, to show */

void
rd_hp41_table_free (RdHp41Table *self)
{
  g_array_unref (self->numbers);
  g_free (self->heading);
  g_free (self->fault);
  g_free (self);
}

static gboolean
add_cell (RdHp41Table *self, const char *cell, gboolean decimal_comma)
{
  g_autofree char *plain = rd_hp41_number_text_normalise (cell, decimal_comma);
  RdHp41Number number = RD_HP41_ZERO;

  if (plain == NULL)
    return FALSE;
  if (!rd_hp41_number_parse (plain, &number))
    /* Translators: %s is a number. */
    self->fault = g_strdup_printf (_ ("%s is too large for the calculator."), plain);
  else if (self->numbers->len == MOST_NUMBERS)
    self->fault = g_strdup (_ ("At most 100,000 numbers can be pasted at once."));
  g_array_append_val (self->numbers, number);
  return TRUE;
}

/* Adds the cells of @line, or none unless they are all numbers or empty. */
static gboolean
add_row (RdHp41Table *self, const char *line, const char *separators, gboolean decimal_comma)
{
  g_auto (GStrv) cells = g_strsplit_set (line, separators, -1);
  guint before = self->numbers->len;

  for (char **cell = cells; *cell != NULL && self->fault == NULL; cell++)
    if (*g_strstrip (*cell) != '\0' && !add_cell (self, *cell, decimal_comma))
      {
        g_array_set_size (self->numbers, before);
        return FALSE;
      }
  return TRUE;
}

/* The first row of "1 2", "100 200" must not pass for a heading, nor a program's label. */
static gboolean
is_heading (const char *line)
{
  g_autofree char *capitals = g_ascii_strup (line, -1);

  return line[strspn (line, "0123456789+-.,;eE \t")] != '\0' && strstr (capitals, "LBL") == NULL &&
         !g_ascii_isdigit (*line);
}

static RdHp41Table *
read_with (char **lines, const char *separators, gboolean decimal_comma)
{
  g_autoptr (RdHp41Table) self = g_new0 (RdHp41Table, 1);
  guint n_heading_lines = 0;
  guint n_rows = 0;

  self->numbers = g_array_new (FALSE, FALSE, sizeof (RdHp41Number));
  for (char **line = lines; *line != NULL && self->fault == NULL; line++)
    {
      guint before = self->numbers->len;

      if (!add_row (self, *line, separators, decimal_comma))
        {
          if (before > 0 || !is_heading (*line) || ++n_heading_lines > MOST_HEADING_LINES)
            return NULL;
          g_free (self->heading);
          self->heading = g_strdelimit (
              g_utf8_substring (*line, 0, MIN (g_utf8_strlen (*line, -1), MOST_HEADING_CHARS)),
              "\t", ' ');
        }
      else if (self->numbers->len > before)
        {
          guint count = self->numbers->len - before;

          self->n_columns = n_rows++ == 0 || count == self->n_columns ? count : 0;
        }
    }
  if (n_rows == 1)
    self->n_columns = 1;
  /* One number under a heading is more likely a short program, such as "PI" and "2". */
  return self->numbers->len > (self->heading != NULL) ? g_steal_pointer (&self) : NULL;
}

RdHp41Table *
rd_hp41_table_read (const char *text, gboolean decimal_comma)
{
  static const char *const separators[] = { "\t;", "\t ", "," };
  g_auto (GStrv) lines = g_strsplit_set (
      g_str_has_prefix (text, "\uFEFF") ? g_utf8_next_char (text) : text, "\r\n", -1);
  RdHp41Table *self = NULL;

  for (gsize i = 0; self == NULL && i < G_N_ELEMENTS (separators); i++)
    self = read_with (lines, separators[i], decimal_comma && *separators[i] != ',');
  return self;
}
