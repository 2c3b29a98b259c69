#include "rd-cli-hp41.h"

#include <glib/gi18n.h>

static RdCliStatus
write_program (const char *path, const GArray *steps, RdListingFlags flags)
{
  /* These may lead to a file that the shell is appending to, which must not be replaced. */
  static const char *const standard_output[] = { "-", "/dev/stdout", "/dev/fd/1", NULL };
  const RdHp41Step *first = &g_array_index (steps, RdHp41Step, 0);

  if (g_strv_contains (standard_output, path))
    {
      g_autofree char *listing = rd_program_list (first, steps->len, flags);

      rd_cli_print ("%s", listing);
      return RD_CLI_DONE;
    }

  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!rd_program_file_save (file, first, steps->len, flags, &error))
    return rd_cli_fail (RD_CLI_BAD_INPUT, _ ("Can’t write the result: %s"), error->message);
  return RD_CLI_DONE;
}

RdCliStatus
rd_cli_hp41_convert (int argc, char **argv)
{
  RdCliHp41Options hp41;
  gboolean ascii = FALSE;
  const GOptionEntry options[] = {
    { "ascii", 0, 0, G_OPTION_ARG_NONE, &ascii,
      N_ ("Spell the listing as hp41uc and lifutils read it"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  /* Translators: the operands of “hp41 convert”, an input file and an optional output file. */
  if (!rd_cli_hp41_parse (options, &hp41, _ ("IN [OUT]"), 1, 2, &argc, &argv))
    return RD_CLI_BAD_USAGE;

  const char *target = argc > 2 ? argv[2] : "-";

  if (*argv[1] == '\0' || *target == '\0')
    return rd_cli_fail (RD_CLI_BAD_INPUT, _ ("%s: a file name is empty"), g_get_prgname ());

  g_autoptr (GError) error = NULL;
  g_autoptr (RdProgramFile) program = rd_cli_hp41_read (argv[1], &hp41.reading, &error);

  if (program == NULL)
    return rd_cli_hp41_fail (error);
  return write_program (target, program->steps,
                        (ascii ? RD_LISTING_ASCII : 0) |
                            (g_str_equal (hp41.model, "cx") ? RD_LISTING_NAMES : 0));
}
