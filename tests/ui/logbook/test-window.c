/* The Logbook's window on a logbook and a clock of the test's own. What it asks of the application
 * is only noted here: tests/app follows that into the games' windows. */
#include "rd-chart.h"
#include "rd-entry-list.h"
#include "rd-logbook-test.h"
#include "rd-logbook-window.h"
#include "rd-test-ui.h"
#include "rd-window-types.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#define UNFINISHED "puzzle:1 0 3/4 2 8/7 6 5:U2LD"

static GTestFunc running_test;
static RdLogbook *logbook;
static GtkWindow *window;
static char request[100];

static void
note_request (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *text =
      g_action_print_detailed_name (g_action_get_name (G_ACTION (action)), parameter);

  g_strlcpy (request, text, sizeof request);
}

static void
open_window (void)
{
  static const GActionEntry entries[] = {
    { "watch", note_request, "x" },       { "play-again", note_request, "x" },
    { "continue", note_request, "x" },    { "today", note_request, "s" },
    { "play-day", note_request, "(ss)" }, { "help", note_request, "s" },
    { "paste-code", note_request },       { "review", note_request, "x" },
    { "copy-result", note_request, "x" }, { "copy-day", note_request, "s" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), NULL);
  window = rd_logbook_window_new (GTK_APPLICATION (g_application_get_default ()), logbook,
                                  rd_game_emblems);
  rd_logbook_window_show (RD_LOGBOOK_WINDOW (window), NULL, 0);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "app", G_ACTION_GROUP (actions));
  gtk_window_present (window);
  rd_logbook_wait (logbook);
  rd_test_focus (window);
}

static void
run_with_logbook (void)
{
  rd_test_set_clock (20270115, 12, 0);
  logbook = rd_test_open_logbook ();
  running_test ();
  gtk_widget_destroy (GTK_WIDGET (window));
  g_object_run_dispose (G_OBJECT (logbook));
  g_clear_object (&logbook);
}

static void
run_test (gconstpointer test)
{
  running_test = (GTestFunc) test;
  rd_test_in_folder (run_with_logbook);
}

static GtkWidget *
find (GType type, const char *name)
{
  rd_wait_until (rd_test_find (window, type, name) != NULL);
  rd_test_focus (window);
  return rd_test_find (window, type, name);
}

static void
click (const char *name)
{
  rd_test_click (find (GTK_TYPE_BUTTON, name));
}

static void
assert_request (const char *action, gint64 id)
{
  g_autofree char *wanted = g_strdup_printf ("%s(int64 %" G_GINT64_FORMAT ")", action, id);

  g_assert_cmpstr (request, ==, wanted);
}

/* Plays @code a minute later, sets it aside if it is unfinished, and returns its entry's id. */
static gint64
enter (const char *code, int pace)
{
  rd_test_pass_seconds (60);
  return rd_test_play (logbook, code, pace);
}

static RdEntryList *
get_list (void)
{
  return RD_ENTRY_LIST (find (RD_TYPE_ENTRY_LIST, "Games"));
}

static gint64
get_selected (void)
{
  const RdEntry *entry = rd_entry_list_get_selected (get_list ());

  return entry != NULL ? entry->id : 0;
}

/* The cells of @column as a screen reader gets them, joined by blanks. Times lose their heading. */
static const char *
read_column (int column)
{
  static char text[200];
  AtkTable *table = ATK_TABLE (gtk_widget_get_accessible (GTK_WIDGET (get_list ())));

  text[0] = '\0';
  for (int row = 0; row < atk_table_get_n_rows (table); row++)
    {
      g_autoptr (AtkObject) cell = atk_table_ref_at (table, row, column);
      g_autofree char *words = atk_text_get_text (ATK_TEXT (cell), 0, -1);

      g_strlcat (text, row > 0 ? " " : "", sizeof text);
      g_strlcat (text, words + (g_str_has_prefix (words, "Time ") ? 5 : 0), sizeof text);
    }
  return text;
}

