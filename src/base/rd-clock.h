/* Models are handed their clock, so that tests can set it. */
#pragma once

#include <glib.h>

/* A time in microseconds, such as g_get_real_time() or g_get_monotonic_time(). */
typedef gint64 (*RdClockFunc) (void);
