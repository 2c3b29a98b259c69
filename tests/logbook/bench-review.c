/* How long the par and the review of a game take, in CPU time.
 *
 * Usage: bench-review [GAMES [--tell]]
 * The games are fresh in each run. With --tell, their sentences are printed, in the user's
 * language.
 */
#include "rd-i18n.h"
#include "rd-plain-players.h"
#include "rd-review.h"

#include <stdlib.h>
#include <time.h>

static int
compare_clocks (const void *a, const void *b)
{
  return (*(const clock_t *) a > *(const clock_t *) b) -
         (*(const clock_t *) a < *(const clock_t *) b);
}

static void
print_times (const char *what, clock_t *times, int count)
{
  const int middle = count / 2;

  qsort (times, count, sizeof *times, compare_clocks);
  g_print ("  %s: median %.2f s, worst %.2f s\n", what, (double) times[middle] / CLOCKS_PER_SEC,
           (double) times[count - 1] / CLOCKS_PER_SEC);
}

static void
time_kind (const RdGameKind *kind, int count, gboolean tell)
{
  g_autofree clock_t *pars = g_new (clock_t, count);
  g_autofree clock_t *reviews = g_new (clock_t, count);
  int n_turned = 0;

  for (int i = 0; i < count; i++)
    {
      g_autoptr (RdCode) code = rd_test_play_plainly (kind, g_random_int_range (1, G_MAXINT32));
      const clock_t start = clock ();
      g_autoptr (RdParGame) par = rd_par_game_find (code, NULL);

      pars[i] = clock () - start;

      g_autoptr (RdReview) review = rd_review_find (code, NULL);
      const GArray *points = review->findings.points;

      reviews[i] = clock () - start - pars[i];
      n_turned += points->len > 0;
      if (tell)
        g_print ("%s:%s, %d against %d\n", kind->name, code->start, review->result.score,
                 par->par.score);
      for (guint j = 0; tell && j < points->len; j++)
        g_print ("  %s\n", g_array_index (points, RdTurningPoint, j).sentence);
    }
  g_print ("%s, %d of %d games with a turning point\n", kind->name, n_turned, count);
  print_times ("the par", pars, count);
  print_times ("all turning points", reviews, count);
}

int
main (int argc, char **argv)
{
  const int count = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 200;

  rd_i18n_init ();
  for (int i = 0; i < RD_N_KINDS; i++)
    time_kind (rd_game_kinds[i], MAX (count, 1), argc > 2);
  return 0;
}
