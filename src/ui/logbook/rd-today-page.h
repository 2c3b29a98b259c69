/* The page of the daily games: one day's three, the calendar that chooses the day, and the streak.
 */
#pragma once

#include "rd-logbook.h"

#include <gtk/gtk.h>

#define RD_TYPE_TODAY_PAGE (rd_today_page_get_type ())
G_DECLARE_FINAL_TYPE (RdTodayPage, rd_today_page, RD, TODAY_PAGE, GtkBox)

GtkWidget *rd_today_page_new (RdLogbook *logbook);

/* Shows the logbook as it is now. */
void rd_today_page_update (RdTodayPage *self);
