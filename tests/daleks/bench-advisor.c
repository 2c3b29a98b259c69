/* How long the advisor thinks, and how well it plays.
 *
 * Usage: bench-daleks-advisor [GAMES]
 * Teleports are a gamble, so the median of a few dozen games can be out by a third.
 */
#include "rd-daleks-advisor.h"
#include "rd-daleks-test.h"

#include <time.h>

#define LAST_TIMED_LEVEL 10

static double
get_cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

/* Follows the advisor through @games of each level. */
static void
time_levels (int randomness, guint games)
{
  double total = 0;
  double longest = 0;
  int count = 0;

  for (int level = 0; level <= LAST_TIMED_LEVEL; level++)
    for (guint number = 0; number < games; number++)
      {
        RdDaleksPlan plan = { 0 };
        RdDaleksState state;

        rd_daleks_state_init (&state, number, randomness, level);
        for (; !state.dead && state.level == level; count++)
          {
            const double start = get_cpu_ms ();
            const RdDaleksMove move = rd_daleks_advise (&state.board, randomness, &plan);
            const double took = get_cpu_ms () - start;

            total += took;
            longest = MAX (longest, took);
            rd_daleks_state_play (&state, move, NULL, NULL);
          }
      }
  g_print ("A suggestion on levels 0 to %d, at %d degrees: mean %.1f ms, longest %.1f ms, of %d\n",
           LAST_TIMED_LEVEL, randomness, total / count, longest, count);
}

static RdDaleksMove
choose_greedily (const RdDaleksBoard *board, int randomness, RdDaleksPlan *plan)
{
  return rd_daleks_test_choose_greedily (board);
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static int
get_median_score (RdDaleksMove (*choose) (const RdDaleksBoard *, int, RdDaleksPlan *), guint games)
{
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint number = 1; number <= games; number++)
    {
      RdDaleksPlan plan = { 0 };
      RdDaleksState state;

      rd_daleks_state_init (&state, number, 0, 0);
      while (!state.dead)
        rd_daleks_state_play (&state, choose (&state.board, 0, &plan), NULL, NULL);
      g_array_append_val (scores, state.score);
    }
  g_array_sort (scores, compare_scores);
  return g_array_index (scores, int, games / 2);
}

int
main (int argc, char **argv)
{
  guint64 games = 101;

  if (argc > 1 && !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXINT, &games, NULL))
    {
      g_printerr ("Usage: %s [GAMES]\n", argv[0]);
      return 2;
    }

  time_levels (0, 20);
  time_levels (RD_DALEKS_DEFAULT_RANDOMNESS, 1);

  const int advised = get_median_score (rd_daleks_advise, games);
  const int greedy = get_median_score (choose_greedily, games);

  g_print ("Median score of games 1 to %u: %d, against a greedy player's %d\n", (guint) games,
           advised, greedy);
  return 0;
}
