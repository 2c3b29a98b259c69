/* The menus, and the dialogs that they open. */
#include "rd-daleks-test-ui.h"

#include <string.h>

#define ODD_NAME "Zoë <b>&amp; Ångström"

static GtkEntry *
get_entry (GtkWindow *dialog)
{
  return GTK_ENTRY (rd_test_find (dialog, GTK_TYPE_ENTRY, NULL));
}

/* The text that the high scores draw in a cell.  It lasts until the next call. */
static const char *
get_cell (GtkWindow *dialog, int row, int column)
{
  static char cell[128];
  GtkTreeView *list = GTK_TREE_VIEW (rd_test_find (dialog, GTK_TYPE_TREE_VIEW, NULL));
  GtkTreeViewColumn *view_column = gtk_tree_view_get_column (list, column);
  g_autoptr (GList) renderers = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (view_column));
  GtkTreeIter iter;

  g_assert_true (gtk_tree_model_iter_nth_child (gtk_tree_view_get_model (list), &iter, NULL, row));
  gtk_tree_view_column_cell_set_cell_data (view_column, gtk_tree_view_get_model (list), &iter,
                                           FALSE, FALSE);
  cell[0] = '\0';
  for (const GList *link = renderers; link != NULL; link = link->next)
    {
      g_autofree char *text = NULL;

      g_object_get (link->data, "text", &text, NULL);
      g_strlcat (cell, text, sizeof cell);
    }
  return cell;
}

static void
test_move_menu (RdDaleksDesk *desk)
{
  const RdDaleksState start = *desk->state;

  rd_assert_contains (rd_test_get_text (desk->window), "Teleport: 94% safe\n");
  rd_test_menu (desk->window, "Move", "Wait", NULL);
  rd_test_menu (desk->window, "Move", "Sonic Screwdriver", NULL);
  rd_test_menu (desk->window, "Move", "Teleport", NULL);
  rd_daleks_desk_assert_played (desk, start, "wst");
  rd_daleks_desk_rest (desk);
  rd_assert_contains (rd_test_get_text (desk->window), "Screwdriver: used");
}

static void
test_new_game (RdDaleksDesk *desk)
{
  rd_test_keys ("1 1 2 5 1 1 4 7 8 4 3 3 3");
  rd_daleks_desk_rest (desk);
  rd_assert_contains (rd_test_get_text (desk->window), "Level: 1\n");
  rd_assert_contains (rd_test_get_text (desk->window), "Score: 7\n");
  rd_assert_contains (rd_test_get_text (desk->window), "Daleks: 10\n");

  rd_test_keys ("alt+n");
  g_assert_cmpint (desk->state->level + desk->state->score, ==, 0);
  g_assert_cmpuint (rd_score_table_get_count (desk->scores), ==, 0);

  const guint32 number = desk->state->number;

  rd_test_menu (desk->window, "File", "New Game", NULL);
  g_assert_cmpuint (desk->state->number, !=, number);
  g_assert_false (rd_test_is_practice (desk->window));

  rd_daleks_game_deal (desk->game, 2000);
  rd_attempt_take_help (rd_test_get_attempt (desk->window), NULL);
  rd_test_keys ("ctrl+n");
  g_assert_false (rd_test_is_practice (desk->window));
}

static void
test_unplayed_game_is_kept (void)
{
  RdDaleksDesk desk;

  rd_daleks_desk_open (&desk);

  const guint32 number = desk.state->number;

  gtk_widget_destroy (GTK_WIDGET (desk.window));
  rd_daleks_desk_open (&desk);
  g_assert_cmpuint (desk.state->number, ==, number);
  rd_test_reset ();
}

