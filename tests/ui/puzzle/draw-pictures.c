#include "rd-puzzle-test-ui.h"

static void
save (gpointer widget, const char *name)
{
  g_autofree char *path = g_strdup_printf ("help/C/figures/puzzle-%s.png", name);

  rd_test_settle ();
  rd_test_save_picture (widget, 1, path);
}

static RdPuzzleWindow *
open_small (const char *position)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (position);

  gtk_window_resize (GTK_WINDOW (window), 320, 373);
  rd_wait_until (gtk_widget_get_allocated_height (GTK_WIDGET (window)) == 373);
  return window;
}

static void
draw_window (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);

  rd_puzzle_game_scramble (game_of (window), 4, 1990);

  RdPuzzleBudget budget = rd_puzzle_budget_for_work (100000, NULL);
  g_autoptr (RdPuzzleSolution) solution =
      rd_puzzle_solve (rd_puzzle_game_get_board (game_of (window)), NULL, &budget);

  for (int i = 0; i < 21; i++)
    rd_puzzle_game_click (game_of (window), solution->tiles->data[i]);
  rd_puzzle_game_add_time (game_of (window), 37000);
  rd_puzzle_clock_set_attended (rd_puzzle_window_get_clock (window), FALSE);
  rd_wait_until (!rd_puzzle_view_is_moving (view_of (window)));
  save (window, "window");
}

static void
draw_example (void)
{
  RdPuzzleWindow *window = open_small (RD_PUZZLE_TEST_EXAMPLE);

  save (view_of (window), "example");
  rd_puzzle_advisor_request_hint (rd_puzzle_window_get_advisor (window), RD_PUZZLE_EFFORT_QUICK);
  rd_wait_until (!rd_puzzle_advisor_is_thinking (rd_puzzle_window_get_advisor (window)));
  save (view_of (window), "hint");

  rd_puzzle_game_click (game_of (window), 6);
  rd_puzzle_game_add_time (game_of (window), 4200);
  rd_puzzle_test_finish (game_of (window));
  rd_wait_until (rd_puzzle_game_get_par (game_of (window)) != NULL);
  save (rd_test_wait_for_dialog (window), "solved");
}

static void
draw_colours (void)
{
  RdPuzzleWindow *window =
      open_small ("1 2 3 4 5 6/7 8 9 10 11 12/13 27 20 34 16 23/19 15 33 0 29 14/"
                  "25 35 18 26 21 32/31 22 30 17 28 24");

  g_object_set (view_of (window), "coloured", TRUE, NULL);
  save (view_of (window), "colours");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/puzzle/pictures/window", draw_window);
  g_test_add_func ("/puzzle/pictures/example", draw_example);
  g_test_add_func ("/puzzle/pictures/colours", draw_colours);
  return rd_test_ui_run ();
}
