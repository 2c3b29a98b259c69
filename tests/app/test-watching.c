/* Watching, playing on, bringing back and pasting, in each game's own window. */
#include "rd-game-window.h"
#include "rd-logbook-window.h"
#include "rd-test-games.h"
#include "rd-test-ui.h"

typedef struct
{
  const char *window;
  const char *watched; /* A code of at least four moves */
  const char *own;     /* The start of the game in progress, and one move in it */
  const char *own_move;
  const char *third_move; /* Of the watched game */
} Game;

static const Game games[RD_N_KINDS] = {
  { "hp41", "zot:0.35455565@2:A8 A8 A4 E8", "0.123@1", "E8", "A4" },
  { "daleks", "daleks:1993@23:ttst", "7", "t", "s" },
  { "puzzle", "puzzle:1 0 3/4 2 8/7 6 5:ULUR", "8 6 7/2 5 4/3 0 1", "D", "U" },
};

static char *
get_code (RdWindow *window)
{
  g_autoptr (RdCode) code = rd_code_from_game (rd_test_get_game (window));

  return rd_code_format (code);
}

static char *
get_state (RdWindow *window)
{
  return rd_saveable_to_text (RD_SAVEABLE (rd_test_get_game (window)));
}

static RdResult
get_result (RdWindow *window)
{
  return rd_game_get_result (rd_test_get_game (window));
}

static const GArray *
get_entries (RdWindow *window)
{
  return rd_logbook_get_entries (rd_test_get_logbook (window),
                                 rd_game_kind_of (rd_test_get_game (window)));
}

static RdWindow *
open_with_game_in_progress (const Game *game)
{
  rd_test_reset ();

  RdWindow *window = rd_test_open (game->window);

  rd_test_deal (rd_test_get_game (window), game->own);
  g_assert_true (rd_game_play (rd_test_get_game (window), game->own_move));
  g_assert_cmpint (get_result (window).outcome, ==, RD_OUTCOME_PLAYING);
  return window;
}

/* Leaves it paused at the start. */
static void
watch (RdWindow *window, const Game *game)
{
  rd_test_paste (game->watched);
  rd_test_click_button (window, "Watch");
  rd_wait_until (rd_test_is_watching (window));
  rd_test_keys ("Home");
}

static void
assert_shows_move (RdWindow *window, const Game *game, guint moves)
{
  g_autoptr (RdCode) code = rd_code_parse (game->watched, -1, NULL);
  g_autoptr (RdGame) twin = code->kind->create (0);

  g_assert_true (rd_code_play (code, twin, moves, NULL));

  g_autoptr (RdCode) part = rd_code_from_game (twin);
  g_autofree char *expected = rd_code_format (part);
  g_autofree char *shown = get_code (window);

  g_assert_cmpstr (shown, ==, expected);
}

static void
test_controls (gconstpointer data)
{
  const Game *game = data;
  RdWindow *window = open_with_game_in_progress (game);

  watch (window, game);
  assert_shows_move (window, game, 0);
  rd_test_keys ("Right Right Right Left");
  assert_shows_move (window, game, 2);
  rd_assert_contains (rd_test_get_text (window), "Move 2 of 4");
  rd_test_click_button (window, "To the end");
  assert_shows_move (window, game, 4);
  rd_test_click_button (window, "One move back");
  assert_shows_move (window, game, 3);
  rd_test_click_button (window, "To the start");
  rd_test_click_button (window, "One move on");
  assert_shows_move (window, game, 1);

  rd_test_click_button (window, "Speed 1×");
  rd_test_keys ("Up Up Up");
  g_assert_cmpfloat (rd_playback_get_speed (rd_test_get_playback (window)), ==, 8);
  rd_test_keys ("space");
  rd_wait_until (!rd_playback_is_playing (rd_test_get_playback (window)));
  assert_shows_move (window, game, 4);

  rd_test_click_at (rd_test_find (window, GTK_TYPE_SCALE, "Moves made"), 14, 10);
  rd_wait_until (rd_playback_get_position (rd_test_get_playback (window)) < 4);
}

