#include "rd-cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#define MAX_MOVE_BYTES (1 << 20)

gboolean
rd_cli_parse (
    const GOptionEntry *options, const char *operands, int least, int most, int *argc, char ***argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (operands);
  g_autoptr (GError) error = NULL;

  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, argc, argv, &error))
    {
      rd_cli_fail (RD_CLI_BAD_USAGE, "%s: %s", g_get_prgname (), error->message);
      return FALSE;
    }

  /* GOption leaves "--" in place when an operand after it looks like an option. */
  for (int i = 1; i < *argc; i++)
    if (g_str_equal ((*argv)[i], "--"))
      {
        memmove (*argv + i, *argv + i + 1, (gsize) (*argc - i) * sizeof (char *));
        --*argc;
        break;
      }

  if (*argc - 1 < least)
    rd_cli_fail (RD_CLI_BAD_USAGE, _ ("%s: an argument is missing; expected %s"), g_get_prgname (),
                 operands);
  else if (*argc - 1 > most)
    rd_cli_fail (RD_CLI_BAD_USAGE, _ ("%s: unexpected argument “%s”"), g_get_prgname (),
                 (*argv)[most + 1]);
  else
    return TRUE;
  return FALSE;
}

gboolean
rd_cli_parse_number (const char *option, const char *text, guint64 min, guint64 max, guint64 *value)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, value, NULL))
    return TRUE;
  rd_cli_fail (RD_CLI_BAD_USAGE, _ ("%s: %s takes a whole number from %llu to %llu, not “%s”"),
               g_get_prgname (), option, (unsigned long long) min, (unsigned long long) max, text);
  return FALSE;
}

void
rd_cli_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (fputs (text, stdout) == EOF || fflush (stdout) == EOF)
    exit (rd_cli_fail (RD_CLI_BAD_INPUT, _ ("Can’t write the result: %s"), g_strerror (errno)));
}

void
rd_cli_tell (const char *line)
{
  (void) fprintf (stderr, "%s\n", line);
}

RdCliStatus
rd_cli_fail (RdCliStatus status, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  rd_cli_tell (text);
  return status;
}

void
rd_cli_exit_unread (void)
{
  exit (rd_cli_fail (RD_CLI_BAD_INPUT, _ ("Can’t read the input: %s"), g_strerror (errno)));
}

gboolean
rd_cli_read_line (FILE *stream, GString *line, gsize max_bytes)
{
  int byte = 0;

  g_string_truncate (line, 0);
  while (line->len <= max_bytes && (byte = getc (stream)) != EOF && byte != '\n' && byte != '\r')
    g_string_append_c (line, (char) byte);

  const int next = byte == '\r' ? getc (stream) : '\n';

  if (ferror (stream))
    rd_cli_exit_unread ();
  if (next != '\n')
    (void) ungetc (next, stream);
  return byte != EOF || line->len > 0;
}

gboolean
rd_cli_read_move (GString *line)
{
  const gboolean more = rd_cli_read_line (stdin, line, MAX_MOVE_BYTES);

  if (line->len > MAX_MOVE_BYTES)
    exit (rd_cli_fail (RD_CLI_BAD_INPUT, _ ("A line is longer than 1 MiB.")));
  return more;
}
