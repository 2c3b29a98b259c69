#include "rd-puzzle-records.h"
#include "rd-puzzle-test.h"

static void
assert_frozen_game (RdPuzzleGame *game)
{
  rd_puzzle_test_assert_board (rd_puzzle_game_get_start (game), RD_PUZZLE_TEST_EXAMPLE);
  rd_puzzle_test_assert_board (rd_puzzle_game_get_board (game), "1 2 3/4 6 0/7 5 8");
  g_assert_cmpuint (rd_puzzle_game_get_clicks (game), ==, 3);
  g_assert_cmpint (rd_puzzle_game_get_milliseconds (game), ==, 83250);

  rd_puzzle_game_redo (game);
  rd_puzzle_game_redo (game);
  g_assert_true (rd_puzzle_game_click (game, 8));
  g_assert_true (rd_puzzle_game_is_solved (game));
}

static void
test_frozen_game (void)
{
  g_autoptr (RdPuzzleGame) game = rd_puzzle_game_new (0);

  rd_test_open_frozen (RD_SAVEABLE (game));
  rd_puzzle_test_assert_times (game, "0 1250 1890");
  assert_frozen_game (game);
}

static void
test_version_1 (void)
{
  g_autoptr (RdPuzzleGame) game = rd_puzzle_game_new (0);
  g_autofree char *text = rd_test_read_source ("tests/saved/v1/puzzle.txt");

  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (game), text, strlen (text), NULL));
  rd_puzzle_test_assert_times (game, "0 41625 83250");
  assert_frozen_game (game);
}

static void
test_longest_game (void)
{
  g_autoptr (RdPuzzleGame) game = rd_puzzle_game_new (0);
  g_autoptr (RdPuzzleGame) copy = rd_puzzle_game_new (0);
  RdPuzzleBoard board = rd_puzzle_board_solved (RD_PUZZLE_MAX_SIZE);

  rd_puzzle_board_click (&board, 10);
  rd_puzzle_game_set_up (game, &board);
  while (rd_puzzle_game_click (game, 10))
    rd_puzzle_game_add_time (game, 12345);
  g_assert_cmpuint (rd_puzzle_game_get_clicks (game), ==, RD_PUZZLE_MAX_CLICKS);

  g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (game));

  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (copy), text, strlen (text), NULL));
}

static void
test_frozen_records (void)
{
  g_autoptr (RdPuzzleRecords) records = RD_PUZZLE_RECORDS (rd_puzzle_records_new ());

  rd_test_open_frozen (RD_SAVEABLE (records));
  g_assert_cmpuint (rd_puzzle_records_get (records, 2)->clicks, ==, 1);
  g_assert_null (rd_puzzle_records_get (records, 3));
  g_assert_cmpuint (rd_puzzle_records_get (records, 4)->clicks, ==, 58);
  g_assert_cmpint (rd_puzzle_records_get (records, 10)->milliseconds, ==, 3723400);
}

static void
test_impossible (void)
{
  static const char *const faults[][2] = {
    { "start", "3 0 1/4 2 8/7 6 5" },
    { "start", "1 0 3/4 2 8" },
    { "start", NULL },
    { "clicks", "6 7 8" },
    { "clicks", "6 0" },
    { "clicks", "6 5 8 6 5 8 8" },
    { "clicks", "6" },
    { "undone", "6" },
    { "undone", "-1" },
    { "milliseconds", "-1" },
    { "milliseconds", "3600000000" },
    { "dealt", "perhaps" },
    { "pauses", NULL },
    { "pauses", "0 1" },
    { "pauses", "0 1 2 3" },
    { "pauses", "0 83250 1" },
  };
  g_autoptr (RdPuzzleGame) game = rd_puzzle_game_new (0);
  g_autoptr (RdPuzzleRecords) records = RD_PUZZLE_RECORDS (rd_puzzle_records_new ());

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    rd_test_assert_impossible (RD_SAVEABLE (game), "Game", faults[i][0], faults[i][1]);
  rd_test_assert_impossible (RD_SAVEABLE (records), "Size 4", "clicks", "0");
  rd_test_assert_impossible (RD_SAVEABLE (records), "Size 10", "milliseconds", NULL);
}

static void
test_any_game_survives (void)
{
  g_autoptr (RdPuzzleGame) game = rd_puzzle_game_new (0);
  g_autoptr (RdPuzzleGame) copy = rd_puzzle_game_new (0);
  RdRandom random = rd_random_seeded (4);

  for (int step = 0; step < 3000; step++)
    {
      int size = rd_puzzle_game_get_size (game);

      if (step % 100 == 0)
        rd_puzzle_game_scramble (game, RD_PUZZLE_MIN_SIZE + step / 100 % 9, step);
      else if (rd_random_below (&random, 20) == 0)
        rd_puzzle_game_undo (game);
      else if (rd_puzzle_game_push (game, (int) rd_random_below (&random, size * size)))
        rd_puzzle_game_add_time (game, step);

      g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (game));
      g_assert_true (rd_saveable_from_text (RD_SAVEABLE (copy), text, strlen (text), NULL));
      g_autofree char *again = rd_saveable_to_text (RD_SAVEABLE (copy));

      g_assert_cmpstr (again, ==, text);
      g_assert_true (
          rd_puzzle_board_equal (rd_puzzle_game_get_board (game), rd_puzzle_game_get_board (copy)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/saved/frozen-game", test_frozen_game);
  g_test_add_func ("/puzzle/saved/frozen-records", test_frozen_records);
  g_test_add_func ("/puzzle/saved/impossible", test_impossible);
  g_test_add_func ("/puzzle/saved/any-game-survives", test_any_game_survives);
  g_test_add_func ("/puzzle/saved/version-1", test_version_1);
  g_test_add_func ("/puzzle/saved/longest-game", test_longest_game);
  return g_test_run ();
}