static void
click_row (int row, int button)
{
  GtkTreeView *list = GTK_TREE_VIEW (get_list ());
  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (row, -1);
  GdkRectangle area;

  gtk_tree_view_get_background_area (list, path, NULL, &area);
  gtk_tree_view_convert_bin_window_to_widget_coords (list, 0, area.y, &area.x, &area.y);
  rd_test_point_at (GTK_WIDGET (list), 30, area.y + area.height / 2);
  rd_test_command ("xdotool click %d", button);
  rd_test_settle ();
}

static void
click_heading (int column)
{
  rd_test_click (gtk_tree_view_column_get_button (
      gtk_tree_view_get_column (GTK_TREE_VIEW (get_list ()), column)));
}

static void
test_empty (void)
{
  open_window ();
  g_assert_true (rd_test_shows (window, "Friday, 15 January 2027") &&
                 rd_test_shows (window, "Start a streak"));
  click ("Puzzle: Play");
  g_assert_cmpstr (request, ==, "today::puzzle");

  click ("Orb of Zot");
  g_assert_true (rd_test_shows (window, "No games yet") && rd_test_shows (window, "Every maze"));
  /* No entry's key does any harm. */
  rd_test_keys ("Delete ctrl+c ctrl+e alt+3");
  g_assert_null (rd_test_find_dialog (window));
  g_assert_true (rd_test_shows (window, "Every game of Daleks"));
  rd_test_keys ("Return");
  g_assert_cmpstr (request, ==, "today::daleks");
  rd_test_keys ("F1");
  g_assert_cmpstr (request, ==, "help::logbook");
  rd_test_keys ("ctrl+v");
  g_assert_cmpstr (request, ==, "paste-code");

  enter ("daleks:1993:s", 0);
  rd_wait_until (rd_test_shows (window, "Played\n1\ngame\n"));
}

static void
test_commands (void)
{
  const gint64 unfinished = enter (UNFINISHED, 100);
  const gint64 solved = enter (RD_TEST_SOLVE, 100);

  open_window ();
  click ("Puzzle");
  g_assert_true (rd_test_shows (window, "Solved\n1\n50%\nBest\n0.500\n15 Jan 2027\n"));
  g_assert_false (gtk_widget_is_sensitive (find (GTK_TYPE_BUTTON, "Continue")));
  click ("Watch");
  assert_request ("watch", solved);
  click ("Play Again");
  assert_request ("play-again", solved);
  click_row (1, GDK_BUTTON_PRIMARY);
  click ("Continue");
  assert_request ("continue", unfinished);

  click ("Copy Code");

  g_autofree char *code = rd_test_read_clipboard ();

  g_assert_cmpstr (code, ==, UNFINISHED);
  g_assert_true (rd_test_shows (window, "The code is copied"));
  rd_test_keys ("Escape");
  g_assert_false (rd_test_shows (window, "The code is copied"));

  click_row (0, GDK_BUTTON_SECONDARY);
  rd_wait_until (
      rd_test_find (
          gtk_menu_get_for_attach_widget (rd_test_find (window, RD_TYPE_ENTRY_LIST, NULL))->data,
          GTK_TYPE_MENU_ITEM, "Watch") != NULL);
  rd_test_keys ("a");
  assert_request ("play-again", solved);
}

static void
test_keys_and_deleting (void)
{
  const gint64 ids[] = { enter (RD_TEST_SOLVE, 100), enter (RD_TEST_SOLVE, 200),
                         enter (RD_TEST_SOLVE, 300) };

  open_window ();
  rd_test_keys ("alt+4");
  rd_test_keys ("Down Return");
  assert_request ("watch", ids[1]);

  /* One key, or a second for luck, loses nothing. */
  rd_test_keys ("Delete");
  rd_test_answer_by_keys (window, "Return");
  g_assert_cmpstr (read_column (3), ==, "1.500 1.000 0.500");

  rd_test_keys ("Delete");
  rd_test_answer (window, "Delete");
  g_assert_cmpstr (read_column (3), ==, "1.500 0.500");
  g_assert_cmpint (get_selected (), ==, ids[0]);
  for (int i = 0; i < 2; i++)
    {
      click ("Delete");
      rd_test_answer (window, "Delete");
    }
  g_assert_true (rd_test_shows (window, "No games yet"));
  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 0);
}

