#include "rd-key-script.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rd-key-answer.h"
#include "rd-key-line.h"
#include "rd-module-file.h"
#include "rd-program-file.h"

#define ANSWER_MARKS "~<!:"
#define PRINTED_MARK "p |"
#define WAIT_MARK "+ wait"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct _RdKeyScript
{
  const char *name;
  const RdKeyScriptOptions *options;
  RdHp41Calculator *calculator;
  RdReadOptions reading;
  guint line;
  GString *listing;
  guint listing_line; /* where @listing began */
};

static void
start_case (RdKeyScript *self)
{
  const char *model = self->options->model != NULL ? self->options->model : "cv";

  g_clear_object (&self->calculator);
  self->calculator = g_object_new (RD_TYPE_HP41_CALCULATOR, "model", model, NULL);
  rd_hp41_calculator_set_clock (self->calculator, self->options->clock);
  if (self->options->new_conversation != NULL)
    {
      g_autoptr (RdHp41Conversation) conversation = self->options->new_conversation ();

      rd_hp41_calculator_set_conversation (self->calculator, conversation);
    }
}

RdKeyScript *
rd_key_script_new (const char *name, const RdKeyScriptOptions *options)
{
  RdKeyScript *self = g_new0 (RdKeyScript, 1);

  self->name = name;
  self->options = options;
  self->reading = options->reading;
  self->listing = g_string_new (NULL);
  start_case (self);
  return self;
}

void
rd_key_script_free (RdKeyScript *self)
{
  g_object_unref (self->calculator);
  g_clear_pointer (&self->reading.calls, g_hash_table_unref);
  g_string_free (self->listing, TRUE);
  g_free (self);
}

static gboolean
blame_line (const RdKeyScript *self, guint line, GError **error)
{
  g_prefix_error (error, "%s:%u: ", self->name, line);
  return FALSE;
}

static gboolean
refuse (const RdKeyScript *self, const char *cause, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
  return blame_line (self, self->line, error);
}

/* A listing may name the functions of the modules that are in by then. */
static const RdReadOptions *
get_reading (RdKeyScript *self)
{
  g_clear_pointer (&self->reading.calls, g_hash_table_unref);
  self->reading.calls = rd_module_file_list_calls (self->calculator);
  return &self->reading;
}

static gboolean
load (RdKeyScript *self, const RdProgramFile *program, guint line, GString *notes, GError **error)
{
  for (char **note = program->notes; *note != NULL; note++)
    g_string_append_printf (notes, "%s\n", *note);
  return rd_hp41_calculator_load_program (self->calculator, program->code, error) ||
         blame_line (self, line, error);
}

gboolean
rd_key_script_finish (RdKeyScript *self, GString *notes, GError **error)
{
  if (self->listing->len == 0)
    return TRUE;

  g_autoptr (RdProgramFile) program = rd_program_file_read_steps (
      self->name, self->listing_line, self->listing->str, get_reading (self), error);

  g_string_truncate (self->listing, 0);
  return program != NULL && load (self, program, self->listing_line, notes, error);
}

static gboolean
add_to_listing (RdKeyScript *self, const char *step, GError **error)
{
  if (self->listing->len > RD_PROGRAM_FILE_MAX_BYTES)
    return refuse (self, _ ("the listing is larger than 1 MiB"), error);

  if (self->listing->len == 0)
    self->listing_line = self->line;
  g_string_append_printf (self->listing, "%s\n", step + (*step == ' '));
  return TRUE;
}

static GFile *
find_file (const RdKeyScript *self, const char *name, GError **error)
{
  if (self->options->folder != NULL && *name != '\0')
    return g_file_resolve_relative_path (self->options->folder, name);
  refuse (self, _ ("there is no file to load"), error);
  return NULL;
}

static gboolean
load_file (RdKeyScript *self, const char *operand, GString *notes, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (operand));
  g_autoptr (GFile) file = find_file (self, name, error);
  g_autoptr (RdProgramFile) program =
      file != NULL ? rd_program_file_load (file, name, get_reading (self), error) : NULL;

  return program != NULL && load (self, program, self->line, notes, error);
}

/* Hardware goes in and out with the calculator switched off. */
static void
switch_off_and_on (RdKeyScript *self)
{
  rd_hp41_calculator_switch_off (self->calculator);
  rd_hp41_calculator_press (self->calculator, RD_HP41_KEY_ON);
}

static gboolean
set_printer (RdKeyScript *self, const char *operand, GError **error)
{
  static const char *const modes[] = { "man", "norm", "trace", NULL };
  g_autofree char *mode = g_ascii_strdown (operand, -1);
  gboolean is_plugged;

  if (!g_strv_contains (modes, mode))
    return refuse (self, _ ("the printer’s mode must be MAN, NORM or TRACE"), error);

  g_object_get (self->calculator, "printer", &is_plugged, NULL);
  g_object_set (self->calculator, "printer-mode", mode, "printer", TRUE, NULL);
  if (!is_plugged)
    switch_off_and_on (self);
  return TRUE;
}

