/* The commands that play game codes: replay and review. */
#include "rd-cli.h"
#include "rd-review.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

/* A text that begins like an item of a list, “- daleks:1993”, is no option. */
static gboolean
parse_arguments (const char *operands, int least, int most, int *argc, char ***argv)
{
  for (GStrv text = *argv; *text != NULL; text++)
    if (**text == '-' && strpbrk (*text, ": \n") != NULL)
      **text = ' ';
  return rd_cli_parse (NULL, operands, least, most, argc, argv);
}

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
  g_autoptr (GError) error = NULL;

  if (!parse_arguments (_ ("[CODE…]"), 0, G_MAXINT, &argc, &argv))
    return RD_CLI_BAD_USAGE;
  for (int i = 1; i < argc; i++)
    if (!replay (argv[i], -1, &error))
      return rd_cli_fail (RD_CLI_BAD_INPUT, _ ("Code %d: %s"), i, error->message);
  return argc > 1 ? RD_CLI_DONE : replay_lines ();
}

static void
print_review (const RdCode *code)
{
  g_autoptr (RdParGame) par = rd_par_game_find (code, NULL);
  g_autofree char *par_text = rd_code_format (par->code);

  rd_cli_print ("par\t%s\n", par_text);
  /* Results are the same in every locale. */
  (void) setlocale (LC_MESSAGES, "C");

  g_autoptr (RdReview) review = rd_review_find (code, NULL);

  for (guint i = 0; i < review->findings.points->len; i++)
    {
      const RdTurningPoint *point = &g_array_index (review->findings.points, RdTurningPoint, i);
      g_autoptr (RdCode) line = rd_review_get_line (review, point);
      g_autofree char *text = rd_code_format (line);

      rd_cli_print ("%u\t%s\t%s\n", point->n_before, text, point->sentence);
    }
}

RdCliStatus
rd_cli_review (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (!parse_arguments ("CODE", 1, 1, &argc, &argv))
    return RD_CLI_BAD_USAGE;

  g_autoptr (RdCode) code = rd_code_parse (argv[1], -1, &error);
  g_autoptr (RdGame) trial = code != NULL ? rd_code_replay (code, &error) : NULL;

  if (trial == NULL)
    return rd_cli_fail (RD_CLI_BAD_INPUT, "%s", error->message);
  print_review (code);
  return RD_CLI_DONE;
}
