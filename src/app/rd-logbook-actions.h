/* The actions that join the logbook and the games' windows. A game is named as in a code.
 *
 *   app.logbook                               Opens the Logbook's window
 *   app.logbook-entry (game, id)              … at that entry
 *   app.watch, app.play-again, app.continue   Take an entry's id
 *   app.today (game), app.play-day (game, "YYYYMMDD")
 *   app.open-code (code), app.paste-code
 */
#pragma once

#include "rd-application.h"

void rd_logbook_actions_add (RdApplication *application);

/* Shows the logbook's trouble in the window that was used last. */
void rd_logbook_actions_warn (RdApplication *application, const char *message);
