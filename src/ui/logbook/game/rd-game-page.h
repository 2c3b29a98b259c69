/* One game's page: its totals, chart and entries, all for the games that the filters let through.
 *
 * Its actions are page.watch, review, play-again, continue, copy-result, copy, delete and export.
 *
 * ::notice (GtkMessageType type, const char *text)  Tells how a command went.
 */
#pragma once

#include "rd-game-emblem.h"
#include "rd-transfer.h"

#define RD_TYPE_GAME_PAGE (rd_game_page_get_type ())
G_DECLARE_FINAL_TYPE (RdGamePage, rd_game_page, RD, GAME_PAGE, GtkStack)

GtkWidget *rd_game_page_new (RdLogbook *logbook,
                             const RdGameKind *kind,
                             RdEmblemFunc *emblem,
                             RdTransfer *transfer);

/* Shows the logbook as it is now. */
void rd_game_page_update (RdGamePage *self);

/* Selects @entry, setting the filters so that it shows. */
void rd_game_page_select (RdGamePage *self, const RdEntry *entry);

/* Does the command whose accelerator @event is, if there is one. */
gboolean rd_game_page_take_key (RdGamePage *self, const GdkEventKey *event);
