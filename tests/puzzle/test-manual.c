/* Plays the example in the manual as it is printed. */

#include "rd-puzzle-test.h"

static GMatchInfo *
find_all (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  GMatchInfo *match = NULL;

  g_assert_true (g_regex_match (regex, text, 0, &match));
  return match;
}

static void
test_worked_example (void)
{
  g_autofree char *page = rd_test_read_source ("help/C/puzzle.md");
  g_autoptr (GMatchInfo) start = find_all (page, "^Start from `(.*?)`");
  g_autoptr (GMatchInfo) row = find_all (page, "^\\| \\d+ \\| (\\d+) \\|.*\\| `(.*)` \\|$");
  g_autofree char *position = g_match_info_fetch (start, 1);
  g_autoptr (RdPuzzleGame) game = rd_puzzle_test_game (position);

  for (; g_match_info_matches (row); g_match_info_next (row, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (row);

      g_assert_true (rd_puzzle_game_click (game, (int) g_ascii_strtoll (parts[1], NULL, 10)));
      rd_puzzle_test_assert_board (rd_puzzle_game_get_board (game), parts[2]);
    }
  g_assert_true (rd_puzzle_game_is_solved (game));
  g_assert_cmpuint (rd_puzzle_game_get_clicks (game), ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/manual/worked-example", test_worked_example);
  return g_test_run ();
}
