/* A month of days, each with a mark for every daily game that was played on it. It is one stop for
 * Tab: the arrow keys and Page Up and Down choose the day.
 *
 * ::chosen ()  The player chose another day.
 */
#pragma once

#include "rd-logbook.h"

#include <gtk/gtk.h>

#define RD_TYPE_CALENDAR (rd_calendar_get_type ())
G_DECLARE_FINAL_TYPE (RdCalendar, rd_calendar, RD, CALENDAR, GtkBox)

/* Shows @logbook as it is now. A today that is new becomes the chosen day. */
void rd_calendar_show (RdCalendar *self, RdLogbook *logbook);

/* The chosen day, which is never after today. */
int rd_calendar_get_day (RdCalendar *self);
void rd_calendar_choose (RdCalendar *self, int day);

/* @day in full, such as "Saturday, 26 December 2026". */
char *rd_format_day (int day);
