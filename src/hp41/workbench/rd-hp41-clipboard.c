#include "rd-hp41-clipboard.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rd-hp41-alpha-text.h"
#include "rd-hp41-alpha.h"
#include "rd-hp41-charset.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-number-text.h"
#include "rd-program-file.h"

#define FLAG_DECIMAL_POINT 28
#define STACK_DEPTH 4

/* More than memory holds of the shortest number steps. */
#define MOST_CELLS 2000

static gboolean
has_decimal_comma (RdHp41Calculator *calculator)
{
  return !rd_hp41_calculator_get_flag (calculator, FLAG_DECIMAL_POINT);
}

char *
rd_hp41_clipboard_copy_x (RdHp41Calculator *calculator)
{
  RdHp41Value x = rd_hp41_calculator_get_stack (calculator, RD_HP41_STACK_X);
  guint8 text[RD_HP41_REGISTER_CHARACTERS];
  RdHp41Number number;

  if (rd_hp41_calculator_get_annunciators (calculator) & RD_HP41_ANNUNCIATOR_ALPHA)
    return rd_hp41_calculator_dup_alpha (calculator);
  if (rd_hp41_value_get_number (x, &number))
    return rd_hp41_number_text_spell (number, has_decimal_comma (calculator));
  return rd_hp41_text_to_utf8 (text, rd_hp41_value_get_text (x, text));
}

static RdHp41PasteResult refuse (char **message, const char *format, ...) G_GNUC_PRINTF (2, 3);

static RdHp41PasteResult
refuse (char **message, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return RD_HP41_PASTE_REFUSED;
}

static RdHp41PasteResult
type_line (RdHp41Calculator *calculator, const char *line, char **message)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = rd_hp41_alpha_text_spell (line, &error);
  glong length = g_utf8_strlen (line, -1);
  int room = rd_hp41_edit_is_in_program_mode (calculator) ? RD_HP41_MAX_TEXT : RD_HP41_ALPHA_SIZE;

  if (length > room)
    return refuse (message, _ ("The text has %ld characters, and there is room for %d."), length,
                   room);
  if (text == NULL)
    return refuse (message, "%s", error->message);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    rd_hp41_calculator_type (calculator, g_utf8_get_char (p));
  return RD_HP41_PASTE_DONE;
}

/* Returns the numbers in @text as rd_hp41_number_parse() reads them, or NULL unless each of its
 * cells, which line ends and tabs part, is one or is empty. */
static GPtrArray *
read_cells (const char *text, gboolean decimal_comma)
{
  g_auto (GStrv) cells = g_strsplit_set (text, "\t\r\n", MOST_CELLS);
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; cells[i] != NULL; i++)
    {
      if (g_strstrip (cells[i])[0] == '\0')
        continue;

      char *number = rd_hp41_number_text_normalise (cells[i], decimal_comma);

      if (number == NULL)
        return NULL;
      g_ptr_array_add (numbers, number);
    }
  return numbers->len > 0 ? g_steal_pointer (&numbers) : NULL;
}

static GArray *
decode (const RdProgramFile *file)
{
  return rd_hp41_steps_decode (g_bytes_get_data (file->code, NULL), g_bytes_get_size (file->code));
}

/* The last END is left out: it would cut the current program in two. */
static RdHp41PasteResult
insert_steps (RdHp41History *history, RdProgramFile *file, char **message)
{
  g_autoptr (GArray) steps = decode (file);
  g_autoptr (GError) error = NULL;

  g_array_set_size (steps, MAX (steps->len - 1, 1));
  rd_hp41_history_begin (history, RD_HP41_SCOPE_PROGRAMS);
  rd_hp41_edit_insert_steps (rd_hp41_history_get_calculator (history), steps, &error);
  rd_hp41_history_end (history);
  if (error != NULL)
    return refuse (message, "%s", error->message);
  if (file->notes != NULL && file->notes[0] != NULL)
    *message = g_strjoinv ("\n", file->notes);
  return RD_HP41_PASTE_DONE;
}

static RdHp41PasteResult
refuse_column (char **message)
{
  return refuse (message, _ ("Only four bare numbers can be pasted at once, onto the stack. To "
                             "make steps of them, paste them in PRGM mode."));
}

