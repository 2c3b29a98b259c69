/* The page of the daily games: those of one day, the calendar that chooses the day, and the streak.
 */
#pragma once

#include "rd-game-emblem.h"
#include "rd-logbook.h"

#include <gtk/gtk.h>

#define RD_TYPE_TODAY_PAGE (rd_today_page_get_type ())
G_DECLARE_FINAL_TYPE (RdTodayPage, rd_today_page, RD, TODAY_PAGE, GtkBox)

/* @emblems are in the order of the table of games. */
GtkWidget *rd_today_page_new (RdLogbook *logbook, RdEmblemFunc *const *emblems);

/* Shows the logbook as it is now. */
void rd_today_page_update (RdTodayPage *self);