static void
choose (const char *filter, const char *keys)
{
  gtk_widget_grab_focus (find (GTK_TYPE_COMBO_BOX, filter));
  rd_test_keys (keys);
}

static void
test_sorting_and_filtering (void)
{
  const gint64 small = enter ("puzzle:1 2/0 3:L", 0);

  enter (RD_TEST_SOLVE, 200);
  enter ("puzzle:8 6 7/2 5 4/3 0 1:DLU", 50);
  enter (RD_TEST_SOLVE, 100);
  enter (RD_TEST_SOLVE, 300);
  open_window ();
  click ("Puzzle");
  g_assert_cmpstr (read_column (3), ==, "1.500 0.500 0.100 1.000");
  click_heading (3);
  g_assert_cmpstr (read_column (3), ==, "0.500 1.000 1.500 0.100");
  click_heading (3);
  g_assert_cmpstr (read_column (3), ==, "1.500 1.000 0.500 0.100");

  choose ("Size", "Home");
  g_assert_cmpstr (read_column (2), ==, "3×3 3×3 3×3 2×2 3×3");
  choose ("Games to show", "End");
  g_assert_cmpstr (read_column (1), ==, "Unfinished");
  choose ("Games to show", "Up");
  g_assert_true (rd_test_shows (window, "No game fits"));
  g_assert_false (gtk_widget_is_sensitive (find (GTK_TYPE_BUTTON, "Watch")));

  rd_logbook_window_show (RD_LOGBOOK_WINDOW (window), RD_TEST_PUZZLE, small);
  g_assert_cmpint (get_selected (), ==, small);
}

static void
test_new_entries (void)
{
  g_autoptr (GtkTreePath) top = NULL;

  rd_test_make_up_games (rd_test_get_folder (), RD_TEST_DALEKS, 2000, 100);
  open_window ();
  rd_test_keys ("alt+3");

  const gint64 id = enter ("daleks:1993:s", 0);

  rd_wait_until (get_selected () == id);
  gtk_tree_view_get_visible_range (GTK_TREE_VIEW (get_list ()), &top, NULL);
  g_assert_cmpint (gtk_tree_path_get_indices (top)[0], ==, 0);

  /* Whoever is looking at an older game is left there. */
  const gint64 oldest =
      g_array_index (rd_logbook_get_entries (logbook, RD_TEST_DALEKS), RdEntry, 0).id;

  rd_test_keys ("End");
  enter ("daleks:1993:s", 0);
  rd_wait_until (rd_test_shows (window, "Played\n2002\n"));
  g_assert_cmpint (get_selected (), ==, oldest);
}

static gboolean
is_selection_in_view (void)
{
  g_autoptr (GtkTreePath) cursor = NULL;
  g_autoptr (GtkTreePath) top = NULL;
  g_autoptr (GtkTreePath) bottom = NULL;

  gtk_tree_view_get_cursor (GTK_TREE_VIEW (get_list ()), &cursor, NULL);
  return gtk_tree_view_get_visible_range (GTK_TREE_VIEW (get_list ()), &top, &bottom) &&
         gtk_tree_path_compare (top, cursor) <= 0 && gtk_tree_path_compare (cursor, bottom) <= 0;
}

