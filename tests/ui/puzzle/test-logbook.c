#include "rd-puzzle-panel.h"
#include "rd-puzzle-position.h"
#include "rd-puzzle-test-ui.h"

#define SOLVES 13

static void
wait_for_text (gpointer root, const char *text)
{
  rd_wait_until (rd_test_shows (root, text));
}

/* Starts the worked example as a ranked game. */
static RdPuzzleWindow *
open_ranked (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);

  rd_test_deal (RD_GAME (game_of (window)), RD_PUZZLE_TEST_EXAMPLE);
  return window;
}

static void
test_bring_back (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  RdPuzzleGame *game = game_of (window);

  rd_test_menu (RD_WINDOW (window), "Puzzle", "Size", "10×10", NULL);
  rd_wait_until (rd_puzzle_game_get_size (game) == 10);
  for (int round = 0; round < 3; round++)
    rd_test_keys ("shift+Up shift+Left shift+Down shift+Right");
  rd_puzzle_game_add_time (game, 600000);

  g_autofree char *position = rd_puzzle_position_format (rd_puzzle_game_get_board (game));
  const guint clicks = rd_puzzle_game_get_clicks (game);

  rd_test_click_button (window, "Smaller");
  g_assert_cmpint (rd_puzzle_game_get_size (game), ==, 9);
  g_assert_null (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL));
  rd_test_click_button (window, "Bring It Back");
  rd_puzzle_test_assert_game (window, position, clicks);
  g_assert_cmpuint (clicks, >=, 10);
  g_assert_cmpint (rd_puzzle_game_get_milliseconds (game), >=, 600000);
  g_assert_true (rd_puzzle_test_is_timing (window));
  g_assert_null (rd_test_find (window, GTK_TYPE_BUTTON, "Bring It Back"));

  rd_puzzle_test_finish (game);
  wait_for_text (rd_test_wait_for_dialog (window), "New record: best time");
}

static void
test_offer_ends (void)
{
  RdPuzzleWindow *window = open_ranked ();
  const int height = gtk_widget_get_allocated_height (GTK_WIDGET (view_of (window)));

  rd_test_keys ("Up ctrl+n");
  wait_for_text (window, "Bring It Back");
  rd_test_settle ();
  g_assert_cmpint (gtk_widget_get_allocated_height (GTK_WIDGET (view_of (window))), ==, height);
  rd_test_keys ("Up Down");
  rd_puzzle_game_add_time (game_of (window), 5000);
  g_assert_false (rd_test_shows (window, "Bring It Back"));
}

