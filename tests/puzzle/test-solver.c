#include "rd-puzzle-test.h"

/* Built once, since it takes seconds under a sanitizer. */
static const RdPuzzleTables *
get_tables (void)
{
  static RdPuzzleTables *tables;

  if (tables == NULL)
    {
      tables = rd_puzzle_tables_new (4);
      g_assert_true (rd_puzzle_tables_build (tables, NULL, NULL, NULL));
    }
  return tables;
}

static RdPuzzleSolution *
solve (RdPuzzleBoard board, gint64 work)
{
  RdPuzzleBudget budget = rd_puzzle_budget_for_work (work, NULL);
  RdPuzzleSolution *solution = rd_puzzle_solve (&board, get_tables (), &budget);

  rd_puzzle_test_assert_solves (board, solution->tiles);
  return solution;
}

static void
test_proves_the_optimum (void)
{
  g_autoptr (GArray) cases = rd_puzzle_test_read_table ("optimal.tsv");

  for (guint i = 0; i < cases->len; i++)
    {
      const RdPuzzleTestCase *row = &g_array_index (cases, RdPuzzleTestCase, i);

      /* The benchmark proves these few too, which take most of the time. */
      if (row->clicks > 33 && !g_test_slow ())
        continue;

      g_autoptr (RdPuzzleSolution) solution = solve (row->board, G_MAXINT64);

      g_assert_true (solution->optimal);
      g_assert_cmpuint (solution->tiles->len, ==, row->clicks);
    }
}

static void
test_solved_boards (void)
{
  for (int size = RD_PUZZLE_MIN_SIZE; size <= RD_PUZZLE_MAX_SIZE; size++)
    {
      RdPuzzleBoard board = rd_puzzle_board_solved (size);
      g_autoptr (RdPuzzleSolution) none = solve (board, 1000);

      g_assert_cmpuint (none->tiles->len, ==, 0);
      g_assert_true (none->optimal);

      rd_puzzle_board_click (&board, size);
      g_autoptr (RdPuzzleSolution) one = solve (board, 1000);

      g_assert_cmpuint (one->tiles->len, ==, 1);
      g_assert_true (one->optimal);
    }
}

static void
test_hardest_is_not_called_optimal (void)
{
  const gint64 work = 1000000;
  RdPuzzleBoard board = rd_puzzle_test_board (RD_PUZZLE_TEST_HARDEST);
  RdPuzzleBudget budget = rd_puzzle_budget_for_work (work, NULL);
  g_autoptr (RdPuzzleSolution) solution = rd_puzzle_solve (&board, get_tables (), &budget);

  rd_puzzle_test_assert_solves (board, solution->tiles);
  g_assert_false (solution->optimal);
  g_assert_cmpuint (solution->tiles->len, >=, 43);
  g_assert_cmpint (budget.work_done, <=, work);
}

/* However early a proof is cut short, what is called optimal must be so. */
static void
test_short_budgets_make_no_false_claim (void)
{
  g_autoptr (GArray) cases = rd_puzzle_test_read_table ("optimal.tsv");

  for (guint i = 0; i < cases->len; i++)
    {
      const RdPuzzleTestCase *row = &g_array_index (cases, RdPuzzleTestCase, i);
      g_autoptr (RdPuzzleSolution) solution = solve (row->board, (gint64) i * 300);

      g_assert_cmpuint (solution->tiles->len, >=, row->clicks);
      g_assert_true (!solution->optimal || solution->tiles->len == row->clicks);
    }
}

static void
test_large_boards_are_short (void)
{
  g_autoptr (GArray) cases = rd_puzzle_test_read_table ("large.tsv");
  guint ours[RD_PUZZLE_MAX_SIZE + 1] = { 0 };
  guint peers[RD_PUZZLE_MAX_SIZE + 1] = { 0 };

  for (guint i = 0; i < cases->len; i++)
    {
      const RdPuzzleTestCase *row = &g_array_index (cases, RdPuzzleTestCase, i);
      g_autoptr (RdPuzzleSolution) solution = solve (row->board, 150000);

      g_assert_false (solution->optimal);
      ours[row->board.size] += solution->tiles->len;
      peers[row->board.size] += row->clicks;
    }
  for (int size = 5; size <= RD_PUZZLE_MAX_SIZE; size++)
    g_assert_cmpfloat (ours[size], <, 0.45 * peers[size]);
}

