#include "rd-puzzle-test-ui.h"

GObject *
rd_puzzle_test_get_part (RdPuzzleWindow *window, const char *property)
{
  GObject *part;

  g_object_get (window, property, &part, NULL);
  g_object_unref (part);
  return part;
}

gboolean
rd_puzzle_test_is_moving (RdPuzzleWindow *window)
{
  gboolean moving;

  g_object_get (view_of (window), "moving", &moving, NULL);
  return moving;
}

/* The clock has a timer just while it runs. */
gboolean
rd_puzzle_test_is_timing (RdPuzzleWindow *window)
{
  return g_main_context_find_source_by_user_data (NULL, clock_of (window)) != NULL;
}

RdPuzzleWindow *
rd_puzzle_test_open (const char *position)
{
  rd_test_reset ();
  if (position != NULL)
    {
      g_autoptr (RdPuzzleGame) game = rd_puzzle_test_game (position);

      rd_test_store (RD_SAVEABLE (game));
    }
  return RD_PUZZLE_WINDOW (rd_test_open ("puzzle"));
}

GtkWidget *
rd_puzzle_test_get_gadget (RdPuzzleWindow *window, const char *name)
{
  GtkWidget *button = rd_test_find (window, GTK_TYPE_BUTTON, name);

  g_assert_nonnull (button);
  return button;
}

GtkWidget *
rd_puzzle_test_get_tile (RdPuzzleWindow *window, int tile)
{
  g_autofree char *name = g_strdup_printf ("Tile %d", tile);

  rd_test_settle ();
  return rd_puzzle_test_get_gadget (window, name);
}

void
rd_puzzle_test_click (RdPuzzleWindow *window, int tile)
{
  rd_test_click (rd_puzzle_test_get_tile (window, tile));
}

void
rd_puzzle_test_type_solution (RdPuzzleWindow *window)
{
  static const char *const arrows[] = { [RD_PUZZLE_LEFT] = "Left ",
                                        [RD_PUZZLE_RIGHT] = "Right ",
                                        [RD_PUZZLE_UP] = "Up ",
                                        [RD_PUZZLE_DOWN] = "Down " };
  RdPuzzleBoard board = *rd_puzzle_game_get_board (game_of (window));
  RdPuzzleBudget budget = rd_puzzle_budget_for_work (100000, NULL);
  g_autoptr (RdPuzzleSolution) solution = rd_puzzle_solve (&board, NULL, &budget);
  g_autoptr (GString) keys = g_string_new (NULL);

  for (guint i = 0; i < solution->tiles->len; i++)
    for (const int cell = rd_puzzle_board_find (&board, solution->tiles->data[i]);
         board.hole != cell;)
      {
        const RdPuzzleDirection way = rd_puzzle_board_get_direction (&board, cell);

        g_string_append (keys, arrows[way]);
        rd_puzzle_board_click (&board, rd_puzzle_board_pick (&board, way, FALSE));
      }
  rd_test_keys (g_strchomp (keys->str));
  rd_wait_until (rd_puzzle_game_is_solved (game_of (window)));
}

void
rd_puzzle_test_assert_game (RdPuzzleWindow *window, const char *position, guint clicks)
{
  rd_puzzle_test_assert_board (rd_puzzle_game_get_board (game_of (window)), position);
  g_assert_cmpuint (rd_puzzle_game_get_clicks (game_of (window)), ==, clicks);
}
