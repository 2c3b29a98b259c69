/* The Logbook's window: a page for today, and one for each game.
 *
 * It reaches the games' windows through the application's actions: watch, review, play-again,
 * continue and copy-result with an entry's id, today with a game's name, play-day with a name and
 * YYYYMMDD, and copy-day with YYYYMMDD.
 */
#pragma once

#include "rd-game-emblem.h"
#include "rd-logbook.h"

#include <gtk/gtk.h>

#define RD_TYPE_LOGBOOK_WINDOW (rd_logbook_window_get_type ())
G_DECLARE_FINAL_TYPE (RdLogbookWindow, rd_logbook_window, RD, LOGBOOK_WINDOW, GtkApplicationWindow)

/* @emblems are in the order of the table of games. Turn it to a page before presenting it. */
GtkWindow *rd_logbook_window_new (GtkApplication *application,
                                  RdLogbook *logbook,
                                  RdEmblemFunc *const *emblems);

/* Turns to the page of @kind, or to Today for NULL, and selects the entry @id unless that is 0. */
void rd_logbook_window_show (RdLogbookWindow *self, const RdGameKind *kind, gint64 id);

/* Shows plain @message above the page. Mere information goes by itself, and the rest stays. */
void
rd_logbook_window_show_notice (RdLogbookWindow *self, GtkMessageType type, const char *message);
