/* Models are handed their clock, so that tests can set it. */
#pragma once

#include <glib.h>

/* A time in microseconds, such as g_get_real_time() or g_get_monotonic_time(). */
typedef gint64 (*RdClockFunc) (void);

/* The latest moment that a saved file may hold. GDateTime ends with the year 9999. */
#define RD_LAST_MOMENT (G_GINT64_CONSTANT (253402000000) * G_USEC_PER_SEC)
