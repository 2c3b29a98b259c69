#include "rd-puzzle-records.h"
#include "rd-puzzle-test.h"

static void
count_call (int *count)
{
  ++*count;
}

static void
test_example (void)
{
  static const int tiles[] = { 6, 5, 8, 6, 5, 8 };
  g_autoptr (RdPuzzleGame) game = rd_puzzle_test_game (RD_PUZZLE_TEST_EXAMPLE);
  int moves = 0;
  int solves = 0;

  g_signal_connect_swapped (game, "moved", G_CALLBACK (count_call), &moves);
  g_signal_connect_swapped (game, "ended", G_CALLBACK (count_call), &solves);
  g_assert_false (rd_puzzle_game_click (game, 4));
  g_assert_false (rd_puzzle_game_is_under_way (game));
  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    {
      g_assert_cmpint (solves, ==, 0);
      g_assert_true (rd_puzzle_game_click (game, tiles[i]));
      g_assert_cmpint (rd_puzzle_game_is_under_way (game), ==, i < 5);
    }
  g_assert_false (rd_puzzle_game_click (game, 8));

  g_assert_cmpuint (rd_puzzle_game_get_clicks (game), ==, 6);
  g_assert_cmpint (moves, ==, 6);
  g_assert_cmpint (solves, ==, 1);
}

static void
test_undo_and_redo (void)
{
  g_autoptr (RdPuzzleGame) game = rd_puzzle_test_game (RD_PUZZLE_TEST_EXAMPLE);

  rd_puzzle_game_click (game, 6);
  rd_puzzle_game_click (game, 5);
  for (int i = 0; i < 3; i++)
    rd_puzzle_game_undo (game);
  rd_puzzle_test_assert_board (rd_puzzle_game_get_board (game), RD_PUZZLE_TEST_EXAMPLE);
  g_assert_cmpuint (rd_puzzle_game_get_clicks (game), ==, 0);

  rd_puzzle_game_redo (game);
  rd_puzzle_test_assert_board (rd_puzzle_game_get_board (game), "1 2 3/4 6 8/7 0 5");
  g_assert_true (rd_puzzle_game_can_redo (game));
  rd_puzzle_game_click (game, 7);
  g_assert_false (rd_puzzle_game_can_redo (game));
  rd_puzzle_game_redo (game);
  g_assert_cmpuint (rd_puzzle_game_get_clicks (game), ==, 2);
}

static void
test_start_over (void)
{
  g_autoptr (RdPuzzleGame) game = rd_puzzle_test_game (RD_PUZZLE_TEST_EXAMPLE);

  rd_puzzle_game_click (game, 6);
  rd_puzzle_game_add_time (game, G_MAXINT64);
  g_assert_cmpint (rd_puzzle_game_get_milliseconds (game), ==, RD_PUZZLE_MAX_MILLISECONDS);
  rd_game_start (RD_GAME (game), RD_PUZZLE_TEST_EXAMPLE, NULL);

  rd_puzzle_test_assert_board (rd_puzzle_game_get_board (game), RD_PUZZLE_TEST_EXAMPLE);
  g_assert_cmpuint (rd_puzzle_game_get_clicks (game), ==, 0);
  g_assert_cmpint (rd_puzzle_game_get_milliseconds (game), ==, 0);
  g_assert_false (rd_puzzle_game_can_redo (game));
}

/* Solves one and the same board, after wasting twice @detours clicks. */
static RdPuzzleNewRecords
play (RdPuzzleRecords *records, int detours, gint64 milliseconds)
{
  static gint64 attempt;
  g_autoptr (RdPuzzleGame) game = rd_puzzle_game_new (0);

  rd_game_start (RD_GAME (game), "0 1/3 2", NULL);
  for (int i = 0; i < 2 * detours; i++)
    rd_puzzle_game_click (game, 3);
  rd_puzzle_game_add_time (game, milliseconds);
  rd_puzzle_test_finish (game);
  rd_puzzle_records_enter (RD_SAVEABLE (records), RD_GAME (game), ++attempt, 0);
  return rd_puzzle_records_get_held (records, 2, attempt);
}

static void
test_records (void)
{
  g_autoptr (RdPuzzleRecords) records = RD_PUZZLE_RECORDS (rd_puzzle_records_new ());
  RdPuzzleNewRecords broken = play (records, 2, 5000);
  guint clicks = rd_puzzle_records_get (records, 2)->clicks;

  g_assert_true (broken.fewest_clicks && broken.best_time);
  broken = play (records, 2, 5000);
  g_assert_false (broken.fewest_clicks || broken.best_time);
  broken = play (records, 3, 4000);
  g_assert_true (!broken.fewest_clicks && broken.best_time);
  broken = play (records, 1, 9000);
  g_assert_true (broken.fewest_clicks && !broken.best_time);

  g_assert_cmpuint (rd_puzzle_records_get (records, 2)->clicks, ==, clicks - 2);
  g_assert_cmpint (rd_puzzle_records_get (records, 2)->milliseconds, ==, 4000);
  g_assert_null (rd_puzzle_records_get (records, 3));
}

