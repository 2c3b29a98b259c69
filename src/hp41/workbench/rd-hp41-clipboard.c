#include "rd-hp41-clipboard.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rd-hp41-alpha-text.h"
#include "rd-hp41-alpha.h"
#include "rd-hp41-charset.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-number-text.h"

/* No memory holds more steps than this. */
#define MOST_STEPS (RD_HP41_N_REGISTERS * RD_HP41_REGISTER_BYTES)

gboolean
rd_hp41_clipboard_has_decimal_comma (RdHp41Calculator *calculator)
{
  return !rd_hp41_calculator_get_flag (calculator, RD_HP41_FLAG_POINT);
}

char *
rd_hp41_clipboard_spell (RdHp41Calculator *calculator, RdHp41Value value, gboolean quoted)
{
  guint8 text[RD_HP41_REGISTER_CHARACTERS];
  RdHp41Number number;

  if (rd_hp41_value_get_number (value, &number))
    return rd_hp41_number_text_spell (number, rd_hp41_clipboard_has_decimal_comma (calculator));
  return quoted ? rd_hp41_value_to_string (value)
                : rd_hp41_text_to_utf8 (text, rd_hp41_value_get_text (value, text));
}

gboolean
rd_hp41_clipboard_read (RdHp41Calculator *calculator,
                        const char *text,
                        RdHp41Value *value,
                        GError **error)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  g_autofree char *number = rd_hp41_number_text_normalise (
      *bare != '\0' ? bare : "0", rd_hp41_clipboard_has_decimal_comma (calculator));

  if (number != NULL && rd_hp41_number_parse (number, value))
    return TRUE;
  if (*bare == '"')
    {
      g_autofree char *inner =
          g_strndup (bare + 1, strlen (bare + 1) - g_str_has_suffix (bare + 1, "\""));
      g_autofree char *spelt = rd_hp41_alpha_text_spell (inner, error);
      guint8 bytes[RD_HP41_REGISTER_CHARACTERS];
      gssize length = spelt != NULL ? rd_hp41_text_from_utf8 (spelt, bytes, sizeof bytes) : -1;

      if (length >= 0)
        *value = rd_hp41_value_from_text (bytes, length);
      if (length >= 0 || spelt == NULL)
        return length >= 0;
    }
  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
      _ ("A register holds a number below 1E100, or up to six characters in quotes."));
  return FALSE;
}

char *
rd_hp41_clipboard_copy_x (RdHp41Calculator *calculator)
{
  if (rd_hp41_calculator_get_annunciators (calculator) & RD_HP41_ANNUNCIATOR_ALPHA)
    return rd_hp41_calculator_dup_alpha (calculator);
  return rd_hp41_clipboard_spell (
      calculator, rd_hp41_calculator_get_stack (calculator, RD_HP41_STACK_X), FALSE);
}

/* An apostrophe keeps a spreadsheet from taking a text such as "=A1" for a formula. */
char *
rd_hp41_clipboard_copy_registers (RdHp41Calculator *calculator, guint first, guint last)
{
  GString *column = g_string_new (NULL);

  for (guint i = first; i <= last && i < rd_hp41_calculator_get_size (calculator); i++)
    {
      RdHp41Value value = rd_hp41_calculator_get_register (calculator, i);
      g_autofree char *text = rd_hp41_clipboard_spell (calculator, value, FALSE);
      RdHp41Number number;
      gboolean misleads =
          !rd_hp41_value_get_number (value, &number) && strcspn (text, "=+-@\"") == 0;

      g_string_append_printf (column, "%s%s\n", misleads && *text != '\0' ? "'" : "", text);
    }
  return g_string_free (column, FALSE);
}

RdHp41Paste *
rd_hp41_paste_new (const char *name, const char *text, gboolean decimal_comma, GHashTable *calls)
{
  RdHp41Paste self = { g_utf8_make_valid (text, -1) };
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  if (g_bytes_get_size (contents) <= RD_PROGRAM_FILE_MAX_BYTES)
    self.table = rd_hp41_table_read (self.text, decimal_comma);
  if (self.table == NULL || self.table->heading != NULL)
    self.source = rd_hp41_source_new (name, contents, FALSE, calls);
  return g_memdup2 (&self, sizeof self);
}

void
rd_hp41_paste_free (RdHp41Paste *self)
{
  g_free (self->text);
  g_clear_pointer (&self->table, rd_hp41_table_free);
  g_clear_pointer (&self->source, rd_hp41_source_free);
  g_free (self);
}

static RdHp41PasteResult refuse (char **message, const char *format, ...) G_GNUC_PRINTF (2, 3);

static RdHp41PasteResult
refuse (char **message, const char *format, ...)
{
  va_list arguments;

  g_free (*message);
  va_start (arguments, format);
  *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return RD_HP41_PASTE_REFUSED;
}

static RdHp41PasteResult
type_line (RdHp41Calculator *calculator, const char *line, char **message)
{
  g_autoptr (GError) error = NULL;
  glong length = g_utf8_strlen (line, -1);
  int room = rd_hp41_edit_is_in_program_mode (calculator) ? RD_HP41_MAX_TEXT : RD_HP41_ALPHA_SIZE;

  if (length > room)
    return refuse (message, _ ("The text has %ld characters, and there is room for %d."), length,
                   room);

  g_autofree char *text = rd_hp41_alpha_text_spell (line, &error);

  if (text == NULL)
    return refuse (message, "%s", error->message);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    rd_hp41_calculator_type (calculator, g_utf8_get_char (p));
  return RD_HP41_PASTE_DONE;
}