static void
test_numbers (RdDaleksDesk *desk)
{
  const RdDaleksState start = *desk->state;

  rd_test_keys ("t");
  rd_test_menu (desk->window, "File", "Replay This Game", NULL);
  rd_test_answer (desk->window, "Start Over");
  rd_daleks_desk_assert_played (desk, start, "");
  rd_assert_contains (rd_test_get_text (desk->window), "Practice\n");

  rd_daleks_game_deal (desk->game, 1);
  rd_test_menu (desk->window, "File", "Play Game Number…", NULL);

  GtkWindow *dialog = rd_daleks_desk_wait_for (desk, "Play Game Number");

  rd_test_keys ("4 2 9 4 9 6 7 2 9 6 Return");
  rd_wait_until (rd_test_shows (dialog, "from 0 to 4294967295"));
  g_assert_cmpuint (desk->state->number, ==, 1);
  rd_test_keys ("End BackSpace 5 Return");
  rd_test_return_to (desk->window);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (desk->window)), ==,
                   "Daleks – Game 4294967295");
  g_assert_true (rd_test_is_practice (desk->window));
}

static void
test_quit_and_resume (RdDaleksDesk *desk)
{
  const RdDaleksState start = *desk->state;
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (desk->window));

  rd_test_keys ("1 1 2 5 1 t alt+q");
  rd_wait_until (gtk_application_get_windows (application) == NULL);
  rd_daleks_desk_open (desk);
  rd_daleks_desk_assert_played (desk, start, "11251t");
  g_assert_false (rd_test_is_practice (desk->window));
  g_assert_cmpuint (rd_score_table_get_count (desk->scores), ==, 0);

  rd_test_menu (desk->window, "File", "Quit", NULL);
  rd_wait_until (gtk_application_get_windows (application) == NULL);
}

static void
test_undo_asks_once (RdDaleksDesk *desk)
{
  const RdDaleksState start = *desk->state;

  g_assert_false (rd_daleks_desk_is_enabled (desk, "undo"));
  rd_test_keys ("1 t ctrl+z");
  rd_test_click_button (rd_daleks_desk_wait_for (desk, "Go on as practice?"), "Cancel");
  rd_test_return_to (desk->window);
  rd_daleks_desk_assert_played (desk, start, "1t");
  g_assert_false (rd_test_shows (desk->window, "Practice"));

  rd_test_menu (desk->window, "Move", "Undo", NULL);
  rd_test_click_button (rd_daleks_desk_wait_for (desk, "Go on as practice?"), "Undo");
  rd_test_return_to (desk->window);
  rd_daleks_desk_assert_played (desk, start, "1");
  rd_assert_contains (rd_test_get_text (desk->window), "Practice\n");
  rd_test_keys ("ctrl+z");
  rd_daleks_desk_assert_played (desk, start, "");

  rd_test_menu (desk->window, "Move", "Redo", NULL);
  rd_test_keys ("ctrl+y ctrl+z ctrl+shift+z");
  rd_daleks_desk_assert_played (desk, start, "1t");
  g_assert_false (rd_daleks_desk_is_enabled (desk, "redo"));
}

static void
test_suggest (RdDaleksDesk *desk)
{
  rd_test_menu (desk->window, "Options", "Probabilistic Daleks", NULL);
  rd_test_menu (desk->window, "Move", "Suggest a Move", NULL);
  rd_test_click_button (rd_daleks_desk_wait_for (desk, "Go on as practice?"), "Suggest");
  rd_wait_until (rd_test_shows (desk->window, "The advisor suggests"));
  rd_test_return_to (desk->window);
  g_assert_true (rd_test_is_practice (desk->window));
  g_assert_cmpint (desk->turns, ==, 0);

  rd_test_keys ("5 a");
  rd_wait_until (strstr (desk->announced, "The advisor suggests") != NULL);
  rd_assert_contains (desk->announced, " here did best in many trials");
  rd_assert_contains (rd_test_get_text (desk->window), desk->announced);

  /* The answer comes later, so the window may move on or close first. */
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "suggest", NULL);
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "teleport", NULL);
  rd_daleks_desk_rest (desk);
  g_assert_null (strstr (desk->announced, "The advisor suggests"));
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "suggest", NULL);
}

static gboolean
is_ticked (RdDaleksDesk *desk)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (desk->window), "probabilistic");

  return g_variant_get_boolean (state);
}