static void
note_outcome (RdOutcome *outcome, const RdResult *result)
{
  *outcome = result->outcome;
}

static void
test_start_and_moves (void)
{
  static const char *const moves[] = { "U2", "L", "D", "R", "U", "L", NULL };
  static const char *const illegal[] = { "", "D", "U3", "U0", "U-1", "X", "U2 ", "U99999999999" };
  g_autoptr (RdGame) game = RD_GAME (rd_puzzle_game_new (0));
  RdOutcome outcome = RD_OUTCOME_PLAYING;

  g_signal_connect_swapped (game, "ended", G_CALLBACK (note_outcome), &outcome);
  g_assert_false (rd_game_start (game, "2 1/3 0", NULL));
  g_assert_true (rd_game_start (game, RD_PUZZLE_TEST_EXAMPLE, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (illegal); i++)
    g_assert_false (rd_game_play (game, illegal[i]));
  g_assert_true (rd_game_play (game, "u1"));
  g_assert_cmpint (outcome, ==, RD_OUTCOME_PLAYING);

  rd_game_start (game, RD_PUZZLE_TEST_EXAMPLE, NULL);
  for (gsize i = 0; moves[i] != NULL; i++)
    g_assert_true (rd_game_play (game, moves[i]));
  g_assert_cmpint (outcome, ==, RD_OUTCOME_WON);

  g_autofree char *start = rd_game_get_start (game);
  g_auto (GStrv) made = rd_game_get_moves (game);

  g_assert_cmpstr (start, ==, RD_PUZZLE_TEST_EXAMPLE);
  g_assert_cmpstrv (made, moves);
}

/* Any solution, pushed a tile at a time, takes no more clicks than it has. */
static void
test_pushing_reaches_par (void)
{
  g_autoptr (RdPuzzleGame) game = rd_puzzle_game_new (0);
  const RdPuzzleBoard *board = rd_puzzle_game_get_board (game);

  for (int size = RD_PUZZLE_MIN_SIZE; size <= 6; size++)
    {
      RdPuzzleBudget budget = rd_puzzle_budget_for_work (10000, NULL);
      int pushes = 0;

      rd_puzzle_game_scramble (game, size, size);
      g_autoptr (RdPuzzleSolution) solution = rd_puzzle_solve (board, NULL, &budget);

      for (guint i = 0; i < solution->tiles->len; i++)
        for (int cell = rd_puzzle_board_find (board, solution->tiles->data[i]); board->hole != cell;
             pushes++)
          rd_puzzle_game_push (
              game, rd_puzzle_board_reach (board, rd_puzzle_board_get_direction (board, cell), 1));
      g_assert_true (rd_puzzle_game_is_solved (game));
      g_assert_cmpuint (rd_puzzle_game_get_clicks (game), ==, solution->tiles->len);
      g_assert_cmpint (rd_puzzle_game_count_tiles_moved (game), ==, pushes);
    }
}

static void
add_a_second (RdPuzzleGame *game)
{
  rd_puzzle_game_add_time (game, 1000);
}

static void
test_click_times (void)
{
  g_autoptr (RdPuzzleGame) game = rd_puzzle_test_game (RD_PUZZLE_TEST_EXAMPLE);

  rd_puzzle_game_click (game, 6);
  rd_puzzle_game_add_time (game, 250);
  g_signal_connect (game, "moved", G_CALLBACK (add_a_second), NULL);
  rd_puzzle_game_click (game, 5);
  rd_puzzle_game_push (game, 8);
  rd_puzzle_test_assert_times (game, "0 1250 2250");
  rd_puzzle_game_push (game, 3);
  rd_puzzle_test_assert_times (game, "0 1250 3250");
  rd_puzzle_game_undo (game);
  rd_puzzle_test_assert_times (game, "0 1250");
  rd_puzzle_game_redo (game);
  rd_puzzle_test_assert_times (game, "0 1250 5250");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/game/example", test_example);
  g_test_add_func ("/puzzle/game/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/puzzle/game/start-over", test_start_over);
  g_test_add_func ("/puzzle/game/records", test_records);
  g_test_add_func ("/puzzle/game/start-and-moves", test_start_and_moves);
  g_test_add_func ("/puzzle/game/pushing-reaches-par", test_pushing_reaches_par);
  g_test_add_func ("/puzzle/game/click-times", test_click_times);
  return g_test_run ();
}
