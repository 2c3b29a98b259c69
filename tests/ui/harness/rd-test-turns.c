#include "rd-test-turns.h"

#include "rd-test-ui.h"

#include <time.h>

static double begun;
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
  longest = MAX (longest, get_cpu_ms () - begun);

  const int ready = g_poll (descriptors, count, timeout);

  begun = get_cpu_ms ();
  return ready;
}

void
rd_test_time_turns (void)
{
  g_main_context_set_poll_func (NULL, poll_and_time);
  begun = get_cpu_ms ();
  longest = 0;
}

void
rd_test_report_turns (const char *what)
{
  rd_test_settle ();
  g_print ("# %-44s %4.0f ms\n", what, longest);
  rd_test_time_turns ();
}