static gboolean
plug (RdKeyScript *self, const char *path, GError **error)
{
  g_autoptr (GFile) file = find_file (self, path, error);

  if (file == NULL)
    return FALSE;
  if (rd_module_file_plug (self->calculator, file, error) < 0)
    return blame_line (self, self->line, error);
  switch_off_and_on (self);
  return TRUE;
}

static gboolean
unplug (RdKeyScript *self, const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);

  for (guint port = 0; port < RD_HP41_N_PORTS; port++)
    {
      const RdHp41Module *module = rd_hp41_calculator_get_module (self->calculator, port);

      if (module != NULL && g_str_equal (module->name, name))
        {
          rd_hp41_calculator_set_module (self->calculator, port, NULL);
          switch_off_and_on (self);
          return TRUE;
        }
    }
  return refuse (self, _ ("no module of that name is plugged in"), error);
}

/* Takes over @parsed, the keys of @line, which are NULL if there is an @error. */
static gboolean
press (RdKeyScript *self, const char *line, GArray *parsed, GString *output, GError **error)
{
  const RdKeyScriptOptions *options = self->options;
  g_autoptr (GArray) keys = parsed;

  if (keys == NULL)
    return blame_line (self, self->line, error);

  g_string_append_printf (output, "%s\n", line);
  rd_key_answer_write (self->calculator, keys,
                       options->max_steps > 0 ? options->max_steps
                                              : RD_KEY_ANSWER_DEFAULT_MAX_STEPS,
                       options->show_stack, output);
  return TRUE;
}

/* Returns what follows @command in @line, without blanks around it, or NULL for another line. */
static char *
dup_operand (const char *line, const char *command)
{
  return g_str_has_prefix (line, command) ? g_strstrip (g_strdup (line + strlen (command))) : NULL;
}

static gboolean
obey (RdKeyScript *self, const char *line, GString *output, GString *notes, GError **error)
{
  static const struct
  {
    const char *command;
    gboolean (*change) (RdKeyScript *self, const char *operand, GError **error);
  } hardware[] = { { "+ printer", set_printer }, { "+ module", plug }, { "+ unplug", unplug } };
  gboolean is_silent = *line == '#' || line[strspn (line, " \t")] == '\0';

  if (is_silent || *line == '|')
    {
      g_string_append_printf (output, "%s\n", line);
      return (is_silent && self->listing->len == 0) ||
             add_to_listing (self, is_silent ? "" : line + 1, error);
    }

  if (!rd_key_script_finish (self, notes, error))
    return FALSE;
  if (strchr (ANSWER_MARKS, *line) != NULL || g_str_has_prefix (line, PRINTED_MARK))
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (hardware); i++)
    {
      g_autofree char *operand = dup_operand (line, hardware[i].command);

      if (operand != NULL)
        {
          g_string_append_printf (output, "%s\n", line);
          return hardware[i].change (self, operand, error);
        }
    }
  if (g_str_has_prefix (line, WAIT_MARK))
    return press (self, line, rd_key_line_parse_wait (line + strlen (WAIT_MARK), error), output,
                  error);

  if (*line == '@' || g_str_has_prefix (line, "=="))
    {
      g_string_append_printf (output, "%s\n", line);
      if (*line == '@')
        return load_file (self, line + 1, notes, error);
      start_case (self);
      return TRUE;
    }

  if (*line != '>' && !self->options->bare_keys)
    return refuse (self, _ ("a line must start with “>”, “|”, “@”, “+”, “==” or “#”"), error);

  g_autofree char *marked = g_strconcat (*line == '>' ? "" : "> ", line, NULL);

  return press (self, marked, rd_key_line_parse (marked + 1, error), output, error);
}

gboolean
rd_key_script_feed (RdKeyScript *self,
                    const char *line,
                    gsize length,
                    GString *output,
                    GString *notes,
                    GError **error)
{
  self->line++;
  if (length > RD_KEY_SCRIPT_MAX_LINE_BYTES)
    return refuse (self, _ ("the line is longer than 64 KiB"), error);
  if (!g_utf8_validate_len (line, length, NULL))
    return refuse (self, _ ("the line is not UTF-8 text"), error);

  g_autofree char *text = g_strndup (line, length);
  gboolean has_mark = self->line == 1 && g_str_has_prefix (text, BYTE_ORDER_MARK);

  return obey (self, text + (has_mark ? strlen (BYTE_ORDER_MARK) : 0), output, notes, error);
}
