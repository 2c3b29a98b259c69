/* A user who presses, clicks, drags and closes at random, and logs it with g_test_message(). */
#pragma once

#include <gtk/gtk.h>

/* Raises or opens the window of an application action such as "daleks" or "logbook". */
void rd_monkey_visit (const char *action);

/* Does one thing in the window that has the focus, or opens a window if none has. The kinds of
 * widget that it could see are added to the set @seen, by name. */
void rd_monkey_step (GRand *random, GHashTable *seen);

/* The actions that open each window, up to a NULL. */
extern const char *const rd_monkey_windows[];