static void
test_many_entries (void)
{
  rd_test_make_up_games (rd_test_get_folder (), RD_TEST_DALEKS, 2000, 100);

  rd_logbook_wait (logbook);

  const GArray *entries = rd_logbook_get_entries (logbook, RD_TEST_DALEKS);
  const RdEntry *old = &g_array_index (entries, RdEntry, 700);
  int best = 0;

  open_window ();
  rd_logbook_window_show (RD_LOGBOOK_WINDOW (window), RD_TEST_DALEKS, old->id);
  rd_wait_until (is_selection_in_view ());
  g_assert_cmpint (get_selected (), ==, old->id);

  for (guint i = 0; i < entries->len; i++)
    best = MAX (best, g_array_index (entries, RdEntry, i).result.score);
  click ("Score");
  rd_wait_until (is_selection_in_view ());
  g_assert_cmpint (rd_entry_list_get_selected (get_list ())->result.score, ==, best);
}

static void
assert_selected_is (guint index)
{
  g_assert_cmpint (
      get_selected (), ==,
      g_array_index (rd_logbook_get_entries (logbook, RD_TEST_DALEKS), RdEntry, index).id);
  rd_wait_until (is_selection_in_view ());
}

/* The view holds only a stretch of so long a list. */
static void
test_every_entry_is_reached (void)
{
  rd_test_make_up_games (rd_test_get_folder (), RD_TEST_DALEKS, 12000, 100);
  open_window ();
  rd_test_keys ("alt+3 End");
  assert_selected_is (0);

  GtkTreeView *list = GTK_TREE_VIEW (get_list ());
  const int rows = gtk_tree_model_iter_n_children (gtk_tree_view_get_model (list), NULL);
  g_autoptr (GtkTreePath) top = gtk_tree_path_new_first ();

  gtk_tree_view_set_cursor (list, top, NULL, FALSE);
  rd_test_keys ("Up");
  assert_selected_is (rows);
  rd_test_keys ("Home");
  assert_selected_is (11999);

  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list)), G_MAXINT);
  rd_test_point_at (GTK_WIDGET (list), 50, 60);
  rd_test_command ("xdotool click 5");
  rd_test_settle ();
  assert_selected_is (11999 - rows);
}

static void
test_chart (void)
{
  enter (RD_TEST_SOLVE, 800);

  const gint64 middle = enter (RD_TEST_SOLVE, 400);

  enter (RD_TEST_SOLVE, 600);
  open_window ();
  click ("Puzzle");

  rd_test_click (find (GTK_TYPE_RADIO_BUTTON, "Time"));

  GtkWidget *chart = find (RD_TYPE_CHART, "Time");

  g_assert_cmpstr (atk_object_get_description (gtk_widget_get_accessible (chart)), ==,
                   "Best: 2.000, on 15 Jan 2027. 1 game on 15 Jan 2027: 4.000. "
                   "1 game on 15 Jan 2027: 2.000. 1 game on 15 Jan 2027: 3.000.");
  rd_test_click_at (chart, gtk_widget_get_allocated_width (chart) / 2 + 15,
                    gtk_widget_get_allocated_height (chart) / 2 - 8);
  g_assert_cmpint (get_selected (), ==, middle);
  g_assert_true (rd_test_shows (window, "Average of 5\n–\n2 solves to go"));
}

static void
test_name_and_export (void)
{
  RdEntry entry = *rd_logbook_get_entry (logbook, enter ("daleks:20261226:ws4tt163413", 0));
  g_autofree char *path = g_build_filename (g_get_home_dir (), "games.csv", NULL);
  g_autofree char *csv = NULL;
  GStatBuf status;

  umask (022);
  entry.name = "=<b>'); --";
  rd_logbook_put (logbook, &entry);
  open_window ();
  click ("Daleks");
  g_assert_cmpstr (read_column (7), ==, "Name =<b>'); --");

  rd_test_keys ("ctrl+e");
  rd_test_choose_file (window, path);
  rd_wait_until (rd_test_shows (window, "exported to “games.csv”"));
  g_assert_true (g_file_get_contents (path, &csv, NULL, NULL));
  rd_assert_contains (csv, ",\"'=<b>');' --\",\"daleks:20261226:ws4tt163413\"\r\n");
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0644);
}

