#include "rd-cli-hp41.h"

#include <glib/gi18n.h>

static gboolean
check_choice (const char *option, const char *given, const char *first, const char *second)
{
  if (given == NULL || g_str_equal (given, first) || g_str_equal (given, second))
    return TRUE;
  /* Translators: the program, an option, its two values, and what was given. */
  rd_cli_fail (RD_CLI_BAD_USAGE, _ ("%s: %s takes %s or %s, not “%s”"), g_get_prgname (), option,
               first, second, given);
  return FALSE;
}

gboolean
rd_cli_hp41_parse (const GOptionEntry *options,
                   RdCliHp41Options *hp41,
                   const char *operands,
                   int least,
                   int most,
                   int *argc,
                   char ***argv)
{
  g_autofree char *model = NULL;
  g_autofree char *decimal = NULL;
  const GOptionEntry shared[] = {
    { "model", 0, 0, G_OPTION_ARG_STRING, &model, N_ ("Be an HP-41CV or an HP-41CX (the default)"),
      "cv|cx" },
    { "decimal", 0, 0, G_OPTION_ARG_STRING, &decimal,
      N_ ("The decimal mark of a listing, which decides what 5,280 is"), "point|comma" },
  };
  g_autoptr (GArray) all = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  g_array_append_vals (all, shared, G_N_ELEMENTS (shared));
  for (; options->long_name != NULL; options++)
    g_array_append_vals (all, options, 1);
  if (!rd_cli_parse (&g_array_index (all, GOptionEntry, 0), operands, least, most, argc, argv) ||
      !check_choice ("--model", model, "cv", "cx") ||
      !check_choice ("--decimal", decimal, "point", "comma"))
    return FALSE;

  *hp41 = (RdCliHp41Options){ g_strcmp0 (model, "cv") == 0 ? "cv" : "cx" };
  if (decimal != NULL)
    hp41->reading.decimal_mark = g_str_equal (decimal, "point") ? '.' : ',';
  return TRUE;
}

RdCliStatus
rd_cli_hp41_fail (const GError *error)
{
  if (g_error_matches (error, RD_PROGRAM_ERROR, RD_PROGRAM_ERROR_UNCLEAR_COMMA))
    /* Translators: %s says that a number such as 5,280 can be read in two ways. */
    return rd_cli_fail (RD_CLI_BAD_INPUT, _ ("%s; give --decimal point or --decimal comma"),
                        error->message);
  return rd_cli_fail (RD_CLI_BAD_INPUT, "%s", error->message);
}

RdProgramFile *
rd_cli_hp41_tell_notes (RdProgramFile *program)
{
  for (gsize i = 0; program != NULL && program->notes[i] != NULL; i++)
    rd_cli_tell (program->notes[i]);
  return program;
}

RdProgramFile *
rd_cli_hp41_read (const char *path, const RdReadOptions *options, GError **error)
{
  if (!g_str_equal (path, "-"))
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autofree char *name = g_filename_display_name (path);

      return rd_cli_hp41_tell_notes (rd_program_file_load (file, name, options, error));
    }

  g_autofree guint8 *data = g_malloc (RD_PROGRAM_FILE_MAX_BYTES + 1);
  const gsize size = fread (data, 1, RD_PROGRAM_FILE_MAX_BYTES + 1, stdin);

  if (ferror (stdin))
    rd_cli_exit_unread ();
  return rd_cli_hp41_tell_notes (rd_program_file_read ("stdin", data, size, options, error));
}
