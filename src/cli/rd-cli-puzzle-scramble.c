#include "rd-cli.h"
#include "rd-puzzle-position.h"

#include <glib/gi18n.h>

RdCliStatus
rd_cli_puzzle_scramble (int argc, char **argv)
{
  g_autofree char *size_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *count_text = NULL;
  const GOptionEntry options[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_ ("Rows and columns, from 2 to 10 (4)"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("A number that always gives the same positions"), "N" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, N_ ("How many positions to print (1)"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 size = RD_PUZZLE_DEFAULT_SIZE;
  guint64 seed = rd_random_pick_seed ();
  guint64 count = 1;

  if (!rd_cli_parse (options, NULL, 0, 0, &argc, &argv) ||
      !rd_cli_parse_number ("--size", size_text, RD_PUZZLE_MIN_SIZE, RD_PUZZLE_MAX_SIZE, &size) ||
      !rd_cli_parse_number ("--seed", seed_text, 0, G_MAXUINT64, &seed) ||
      !rd_cli_parse_number ("--count", count_text, 0, G_MAXUINT32, &count))
    return RD_CLI_BAD_USAGE;

  for (RdRandom random = rd_random_seeded (seed); count > 0; count--)
    {
      RdPuzzleBoard board = rd_puzzle_board_scrambled ((int) size, &random);
      g_autofree char *position = rd_puzzle_position_format (&board);

      rd_cli_print ("%s\n", position);
    }
  return RD_CLI_DONE;
}
