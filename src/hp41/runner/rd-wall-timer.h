/* A timer that goes by the clock on the wall. Unlike GLib's, it counts the time for which the
 * computer sleeps. It also rings when the clock is set, so its user must look at the time itself.
 */

#pragma once

#include <glib.h>

typedef struct _RdWallTimer RdWallTimer;

/* Returns a timer that is not set. The main loop calls @ring, whose result is ignored. */
RdWallTimer *rd_wall_timer_new (GSourceFunc ring, gpointer data);
void rd_wall_timer_free (RdWallTimer *self);

/* Has it ring once, when local time has moved on by @delay, or never if that is negative. */
void rd_wall_timer_set (RdWallTimer *self, GTimeSpan delay);
