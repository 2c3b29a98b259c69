/* The longest turn of the main loop, in its thread's CPU time, while a code of nearly 1 MiB is
 * pasted, watched and stepped through. */
#include "rd-test-ui.h"

#include <time.h>

#define N_MOVES 999998

static double longest;

static double
get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * (double) now.tv_sec + 1e-6 * (double) now.tv_nsec;
}

/* A turn is whatever lies between two polls. */
static int
poll_and_time (GPollFD *descriptors, guint count, int timeout)
{
  static double woken;

  if (woken > 0)
    longest = MAX (longest, get_cpu_ms () - woken);

  const int ready = g_poll (descriptors, count, timeout);

  woken = get_cpu_ms ();
  return ready;
}

static void
report (const char *step)
{
  rd_test_settle ();
  g_print ("# %s: %.0f ms\n", step, longest);
  longest = 0;
}

static void
step_to (RdWindow *window, const char *key, int moves)
{
  rd_test_keys (key);
  rd_wait_until (rd_game_get_result (rd_test_get_game (window)).moves == moves);
  report (key);
}

static void
bench (void)
{
  RdWindow *puzzle = rd_test_open ("puzzle");
  g_autoptr (GString) code = g_string_new ("puzzle:1 0 3/4 2 8/7 6 5:");

  for (int i = 0; i < N_MOVES / 2; i++)
    g_string_append (code, "LR");
  rd_test_open ("hp41");
  g_main_context_set_poll_func (NULL, poll_and_time);
  rd_test_paste (code->str);
  rd_wait_until (rd_test_shows (puzzle, "Beat this"));
  report ("Paste, in the calculator");
  rd_test_focus (GTK_WINDOW (puzzle));
  rd_test_click_button (puzzle, "Watch");
  report ("Watch");
  step_to (puzzle, "End", N_MOVES);
  step_to (puzzle, "Left", N_MOVES - 1);
  step_to (puzzle, "Right", N_MOVES);
  step_to (puzzle, "Home", 0);
  rd_test_keys ("Escape");
  report ("Escape");
}

int
main (int argc, char **argv)
{
  rd_test_ui_init (&argc, &argv);
  g_test_add_func ("/bench/long-code", bench);
  return rd_test_ui_run ();
}
