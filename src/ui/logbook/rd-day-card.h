/* One of a day's games: what it is or how it went, with the buttons to play and to watch it. */
#pragma once

#include "rd-logbook.h"

#include <gtk/gtk.h>

#define RD_TYPE_DAY_CARD (rd_day_card_get_type ())
G_DECLARE_FINAL_TYPE (RdDayCard, rd_day_card, RD, DAY_CARD, GtkBox)

void rd_day_card_show (RdDayCard *self, RdLogbook *logbook, const RdGameKind *kind, int day);