static void
test_tick_follows_the_game (RdDaleksDesk *desk)
{
  g_settings_set_boolean (desk->settings, "probabilistic", TRUE);
  g_assert_true (is_ticked (desk));
  rd_test_menu (desk->window, "File", "Today’s Game", NULL);
  rd_wait_until (desk->state->number != 2000);
  g_assert_false (is_ticked (desk));
  rd_test_keys ("alt+n");
  g_assert_true (is_ticked (desk));

  rd_test_paste ("daleks:7");
  rd_wait_until (desk->state->number == 7);
  g_assert_false (is_ticked (desk));
  rd_test_menu (desk->window, "Options", "Probabilistic Daleks", NULL);
  g_assert_true (is_ticked (desk));
  g_assert_cmpint (desk->state->randomness, ==, RD_DALEKS_DEFAULT_RANDOMNESS);
  g_assert_cmpuint (desk->state->number, ==, 7);
}

static void
test_stay_put_and_paste (RdDaleksDesk *desk)
{
  const RdDaleksState start = *desk->state;

  rd_test_menu (desk->window, "Move", "Stay Put", NULL);
  rd_test_keys ("Return");
  rd_daleks_desk_assert_played (desk, start, "55");
  gtk_clipboard_set_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD), "daleks:7", -1);
  rd_test_menu (desk->window, "File", "Paste Game Code", NULL);
  rd_wait_until (desk->state->number == 7);
}

static void
test_locked_options (RdDaleksDesk *desk)
{
  rd_test_menu (desk->window, "Options", "Probabilistic Daleks", NULL);
  g_assert_true (g_settings_get_boolean (desk->settings, "probabilistic"));
  rd_assert_contains (rd_test_get_text (desk->window), "Probabilistic: 23°");

  rd_test_keys ("5");
  g_assert_false (rd_daleks_desk_is_enabled (desk, "probabilistic"));
  g_assert_false (rd_daleks_desk_is_enabled (desk, "randomness"));
  g_settings_set_boolean (desk->settings, "probabilistic", FALSE);
  rd_test_settle ();
  g_assert_cmpint (desk->state->randomness, ==, 23);

  rd_daleks_desk_doom (desk);
  g_assert_cmpint (desk->state->randomness, ==, 0);
  rd_test_keys ("t");
  g_assert_true (rd_daleks_desk_is_enabled (desk, "probabilistic"));
  g_assert_true (rd_daleks_desk_is_enabled (desk, "randomness"));
  g_assert_false (rd_daleks_desk_is_enabled (desk, "teleport"));
  g_assert_false (rd_daleks_desk_is_enabled (desk, "suggest"));
}

static GtkWindow *
open_randomness (RdDaleksDesk *desk)
{
  rd_test_return_to (desk->window);
  rd_test_menu (desk->window, "Options", "Randomness…", NULL);
  return rd_daleks_desk_wait_for (desk, "Randomness");
}

static void
test_randomness (RdDaleksDesk *desk)
{
  GtkWindow *dialog = open_randomness (desk);
  AtkObject *picture =
      gtk_widget_get_accessible (rd_test_find (dialog, GTK_TYPE_DRAWING_AREA, NULL));

  rd_assert_contains (atk_object_get_description (picture), "Straight at you: 67%");
  rd_test_keys ("End");
  rd_assert_contains (atk_object_get_description (picture), "Straight at you: 38%");
  rd_test_click_button (dialog, "Cancel");
  g_assert_cmpint (g_settings_get_int (desk->settings, "randomness"), ==, 23);

  open_randomness (desk);
  rd_test_keys ("Home Right Right Return");
  rd_test_return_to (desk->window);
  g_assert_cmpint (g_settings_get_int (desk->settings, "randomness"), ==, 2);
  g_assert_cmpint (desk->state->randomness, ==, 0);

  dialog = open_randomness (desk);
  rd_test_click_button (dialog, "More random");
  rd_assert_contains (rd_test_get_text (dialog), "\n3°\n");
  rd_test_click_button (dialog, "Default");
  rd_test_click_button (dialog, "OK");
  g_assert_cmpint (g_settings_get_int (desk->settings, "randomness"), ==, 23);

  rd_test_click_button (open_randomness (desk), "Help");
  g_assert_cmpstr (rd_test_get_help_page (), ==, "daleks-randomness");
}

