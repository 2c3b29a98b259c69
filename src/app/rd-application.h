/* The application: its command line, its windows, and the app.* actions by which they meet.
 *
 * The actions are hp41, daleks, puzzle, preferences, about, quit, and help with a page's name.
 * rd-logbook-actions.h has the others.
 */
#pragma once

#include "rd-game-window.h"

#define RD_TYPE_APPLICATION (rd_application_get_type ())
G_DECLARE_FINAL_TYPE (RdApplication, rd_application, RD, APPLICATION, GtkApplication)

RdApplication *rd_application_new (void);

/* Runs until the last window closes, and returns the exit status. */
int rd_application_run (RdApplication *self, int argc, char **argv);

/* The window of the game @name ("hp41", "daleks" or "puzzle"), or NULL while it is closed. */
RdGameWindow *rd_application_get_game (RdApplication *self, const char *name);

/* The open window of @type, or NULL. */
GtkWindow *rd_application_find_window (RdApplication *self, GType type);

RdWriter *rd_application_get_writer (RdApplication *self);
RdLogbook *rd_application_get_logbook (RdApplication *self);

/* Opens the logbook afresh, with @clock for its dates. No window may be open. */
void rd_application_set_clock (RdApplication *self, RdClockFunc clock);
