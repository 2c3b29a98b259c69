#include "rd-puzzle-speed.h"

#define DNF RD_PUZZLE_DNF
#define NONE RD_PUZZLE_NO_TIME

static void
assert_average (const gint64 *times, guint count, guint of, gint64 current, gint64 best)
{
  const RdPuzzleAverage average = rd_puzzle_reckon_average (times, count, of);

  g_assert_cmpint (average.current, ==, current);
  g_assert_cmpint (average.best, ==, best);
}

static void
test_of_5 (void)
{
  static const gint64 times[] = { 9000, 7000, 30000, 8000, 10002, DNF, 6000, DNF };
  const gint64 first = (8000 + 9000 + 10002 + 1) / 3;

  assert_average (times, 4, 5, NONE, NONE);
  g_assert_cmpint (first, ==, 9001);
  assert_average (times, 5, 5, first, first);
  /* One DNF is dropped as the worst, so 30 seconds now count. */
  assert_average (times, 6, 5, (8000 + 10002 + 30000 + 1) / 3, first);
  assert_average (times, 8, 5, DNF, first);
  assert_average (times + 3, 5, 5, DNF, DNF);
}

static void
test_of_12 (void)
{
  static const gint64 times[] = { 100, 200, 300,  400,  500,  600, 700,
                                  800, 900, 1000, 1100, 5000, DNF, DNF };

  assert_average (times, 12, 12, 6500 / 10, 650);
  assert_average (times, 13, 12, (6500 - 200 + 5000) / 10, 650);
  assert_average (times, 14, 12, DNF, 650);
}

/* Five are dropped at each end. The mean of a run of numbers is that of its first and last. */
static void
test_of_100 (void)
{
  gint64 times[106];

  for (gint64 i = 0; i < 106; i++)
    times[i] = i < 100 ? 1000 * (i + 1) : DNF;

  assert_average (times, 99, 100, NONE, NONE);
  assert_average (times, 100, 100, (6000 + 95000) / 2, 50500);
  assert_average (times, 101, 100, (7000 + 96000) / 2, 50500);
  assert_average (times, 105, 100, (11000 + 100000) / 2, 50500);
  assert_average (times, 106, 100, DNF, 50500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/speed/of-5", test_of_5);
  g_test_add_func ("/puzzle/speed/of-12", test_of_12);
  g_test_add_func ("/puzzle/speed/of-100", test_of_100);
  return g_test_run ();
}