static void
test_game_in_progress_is_untouched (gconstpointer data)
{
  const Game *game = data;
  RdWindow *window = open_with_game_in_progress (game);
  g_autofree char *before = get_code (window);

  watch (window, game);
  rd_test_keys ("Right 8 4 t s h ctrl+z alt+n");
  for (int x = 40; x < 400; x += 90)
    rd_test_click_at (GTK_WIDGET (window), x, 120);
  assert_shows_move (window, game, 1);
  rd_test_keys ("End Escape");

  g_autofree char *after = get_code (window);

  g_assert_false (rd_test_is_watching (window));
  g_assert_cmpstr (after, ==, before);
  g_assert_false (rd_test_is_practice (window));
  g_assert_cmpuint (get_entries (window)->len, ==, 1);

  /* Closing the window in the middle of a watched game keeps the right one, too. */
  watch (window, game);
  rd_test_keys ("Right Right");
  gtk_widget_destroy (GTK_WIDGET (window));

  g_autofree char *reopened = get_code (rd_test_open (game->window));

  g_assert_cmpstr (reopened, ==, before);
}

/* Another window, or a script, may change what is watched while Play On still asks. */
static void
test_question_ends_with_its_game (void)
{
  const Game *game = &games[RD_N_KINDS - 1];
  RdWindow *window = open_with_game_in_progress (game);
  g_autofree char *before = get_code (window);

  g_action_group_activate_action (G_ACTION_GROUP (window), "watch", NULL);
  rd_test_keys ("Home");
  g_action_group_activate_action (G_ACTION_GROUP (window), "play-on", NULL);
  rd_test_wait_for_dialog (window);
  rd_game_window_watch_paused (RD_GAME_WINDOW (window), rd_code_parse (game->watched, -1, NULL),
                               NULL);
  rd_wait_until (rd_test_find_dialog (window) == NULL);
  rd_game_window_stop_watching (RD_GAME_WINDOW (window));

  g_autofree char *after = get_code (window);

  g_assert_cmpstr (after, ==, before);
  g_assert_false (rd_test_is_practice (window));
}

static void
test_play_on_and_bring_back (gconstpointer data)
{
  const Game *game = data;
  RdWindow *window = open_with_game_in_progress (game);
  g_autofree char *before = get_code (window);

  watch (window, game);
  rd_test_keys ("Right Right");
  rd_test_click_button (window, "Play On From Here");
  g_assert_false (rd_test_is_watching (window));
  assert_shows_move (window, game, 2);
  g_assert_true (rd_test_is_practice (window));
  g_assert_true (rd_game_play (rd_test_get_game (window), game->third_move));

  g_autofree char *practice = get_code (window);

  rd_test_click_button (window, "Bring It Back");

  g_autofree char *after = get_code (window);

  g_assert_cmpstr (after, ==, before);
  /* The practice game that it replaced can come back in its turn. */
  rd_test_keys ("ctrl+shift+t");

  g_autofree char *again = get_code (window);

  g_assert_cmpstr (again, ==, practice);
}

static void
test_calculator_is_untouched (void)
{
  RdWindow *window = open_with_game_in_progress (&games[0]);
  g_autofree char *path = rd_test_get_saved_path ("calculator");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  rd_test_keys ("Escape 4 2 Return");
  gtk_widget_destroy (GTK_WIDGET (window));
  g_assert_true (g_file_get_contents (path, &before, NULL, NULL));

  window = rd_test_open ("hp41");
  watch (window, &games[0]);
  rd_test_keys ("Right Right End Escape");
  /* A change that changes nothing, so that the memory is written again. */
  rd_test_keys ("F4 F4");
  gtk_widget_destroy (GTK_WIDGET (window));
  g_assert_true (g_file_get_contents (path, &after, NULL, NULL));
  g_assert_cmpstr (after, ==, before);
}

