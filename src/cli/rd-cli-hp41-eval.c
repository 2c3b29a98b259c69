#include "rd-cli-hp41.h"

#include "rd-file.h"
#include "rd-hp41-clipboard.h"
#include "rd-hp41-evaluator.h"
#include "rd-hp41-memory-file.h"
#include "rd-hp41-program.h"
#include "rd-key-answer.h"
#include "rd-module-file.h"

#include <glib/gi18n.h>

typedef struct
{
  RdCliHp41Options hp41;
  const char *memory;
  char **loads;
  char **modules;
} Options;

static void
tell_printed (char **last_printed, const RdHp41PrintedLine *line)
{
  g_free (*last_printed);
  *last_printed = rd_hp41_printed_line_to_string (line);
  rd_cli_tell (*last_printed);
}

/* With the printer in, AVIEW has just printed its message, which is told only once. */
static void
tell_message (char **last_printed, RdHp41MessageKind kind, const RdHp41Display *display)
{
  g_autofree char *printed = g_steal_pointer (last_printed);
  g_autofree char *text = rd_hp41_display_to_string (display, 0);

  if (printed == NULL || !g_str_equal (g_strstrip (printed), text))
    rd_cli_tell (text);
}

static void
tell_missing (RdHp41Calculator *calculator, const char *function, const char *module)
{
  if (module == NULL)
    return;

  /* Translators: a function of the calculator's, and a name such as "Time". */
  g_autofree char *text = g_strdup_printf (_ ("%s belongs to the %s module."), function, module);

  rd_cli_tell (text);
}

static gboolean
open_memory (RdHp41Calculator *calculator, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) contents = rd_file_read (file, error);

  if (contents != NULL && rd_hp41_memory_file_read (calculator, contents, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

/* An empty argument is likely an unset variable of the shell's, and must not be passed over. */
static RdProgramFile *
read_steps (char **arguments, const RdReadOptions *options, GError **error)
{
  g_autofree char *joined = g_strjoinv ("\n", arguments);
  g_autofree char *text = g_utf8_make_valid (joined, -1);

  for (guint i = 0; arguments[i] != NULL; i++)
    if (arguments[i][strspn (arguments[i], " \t\r\n")] == '\0')
      {
        g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("step %u is empty"), i + 1);
        return NULL;
      }
  return rd_cli_hp41_tell_notes (rd_program_file_read_steps ("STEP", 1, text, options, error));
}

static gboolean
needs_printer (const GArray *steps)
{
  for (guint i = 0; i < steps->len; i++)
    {
      const RdHp41XromTable *xrom = rd_hp41_xrom_get_table (rd_hp41_programs_get (steps, i));

      if (xrom != NULL && xrom->needs == RD_HP41_NEEDS_PRINTER)
        return TRUE;
    }
  return FALSE;
}

static gboolean
evaluate (RdHp41Calculator *calculator, const Options *options, char **arguments, GError **error)
{
  if (options->memory != NULL && !open_memory (calculator, options->memory, error))
    return FALSE;

  for (char **path = options->modules; path != NULL && *path != NULL; path++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*path);

      if (rd_module_file_plug (calculator, file, error) < 0)
        return FALSE;
    }

  g_autoptr (GHashTable) calls = rd_module_file_list_calls (calculator);
  const RdReadOptions reading = { options->hp41.reading.decimal_mark, calls };
  g_autoptr (RdProgramFile) given = read_steps (arguments, &reading, error);

  if (given == NULL)
    return FALSE;

  g_autoptr (GArray) draft = g_array_copy ((GArray *) rd_hp41_calculator_get_steps (calculator));
  guint pointer = MIN (rd_hp41_calculator_get_pointer (calculator), draft->len - 1);

  for (char **path = options->loads; path != NULL && *path != NULL; path++)
    {
      g_autoptr (RdProgramFile) file = rd_cli_hp41_read (*path, &reading, error);

      if (file == NULL)
        return FALSE;
      pointer = rd_hp41_programs_append (draft, file->steps);
    }
  g_object_set (calculator, "printer", needs_printer (draft) || needs_printer (given->steps), NULL);
  return rd_hp41_evaluate (calculator, draft, pointer, given->steps,
                           RD_KEY_ANSWER_DEFAULT_MAX_STEPS, error);
}

RdCliStatus
rd_cli_hp41_eval (int argc, char **argv)
{
  g_autofree char *memory = NULL;
  g_auto (GStrv) loads = NULL;
  g_auto (GStrv) modules = NULL;
  gboolean show_stack = FALSE;
  const GOptionEntry entries[] = {
    { "memory", 0, 0, G_OPTION_ARG_FILENAME, &memory, N_ ("Start from a memory file"),
      N_ ("FILE") },
    { "module", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &modules, N_ ("Plug in a .mod or .rom file"),
      N_ ("FILE") },
    { "load", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &loads, N_ ("Load a program file first"),
      N_ ("FILE") },
    { "stack", 0, 0, G_OPTION_ARG_NONE, &show_stack, N_ ("End each answer with X, Y, Z, T and L"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  RdCliHp41Options hp41;

  /* Translators: the operands of “hp41 eval”, steps of a program. */
  if (!rd_cli_hp41_parse (entries, &hp41, _ ("STEP…"), 1, G_MAXINT, &argc, &argv))
    return RD_CLI_BAD_USAGE;

  g_autoptr (RdHp41Calculator) calculator =
      g_object_new (RD_TYPE_HP41_CALCULATOR, "model", hp41.model, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *last_printed = NULL;

  rd_hp41_calculator_set_clock (calculator, g_date_time_new_now_local);
  g_signal_connect_swapped (calculator, "printed", G_CALLBACK (tell_printed), &last_printed);
  g_signal_connect_swapped (calculator, "message", G_CALLBACK (tell_message), &last_printed);
  g_signal_connect (calculator, "missing", G_CALLBACK (tell_missing), NULL);
  if (!evaluate (calculator, &(Options){ hp41, memory, loads, modules }, argv + 1, &error))
    return rd_cli_hp41_fail (error);

  g_autofree char *x = rd_hp41_clipboard_copy_x (calculator);
  g_autoptr (GString) stack = g_string_new (NULL);

  if (show_stack)
    rd_key_answer_write_stack (calculator, stack);
  rd_cli_print ("%s\n%s", x, stack->str);
  return RD_CLI_DONE;
}
