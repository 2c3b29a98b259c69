/* For benchmarks: the turns of the main loop, in CPU time of its thread. */
#pragma once

#include <glib.h>

/* Begins timing the turns, or forgets those so far. */
void rd_test_time_turns (void);

/* Lets the window come to rest, prints the longest turn as that of @what, and begins again. */
void rd_test_report_turns (const char *what);