static RdHp41PasteResult
paste_numbers (RdHp41History *history, const char *name, const GPtrArray *texts, char **message)
{
  RdHp41Calculator *calculator = rd_hp41_history_get_calculator (history);
  g_autofree RdHp41Number *numbers = g_new (RdHp41Number, texts->len);
  g_autoptr (GString) listing = g_string_new (NULL);

  for (guint i = 0; i < texts->len; i++)
    {
      if (!rd_hp41_number_parse (g_ptr_array_index (texts, i), &numbers[i]))
        /* Translators: %s is a number. */
        return refuse (message, _ ("%s is too large for the calculator."),
                       (const char *) g_ptr_array_index (texts, i));

      g_autofree char *step = rd_hp41_number_text_spell (numbers[i], FALSE);

      g_string_append_printf (listing, "%s\n", step);
    }

  if (rd_hp41_edit_is_in_program_mode (calculator))
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RdProgramFile) file =
          rd_program_file_read_steps (name, 1, listing->str, NULL, &error);

      return file != NULL ? insert_steps (history, file, message)
                          : refuse (message, "%s", error->message);
    }

  if (texts->len > STACK_DEPTH)
    return refuse_column (message);
  for (guint i = 0; i < texts->len; i++)
    rd_hp41_calculator_enter_number (calculator, numbers[i]);
  if (texts->len > 1)
    *message =
        g_strdup_printf (ngettext ("%u number is on the stack, the last in X.",
                                   "%u numbers are on the stack, the last in X.", texts->len),
                         texts->len);
  return RD_HP41_PASTE_DONE;
}

/* A column with a heading may read as prose and then a program of numbers. */
static gboolean
is_all_numbers (const RdProgramFile *file)
{
  g_autoptr (GArray) steps = decode (file);

  for (guint i = 0; i + 1 < steps->len; i++)
    if (rd_hp41_programs_get (steps, i)->op != RD_HP41_OP_NUMBER)
      return FALSE;
  return steps->len > 1;
}

static gboolean
put_in_alpha (RdHp41Calculator *calculator, const char *line, char **message)
{
  g_autofree char *text = rd_hp41_alpha_text_spell (line, NULL);
  guint8 bytes[RD_HP41_ALPHA_SIZE];
  gssize length = text != NULL ? rd_hp41_text_from_utf8 (text, bytes, sizeof bytes) : -1;

  if (length <= 0)
    return FALSE;
  rd_hp41_calculator_set_alpha (calculator, bytes, length);
  *message = g_strdup_printf (_ ("“%s” is neither a number nor a step, so it is in ALPHA."), text);
  return TRUE;
}

RdHp41PasteResult
rd_hp41_clipboard_paste (RdHp41History *history, const char *name, const char *text, char **message)
{
  RdHp41Calculator *calculator = rd_hp41_history_get_calculator (history);
  gsize first_length = strcspn (text, "\r\n");
  gboolean is_one_line = text[first_length + strspn (text + first_length, "\r\n")] == '\0';
  g_autofree char *line = g_utf8_make_valid (text, (gssize) first_length);

  *message = NULL;
  if (is_one_line && rd_hp41_calculator_takes_letters (calculator))
    return type_line (calculator, line, message);

  g_autoptr (GPtrArray) numbers = read_cells (text, has_decimal_comma (calculator));

  if (numbers != NULL)
    return paste_numbers (history, name, numbers, message);

  g_autoptr (GError) error = NULL;
  g_autoptr (RdProgramFile) file =
      rd_program_file_read (name, (const guint8 *) text, strlen (text), NULL, &error);

  if (rd_hp41_edit_is_in_program_mode (calculator))
    return file != NULL ? insert_steps (history, file, message)
                        : refuse (message, "%s", error->message);
  if (file != NULL)
    return is_all_numbers (file) ? refuse_column (message) : RD_HP41_PASTE_LISTING;
  if (is_one_line && put_in_alpha (calculator, line, message))
    return RD_HP41_PASTE_DONE;

  g_autoptr (GPtrArray) under_heading = read_cells (text + first_length, FALSE);

  return under_heading != NULL ? refuse_column (message) : refuse (message, "%s", error->message);
}
