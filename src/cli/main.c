#include "rd-cli.h"
#include "rd-config.h"
#include "rd-i18n.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

#define PROGRAM "retrodesk-cli"

typedef struct
{
  const char *words;
  RdCliStatus (*run) (int argc, char **argv);
  const char *summary;
} Command;

static const Command commands[] = {
  { "hp41 run", rd_cli_hp41_run, N_ ("Press the calculator’s keys from a script or a terminal") },
  { "hp41 eval", rd_cli_hp41_eval, N_ ("Run steps and programs, and print X") },
  { "hp41 convert", rd_cli_hp41_convert, N_ ("Turn a program file into a listing or into bytes") },
  { "zot play", rd_cli_zot_play, N_ ("Play the Orb of Zot, one deed a line") },
  { "daleks play", rd_cli_daleks_play, N_ ("Play Daleks, one move a line") },
  { "puzzle scramble", rd_cli_puzzle_scramble, N_ ("Print scrambled positions") },
  { "puzzle solve", rd_cli_puzzle_solve, N_ ("Solve positions in the fewest clicks") },
  { "replay", rd_cli_replay, N_ ("Play game codes, and print how each game stands") },
  { "review", rd_cli_review, N_ ("Print a game’s par and its turning points") },
  { "today", rd_cli_today, N_ ("Print the codes of the day’s three games") },
};

static char *
describe_usage (void)
{
  GString *text = g_string_new (_ ("Usage: retrodesk-cli COMMAND [OPTION…]"));

  g_string_append (text, "\n\n");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-17s%s\n", commands[i].words, _ (commands[i].summary));
  g_string_append_printf (text, "\n  %-17s%s\n  %-17s%s", "--help",
                          _ ("Show this list or, after a command, its options"), "--version",
                          _ ("Show the version"));
  return g_string_free (text, FALSE);
}

int
main (int argc, char **argv)
{
  rd_i18n_init ();
  /* Results are the same in every locale. */
  (void) setlocale (LC_NUMERIC, "C");

  g_autofree char *words = argc > 1 ? g_strjoin (" ", argv[1], argv[2], NULL) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const int n_words = strchr (commands[i].words, ' ') != NULL ? 2 : 1;

      if (argc > n_words && g_str_equal (n_words == 2 ? words : argv[1], commands[i].words))
        {
          g_autofree char *name = g_strjoin (" ", PROGRAM, commands[i].words, NULL);

          g_set_prgname (name);
          return commands[i].run (argc - n_words, argv + n_words);
        }
    }

  g_autofree char *usage = describe_usage ();
  const char *const *arguments = (const char *const *) argv;

  if (g_strv_contains (arguments, "--version"))
    rd_cli_print ("%s %s\n", PROGRAM, RD_VERSION);
  else if (g_strv_contains (arguments, "--help") || g_strv_contains (arguments, "-h"))
    rd_cli_print ("%s\n", usage);
  else if (words == NULL)
    return rd_cli_fail (RD_CLI_BAD_USAGE, "%s", usage);
  else
    return rd_cli_fail (RD_CLI_BAD_USAGE, _ ("%s: unknown command “%s”\n\n%s"), PROGRAM, words,
                        usage);
  return RD_CLI_DONE;
}
