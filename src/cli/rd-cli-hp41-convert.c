#include "rd-cli.h"

#include "rd-program-file.h"

#include <glib/gi18n.h>

static RdProgramFile *
read_program (const char *path, GError **error)
{
  if (!g_str_equal (path, "-"))
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autofree char *name = g_filename_display_name (path);

      return rd_program_file_load (file, name, error);
    }

  g_autofree guint8 *data = g_malloc (RD_PROGRAM_FILE_MAX_BYTES + 1);
  const gsize size = fread (data, 1, RD_PROGRAM_FILE_MAX_BYTES + 1, stdin);

  if (ferror (stdin))
    rd_cli_exit_unread ();
  return rd_program_file_read ("stdin", data, size, error);
}

static RdCliStatus
write_program (const char *path, GBytes *code, RdListingFlags flags)
{
  /* These may lead to a file that the shell is appending to, which must not be replaced. */
  static const char *const standard_output[] = { "-", "/dev/stdout", "/dev/fd/1", NULL };

  if (g_strv_contains (standard_output, path))
    {
      g_autofree char *listing = rd_program_list (code, flags);

      rd_cli_print ("%s", listing);
      return RD_CLI_DONE;
    }

  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!rd_program_file_save (file, code, flags, &error))
    return rd_cli_fail (RD_CLI_BAD_INPUT, _ ("Can’t write the result: %s"), error->message);
  return RD_CLI_DONE;
}

RdCliStatus
rd_cli_hp41_convert (int argc, char **argv)
{
  g_autofree char *model = NULL;
  gboolean ascii = FALSE;
  const GOptionEntry options[] = {
    { "model", 0, 0, G_OPTION_ARG_STRING, &model,
      N_ ("With cx, list the CX’s and the printer’s functions by name"), "cv|cx" },
    { "ascii", 0, 0, G_OPTION_ARG_NONE, &ascii,
      N_ ("Spell the listing as hp41uc and lifutils read it"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  /* Translators: the operands of “hp41 convert”, an input file and an optional output file. */
  if (!rd_cli_parse (options, _ ("IN [OUT]"), 1, 2, &argc, &argv) || !rd_cli_check_model (model))
    return RD_CLI_BAD_USAGE;

  const char *target = argc > 2 ? argv[2] : "-";

  if (*argv[1] == '\0' || *target == '\0')
    return rd_cli_fail (RD_CLI_BAD_INPUT, _ ("%s: a file name is empty"), g_get_prgname ());

  g_autoptr (GError) error = NULL;
  g_autoptr (RdProgramFile) program = read_program (argv[1], &error);

  if (program == NULL)
    return rd_cli_fail (RD_CLI_BAD_INPUT, "%s", error->message);
  for (char **note = program->notes; *note != NULL; note++)
    rd_cli_fail (RD_CLI_DONE, "%s", *note);
  return write_program (target, program->code,
                        (ascii ? RD_LISTING_ASCII : 0) |
                            (g_strcmp0 (model, "cx") == 0 ? RD_LISTING_NAMES : 0));
}
