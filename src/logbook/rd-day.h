/* A day of the local calendar, as the number YYYYMMDD. Moments are microseconds since 1970. */
#pragma once

#include <glib.h>

/* Whether @day is a date of the years 1970 to 9998. The other functions take only those. */
gboolean rd_day_is_valid (int day);

/* Reads "2026-12-26" or "20261226". Returns 0 if @text is no such date. */
int rd_day_parse (const char *text);

/* The day that @moment falls on. */
int rd_day_at (gint64 moment);

/* The day @days after @day, or before it if that is negative. */
int rd_day_add (int day, int days);

/* The local time at which @day begins. */
GDateTime *rd_day_begin (int day);
