/* How well the advisor plays, and how long it thinks.
 *
 * Usage: bench-zot-advisor [GAMES]
 * Over 10,000 games, the share of wins has a standard error of about 0.45 points.
 */
#include "rd-advised-game.h"

#include <time.h>

static void
play_level (int level, guint games)
{
  RdRandom random = rd_random_seeded ((guint64) level);
  clock_t total = 0;
  clock_t longest = 0;
  int suggestions = 0;
  int wins = 0;
  int demons = 0;

  for (guint i = 0; i < games; i++)
    {
      g_auto (RdAdvisedGame) game;

      rd_advised_game_start (&game, &random, level);
      for (; !rd_advised_game_is_over (&game); suggestions++)
        {
          const clock_t start = clock ();
          const RdZotSuggestion suggestion = rd_advised_game_ask (&game);
          const clock_t took = clock () - start;

          total += took;
          longest = MAX (longest, took);
          rd_advised_game_play (&game, suggestion.deed, suggestion.value);
        }
      if (game.state.phase == RD_ZOT_WON)
        {
          wins++;
          demons += game.state.inventory.demons_slain;
        }
    }
  g_print ("Level %d: wins %.1f%% of %u, with %.1f demons a win. "
           "A suggestion: mean %.3f ms, longest %.1f ms\n",
           level, 100.0 * wins / games, games, (double) demons / MAX (wins, 1),
           1000.0 * (double) total / CLOCKS_PER_SEC / suggestions,
           1000.0 * (double) longest / CLOCKS_PER_SEC);
}

int
main (int argc, char **argv)
{
  guint64 games = 10000;

  if (argc > 1 && !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXINT, &games, NULL))
    {
      g_printerr ("Usage: %s [GAMES]\n", argv[0]);
      return 2;
    }
  play_level (1, (guint) games);
  play_level (5, (guint) games);
  play_level (10, (guint) games);
  return 0;
}