/* A search that strands a few tiles in the far corner needs 600 clicks or more to get out. */
static void
test_a_narrow_beam_is_steady (void)
{
  RdRandom random = rd_random_seeded (1);

  for (int i = 0; i < 10; i++)
    {
      g_autoptr (RdPuzzleSolution) solution =
          solve (rd_puzzle_board_scrambled (RD_PUZZLE_MAX_SIZE, &random), 300000);

      g_assert_cmpuint (solution->tiles->len, <, 600);
    }
}

static void
test_answers_even_when_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  RdRandom random = rd_random_seeded (5);

  g_cancellable_cancel (cancellable);
  for (int i = 0; i < 45; i++)
    {
      RdPuzzleBoard board = rd_puzzle_board_scrambled (RD_PUZZLE_MIN_SIZE + i % 9, &random);
      RdPuzzleBudget budget = rd_puzzle_budget_for_work (G_MAXINT64, cancellable);
      g_autoptr (RdPuzzleSolution) solution = rd_puzzle_solve (&board, get_tables (), &budget);

      rd_puzzle_test_assert_solves (board, solution->tiles);
      g_assert_cmpint (budget.work_done, <, 200000);
    }
}

/* Boards that look nearly solved, but are far from it, are where a beam search stalls. */
static void
test_exchanged_corners (void)
{
  for (int size = 5; size <= RD_PUZZLE_MAX_SIZE; size++)
    {
      RdPuzzleBoard board = rd_puzzle_board_solved (size);
      int bottom_left = size * (size - 1);

      board.cells[0] = 2;
      board.cells[1] = 1;
      board.cells[bottom_left] = bottom_left + 2;
      board.cells[bottom_left + 1] = bottom_left + 1;

      g_autoptr (RdPuzzleSolution) solution = solve (board, 50000);

      g_assert_false (solution->optimal);
    }
}

/* A start has the same par on every computer and in every release, so never mend the sum. */
static void
test_solutions_are_pinned (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  RdRandom random = rd_random_seeded (6);

  for (int size = RD_PUZZLE_MIN_SIZE; size <= RD_PUZZLE_MAX_SIZE; size++)
    {
      g_autoptr (RdPuzzleSolution) solution =
          solve (rd_puzzle_board_scrambled (size, &random), 300000);

      g_checksum_update (sum, solution->tiles->data, solution->tiles->len);
    }
  g_assert_cmpstr (g_checksum_get_string (sum), ==,
                   "fb0e62eddbab7ba8c2ed0af9bfc90eff2eb8c6934be1c871e6b15ea49d41cf6d");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/solver/proves-the-optimum", test_proves_the_optimum);
  g_test_add_func ("/puzzle/solver/solved-boards", test_solved_boards);
  g_test_add_func ("/puzzle/solver/hardest-is-not-called-optimal",
                   test_hardest_is_not_called_optimal);
  g_test_add_func ("/puzzle/solver/short-budgets-make-no-false-claim",
                   test_short_budgets_make_no_false_claim);
  g_test_add_func ("/puzzle/solver/large-boards-are-short", test_large_boards_are_short);
  g_test_add_func ("/puzzle/solver/a-narrow-beam-is-steady", test_a_narrow_beam_is_steady);
  g_test_add_func ("/puzzle/solver/answers-even-when-cancelled", test_answers_even_when_cancelled);
  g_test_add_func ("/puzzle/solver/exchanged-corners", test_exchanged_corners);
  g_test_add_func ("/puzzle/solver/solutions-are-pinned", test_solutions_are_pinned);
  return g_test_run ();
}