static void
test_export_is_sorted_as_the_list (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "sorted.csv", NULL);
  g_autofree char *csv = NULL;

  enter (RD_TEST_SOLVE, 200);
  enter (RD_TEST_SOLVE, 100);
  enter (RD_TEST_SOLVE, 300);
  open_window ();
  click ("Puzzle");
  click_heading (3);
  rd_test_keys ("ctrl+e");
  rd_test_choose_file (window, path);
  rd_wait_until (rd_test_shows (window, "exported to “sorted.csv”"));
  g_assert_true (g_file_get_contents (path, &csv, NULL, NULL));
  g_assert_true (g_pattern_match_simple ("*,500,*,1000,*,1500,*", csv));
  g_assert_cmpint (g_remove (path), ==, 0);
}

static void
test_daily_games (void)
{
  g_autoptr (RdAttempt) attempt = rd_test_attempt (logbook, RD_TEST_DALEKS);
  RdGame *game = rd_attempt_get_game (attempt);
  RdRandom random = rd_random_seeded (2);

  open_window ();
  rd_attempt_open (attempt, "20270115", NULL);
  rd_game_play (game, "s");
  click ("Daleks: Continue");
  g_assert_cmpstr (request, ==, "play-day(('daleks', '20270115'))");
  while (rd_test_move_at_random (game, &random))
    rd_test_pass_seconds (1);
  click ("Daleks: Watch");
  assert_request ("watch", rd_test_get_last (logbook, RD_TEST_DALEKS)->id);
  g_assert_true (rd_test_shows (window, "Caught") && rd_test_shows (window, "1 day in a row"));

  /* The next day shows when the player comes back to the window. */
  rd_test_set_clock (20270116, 0, 0);
  rd_test_open ("puzzle");
  gtk_window_present (window);
  rd_wait_until (rd_test_shows (window, "Saturday, 16 January 2027") &&
                 rd_test_shows (window, "keep it going"));

  click ("Friday, 15 January 2027: Daleks");
  g_assert_true (rd_test_shows (window, "Caught"));
  rd_test_keys ("Up Left Page_Up");
  click ("Orb of Zot: Practise");
  g_assert_cmpstr (request, ==, "play-day(('zot', '20261207'))");
  click ("Next Month");
  click ("Thursday, 7 January 2027");
  rd_test_keys ("Down Down Right");
  g_assert_true (rd_test_shows (window, "Saturday, 16 January 2027"));
  click ("Previous Month");
  click ("Back to Today");
  find (GTK_TYPE_BUTTON, "Daleks: Play");
}

static void
set_par (gint64 id, RdPar par)
{
  RdEntry entry = *rd_logbook_get_entry (logbook, id);

  entry.par = par;
  rd_logbook_put (logbook, &entry);
}

static const char *
read_chart (const char *name)
{
  return atk_object_get_description (gtk_widget_get_accessible (find (RD_TYPE_CHART, name)));
}

static void
test_par_and_review (void)
{
  const gint64 unfinished = enter (UNFINISHED, 100);
  const gint64 solved = enter (RD_TEST_SOLVE, 100);

  set_par (unfinished, (RdPar){ RD_OUTCOME_WON, 5 });
  set_par (solved, (RdPar){ RD_OUTCOME_WON, 4 });
  open_window ();
  rd_test_keys ("alt+4");
  g_assert_cmpstr (read_column (5), ==, "Par 4 ");
  g_assert_cmpstr (read_chart ("Clicks over par"), ==,
                   "Best: +2, on 15 Jan 2027. 1 game on 15 Jan 2027: +2.");
  click ("Review");
  assert_request ("review", solved);
  click ("Copy Result");
  assert_request ("copy-result", solved);
  click_row (1, GDK_BUTTON_PRIMARY);
  g_assert_false (gtk_widget_is_sensitive (find (GTK_TYPE_BUTTON, "Review")));
}

