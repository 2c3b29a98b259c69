/* The kernel's timer that a runner sets for its next alarm. */

#pragma once

#include <glib.h>

/* Returns the seconds until that timer rings, or -1 if the process has none. */
gint64 rd_test_timer_get_seconds (void);

/* Waits until there is one, and asserts that it goes by the wall clock and is due within @time.
 * It then rings it, as the kernel does after a suspend of that long.
 */
void rd_test_timer_ring (GTimeSpan time);