static void
test_game_is_left_alone (RdDaleksDesk *desk)
{
  const RdDaleksState start = *desk->state;

  rd_test_keys ("1 t");
  rd_test_command ("xdotool getwindowfocus windowsize 1300 500");
  rd_wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (desk->window)) == 1300);

  const GdkRectangle square =
      RD_GRID_GET_CLASS (desk->view)->get_square_area (RD_GRID (desk->view), 34, 19);

  g_assert_cmpint (square.width, ==, square.height);
  g_assert_cmpint (square.y + square.height, <,
                   gtk_widget_get_allocated_height (GTK_WIDGET (desk->view)));

  rd_test_menu (desk->window, "Options", "Grid", NULL);
  rd_test_menu (desk->window, "Options", "Sound", NULL);
  g_assert_false (g_settings_get_boolean (desk->settings, "grid"));
  g_assert_false (g_settings_get_boolean (desk->settings, "sound"));

  rd_test_keys ("alt+h");
  rd_assert_contains (rd_test_get_text (rd_daleks_desk_wait_for (desk, "High Scores")),
                      "no scores yet");
  rd_test_keys ("t 5 Escape");
  rd_test_return_to (desk->window);
  rd_test_menu (desk->window, "File", "Play Game Number…", NULL);
  rd_daleks_desk_wait_for (desk, "Play Game Number");
  rd_test_keys ("8 Escape");
  rd_test_return_to (desk->window);
  rd_daleks_desk_assert_played (desk, start, "1t");
}

static void
test_name (RdDaleksDesk *desk)
{
  g_autofree char *twenty = g_utf8_substring (ODD_NAME, 0, 20);

  g_settings_set_string (desk->settings, "player-name", "First try");
  g_settings_set_int (desk->settings, "randomness", 0);
  g_settings_set_boolean (desk->settings, "probabilistic", TRUE);
  rd_daleks_desk_doom (desk);
  rd_test_keys ("t");
  g_assert_cmpstr (rd_score_table_get (desk->scores, 0)->name, ==, "First try");

  GtkEntry *entry = get_entry (rd_daleks_desk_wait_for (desk, "New High Score"));

  g_assert_cmpstr (gtk_entry_get_text (entry), ==, "First try");
  /* xdotool can type accents only by changing the key map, which races with the window. */
  rd_test_paste (ODD_NAME);
  rd_wait_until (g_str_equal (gtk_entry_get_text (entry), twenty));
  /* The table comes by itself. */
  rd_test_keys ("x Return");

  GtkWindow *dialog = rd_daleks_desk_wait_for (desk, "High Scores");
  g_autofree char *last = g_settings_get_string (desk->settings, "player-name");

  g_assert_cmpstr (get_cell (dialog, 0, 1), ==, twenty);
  g_assert_cmpstr (get_cell (dialog, 0, 2), ==, "15P");
  g_assert_cmpstr (get_cell (dialog, 0, 3), ==, "1");
  g_assert_cmpstr (last, ==, twenty);

  gtk_widget_destroy (GTK_WIDGET (desk->window));
  rd_daleks_desk_open (desk);
  rd_test_menu (desk->window, "File", "Show High Scores", NULL);
  g_assert_cmpstr (get_cell (rd_daleks_desk_wait_for (desk, "High Scores"), 0, 1), ==, twenty);
}