static void
test_trend_is_of_finished_ranked_games (void)
{
  RdEntry entry = *rd_logbook_get_entry (logbook, enter ("daleks:1993:s", 0));

  for (int score = 10; score <= 30; score += 20)
    {
      entry.id++;
      entry.result = (RdResult){ RD_OUTCOME_LOST, .score = score };
      entry.par = (RdPar){ RD_OUTCOME_LOST, 10 * score };
      entry.practice = score == 30;
      rd_logbook_put (logbook, &entry);
    }
  open_window ();
  rd_test_keys ("alt+3");
  g_assert_cmpstr (read_chart ("Score, game by game"), ==,
                   "Best: 10, on 15 Jan 2027. 1 game on 15 Jan 2027: 10. "
                   "The par is 200 on average.");
  g_assert_false (rd_test_shows (window, "in a row"));
}

static void
test_sort_arrows (void)
{
  enter (RD_TEST_SOLVE, 100);
  open_window ();
  rd_test_keys ("alt+4");

  g_autoptr (GList) columns = gtk_tree_view_get_columns (GTK_TREE_VIEW (get_list ()));

  for (const GList *column = g_list_last (columns); column != NULL; column = column->prev)
    {
      GtkWidget *button = gtk_tree_view_column_get_button (column->data);
      GtkWidget *arrow;
      int least;

      gtk_tree_view_column_clicked (column->data);
      rd_wait_until ((arrow = rd_test_find (button, GTK_TYPE_IMAGE, NULL)) != NULL &&
                     gtk_widget_get_allocated_width (arrow) > 1);
      g_assert_cmpint (gtk_image_get_storage_type (GTK_IMAGE (arrow)), ==, GTK_IMAGE_ICON_NAME);
      gtk_widget_get_preferred_width (button, &least, NULL);
      g_assert_cmpint (least, <=, gtk_widget_get_allocated_width (button));
    }
}

static void
test_row_is_read_with_headings (void)
{
  static const char *const cells[] = {
    "15 Jan 2027, 12:01", "Solved", "3×3", "0.500", "Clicks 6", "", "Tiles 7",
    "Tiles/s 14.00",      "Ranked"
  };

  enter (RD_TEST_SOLVE, 100);
  open_window ();
  rd_test_keys ("alt+4");
  for (int i = 0; i < (int) G_N_ELEMENTS (cells); i++)
    g_assert_cmpstr (read_column (i), ==, cells[i]);

  g_autoptr (AtkObject) cell =
      atk_table_ref_at (ATK_TABLE (gtk_widget_get_accessible (GTK_WIDGET (get_list ()))), 0, 3);
  g_autoptr (GPtrArray) headers = atk_table_cell_get_row_header_cells (ATK_TABLE_CELL (cell));

  g_assert_cmpstr (atk_object_get_name (cell), ==, "Time 0.500");
  g_assert_nonnull (headers);
}

static void
import (const char *path, const char *answer)
{
  rd_test_keys ("ctrl+i");
  rd_test_choose_file (window, path);
  rd_wait_until (rd_test_shows (window, answer));
}

static void
test_import (void)
{
  g_autofree char *other = g_build_filename (g_get_home_dir (), "logbook.sqlite", NULL);

  rd_test_make_up_games (g_get_home_dir (), RD_TEST_DALEKS, 30, 5);
  enter ("daleks:1993:s", 0);
  open_window ();
  rd_test_keys ("alt+3");
  import (other, "30 games are imported from “logbook.sqlite”.");
  rd_wait_until (rd_test_shows (window, "Played\n31\n"));
  import (other, "were here already");
  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_DALEKS), ==, 31);

  g_assert_true (g_file_set_contents (other, "date,outcome\n", -1, NULL));
  import (other, "“logbook.sqlite” can’t be imported.");
  g_assert_cmpint (g_remove (other), ==, 0);
}

