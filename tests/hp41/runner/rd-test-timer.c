#include "rd-test-timer.h"

#include "rd-test.h"

#include <sys/timerfd.h>

#define MAX_FD 256

static int
find_timer (struct itimerspec *setting)
{
  for (int fd = 0; fd < MAX_FD; fd++)
    if (timerfd_gettime (fd, setting) == 0)
      return fd;
  return -1;
}

gint64
rd_test_timer_get_seconds (void)
{
  struct itimerspec setting;

  return find_timer (&setting) >= 0 ? setting.it_value.tv_sec : -1;
}

void
rd_test_timer_ring (GTimeSpan time)
{
  struct itimerspec setting;
  int fd;

  while ((fd = find_timer (&setting)) < 0)
    g_main_context_iteration (NULL, TRUE);

  g_autofree char *path = g_strdup_printf ("/proc/self/fdinfo/%d", fd);
  g_autofree char *info = NULL;

  g_assert_true (g_file_get_contents (path, &info, NULL, NULL));
  rd_assert_contains (info, "clockid: 0\n");
  rd_assert_contains (info, "settime flags: 03\n");
  g_assert_cmpint (setting.it_value.tv_sec, <=, time / G_TIME_SPAN_SECOND);
  timerfd_settime (fd, 0, &(struct itimerspec){ .it_value.tv_nsec = 1 }, NULL);
}
