#include "rd-puzzle-test.h"
#include "rd-puzzle-words.h"

static void
assert_says (char *sentence, const char *expected)
{
  g_assert_cmpstr (sentence, ==, expected);
  g_free (sentence);
}

static void
test_board (void)
{
  RdPuzzleBoard board = rd_puzzle_test_board (RD_PUZZLE_TEST_EXAMPLE);

  assert_says (rd_puzzle_describe_board (&board),
               "Row 1: 1, hole, 3. Row 2: 4, 2, 8. Row 3: 7, 6, 5.");
  assert_says (rd_puzzle_describe_row (&board, 3), "There is no row 4.");
  assert_says (rd_puzzle_describe_tile (&board, 8), "8 is in row 2, column 3.");
  assert_says (rd_puzzle_describe_tile (&board, 9), "There is no tile 9.");
  assert_says (rd_puzzle_describe_hint (&board, 6), "Slide 2 tiles up: click 6.");

  rd_puzzle_board_click (&board, 6);
  assert_says (rd_puzzle_describe_slide (&board, 1), "2, 6 slid up; hole in row 3, column 2.");
  rd_puzzle_board_click (&board, 7);
  assert_says (rd_puzzle_describe_slide (&board, 7), "7 slid right; hole in row 3, column 1.");
}

static void
test_aims (void)
{
  static const char *const cases[][3] = {
    { "1 5 2/4 0 8/7 6 3", "Keep 2 in the corner, and bring 3 below it.",
      "3 goes from row 3, column 3, to row 2, column 3." },
    { "1 2 3/7 0 5/4 6 8", "4 and 7 are the wrong way round, so take 7 away to the right.",
      "7 goes from row 2, column 1, to row 3, column 3." },
    { "1 2/0 3", "Slide 1, 2 and 3 round in a circle until they are home.",
      "1 is in row 1, column 1." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const RdPuzzleBoard board = rd_puzzle_test_board (cases[i][0]);
      RdPuzzleAim aim = { RD_PUZZLE_AIM_NONE };

      rd_puzzle_aim_update (&aim, &board);
      assert_says (rd_puzzle_describe_aim (&aim), cases[i][1]);
      assert_says (rd_puzzle_describe_marks (&aim, &board), cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/words/board", test_board);
  g_test_add_func ("/puzzle/words/aims", test_aims);
  return g_test_run ();
}