static void
test_rename (RdDaleksDesk *desk)
{
  g_signal_handlers_disconnect_by_data (desk->scores, desk->window);
  rd_score_table_add (desk->scores, (const gint64[]){ 9, 1, FALSE }, 0, 0);
  rd_score_table_add (desk->scores, (const gint64[]){ 5, 0, FALSE }, 0, 0);
  rd_score_table_rename (desk->scores, 0, "First");
  rd_score_table_rename (desk->scores, 1, "Secnod");
  rd_test_keys ("alt+h");

  GtkWindow *dialog = rd_daleks_desk_wait_for (desk, "High Scores");

  rd_test_keys ("Down alt+r");
  rd_wait_until (get_entry (dialog) != NULL);
  rd_test_keys ("o o p s Escape");
  g_assert_cmpstr (get_cell (dialog, 1, 1), ==, "Secnod");
  rd_test_click_button (dialog, "Rename");
  rd_test_keys ("t w o Return");
  g_assert_cmpstr (get_cell (dialog, 1, 1), ==, "two");
  g_assert_cmpstr (rd_score_table_get (desk->scores, 1)->name, ==, "two");
  rd_test_keys ("Return");
  rd_test_return_to (desk->window);
  g_assert_cmpstr (rd_score_table_get (desk->scores, 0)->name, ==, "First");

  rd_test_keys ("alt+h");
  dialog = rd_daleks_desk_wait_for (desk, "High Scores");
  rd_test_click_button (dialog, "Rename");
  rd_test_keys ("o n e");
  rd_test_click_button (dialog, "Close");
  rd_test_return_to (desk->window);
  g_assert_cmpstr (rd_score_table_get (desk->scores, 0)->name, ==, "one");
}

static void
test_fatal_key_is_no_name (RdDaleksDesk *desk)
{
  rd_daleks_desk_doom (desk);
  rd_test_command ("xdotool keydown t");
  rd_wait_until (desk->presses > 40);
  g_assert_null (rd_test_find_dialog (desk->window));
  rd_test_command ("xdotool keyup t");
  g_assert_cmpstr (
      gtk_entry_get_text (get_entry (rd_daleks_desk_wait_for (desk, "New High Score"))), ==,
      g_get_user_name ());
}

static void
test_undo_after_death (RdDaleksDesk *desk)
{
  rd_daleks_desk_doom (desk);

  const RdDaleksState doomed = *desk->state;

  rd_test_keys ("t");
  rd_test_click_button (rd_daleks_desk_wait_for (desk, "New High Score"), "Cancel");
  rd_test_click_button (rd_daleks_desk_wait_for (desk, "High Scores"), "Close");
  rd_test_return_to (desk->window);
  rd_assert_contains (rd_test_get_text (desk->window), "The game is over");
  rd_test_keys ("ctrl+z");
  g_assert_true (rd_test_is_practice (desk->window));
  rd_daleks_desk_assert_played (desk, doomed, "");

  rd_test_keys ("t");
  rd_daleks_desk_rest (desk);
  g_assert_null (rd_test_find_dialog (desk->window));
  g_assert_cmpuint (rd_score_table_get_count (desk->scores), ==, 1);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  rd_daleks_desk_add_test ("/daleks/menus/move-menu", test_move_menu);
  rd_daleks_desk_add_test ("/daleks/menus/new-game", test_new_game);
  rd_daleks_desk_add_test ("/daleks/menus/numbers", test_numbers);
  rd_daleks_desk_add_test ("/daleks/menus/quit-and-resume", test_quit_and_resume);
  rd_daleks_desk_add_test ("/daleks/menus/undo-asks-once", test_undo_asks_once);
  rd_daleks_desk_add_test ("/daleks/menus/suggest", test_suggest);
  rd_daleks_desk_add_test ("/daleks/menus/locked-options", test_locked_options);
  rd_daleks_desk_add_test ("/daleks/menus/randomness", test_randomness);
  rd_daleks_desk_add_test ("/daleks/menus/game-is-left-alone", test_game_is_left_alone);
  rd_daleks_desk_add_test ("/daleks/menus/name", test_name);
  rd_daleks_desk_add_test ("/daleks/menus/fatal-key-is-no-name", test_fatal_key_is_no_name);
  rd_daleks_desk_add_test ("/daleks/menus/undo-after-death", test_undo_after_death);
  rd_daleks_desk_add_test ("/daleks/menus/rename", test_rename);
  g_test_add_func ("/daleks/menus/unplayed-game-is-kept", test_unplayed_game_is_kept);
  rd_daleks_desk_add_test ("/daleks/menus/tick-follows-the-game", test_tick_follows_the_game);
  rd_daleks_desk_add_test ("/daleks/menus/stay-put-and-paste", test_stay_put_and_paste);
  return rd_test_ui_run ();
}