static int
compare_times (const void *a, const void *b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static double
get_average (const gint64 *times, int count)
{
  g_autofree gint64 *sorted = g_memdup2 (times, count * sizeof *times);
  gint64 sum = 0;

  qsort (sorted, count, sizeof *sorted, compare_times);
  for (int i = 1; i < count - 1; i++)
    sum += sorted[i];
  return (double) sum / (count - 2);
}

static char *
format_time (double milliseconds)
{
  const int whole = (int) (milliseconds + 0.5);

  return whole < 60000
             ? g_strdup_printf ("%d.%03d", whole / 1000, whole % 1000)
             : g_strdup_printf ("%d:%02d.%03d", whole / 60000, whole / 1000 % 60, whole % 1000);
}

/* The figure in @column 1 or 2 of the row @name. It lasts until the next call. */
static const char *
get_figure (gpointer root, const char *name, int column)
{
  static char figure[32];
  g_autofree char *pattern = g_strdup_printf ("^%s  +(\\S*?) +(\\S+)$", name);
  g_auto (GStrv) parts =
      g_regex_split_simple (pattern, rd_test_get_text (root), G_REGEX_MULTILINE, 0);

  g_strlcpy (figure, parts[1] != NULL ? parts[column] : "", sizeof figure);
  return figure;
}

static void
check_average (gpointer root, const gint64 *times, int count)
{
  g_autofree char *name = g_strdup_printf ("of %d", count);
  g_autofree char *now = format_time (get_average (times + SOLVES - count, count));
  double least = G_MAXDOUBLE;

  for (int first = 0; first + count <= SOLVES; first++)
    least = MIN (least, get_average (times + first, count));

  g_autofree char *best = format_time (least);

  rd_wait_until (g_str_equal (get_figure (root, name, 1), now));
  g_assert_cmpstr (get_figure (root, name, 2), ==, best);
}

static void
test_averages (void)
{
  RdPuzzleWindow *window = rd_puzzle_test_open (NULL);
  RdPuzzleGame *game = game_of (window);
  const int width = gtk_widget_get_allocated_width (GTK_WIDGET (window));
  gint64 times[SOLVES];

  rd_test_menu (RD_WINDOW (window), "Options", "Speed solving", NULL);
  rd_test_keys ("minus");
  for (int i = 0; i < SOLVES; i++)
    {
      if (i > 0)
        rd_test_keys ("space");
      /* A first click that can't be the last, after which the solver pauses for thought. */
      rd_test_keys (rd_puzzle_game_get_board (game)->hole < 3 ? "Up" : "Down");
      rd_puzzle_game_add_time (game, (gint64) (i * 7 % SOLVES) * 1111);
      rd_puzzle_test_type_solution (window);
      times[i] = rd_puzzle_game_get_milliseconds (game);
      g_assert_null (rd_test_find_dialog (window));
    }

  const int tiles = rd_puzzle_game_count_tiles_moved (game);
  g_autofree char *time = format_time ((double) times[SOLVES - 1]);
  g_autofree char *rate =
      g_strdup_printf ("tiles, %.2f a second", 1000.0 * tiles / (double) times[SOLVES - 1]);

  check_average (window, times, 5);
  check_average (window, times, 12);
  g_assert_cmpstr (get_figure (window, "of 100", 1), ==, "–");
  g_assert_true (rd_test_shows (window, rate));
  rd_wait_until (g_ascii_isdigit (*get_figure (window, "Par", 2)));
  g_assert_cmpint (gtk_widget_get_allocated_width (GTK_WIDGET (window)), ==, width);

  /* The result stays through the next game, and giving up two is too many. */
  rd_test_keys ("Left space Up Down ctrl+n Up Down ctrl+n");
  g_assert_cmpstr (get_figure (window, "All", 1), ==, time);
  rd_wait_until (g_str_equal (get_figure (window, "of 5", 1), "DNF"));
  g_assert_cmpstr (get_figure (window, "of 5", 2), !=, "–");
  rd_test_keys ("minus");
  g_assert_cmpstr (get_figure (window, "of 5", 2), ==, "–");

  rd_test_keys ("plus");
  rd_test_menu (RD_WINDOW (window), "Options", "Speed solving", NULL);
  rd_puzzle_test_type_solution (window);
  wait_for_text (rd_test_wait_for_dialog (window), "of 12");
}

static guint
count_watched_moves (RdPuzzleWindow *window)
{
  RdPlayback *playback = rd_test_get_playback (window);

  return playback != NULL ? rd_playback_get_code (playback)->n_moves : 0;
}

/* The top row is done by the third click, and the others by the eighth. */
static void
test_last_solve (void)
{
  RdPuzzleWindow *window = open_ranked ();
  RdPuzzleGame *game = game_of (window);

  g_settings_set_boolean (rd_window_get_settings (RD_WINDOW (window)), "speed-solving", TRUE);
  rd_puzzle_clock_set_attended (clock_of (window), FALSE);
  for (const char *tile = "33658658"; *tile != '\0'; tile++)
    {
      rd_puzzle_game_click (game, *tile - '0');
      if (tile[1] != '\0')
        rd_puzzle_game_add_time (game, 1001);
    }
  rd_test_keys ("space");
  g_assert_cmpstr (get_figure (window, "1", 1), ==, "2.002");
  g_assert_cmpstr (get_figure (window, "1", 2), ==, "3");
  g_assert_cmpstr (get_figure (window, "2–3", 1), ==, "5.005");
  g_assert_cmpstr (get_figure (window, "2–3", 2), ==, "5");
  g_assert_cmpstr (get_figure (window, "7.007", 1), ==, "–");

  rd_test_click_button (window, "Watch");
  rd_wait_until (count_watched_moves (window) == 8);
  rd_test_keys ("Escape");
  g_assert_false (rd_test_is_practice (window));

  rd_test_keys ("Up Down ctrl+z");
  rd_test_answer (window, "Undo");
  wait_for_text (window, "DNF");
}

static void
test_panel_grows (void)
{
  RdPuzzleWindow *window = open_ranked ();

  g_settings_set_boolean (rd_window_get_settings (RD_WINDOW (window)), "speed-solving", TRUE);
  rd_test_settle ();
  GtkWidget *panel = rd_test_find (window, RD_TYPE_PUZZLE_PANEL, NULL);

  rd_wait_until (gtk_widget_get_allocated_width (panel) > 1);
  const int width = gtk_widget_get_allocated_width (panel);

  gtk_window_resize (GTK_WINDOW (window), 1200, 760);
  rd_wait_until (gtk_widget_get_allocated_width (panel) > 1.9 * width);
  gtk_window_resize (GTK_WINDOW (window), 500, 420);
  rd_wait_until (gtk_widget_get_allocated_width (panel) == width);
}

static void
test_watch_and_par (void)
{
  RdPuzzleWindow *window = open_ranked ();

  rd_test_keys ("Left Right");
  rd_puzzle_test_type_solution (window);
  rd_test_click_button (rd_test_wait_for_dialog (window), "Show Par");
  rd_wait_until (count_watched_moves (window) == 6);
  rd_test_focus (GTK_WINDOW (window));
  rd_test_keys ("End");
  wait_for_text (window, "6 clicks\nWatching");
  g_assert_null (rd_test_find_dialog (window));

  rd_test_keys ("Escape");
  rd_test_menu (RD_WINDOW (window), "Move", "Watch", NULL);
  g_assert_cmpuint (count_watched_moves (window), ==, 8);
  g_assert_nonnull (rd_playback_get_times (rd_test_get_playback (window)));
  rd_test_keys ("Home");
  g_assert_false (rd_puzzle_view_is_shuffling (view_of (window)));
  wait_for_text (window, "Watching");

  rd_test_keys ("Escape");
  rd_puzzle_test_assert_game (window, "1 2 3/4 5 6/7 8 0", 8);
  rd_test_keys ("space");
  rd_puzzle_test_type_solution (window);
  rd_test_click_button (rd_test_wait_for_dialog (window), "Watch");
  rd_wait_until (count_watched_moves (window) > 0 && rd_test_find_dialog (window) == NULL);
}

static void
test_watching_a_game_in_progress (void)
{
  RdPuzzleWindow *window = open_ranked ();

  rd_test_keys ("Left Up");
  rd_test_menu (RD_WINDOW (window), "Move", "Watch", NULL);
  rd_wait_until (rd_puzzle_game_get_clicks (game_of (window)) == 2 &&
                 count_watched_moves (window) == 2);
  g_assert_false (rd_puzzle_test_is_timing (window));
  rd_test_click_button (window, "Show Par");
  rd_test_answer (window, "Cancel");
  g_assert_cmpuint (count_watched_moves (window), ==, 2);

  g_settings_set_boolean (rd_window_get_settings (RD_WINDOW (window)), "slide-on-hover", TRUE);
  rd_test_point_at (rd_puzzle_test_get_tile (window, 4), 9, 9);
  rd_puzzle_test_click (window, 2);
  rd_puzzle_test_assert_game (window, "1 3 8/4 2 0/7 6 5", 2);

  rd_test_keys ("Escape");
  rd_wait_until (rd_puzzle_test_is_timing (window));
  g_assert_false (rd_test_is_practice (window));
}

static void
test_today_and_its_code (void)
{
  RdPuzzleWindow *window = open_ranked ();

  rd_test_menu (RD_WINDOW (window), "Puzzle", "Today’s Puzzle", NULL);
  wait_for_text (window, "Today’s game");
  rd_test_menu (RD_WINDOW (window), "Puzzle", "Copy Code", NULL);

  g_autofree char *position =
      rd_puzzle_position_format (rd_puzzle_game_get_board (game_of (window)));

  g_assert_true (rd_game_window_open_code (RD_GAME_WINDOW (window), "puzzle:1 2/0 3:R"));
  rd_wait_until (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL) != NULL);
  rd_test_keys ("minus ctrl+v");
  rd_wait_until (rd_puzzle_game_get_size (game_of (window)) == 4);
  g_assert_null (rd_test_find (window, GTK_TYPE_INFO_BAR, NULL));
  rd_puzzle_test_assert_game (window, position, 0);
}

