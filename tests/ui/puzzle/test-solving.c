#include "rd-puzzle-test-ui.h"
#include "rd-settings.h"

static void
test_hints (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (RD_PUZZLE_TEST_EXAMPLE);

  while (!rd_puzzle_game_is_solved (game_of (window)))
    {
      rd_test_keys ("h");
      rd_wait_until (rd_puzzle_advisor_get_hint (advisor_of (window)) != RD_PUZZLE_HOLE);
      rd_puzzle_test_click (window, rd_puzzle_advisor_get_hint (advisor_of (window)));
    }
  rd_assert_contains (rd_test_get_text (rd_test_wait_for_dialog (window)), "6 clicks");
}

static void
test_first_hint_asks (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  RdPuzzleAdvisor *advisor = advisor_of (window);

  rd_test_keys ("minus h");
  rd_test_answer_by_keys (window, "Escape");
  g_assert_false (rd_test_is_practice (window));

  rd_test_keys ("h");
  rd_test_answer (window, "Hint");
  rd_wait_until (rd_puzzle_advisor_get_hint (advisor) != RD_PUZZLE_HOLE);
  g_assert_true (rd_test_is_practice (window));
}

static void
note_text (GString *seen, GParamSpec *pspec, GtkLabel *label)
{
  g_string_append (seen, gtk_label_get_text (label));
}

static void
test_solve_shows_progress (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open ("1 2 3 4/6 7 11 8/5 10 14 12/9 13 0 15");
  g_autoptr (GString) seen = g_string_new (NULL);

  g_signal_connect_swapped (rd_test_find (window, GTK_TYPE_LABEL, "Practice"), "notify::label",
                            G_CALLBACK (note_text), seen);
  rd_test_menu (RD_WINDOW (window), "Move", "Solve", NULL);
  rd_wait_until (strstr (seen->str, "Preparing ") != NULL);
  rd_wait_until (rd_puzzle_game_is_solved (game_of (window)));

  GtkWindow *alert = rd_test_wait_for_dialog (window);

  rd_assert_contains (rd_test_get_text (alert), "4 clicks");
  rd_wait_until (rd_test_shows (alert, "Par: 4, the fewest possible"));
  rd_test_reset ();
}

static void
start_solving (RdPuzzleWindow *window)
{
  guint clicks = rd_puzzle_game_get_clicks (game_of (window));

  rd_test_menu (RD_WINDOW (window), "Move", "Solve", NULL);
  if (!rd_test_is_practice (window))
    rd_test_answer (window, "Solve");
  rd_wait_until (rd_puzzle_game_get_clicks (game_of (window)) > clicks);
  g_assert_true (rd_puzzle_autoplay_is_playing (autoplay_of (window)));
}

static void
test_interrupting (void)
{
  static const char *const keys[] = { "Escape", "Left", "ctrl+z", "ctrl+n" };
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);

  rd_test_keys ("plus plus");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      start_solving (window);
      g_assert_true (rd_test_is_practice (window));
      rd_test_keys (keys[i]);
      g_assert_false (rd_puzzle_autoplay_is_playing (autoplay_of (window)));
      g_assert_cmpint (rd_puzzle_advisor_get_hint (advisor_of (window)), ==, RD_PUZZLE_HOLE);
    }

  start_solving (window);
  rd_test_click (GTK_WIDGET (view_of (window)));
  g_assert_false (rd_puzzle_autoplay_is_playing (autoplay_of (window)));

  start_solving (window);
  rd_test_menu (RD_WINDOW (window), "Puzzle", "Records", NULL);
  rd_test_wait_for_dialog (window);
  g_assert_false (rd_puzzle_autoplay_is_playing (autoplay_of (window)));
}

static void
test_unproven_par (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);

  rd_test_keys ("plus");
  rd_puzzle_test_finish (game_of (window));
  rd_wait_until (rd_test_shows (rd_test_wait_for_dialog (window), ", the best found"));
}

static void
test_resizing_and_closing_during_a_search (void)
{
  static const char *const actions[] = { "solve",   "larger",  "hint", "larger", "solve",
                                         "smaller", "smaller", "hint", "solve" };
  RdPuzzleWindow *window = rd_puzzle_test_open (RD_PUZZLE_TEST_HARDEST);
  RdPuzzleAdvisor *advisor = advisor_of (window);
  g_autoptr (GSettings) settings = rd_settings_new (NULL);

  g_settings_set_boolean (settings, "ask-before-help", FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_action_group_activate_action (G_ACTION_GROUP (window), actions[i], NULL);
  g_assert_true (rd_puzzle_advisor_is_thinking (advisor));
  g_object_add_weak_pointer (G_OBJECT (advisor), (gpointer *) &advisor);
  gtk_widget_destroy (GTK_WIDGET (window));
  g_assert_null (advisor);

  /* The abandoned searches come back while this window waits for its own. */
  window = RD_PUZZLE_WINDOW (rd_test_open ("puzzle"));
  rd_test_keys ("minus h");
  rd_wait_until (rd_puzzle_advisor_get_hint (advisor_of (window)) != RD_PUZZLE_HOLE);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/puzzle/solving/hints", test_hints);
  g_test_add_func ("/puzzle/solving/solve-shows-progress", test_solve_shows_progress);
  g_test_add_func ("/puzzle/solving/interrupting", test_interrupting);
  g_test_add_func ("/puzzle/solving/unproven-par", test_unproven_par);
  g_test_add_func ("/puzzle/solving/resizing-and-closing-during-a-search",
                   test_resizing_and_closing_during_a_search);
  g_test_add_func ("/puzzle/solving/first-hint-asks", test_first_hint_asks);
  return rd_test_ui_run ();
}
