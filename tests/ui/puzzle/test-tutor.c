#include "rd-puzzle-test-ui.h"

#define START "1 5 2/4 0 8/7 6 3"

static void
note_speech (GString *speech, const char *text)
{
  g_string_assign (speech, text);
}

static RdPuzzleWindow *
open_ranked (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);

  rd_test_deal (RD_GAME (game_of (window)), START);
  return window;
}

static void
test_is_help (void)
{
  RdPuzzleWindow *window = open_ranked ();

  rd_test_keys ("t");
  rd_test_answer (window, "Cancel");
  g_assert_false (rd_test_is_practice (window) || rd_test_shows (window, "Keep 2"));

  rd_test_keys ("t");
  rd_test_answer (window, "Tutor");
  g_assert_true (rd_test_is_practice (window));
  rd_wait_until (rd_test_shows (window, "Keep 2 in the corner, and bring 3 below it."));

  gtk_widget_destroy (GTK_WIDGET (window));
  window = RD_PUZZLE_WINDOW (rd_test_open ("puzzle"));
  g_assert_true (rd_test_shows (window, "Keep 2"));

  rd_test_keys ("ctrl+n");
  g_assert_false (rd_test_is_practice (window) || rd_test_shows (window, "H shows"));
}

static void
test_speaks_what_is_new (void)
{
  static const char *const turns[][2] = {
    { "t", "Keep 2 in the corner, and bring 3 below it. "
           "3 goes from row 3, column 3, to row 2, column 3." },
    { "Left", "8 slid left; hole in row 2, column 3." },
    { "h", "Slide 1 tile up: click 3." },
    { "Down", "2 slid down; hole in row 1, column 3. 2 and 3 go in as a pair, so park 2 in the "
              "corner, where 3 belongs. 2 goes from row 2, column 3, to row 1, column 3." },
    { "Right Up Left", "2 slid left; hole in row 2, column 3. 2 is in row 2, column 2." },
    { "t", "The tutor has left." },
  };
  RdPuzzleWindow *window = rd_puzzle_test_open (START);
  g_autoptr (GString) speech = g_string_new (NULL);

  g_signal_connect_swapped (window, "announced", G_CALLBACK (note_speech), speech);
  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      rd_test_keys (turns[i][0]);
      rd_wait_until (g_str_has_suffix (speech->str, turns[i][1]));
    }
  rd_test_reset ();
}

static void
test_hints_finish_in_a_steady_window (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open ("1 3 2/4 0 5/7 6 8");
  RdPuzzleAdvisor *advisor = advisor_of (window);
  GtkAllocation first, now;

  rd_test_menu (RD_WINDOW (window), "Move", "Tutor", NULL);
  rd_wait_until (rd_test_shows (window, "wrong way round") &&
                 gtk_widget_get_allocated_width (GTK_WIDGET (view_of (window))) < 300);
  gtk_widget_get_allocation (GTK_WIDGET (view_of (window)), &first);
  while (!rd_puzzle_game_is_solved (game_of (window)))
    {
      rd_test_settle ();
      gtk_widget_get_allocation (GTK_WIDGET (view_of (window)), &now);
      g_assert_true (gdk_rectangle_equal (&first, &now));
      g_action_group_activate_action (G_ACTION_GROUP (window), "hint", NULL);
      g_assert_true (rd_puzzle_game_click (game_of (window), rd_puzzle_advisor_get_hint (advisor)));
      g_assert_cmpint (rd_puzzle_game_get_board (game_of (window))->cells[0], ==, 1);
    }
  rd_test_wait_for_dialog (window);
}

static void
dawdle (RdPuzzleWindow *window)
{
  rd_test_keys ("Up");
  g_assert_false (rd_test_shows (window, "Stuck?"));
  rd_puzzle_game_add_time (game_of (window), 600000);
  rd_test_keys ("Down");
}

static void
test_is_mentioned_once (void)
{
  RdPuzzleWindow *window = open_ranked ();

  dawdle (window);
  rd_wait_until (rd_test_shows (window, "Stuck?"));
  rd_test_keys ("Escape");
  rd_test_deal (RD_GAME (game_of (window)), "1 3 2/4 0 5/7 6 8");
  dawdle (window);
  g_assert_false (rd_test_shows (window, "Stuck?"));
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/puzzle/tutor/is-help", test_is_help);
  g_test_add_func ("/puzzle/tutor/speaks-what-is-new", test_speaks_what_is_new);
  g_test_add_func ("/puzzle/tutor/hints-finish-in-a-steady-window",
                   test_hints_finish_in_a_steady_window);
  g_test_add_func ("/puzzle/tutor/is-mentioned-once", test_is_mentioned_once);
  return rd_test_ui_run ();
}
