#include "rd-puzzle-aim.h"
#include "rd-puzzle-test.h"

#include <math.h>

static void
test_goal (void)
{
  RdPuzzleBoard board = rd_puzzle_board_solved (3);

  rd_puzzle_test_assert_board (&board, "1 2 3/4 5 6/7 8 0");
  g_assert_true (rd_puzzle_board_is_solved (&board));
}

static void
test_a_click_slides_the_line (void)
{
  RdPuzzleBoard board = rd_puzzle_board_solved (4);

  g_assert_true (rd_puzzle_board_click (&board, 13));
  rd_puzzle_test_assert_board (&board, "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
  g_assert_true (rd_puzzle_board_click (&board, 5));
  rd_puzzle_test_assert_board (&board, "1 2 3 4/0 6 7 8/5 10 11 12/9 13 14 15");
  g_assert_true (rd_puzzle_board_click (&board, 7));
  rd_puzzle_test_assert_board (&board, "1 2 3 4/6 7 0 8/5 10 11 12/9 13 14 15");
  g_assert_true (rd_puzzle_board_click (&board, 14));
  rd_puzzle_test_assert_board (&board, "1 2 3 4/6 7 11 8/5 10 14 12/9 13 0 15");
}

static void
test_other_clicks_do_nothing (void)
{
  static const int tiles[] = { 4, 8, 7, 5, RD_PUZZLE_HOLE, 9, -1, 257 };
  RdPuzzleBoard board = rd_puzzle_test_board (RD_PUZZLE_TEST_EXAMPLE);

  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    g_assert_false (rd_puzzle_board_click (&board, tiles[i]));
  rd_puzzle_test_assert_board (&board, RD_PUZZLE_TEST_EXAMPLE);
}

static void
test_directions (void)
{
  RdPuzzleBoard board = rd_puzzle_test_board ("1 2 3 4/6 7 0 8/5 10 11 12/9 13 14 15");
  RdPuzzleBoard goal = rd_puzzle_board_solved (4);

  g_assert_cmpint (rd_puzzle_board_pick (&board, RD_PUZZLE_LEFT, FALSE), ==, 8);
  g_assert_cmpint (rd_puzzle_board_pick (&board, RD_PUZZLE_RIGHT, FALSE), ==, 7);
  g_assert_cmpint (rd_puzzle_board_pick (&board, RD_PUZZLE_RIGHT, TRUE), ==, 6);
  g_assert_cmpint (rd_puzzle_board_pick (&board, RD_PUZZLE_UP, FALSE), ==, 11);
  g_assert_cmpint (rd_puzzle_board_pick (&board, RD_PUZZLE_UP, TRUE), ==, 14);
  g_assert_cmpint (rd_puzzle_board_pick (&board, RD_PUZZLE_DOWN, TRUE), ==, 3);
  g_assert_cmpint (rd_puzzle_board_pick (&goal, RD_PUZZLE_LEFT, TRUE), ==, RD_PUZZLE_HOLE);
  g_assert_cmpint (rd_puzzle_board_pick (&goal, RD_PUZZLE_UP, FALSE), ==, RD_PUZZLE_HOLE);
}

static void
test_groups (void)
{
  static const int groups[] = { 0, 0, 0, 0, 1, 2, 2, 2, 1, 3, 4, 4, 1, 3, 5 };

  for (int tile = 1; tile <= 15; tile++)
    g_assert_cmpint (rd_puzzle_tile_group (4, tile), ==, groups[tile - 1]);
}

/* Solving them is the evidence, as it owes nothing to the parity rule that chose them. */
static void
test_scrambles_are_solvable (void)
{
  RdRandom random = rd_random_seeded (1);

  for (int size = RD_PUZZLE_MIN_SIZE; size <= RD_PUZZLE_MAX_SIZE; size++)
    for (int i = 0; i < 1000 / (size * size * size); i++)
      {
        RdPuzzleBoard board = rd_puzzle_board_scrambled (size, &random);
        RdPuzzleAim aim = { RD_PUZZLE_AIM_NONE };

        g_assert_false (rd_puzzle_board_is_solved (&board));
        for (int click = 0; !rd_puzzle_board_is_solved (&board); click++)
          {
            g_assert_cmpint (click, <, (gint64) 4 * size * size * size);
            rd_puzzle_aim_update (&aim, &board);
            g_assert_true (rd_puzzle_board_click (&board, rd_puzzle_aim_get_click (&aim, &board)));
          }
      }
}

/* Pearson's test. Its statistic has the mean n - 1 and the variance 2 (n - 1). */
static void
assert_uniform (int size, int n_positions, int draws_each)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  RdRandom random = rd_random_seeded (2);
  GHashTableIter iter;
  gpointer count;

  for (int draw = 0; draw < n_positions * draws_each; draw++)
    {
      RdPuzzleBoard board = rd_puzzle_board_scrambled (size, &random);
      int code = 0;

      for (int cell = 0; cell < size * size; cell++)
        code = code * size * size + board.cells[cell];
      count = g_hash_table_lookup (counts, GINT_TO_POINTER (code));
      g_hash_table_insert (counts, GINT_TO_POINTER (code),
                           GINT_TO_POINTER (GPOINTER_TO_INT (count) + 1));
    }

  int never_drawn = n_positions - (int) g_hash_table_size (counts);
  double statistic = never_drawn * draws_each;

  g_hash_table_iter_init (&iter, counts);
  while (g_hash_table_iter_next (&iter, NULL, &count))
    statistic += pow (GPOINTER_TO_INT (count) - draws_each, 2) / draws_each;
  g_assert_cmpint (never_drawn, >=, 0);
  g_assert_cmpfloat_with_epsilon (statistic, n_positions - 1, 4 * sqrt (2 * (n_positions - 1)));
}

static void
test_scrambles_are_uniform (void)
{
  assert_uniform (2, 4 * 3 * 2 / 2 - 1, 10000);
  assert_uniform (3, 9 * 8 * 7 * 6 * 5 * 4 * 3 * 2 / 2 - 1, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/board/goal", test_goal);
  g_test_add_func ("/puzzle/board/a-click-slides-the-line", test_a_click_slides_the_line);
  g_test_add_func ("/puzzle/board/other-clicks-do-nothing", test_other_clicks_do_nothing);
  g_test_add_func ("/puzzle/board/directions", test_directions);
  g_test_add_func ("/puzzle/board/groups", test_groups);
  g_test_add_func ("/puzzle/board/scrambles-are-solvable", test_scrambles_are_solvable);
  g_test_add_func ("/puzzle/board/scrambles-are-uniform", test_scrambles_are_uniform);
  return g_test_run ();
}