static void
test_action_means_the_game_in_progress (void)
{
  RdWindow *window = open_with_game_in_progress (&games[1]);

  watch (window, &games[1]);
  g_action_group_activate_action (G_ACTION_GROUP (window), "screwdriver", NULL);

  g_autofree char *code = get_code (window);

  g_assert_false (rd_test_is_watching (window));
  g_assert_cmpstr (code, ==, "daleks:7:ts");
}

static void
test_window_shrinks_again (void)
{
  GtkWidget *window = GTK_WIDGET (open_with_game_in_progress (&games[2]));
  g_autoptr (GString) code = g_string_new ("puzzle:");

  rd_test_settle ();

  const int width = gtk_widget_get_allocated_width (window);
  const int height = gtk_widget_get_allocated_height (window);

  for (int tile = 1; tile < 99; tile++)
    g_string_append_printf (code, "%d ", tile);
  rd_test_paste (g_string_append (code, "0 99:L")->str);
  rd_test_click_button (window, "Watch");
  rd_wait_until (gtk_widget_get_allocated_height (window) > height);
  rd_test_keys ("Escape");
  rd_wait_until (gtk_widget_get_allocated_height (window) == height);
  g_assert_cmpint (gtk_widget_get_allocated_width (window), ==, width);

  /* Nor does it stay grown if it is closed meanwhile. */
  rd_test_paste (code->str);
  rd_test_click_button (window, "Watch");
  rd_wait_until (gtk_widget_get_allocated_height (window) > height);
  gtk_widget_destroy (window);
  window = GTK_WIDGET (rd_test_open ("puzzle"));
  g_assert_cmpint (gtk_widget_get_allocated_height (window), ==, height);
  g_assert_cmpint (gtk_widget_get_allocated_width (window), ==, width);
}

static void
test_code_opens_in_its_own_game (void)
{
  RdApplication *application = RD_APPLICATION (g_application_get_default ());

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      const Game *other = &games[(i + 1) % G_N_ELEMENTS (games)];

      rd_test_reset ();
      rd_test_open (games[i].window);
      rd_test_paste (other->watched);
      rd_wait_until (rd_desk_get_game (GTK_APPLICATION (application), other->window) != NULL);
      rd_wait_until (rd_test_shows (rd_desk_get_game (GTK_APPLICATION (application), other->window),
                                    "Beat this"));
    }
}

static void
test_challenge_is_played (void)
{
  RdWindow *window = open_with_game_in_progress (&games[1]);

  rd_test_paste (" Daleks : 1993\n");
  rd_wait_until (get_result (window).moves == 0);

  g_autofree char *code = get_code (window);

  g_assert_cmpstr (code, ==, "daleks:1993:");
  g_assert_true (rd_test_is_practice (window));
  g_assert_false (rd_test_is_watching (window));
}

static void
test_bad_code_changes_nothing (void)
{
  static const char *const codes[] = { "daleks:1993:ss", "puzzle:1 2 3", "hello" };
  RdWindow *window = open_with_game_in_progress (&games[1]);
  g_autofree char *before = get_state (window);

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RdCode) code = rd_code_parse (codes[i], -1, &error);

      g_assert_null (code != NULL ? rd_code_replay (code, &error) : NULL);
      rd_test_paste (codes[i]);
      rd_wait_until (rd_test_shows (window, error->message));
    }

  g_autofree char *after = get_state (window);

  g_assert_cmpstr (after, ==, before);
}

