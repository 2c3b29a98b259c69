/* The application: its command line, its windows, and the app.* actions by which they meet.
 *
 * The actions are hp41, daleks, puzzle, preferences, about, quit, and help with a page's name.
 * rd-logbook-actions.h and rd-paste-actions.h have the others.
 */
#pragma once

#include "rd-desk.h"

#define RD_TYPE_APPLICATION (rd_application_get_type ())
G_DECLARE_FINAL_TYPE (RdApplication, rd_application, RD, APPLICATION, GtkApplication)

RdApplication *rd_application_new (void);

/* Runs until the last window closes, and returns the exit status. */
int rd_application_run (RdApplication *self, int argc, char **argv);

/* The logbook, which lasts until the clock is set. */
RdLogbook *rd_application_get_logbook (RdApplication *self);

/* Opens the logbook afresh, with @clock for its dates. No window may be open. */
void rd_application_set_clock (RdApplication *self, RdClockFunc clock);
