/* The actions that join the logbook and the games' windows. A game is named as in a code.
 *
 *   app.logbook                               Opens the Logbook's window
 *   app.logbook-entry (game, seconds)         … at the entry behind a score of that date
 *   app.logbook-record (size, clicks, ms)     … at the solve behind a record; clicks may be 0
 *   app.watch, app.play-again, app.continue   Take an entry's id
 *   app.today (game), app.play-day (game, "YYYYMMDD")
 *   app.open-code (code), app.paste-code
 *   win.watch, win.copy-code                  The window's game, as it stands
 *   win.bring-back                            Its last unfinished game that was replaced
 */
#pragma once

#include "rd-application.h"

void rd_logbook_actions_add (RdApplication *application);
void rd_logbook_actions_add_to_window (RdWindow *window);

/* Shows the logbook's trouble in the window that was used last. */
void rd_logbook_actions_warn (RdApplication *application, const char *message);