/* The whole round: finish a game, find it in the Logbook, watch it, and go back to the next one. */
static void
test_finished_game_is_found_and_watched (void)
{
  RdApplication *application = RD_APPLICATION (g_application_get_default ());

  rd_test_reset ();

  RdWindow *window = rd_test_open ("daleks");

  g_assert_true (rd_game_start (rd_test_get_game (window), "1993", NULL));
  while (get_result (window).outcome == RD_OUTCOME_PLAYING)
    rd_test_keys ("t");

  g_autofree char *finished = get_code (window);

  rd_test_keys ("ctrl+n");

  g_autofree char *next = get_state (window);

  rd_test_keys ("ctrl+l");

  GtkWindow *logbook = rd_desk_find_window (GTK_APPLICATION (application), RD_TYPE_LOGBOOK_WINDOW);

  rd_test_focus (logbook);
  rd_test_click_button (logbook, "Daleks");
  rd_wait_until (rd_test_find (logbook, GTK_TYPE_TREE_VIEW, NULL) != NULL);
  rd_test_click_at (rd_test_find (logbook, GTK_TYPE_TREE_VIEW, NULL), 60, 40);
  rd_test_click_button (logbook, "Watch");
  rd_wait_until (rd_test_is_watching (window) && gtk_window_is_active (GTK_WINDOW (window)));
  rd_test_keys ("End");

  g_autofree char *watched = get_code (window);

  g_assert_cmpstr (watched, ==, finished);
  rd_test_click_button (window, "Stop watching");

  g_autofree char *after = get_state (window);

  g_assert_cmpstr (after, ==, next);
  g_assert_cmpuint (get_entries (window)->len, ==, 1);
}

static void
test_score_with_no_entry (void)
{
  GApplication *application = g_application_get_default ();

  rd_test_reset ();
  g_action_group_activate_action (G_ACTION_GROUP (application), "logbook-entry",
                                  g_variant_new ("(sx)", "daleks", (gint64) 1));

  GtkWindow *logbook = rd_desk_find_window (GTK_APPLICATION (application), RD_TYPE_LOGBOOK_WINDOW);

  rd_test_focus (logbook);
  rd_assert_contains (rd_test_get_text (logbook), "not in the Logbook");
  rd_test_click_button (logbook, "Close the notice");
  g_assert_null (rd_test_find (logbook, GTK_TYPE_INFO_BAR, NULL));
}

static gint64
get_boxing_day (void)
{
  g_autoptr (GDateTime) noon = g_date_time_new_local (2026, 12, 26, 12, 0, 0);

  return g_date_time_to_unix (noon) * G_USEC_PER_SEC;
}

static void
test_todays_game (void)
{
  GApplication *application = g_application_get_default ();

  rd_test_reset ();
  rd_application_set_clock (RD_APPLICATION (application), get_boxing_day);
  g_action_group_activate_action (G_ACTION_GROUP (application), "today",
                                  g_variant_new_string ("daleks"));

  RdWindow *window = rd_test_open ("daleks");
  g_autofree char *code = get_code (window);

  g_assert_cmpstr (code, ==, "daleks:20261226:");
  g_assert_false (rd_test_is_practice (window));
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  rd_test_add_for_each_game ("watching", "controls", games, test_controls);
  rd_test_add_for_each_game ("watching", "untouched", games, test_game_in_progress_is_untouched);
  rd_test_add_for_each_game ("watching", "play-on-and-bring-back", games,
                             test_play_on_and_bring_back);
  g_test_add_func ("/watching/calculator-is-untouched", test_calculator_is_untouched);
  g_test_add_func ("/watching/question-ends-with-its-game", test_question_ends_with_its_game);
  g_test_add_func ("/watching/action", test_action_means_the_game_in_progress);
  g_test_add_func ("/watching/window-shrinks-again", test_window_shrinks_again);
  g_test_add_func ("/watching/code-opens-in-its-game", test_code_opens_in_its_own_game);
  g_test_add_func ("/watching/challenge", test_challenge_is_played);
  g_test_add_func ("/watching/bad-code", test_bad_code_changes_nothing);
  g_test_add_func ("/watching/found-and-watched", test_finished_game_is_found_and_watched);
  g_test_add_func ("/watching/no-entry", test_score_with_no_entry);
  g_test_add_func ("/watching/today", test_todays_game);
  return rd_test_ui_run ();
}
