/* What a large logbook costs, with every entry a 4×4 solve, so that all are on one page. Each size
 * gets a fresh process that has only the Puzzle's window open. */
#include "rd-logbook-test.h"
#include "rd-logbook-window.h"
#include "rd-test-ui.h"

#include <time.h>

#define SOLVE "puzzle:1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12:LU"
#define SOLVES 20

static double
get_ms (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return 1e3 * (double) now.tv_sec + 1e-6 * (double) now.tv_nsec;
}

static double
get_anonymous_mib (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "RssAnon:") + strlen ("RssAnon:"), NULL) / 1024;
}

static void
report (const char *what, double wall, double cpu)
{
  g_print ("  %s: %.0f ms (%.0f ms of CPU)\n", what, get_ms (CLOCK_MONOTONIC) - wall,
           get_ms (CLOCK_PROCESS_CPUTIME_ID) - cpu);
}

static void
time_action (const char *what, gpointer actions, const char *action, GVariant *parameter)
{
  const double wall = get_ms (CLOCK_MONOTONIC);
  const double cpu = get_ms (CLOCK_PROCESS_CPUTIME_ID);

  g_action_group_activate_action (actions, action, parameter);
  gtk_test_widget_wait_for_draw (GTK_WIDGET (rd_application_find_window (
      RD_APPLICATION (g_application_get_default ()), RD_TYPE_LOGBOOK_WINDOW)));
  report (what, wall, cpu);
}

static void
time_first_write (RdLogbook *logbook)
{
  const double wall = get_ms (CLOCK_MONOTONIC);
  const double cpu = get_ms (CLOCK_PROCESS_CPUTIME_ID);

  rd_test_play (logbook, SOLVE, 30000);
  rd_writer_flush (rd_application_get_writer (RD_APPLICATION (g_application_get_default ())));
  report ("First entry on the disk", wall, cpu);
}

/* A frame is lost if any one turn of the main loop takes longer than it. */
static void
time_solves (const char *what, RdLogbook *logbook)
{
  double longest_click = 0;
  double longest_turn = 0;

  for (int solve = 0; solve < SOLVES; solve++)
    {
      const double begun = get_ms (CLOCK_MONOTONIC);
      double before = get_ms (CLOCK_THREAD_CPUTIME_ID);

      rd_test_play (logbook, SOLVE, 30000);
      longest_click = MAX (longest_click, get_ms (CLOCK_THREAD_CPUTIME_ID) - before);
      while (get_ms (CLOCK_MONOTONIC) - begun < 300)
        {
          before = get_ms (CLOCK_THREAD_CPUTIME_ID);
          if (!g_main_context_iteration (NULL, FALSE))
            g_usleep (1000);
          longest_turn = MAX (longest_turn, get_ms (CLOCK_THREAD_CPUTIME_ID) - before);
        }
    }
  g_print ("  %s: at most %.1f ms of CPU in the move, and %.1f ms in any later turn\n", what,
           longest_click, longest_turn);
}

static void
measure (void)
{
  RdApplication *application = RD_APPLICATION (g_application_get_default ());
  RdLogbook *logbook = rd_application_get_logbook (application);

  rd_test_open ("puzzle");

  const double memory = get_anonymous_mib ();

  time_action ("Open and drawn", application, "logbook", NULL);

  GtkWindow *window = rd_application_find_window (application, RD_TYPE_LOGBOOK_WINDOW);

  rd_test_focus (window);
  time_action ("Puzzle page", window, "page", g_variant_new_string ("puzzle"));
  rd_test_focus (window);
  time_first_write (logbook);
  time_solves ("New entry, page showing", logbook);
  rd_test_click (rd_test_find (window, GTK_TYPE_BUTTON, "Time"));
  time_solves ("New entry, sorted by time", logbook);
  g_print ("  Memory: +%.1f MiB\n", get_anonymous_mib () - memory);
  gtk_widget_destroy (GTK_WIDGET (window));
  rd_test_settle ();
  time_solves ("New entry, Logbook closed", logbook);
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
  const char *command[] = { argv[0], "--quiet", NULL };

  rd_test_require_scratch_desktop ();
  rd_test_set_clock (20260101, 12, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_print ("%u entries\n", counts[i]);
      rd_test_make_up_games (folder, RD_TEST_PUZZLE, counts[i], 1000);

      g_autoptr (GSubprocess) child = g_subprocess_newv (command, G_SUBPROCESS_FLAGS_NONE, NULL);

      g_assert_true (g_subprocess_wait_check (child, NULL, NULL));
    }
  return 0;
}
