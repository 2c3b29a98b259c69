/* The CX's clock, which is the computer's plus an offset, and how it spells dates and times. Those
 * are counted as in rd-hp41-alarm.h.
 */

#pragma once

#include "rd-hp41-machine.h"

/* Returns the computer's time, local or universal. */
gint64 rd_hp41_clock_read_computer (const RdHp41Machine *self, gboolean local);

/* Returns the calculator's time. After 2199 it begins again at 1900. */
gint64 rd_hp41_clock_read (const RdHp41Machine *self);

/* Sets the clock forward by @change. The alarms that it passes are past due, and do not go off. */
void rd_hp41_clock_move (RdHp41Machine *self, gint64 change);

/* Stops any program, and has the display show the running clock until the next key. */
void rd_hp41_clock_start_display (RdHp41Machine *self);

/* Returns the digits MMDDYYYY, or with flag 31 DDMMYYYY. */
guint rd_hp41_clock_get_date_digits (const RdHp41Machine *self, gint64 day);

/* Returns the digits HHMMSShh, with the sign of @time. */
gint64 rd_hp41_clock_get_time_digits (gint64 time);

/* These spell such digits with @n_fields after the first, from 0 to 3. */
char *rd_hp41_clock_spell_date (const RdHp41Machine *self, guint digits, int n_fields);
char *rd_hp41_clock_spell_time (guint digits, int n_fields, gboolean in_24_hours);

/* Returns the three letters of the weekday. */
const char *rd_hp41_clock_get_weekday (gint64 day);

/* The rest each add one thing to @display. */

/* “12/25/87 FRI”, “02/29/2000:TU” or “25.12.87   FRI” */
void rd_hp41_clock_show_day (const RdHp41Machine *self, gint64 day, RdHp41Display *display);

/* “ 3:04:32 PM” or “15:04:32” */
void rd_hp41_clock_show_time (const RdHp41Machine *self, gint64 time, RdHp41Display *display);

/* “ 3:04PM 06/15” or “15:04   15.06” */
void rd_hp41_clock_show_both (const RdHp41Machine *self, gint64 time, RdHp41Display *display);

/* A time of day or an interval to the tenth: “ 3:04:32.6 PM” or “01:30:00.0” */
void rd_hp41_clock_show_tenths (gint64 time, gboolean in_24_hours, RdHp41Display *display);
