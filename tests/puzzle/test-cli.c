#include "rd-puzzle-test.h"

static void
assert_run (RdTestRun *finished, int status, const char *output, const char *complaint)
{
  g_autoptr (RdTestRun) run = finished;

  g_assert_cmpstr (run->output, ==, output);
  rd_assert_contains (run->errors, complaint);
  g_assert_cmpint (run->status, ==, status);
}

/* A seed must give these same positions in every release. */
static void
test_scramble (void)
{
  assert_run (rd_test_run_cli (NULL, "puzzle", "scramble", "--seed", "1", NULL), 0,
              "6 5 4 9/15 0 12 11/3 7 10 14/2 1 8 13\n", "");
  assert_run (
      rd_test_run_cli (NULL, "puzzle", "scramble", "--size=3", "--seed=7", "--count=2", NULL), 0,
      "1 7 6/0 2 3/8 5 4\n4 2 8/6 3 5/1 7 0\n", "");
}

static void
test_solve (void)
{
  assert_run (rd_test_run_cli (NULL, "puzzle", "solve", RD_PUZZLE_TEST_EXAMPLE, "1 2/3 0", NULL), 0,
              "6 optimal 6 5 8 6 5 8\n0 optimal\n", "");
  assert_run (
      rd_test_run_cli ("\uFEFF1 2/0 3\r\n\r\n1,_,3,2", "puzzle", "solve", "--seconds=0.5", NULL), 0,
      "1 optimal 3\n1 optimal 2\n", "");
  assert_run (rd_test_run_cli ("1 0 2/4 5 3/7 8 6\n1 2/3 0", "puzzle", "solve", "--tutor", NULL), 0,
              "2 tutor 2 6\n0 tutor\n", "");
}

static void
test_rows (void)
{
  assert_run (rd_test_run_cli ("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n"
                               "1 2\r0 3\r\r1 2 3 0\n1 2 0 3\n1 2/3 0",
                               "puzzle", "solve", NULL),
              0, "1 optimal 15\n1 optimal 3\n0 optimal\n1 optimal 3\n0 optimal\n", "");
  assert_run (rd_test_run_cli ("1 2 3 4\n5 6 7 8\n9 10 11\n13 14 0 15\n", "puzzle", "solve", NULL),
              1, "", "Line 1: The board is not square: it has 4 rows, but row 3 has 3 places");
  assert_run (rd_test_run_cli ("2 1 3 0\n1 2 3 0\n", "puzzle", "solve", NULL), 1, "",
              "Line 1: The position is unsolvable");
}

static void
test_bad_input (void)
{
  assert_run (rd_test_run_cli ("1 2/0 3\n\n2 1/3 0\n1 2/0 3\n", "puzzle", "solve", NULL), 1,
              "1 optimal 3\n", "Line 3: The position is unsolvable");
  assert_run (rd_test_run_cli (NULL, "puzzle", "solve", "1 2 3", NULL), 1, "",
              "Position 1: The board is not square");
}

static void
test_bad_usage (void)
{
  assert_run (rd_test_run_cli (NULL, "puzzle", "scramble", "--size=11", NULL), 2, "", "2 to 10");
  assert_run (rd_test_run_cli (NULL, "puzzle", "scramble", "4", NULL), 2, "", "unexpected");
  assert_run (rd_test_run_cli ("", "puzzle", "solve", "--seconds=soon", NULL), 2, "", "“soon”");
  assert_run (rd_test_run_cli ("", "puzzle", "solve", "--seconds=-1", NULL), 2, "", "“-1”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/cli/scramble", test_scramble);
  g_test_add_func ("/puzzle/cli/solve", test_solve);
  g_test_add_func ("/puzzle/cli/rows", test_rows);
  g_test_add_func ("/puzzle/cli/bad-input", test_bad_input);
  g_test_add_func ("/puzzle/cli/bad-usage", test_bad_usage);
  return g_test_run ();
}
