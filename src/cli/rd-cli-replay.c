#include "rd-cli.h"
#include "rd-code.h"

#include <glib/gi18n.h>

static gboolean
replay (const char *text, gssize length, GError **error)
{
  g_autoptr (RdCode) code = rd_code_parse (text, length, error);
  g_autoptr (RdGame) game = code != NULL ? rd_code_replay (code, error) : NULL;

  if (game == NULL)
    return FALSE;

  g_autofree char *standing = code->kind->describe (game);

  rd_cli_print ("%s %s\n", code->kind->name, standing);
  return TRUE;
}

static RdCliStatus
replay_lines (void)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (int number = 1; rd_cli_read_line (stdin, line, RD_CODE_MAX_BYTES); number++)
    {
      g_autoptr (GError) error = NULL;

      if (!replay (line->str, (gssize) line->len, &error) && error->code != RD_CODE_ERROR_EMPTY)
        return rd_cli_fail (RD_CLI_BAD_INPUT, _ ("Line %d: %s"), number, error->message);
    }
  return RD_CLI_DONE;
}

RdCliStatus
rd_cli_replay (int argc, char **argv)
{
  const GOptionEntry options[] = { { NULL } };
  g_autoptr (GError) error = NULL;

  if (!rd_cli_parse (options, _ ("[CODE…]"), 0, G_MAXINT, &argc, &argv))
    return RD_CLI_BAD_USAGE;
  for (int i = 1; i < argc; i++)
    if (!replay (argv[i], -1, &error))
      return rd_cli_fail (RD_CLI_BAD_INPUT, _ ("Code %d: %s"), i, error->message);
  return argc > 1 ? RD_CLI_DONE : replay_lines ();
}
