/* One of a day's games: what it is or how it went, with the buttons to play and to review it. */
#pragma once

#include "rd-game-emblem.h"
#include "rd-logbook.h"

#include <gtk/gtk.h>

#define RD_TYPE_DAY_CARD (rd_day_card_get_type ())
G_DECLARE_FINAL_TYPE (RdDayCard, rd_day_card, RD, DAY_CARD, GtkBox)

RdDayCard *rd_day_card_new (const RdGameKind *kind, RdEmblemFunc *emblem);

/* Shows the game of @day, and returns whether its attempt is still to be begun or finished. */
gboolean rd_day_card_show (RdDayCard *self, RdLogbook *logbook, int day);