static void
test_days_without_a_result (void)
{
  g_autoptr (RdAttempt) attempt = rd_test_attempt (logbook, RD_TEST_DALEKS);
  RdGame *game = rd_attempt_get_game (attempt);
  RdRandom random = rd_random_seeded (2);

  open_window ();
  rd_logbook_mark_seen (logbook, RD_TEST_ZOT, 20270115);
  rd_wait_until (rd_test_shows (window, "Seen\nYou had help"));
  find (GTK_TYPE_BUTTON, "Orb of Zot: Practise");
  g_assert_true (rd_test_shows (window, "Start a streak"));

  rd_attempt_open (attempt, "20270115", NULL);
  rd_game_play (game, "s");
  rd_wait_until (rd_test_shows (window, "In progress"));
  find (GTK_TYPE_BUTTON, "Friday, 15 January 2027: Daleks without a result");
  g_assert_null (rd_test_find (window, GTK_TYPE_BUTTON, "Copy Result"));

  while (rd_test_move_at_random (game, &random))
    rd_test_pass_seconds (1);

  const gint64 id = rd_attempt_get_id (attempt);

  rd_attempt_set_par (attempt, id, (RdPar){ RD_OUTCOME_LOST, 299 });
  rd_wait_until (rd_test_shows (window, "Par: 299 points"));
  click ("Daleks: Review");
  assert_request ("review", id);
  click ("Copy Result");
  g_assert_cmpstr (request, ==, "copy-day::20270115");

  rd_logbook_delete (logbook, id);
  rd_wait_until (rd_test_shows (window, "Deleted\nYou played it"));
  find (GTK_TYPE_BUTTON, "Daleks: Practise");
  g_assert_true (rd_test_shows (window, "1 day in a row"));
}

static void
test_midnight (void)
{
  rd_test_set_clock (20270115, 23, 59);
  rd_test_pass_seconds (59);
  rd_logbook_check_day (logbook);
  open_window ();
  g_assert_true (rd_test_shows (window, "Friday, 15 January"));
  rd_test_pass_seconds (1);
  rd_wait_until (rd_test_shows (window, "Saturday, 16 January"));
}

static void
test_locked (void)
{
  g_autofree char *path = rd_test_get_database ();
  sqlite3 *rival;

  rd_test_make_up_games (rd_test_get_folder (), RD_TEST_DALEKS, 30, 5);
  g_assert_cmpint (sqlite3_open (path, &rival), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (rival, "BEGIN EXCLUSIVE", NULL, NULL, NULL), ==, SQLITE_OK);
  open_window ();
  g_assert_true (rd_test_shows (window, "Waiting") && !rd_test_shows (window, "streak"));
  rd_test_keys ("alt+3 Delete");
  g_assert_false (rd_test_shows (window, "No games yet"));
  sqlite3_close (rival);
  rd_wait_until (rd_test_shows (window, "Played\n30\n"));
  g_assert_false (rd_test_shows (window, "Waiting"));
}

static void
test_opens_at_the_game (void)
{
  static const char *const pages[][2] = { { "daleks", "Every game of Daleks" },
                                          { "puzzle", "Every solve" } };
  RdApplication *application = RD_APPLICATION (g_application_get_default ());

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      rd_test_open (pages[i][0]);
      rd_test_keys ("ctrl+l");
      rd_wait_until (
          (window = rd_desk_find_window (GTK_APPLICATION (application), RD_TYPE_LOGBOOK_WINDOW)) &&
          gtk_window_is_active (window) && rd_test_shows (window, pages[i][1]));
    }
  rd_test_reset ();
}

static void
assert_tab_stops_are_named (void)
{
  GtkWidget *first = gtk_window_get_focus (window);

  do
    {
      GtkWidget *stop = gtk_window_get_focus (window);
      GtkWidget *combo = gtk_widget_get_ancestor (stop, GTK_TYPE_COMBO_BOX);
      const char *name =
          atk_object_get_name (gtk_widget_get_accessible (combo != NULL ? combo : stop));

      if (name == NULL || *name == '\0')
        g_error ("A %s has no name", G_OBJECT_TYPE_NAME (stop));
      rd_test_keys ("Tab");
    }
  while (gtk_window_get_focus (window) != first);
}

