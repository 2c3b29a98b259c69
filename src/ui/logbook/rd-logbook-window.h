/* The Logbook's window: a page for today, and one for each game.
 *
 * It reaches the games' windows through the application's actions: watch, play-again and continue
 * with an entry's id, today with a game's name, and play-day with a name and YYYYMMDD.
 */
#pragma once

#include "rd-logbook.h"

#include <gtk/gtk.h>

#define RD_TYPE_LOGBOOK_WINDOW (rd_logbook_window_get_type ())
G_DECLARE_FINAL_TYPE (RdLogbookWindow, rd_logbook_window, RD, LOGBOOK_WINDOW, GtkApplicationWindow)

GtkWindow *rd_logbook_window_new (GtkApplication *application, RdLogbook *logbook);

/* Turns to the page of @kind, and selects @entry on it unless that is NULL. */
void rd_logbook_window_show (RdLogbookWindow *self, const RdGameKind *kind, const RdEntry *entry);

/* Shows @message, which is plain text, until it is dismissed. */
void rd_logbook_window_show_notice (RdLogbookWindow *self, const char *message);