/* The last END is left out: it would cut the current program in two. */
static RdHp41PasteResult
insert_steps (RdHp41Calculator *calculator, RdProgramFile *file, char **message)
{
  g_autoptr (GError) error = NULL;

  g_array_set_size (file->steps, MAX (file->steps->len - 1, 1));
  if (!rd_hp41_edit_insert_steps (calculator, file->steps, &error))
    return refuse (message, "%s", error->message);
  if (file->notes != NULL && file->notes[0] != NULL)
    *message = g_strjoinv ("\n", file->notes);
  return RD_HP41_PASTE_DONE;
}

static RdHp41PasteResult
insert_numbers (RdHp41Calculator *calculator, const GArray *numbers, char **message)
{
  g_autoptr (GString) listing = g_string_new (NULL);

  if (numbers->len > MOST_STEPS)
    return refuse (message, _ ("The calculator has no room for so many steps."));
  for (guint i = 0; i < numbers->len; i++)
    {
      g_autofree char *step =
          rd_hp41_number_text_spell (g_array_index (numbers, RdHp41Number, i), FALSE);

      g_string_append_printf (listing, "%s\n", step);
    }

  g_autoptr (RdProgramFile) file = rd_program_file_read_steps ("", 1, listing->str, NULL, NULL);

  g_clear_pointer (&file->notes, g_strfreev);
  return insert_steps (calculator, file, message);
}

static RdHp41PasteResult
paste_numbers (const RdHp41Paste *self, RdHp41Calculator *calculator, char **message)
{
  const GArray *numbers = self->table->numbers;
  RdHp41Number first = g_array_index (numbers, RdHp41Number, 0);

  if (self->table->fault != NULL)
    return refuse (message, "%s", self->table->fault);
  if (numbers->len == 1 && g_regex_match_simple ("^\\s*-?\\d+( \\d{3})+\\s*$", self->text, 0, 0))
    {
      g_autofree char *text = g_strstrip (g_strdup (self->text));
      g_autofree char *number = rd_hp41_clipboard_spell (calculator, first, FALSE);

      /* Translators: a text such as "100 200", and a number such as 100200. */
      *message = g_strdup_printf (
          _ ("“%s” was read as the one number %s. Tabs, semicolons or line ends part several."),
          text, number);
    }
  if (rd_hp41_edit_is_in_program_mode (calculator))
    return insert_numbers (calculator, numbers, message);
  if (numbers->len > 1)
    return RD_HP41_PASTE_TABLE;
  rd_hp41_calculator_enter_number (calculator, first);
  return RD_HP41_PASTE_DONE;
}

/* A column with a word in it may read as prose and a program of numbers. */
static gboolean
is_all_numbers (const GArray *steps)
{
  for (guint i = 0; i + 1 < steps->len; i++)
    if (rd_hp41_programs_get (steps, i)->op != RD_HP41_OP_NUMBER)
      return FALSE;
  return steps->len > 1;
}

static gboolean
put_in_alpha (RdHp41Calculator *calculator, const char *line, char **message)
{
  g_autofree char *text =
      g_utf8_strlen (line, -1) <= RD_HP41_ALPHA_SIZE ? rd_hp41_alpha_text_spell (line, NULL) : NULL;
  guint8 bytes[RD_HP41_ALPHA_SIZE];
  gssize length = text != NULL ? rd_hp41_text_from_utf8 (text, bytes, sizeof bytes) : -1;

  if (length <= 0)
    return FALSE;
  rd_hp41_calculator_set_alpha (calculator, bytes, length);
  *message = g_strdup_printf (_ ("“%s” is neither a number nor a step, so it is in ALPHA."), text);
  return TRUE;
}

static RdHp41PasteResult
paste (RdHp41Paste *self, RdHp41Calculator *calculator, char **message)
{
  gsize first_length = strcspn (self->text, "\r\n");
  gboolean is_one_line =
      self->text[first_length + strspn (self->text + first_length, "\r\n")] == '\0';
  gboolean is_editing = rd_hp41_edit_is_in_program_mode (calculator);
  g_autofree char *line = g_strndup (self->text, first_length);
  RdHp41Source *source = self->source;

  if (is_one_line && rd_hp41_calculator_takes_letters (calculator))
    return type_line (calculator, line, message);
  if (self->table != NULL && (source == NULL || !is_editing))
    return paste_numbers (self, calculator, message);
  if (source->error != NULL)
    return is_one_line && !is_editing && put_in_alpha (calculator, line, message)
               ? RD_HP41_PASTE_DONE
               : refuse (message, "%s", source->error->message);
  if (source->program != NULL && is_editing)
    {
      rd_hp41_source_settle (source, rd_hp41_clipboard_has_decimal_comma (calculator));
      return insert_steps (calculator, source->program, message);
    }
  if (source->program != NULL && source->program->notes[0] != NULL &&
      is_all_numbers (source->program->steps))
    /* Translators: %s tells of a line that was skipped. */
    return refuse (message, _ ("Nothing was pasted, since not all of it is numbers. %s"),
                   source->program->notes[0]);
  return RD_HP41_PASTE_SOURCE;
}

RdHp41PasteResult
rd_hp41_paste_apply (RdHp41Paste *self, RdHp41History *history, char **message)
{
  *message = NULL;
  rd_hp41_history_begin (history);

  RdHp41PasteResult result = paste (self, rd_hp41_history_get_calculator (history), message);

  rd_hp41_history_end (history, _ ("Paste"));
  return result;
}
