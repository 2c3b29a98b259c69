/* The actions that join the logbook and the games' windows. A game is named as in a code.
 *
 *   app.logbook                               Opens the Logbook, at the active game's page
 *   app.logbook-entry (game, id)              … at that entry
 *   app.watch, app.play-again, app.continue   Take an entry's id
 *   app.review, app.show-par, app.copy-result Likewise
 *   app.today (game), app.play-day (game, "YYYYMMDD")
 *   app.copy-day ("YYYYMMDD")                 Copy Result for all the games of that day
 */
#pragma once

#include "rd-application.h"

void rd_logbook_actions_add (RdApplication *application);
