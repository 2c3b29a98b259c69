#include "rd-wall-timer.h"

#include <glib-unix.h>
#include <sys/timerfd.h>
#include <unistd.h>

struct _RdWallTimer
{
  int fd;
  guint source;
  GSourceFunc ring;
  gpointer data;
};

static gboolean
on_readable (int fd, GIOCondition condition, gpointer data)
{
  RdWallTimer *self = data;

  rd_wall_timer_set (self, -1);
  self->ring (self->data);
  return G_SOURCE_CONTINUE;
}

RdWallTimer *
rd_wall_timer_new (GSourceFunc ring, gpointer data)
{
  RdWallTimer *self = g_new (RdWallTimer, 1);

  *self = (RdWallTimer){ timerfd_create (CLOCK_REALTIME, TFD_CLOEXEC), .ring = ring, .data = data };
  self->source = g_unix_fd_add (self->fd, G_IO_IN, on_readable, self);
  return self;
}

void
rd_wall_timer_free (RdWallTimer *self)
{
  g_source_remove (self->source);
  close (self->fd);
  g_free (self);
}

/* Where summer time begins, local time gets there an hour sooner. */
static gint64
find_deadline (GTimeSpan delay)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_add (now, delay);
  GTimeSpan gain = g_date_time_get_utc_offset (then) - g_date_time_get_utc_offset (now);

  return g_get_real_time () + delay - (gain > 0 && gain < delay ? gain : 0);
}

void
rd_wall_timer_set (RdWallTimer *self, GTimeSpan delay)
{
  gint64 deadline = delay >= 0 ? find_deadline (delay) : 0;
  const struct itimerspec setting = {
    .it_value = { deadline / G_USEC_PER_SEC, deadline % G_USEC_PER_SEC * 1000 },
  };

  timerfd_settime (self->fd, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &setting, NULL);
}