static void
test_access (void)
{
  enter (RD_TEST_SOLVE, 100);
  open_window ();
  g_assert_cmpstr (atk_object_get_name (gtk_widget_get_accessible (GTK_WIDGET (window))), ==,
                   "Logbook");
  request[0] = '\0';
  rd_test_keys ("F10");
  rd_wait_until (gtk_toggle_button_get_active (
      GTK_TOGGLE_BUTTON (rd_test_find (window, GTK_TYPE_MENU_BUTTON, "Menu"))));
  rd_test_keys ("w");
  rd_wait_until (g_str_equal (request, "help::logbook"));
  rd_test_focus (window);
  assert_tab_stops_are_named ();
  rd_test_keys ("alt+2");
  assert_tab_stops_are_named ();
  rd_test_keys ("alt+4");
  assert_tab_stops_are_named ();
}

static void
test_size (void)
{
  int width = 0;
  int height = 0;

  open_window ();
  g_assert_nonnull (gtk_window_get_icon (window));
  g_assert_cmpint (gtk_widget_get_allocated_height (GTK_WIDGET (window)), <, 720);
  /* As a drag of its corner would. */
  for (int wanted = 1091; wanted <= 1111; wanted += 10)
    {
      gtk_window_resize (window, wanted, 777);
      rd_wait_until ((gtk_window_get_size (window, &width, &height), width == wanted));
      rd_test_focus (window);
    }
  g_signal_connect (window, "destroy", G_CALLBACK (gtk_widget_destroyed), &window);
  rd_test_keys ("ctrl+w");
  rd_wait_until (window == NULL);
  open_window ();
  gtk_window_get_size (window, &width, &height);
  g_assert_cmpint (width, ==, 1111);
  g_assert_cmpint (height, ==, 777);
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_data_func ("/logbook/empty", test_empty, run_test);
  g_test_add_data_func ("/logbook/commands", test_commands, run_test);
  g_test_add_data_func ("/logbook/keys-and-deleting", test_keys_and_deleting, run_test);
  g_test_add_data_func ("/logbook/sorting-and-filtering", test_sorting_and_filtering, run_test);
  g_test_add_data_func ("/logbook/new-entries", test_new_entries, run_test);
  g_test_add_data_func ("/logbook/many-entries", test_many_entries, run_test);
  g_test_add_data_func ("/logbook/every-entry-is-reached", test_every_entry_is_reached, run_test);
  g_test_add_data_func ("/logbook/chart", test_chart, run_test);
  g_test_add_data_func ("/logbook/name-and-export", test_name_and_export, run_test);
  g_test_add_data_func ("/logbook/export-is-sorted", test_export_is_sorted_as_the_list, run_test);
  g_test_add_data_func ("/logbook/daily-games", test_daily_games, run_test);
  g_test_add_data_func ("/logbook/par-and-review", test_par_and_review, run_test);
  g_test_add_data_func ("/logbook/trend-is-of-finished-ranked-games",
                        test_trend_is_of_finished_ranked_games, run_test);
  g_test_add_data_func ("/logbook/sort-arrows", test_sort_arrows, run_test);
  g_test_add_data_func ("/logbook/row-is-read-with-headings", test_row_is_read_with_headings,
                        run_test);
  g_test_add_data_func ("/logbook/import", test_import, run_test);
  g_test_add_data_func ("/logbook/days-without-a-result", test_days_without_a_result, run_test);
  g_test_add_data_func ("/logbook/midnight", test_midnight, run_test);
  g_test_add_data_func ("/logbook/locked", test_locked, run_test);
  g_test_add_func ("/logbook/opens-at-the-game", test_opens_at_the_game);
  g_test_add_data_func ("/logbook/access", test_access, run_test);
  g_test_add_data_func ("/logbook/size", test_size, run_test);
  return rd_test_ui_run ();
}
