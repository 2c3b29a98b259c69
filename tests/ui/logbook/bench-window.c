/* The longest turn of the main loop, in CPU time, for each thing that can be done with a large
 * logbook. Every entry is a 4×4 solve, so that all are on one page. Each size gets a fresh process
 * that has only the Puzzle's window open. */
#include "rd-logbook-test.h"
#include "rd-logbook-window.h"
#include "rd-test-turns.h"
#include "rd-test-ui.h"

#include <glib/gstdio.h>

#define SOLVE "puzzle:1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12:LU"
#define SOLVES 5
#define TIME_COLUMN 3

static double
get_anonymous_mib (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "RssAnon:") + strlen ("RssAnon:"), NULL) / 1024;
}

static void
enter_solves (const char *what, RdLogbook *logbook)
{
  for (int solve = 0; solve < SOLVES; solve++)
    {
      rd_test_play (logbook, SOLVE, 30000);
      rd_test_settle ();
    }
  rd_test_report_turns (what);
}

static void
transfer (GtkWindow *window, const char *keys, const char *name, const char *done)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  rd_test_keys (keys);
  rd_test_wait_for_dialog (window);
  rd_test_report_turns ("File chooser");
  rd_test_choose_file (window, path);
  rd_wait_until (rd_test_shows (window, done));
}

static void
measure (void)
{
  RdApplication *application = RD_APPLICATION (g_application_get_default ());
  RdLogbook *logbook = rd_application_get_logbook (application);
  g_autofree char *csv = g_build_filename (g_get_home_dir (), "games.csv", NULL);

  rd_test_open ("puzzle");

  const double memory = get_anonymous_mib ();

  rd_test_time_turns ();
  g_test_timer_start ();
  g_action_group_activate_action (G_ACTION_GROUP (application), "logbook", NULL);

  GtkWindow *window = rd_desk_find_window (GTK_APPLICATION (application), RD_TYPE_LOGBOOK_WINDOW);

  rd_wait_until (rd_test_shows (window, "Played"));
  g_print ("# %-44s %4.0f ms\n", "Until its figures show, by the clock",
           1e3 * g_test_timer_elapsed ());
  rd_test_focus (window);
  rd_test_report_turns ("Opening the Puzzle's page");
  enter_solves ("New entry", logbook);
  rd_test_keys ("End");
  rd_test_report_turns ("End");

  g_autoptr (GList) columns =
      gtk_tree_view_get_columns (GTK_TREE_VIEW (rd_test_find (window, GTK_TYPE_TREE_VIEW, NULL)));

  for (const GList *column = g_list_last (columns); column->prev != NULL; column = column->prev)
    {
      gtk_tree_view_column_clicked (column->data);
      rd_test_settle ();
    }
  gtk_tree_view_column_clicked (g_list_nth_data (columns, TIME_COLUMN));
  rd_test_report_turns ("Sorting by each column");
  enter_solves ("New entry, sorted by time", logbook);
  g_print ("# %-44s %+4.0f MiB\n", "Memory", get_anonymous_mib () - memory);
  transfer (window, "ctrl+e", "games.csv", "are exported");
  rd_test_report_turns ("Export");
  g_assert_cmpint (g_remove (csv), ==, 0);
  transfer (window, "ctrl+i", "logbook.sqlite", "are imported");
  rd_test_report_turns ("Importing as many of Daleks");
  rd_test_keys ("alt+1");
  rd_test_report_turns ("Today");
  gtk_widget_destroy (GTK_WIDGET (window));
  rd_test_report_turns ("Closing");
  enter_solves ("New entry, Logbook closed", logbook);
}

int
main (int argc, char **argv)
{
  static const guint counts[] = { 10, 10000, 100000 };

  if (argc > 1)
    {
      rd_test_ui_init (&argc, &argv);
      measure ();
      rd_test_reset ();
      return 0;
    }

  g_autofree char *folder = rd_get_data_folder ();
  g_autofree char *other = g_build_filename (g_get_home_dir (), "logbook.sqlite", NULL);
  const char *command[] = { argv[0], "--quiet", NULL };

  rd_test_require_scratch_desktop ();
  rd_test_set_clock (20260101, 12, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_print ("%u entries\n", counts[i]);
      g_mkdir_with_parents (folder, 0700);
      rd_test_make_up_games (folder, RD_TEST_PUZZLE, counts[i], 1000);
      rd_test_make_up_games (g_get_home_dir (), RD_TEST_DALEKS, counts[i], 1000);

      g_autoptr (GSubprocess) child = g_subprocess_newv (command, G_SUBPROCESS_FLAGS_NONE, NULL);

      g_assert_true (g_subprocess_wait_check (child, NULL, NULL));
      g_assert_cmpint (g_remove (other), ==, 0);
    }
  return 0;
}
