#include "rd-puzzle-test.h"

#include <glib/gstdio.h>

GArray *
rd_puzzle_test_read_table (const char *name)
{
  g_autofree char *path = g_build_filename ("tests", "puzzle", "data", name, NULL);
  g_autofree char *text = rd_test_read_source (path);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  GArray *cases = g_array_new (FALSE, FALSE, sizeof (RdPuzzleTestCase));

  for (int i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) columns = g_strsplit (lines[i], "\t", 2);
      RdPuzzleTestCase row = { rd_puzzle_test_board (columns[0]),
                               g_ascii_strtoull (columns[1], NULL, 10) };

      g_array_append_val (cases, row);
    }
  g_assert_cmpuint (cases->len, >, 0);
  return cases;
}

RdPuzzleBoard
rd_puzzle_test_board (const char *position)
{
  g_autoptr (GError) error = NULL;
  RdPuzzleBoard board;

  rd_puzzle_position_parse (position, -1, &board, &error);
  g_assert_no_error (error);
  return board;
}

RdPuzzleGame *
rd_puzzle_test_game (const char *position)
{
  RdPuzzleGame *game = rd_puzzle_game_new (0);
  RdPuzzleBoard board = rd_puzzle_test_board (position);

  rd_puzzle_game_set_up (game, &board);
  return game;
}

void
rd_puzzle_test_finish (RdPuzzleGame *game)
{
  RdPuzzleBudget budget = rd_puzzle_budget_for_work (100000, NULL);
  g_autoptr (RdPuzzleSolution) solution =
      rd_puzzle_solve (rd_puzzle_game_get_board (game), NULL, &budget);

  for (guint i = 0; i < solution->tiles->len; i++)
    g_assert_true (rd_puzzle_game_click (game, solution->tiles->data[i]));
  g_assert_true (rd_puzzle_game_is_solved (game));
}

void
rd_puzzle_test_assert_board (const RdPuzzleBoard *board, const char *position)
{
  g_autofree char *text = rd_puzzle_position_format (board);

  g_assert_cmpstr (text, ==, position);
  g_assert_cmpint (board->cells[board->hole], ==, RD_PUZZLE_HOLE);
}

void
rd_puzzle_test_assert_times (RdPuzzleGame *game, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) times = rd_game_get_times (RD_GAME (game));

  for (guint i = 0; i < times->len; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? " " : "", g_array_index (times, guint32, i));
  g_assert_cmpstr (text->str, ==, expected);
}

void
rd_puzzle_test_assert_solves (RdPuzzleBoard board, const GByteArray *tiles)
{
  for (guint i = 0; i < tiles->len; i++)
    {
      g_assert_false (rd_puzzle_board_is_solved (&board));
      g_assert_true (rd_puzzle_board_click (&board, tiles->data[i]));
    }
  g_assert_true (rd_puzzle_board_is_solved (&board));
}

RdPuzzleTestCache *
rd_puzzle_test_cache_new (void)
{
  g_autofree char *folder = g_dir_make_tmp ("retrodesk-XXXXXX", NULL);

  g_assert_nonnull (folder);
  return g_build_filename (folder, "tables", NULL);
}

void
rd_puzzle_test_cache_free (RdPuzzleTestCache *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_unlink (path);
  g_rmdir (folder);
  g_free (path);
}