static void
test_record_leads_to_its_entry (void)
{
  RdPuzzleWindow *window = open_ranked ();
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));

  rd_puzzle_test_type_solution (window);
  rd_test_answer_by_keys (window, "Return");
  rd_test_menu (RD_WINDOW (window), "Puzzle", "Records", NULL);
  rd_test_click_button (rd_test_wait_for_dialog (window), "3×3, Fewest clicks, 6");
  rd_wait_until (gtk_application_get_active_window (application) != GTK_WINDOW (window));

  GtkWindow *logbook = gtk_application_get_active_window (application);

  rd_wait_until (rd_test_find (logbook, GTK_TYPE_TREE_VIEW, NULL) != NULL);
  GtkTreeView *list = GTK_TREE_VIEW (rd_test_find (logbook, GTK_TYPE_TREE_VIEW, NULL));

  rd_wait_until (gtk_tree_selection_count_selected_rows (gtk_tree_view_get_selection (list)) == 1);
  g_assert_false (rd_test_shows (logbook, "not in the Logbook"));
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/puzzle/logbook/bring-back", test_bring_back);
  g_test_add_func ("/puzzle/logbook/offer-ends", test_offer_ends);
  g_test_add_func ("/puzzle/logbook/averages", test_averages);
  g_test_add_func ("/puzzle/logbook/last-solve", test_last_solve);
  g_test_add_func ("/puzzle/logbook/panel-grows", test_panel_grows);
  g_test_add_func ("/puzzle/logbook/watch-and-par", test_watch_and_par);
  g_test_add_func ("/puzzle/logbook/watching-a-game-in-progress", test_watching_a_game_in_progress);
  g_test_add_func ("/puzzle/logbook/today-and-its-code", test_today_and_its_code);
  g_test_add_func ("/puzzle/logbook/record-leads-to-its-entry", test_record_leads_to_its_entry);
  return rd_test_ui_run ();
}
