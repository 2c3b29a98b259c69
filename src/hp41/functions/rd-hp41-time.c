/* The Time functions, XROM 26: dates, the clock, the stopwatch and alarms. Days and times are
 * counted as in rd-hp41-alarm.h. The stopwatch keyboard and the clock's correction are not built.
 */

#include <string.h>

#include "rd-hp41-alarm-clock.h"
#include "rd-hp41-arguments.h"
#include "rd-hp41-catalog.h"
#include "rd-hp41-clock.h"
#include "rd-hp41-functions.h"
#include "rd-hp41-render.h"
#include "rd-hp41-trace.h"

#define FIRST_DAY 577736 /* 15 October 1582 */
#define LAST_DAY 1577735 /* 10 September 4320 */

#define PLACES 6 /* of MM.DDYYYY and HH.MMSShh */
#define FIELD_LIMIT 100
#define TENTH (RD_HP41_SECOND / 10)

/* Reads @value as a date. One that does not exist gives @refusal. */
static RdHp41Outcome
get_day (const RdHp41Machine *self, RdHp41Value value, RdHp41Outcome refusal, gint64 *day)
{
  RdHp41Number number;
  GDate date = { 0 };

  RD_HP41_TRY (rd_hp41_argument_number (value, &number));

  gint64 digits = rd_hp41_argument_scale (number, PLACES);
  guint first = MIN (digits / 1000000, FIELD_LIMIT);
  guint second = digits / 10000 % 100;
  gboolean is_day_first = rd_hp41_machine_get_flag (self, RD_HP41_FLAG_DAY_FIRST);
  GDateDay day_of_month = is_day_first ? first : second;
  GDateMonth month = is_day_first ? second : first;

  if (rd_hp41_number_new (digits, -PLACES).bits != number.bits ||
      !g_date_valid_dmy (day_of_month, month, digits % 10000))
    return refusal;

  g_date_set_dmy (&date, day_of_month, month, digits % 10000);
  *day = g_date_get_julian (&date);
  return *day >= FIRST_DAY && *day <= LAST_DAY ? RD_HP41_DONE : refusal;
}

/* Reads @value as a signed HH.MMSShh of less than @limit hours. Any other gives @refusal. */
static RdHp41Outcome
get_duration (RdHp41Value value, guint limit, RdHp41Outcome refusal, gint64 *time)
{
  RdHp41Number x;

  RD_HP41_TRY (rd_hp41_argument_number (value, &x));

  gint64 digits = rd_hp41_argument_scale (x, PLACES);

  if (digits / 1000000 >= limit || digits / 10000 % 100 >= 60 || digits % 10000 >= RD_HP41_MINUTE)
    return refusal;

  *time = digits / 1000000 * RD_HP41_HOUR + digits / 10000 % 100 * RD_HP41_MINUTE + digits % 10000;
  if (rd_hp41_number_is_negative (x))
    *time = -*time;
  return RD_HP41_DONE;
}

/* As a time of day, -1 to -11 are the hours of the afternoon, and any other sign is dropped. */
static gboolean
means_afternoon (const RdHp41Machine *self, gint64 hours)
{
  return rd_hp41_number_is_negative (self->stack[RD_HP41_STACK_X]) && hours >= 1 && hours <= 11;
}

static RdHp41Outcome
get_time_of_day (const RdHp41Machine *self, RdHp41Outcome refusal, gint64 *time)
{
  RD_HP41_TRY (get_duration (self->stack[RD_HP41_STACK_X], 24, refusal, time));
  *time =
      ABS (*time) + (means_afternoon (self, ABS (*time) / RD_HP41_HOUR) ? 12 * RD_HP41_HOUR : 0);
  return RD_HP41_DONE;
}

/* Reads @value as a date that the clock can show. */
static RdHp41Outcome
get_clock_day (const RdHp41Machine *self, RdHp41Value value, RdHp41Outcome refusal, gint64 *day)
{
  RD_HP41_TRY (get_day (self, value, refusal, day));
  return *day * RD_HP41_DAY >= RD_HP41_CLOCK_START && *day * RD_HP41_DAY < RD_HP41_CLOCK_END
             ? RD_HP41_DONE
             : refusal;
}

static RdHp41Number
date_to_number (const RdHp41Machine *self, gint64 day)
{
  return rd_hp41_number_new (rd_hp41_clock_get_date_digits (self, day), -PLACES);
}

static RdHp41Number
time_to_number (gint64 time)
{
  return rd_hp41_number_new (rd_hp41_clock_get_time_digits (time), -PLACES);
}

static int
count_fields (const RdHp41Machine *self)
{
  return MIN ((rd_hp41_machine_get_format (self).digits + 1) / 2, 3);
}

static RdHp41Outcome
append (RdHp41Machine *self, const char *text)
{
  rd_hp41_alpha_append (&self->alpha, (const guint8 *) text, strlen (text));
  return RD_HP41_DONE;
}

/* From the keyboard, a result is also shown in @words. */
static RdHp41Outcome
show (RdHp41Machine *self, const RdHp41Code *code, const RdHp41Display *words)
{
  if (code->keyed)
    {
      *rd_hp41_render_begin_message (self) = *words;
      rd_hp41_trace_message (self);
    }
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_adate (RdHp41Machine *self, const RdHp41Code *code)
{
  guint digits;

  RD_HP41_TRY (
      rd_hp41_argument_digits (self->stack[RD_HP41_STACK_X], FIELD_LIMIT, PLACES, &digits));

  g_autofree char *text = rd_hp41_clock_spell_date (self, digits, count_fields (self));

  return append (self, text);
}

/* The variant is TRUE for 24 hours, whatever style is chosen. */
static RdHp41Outcome
do_atime (RdHp41Machine *self, const RdHp41Code *code)
{
  guint digits;

  RD_HP41_TRY (
      rd_hp41_argument_digits (self->stack[RD_HP41_STACK_X], FIELD_LIMIT, PLACES, &digits));
  if (means_afternoon (self, digits / 1000000))
    digits += 12 * 1000000;

  g_autofree char *text = rd_hp41_clock_spell_time (
      digits, count_fields (self), code->detail.variant || self->time.shows_24_hours);

  return append (self, text);
}

static RdHp41Outcome
do_clock_style (RdHp41Machine *self, const RdHp41Code *code)
{
  self->time.shows_24_hours = code->detail.variant;
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_date_style (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_DAY_FIRST, code->detail.variant);
  return RD_HP41_DONE;
}

/* The variant is TRUE to show the date beside the time. */
static RdHp41Outcome
do_clock_contents (RdHp41Machine *self, const RdHp41Code *code)
{
  self->time.shows_date = code->detail.variant;
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_clock (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_clock_start_display (self);
  return RD_HP41_YIELD;
}

static RdHp41Outcome
do_date (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 day = rd_hp41_clock_read (self) / RD_HP41_DAY;
  RdHp41Display words = { 0 };

  rd_hp41_machine_recall (self, date_to_number (self, day));
  rd_hp41_clock_show_day (self, day, &words);
  return show (self, code, &words);
}

static RdHp41Outcome
do_time (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 time = rd_hp41_clock_read (self) % RD_HP41_DAY;
  RdHp41Display words = { 0 };

  rd_hp41_machine_recall (self, time_to_number (time));
  rd_hp41_clock_show_time (self, time, &words);
  return show (self, code, &words);
}

static RdHp41Outcome
do_dow (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Display words = { 0 };
  gint64 day;

  RD_HP41_TRY (get_day (self, self->stack[RD_HP41_STACK_X], RD_HP41_DATA_ERROR, &day));
  rd_hp41_result_replace_x (self, rd_hp41_number_from_int (day % 7));
  rd_hp41_display_append (&words, rd_hp41_clock_get_weekday (day));
  return show (self, code, &words);
}

static RdHp41Outcome
do_date_plus (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Number days;
  gint64 day;

  RD_HP41_TRY (rd_hp41_argument_number (self->stack[RD_HP41_STACK_X], &days));
  RD_HP41_TRY (get_day (self, self->stack[RD_HP41_STACK_Y], RD_HP41_DATA_ERROR_Y, &day));
  day += rd_hp41_number_to_int (days);
  if (day <= FIRST_DAY || day > LAST_DAY)
    return RD_HP41_OUT_OF_RANGE;
  return rd_hp41_result_replace_xy (self, date_to_number (self, day));
}

static RdHp41Outcome
do_ddays (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 from;
  gint64 to;

  RD_HP41_TRY (get_day (self, self->stack[RD_HP41_STACK_X], RD_HP41_DATA_ERROR_X, &to));
  RD_HP41_TRY (get_day (self, self->stack[RD_HP41_STACK_Y], RD_HP41_DATA_ERROR_Y, &from));
  return rd_hp41_result_replace_xy (self, rd_hp41_number_from_int (to - from));
}

static RdHp41Outcome
do_setdate (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 day;

  RD_HP41_TRY (get_clock_day (self, self->stack[RD_HP41_STACK_X], RD_HP41_DATA_ERROR, &day));
  rd_hp41_clock_move (self, (day - rd_hp41_clock_read (self) / RD_HP41_DAY) * RD_HP41_DAY);
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_setime (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 time;

  RD_HP41_TRY (get_time_of_day (self, RD_HP41_DATA_ERROR, &time));
  rd_hp41_clock_move (self, time - rd_hp41_clock_read (self) % RD_HP41_DAY);
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_t_plus_x (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 time;

  RD_HP41_TRY (
      get_duration (self->stack[RD_HP41_STACK_X], RD_HP41_HOURS_LIMIT, RD_HP41_DATA_ERROR, &time));
  rd_hp41_clock_move (self, time);
  return RD_HP41_DONE;
}

/* Returns what is added to the stored stopwatch to read it. Summer time does not move it. */
static gint64
get_stopwatch_base (const RdHp41Machine *self)
{
  return self->time.stopwatch_runs ? rd_hp41_clock_read_computer (self, FALSE) : 0;
}

static RdHp41Outcome
do_rclsw (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 time = (self->time.stopwatch + get_stopwatch_base (self)) % (FIELD_LIMIT * RD_HP41_HOUR);

  rd_hp41_machine_recall (self, time_to_number (time));
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_setsw (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 time;

  RD_HP41_TRY (get_duration (self->stack[RD_HP41_STACK_X], FIELD_LIMIT, RD_HP41_DATA_ERROR, &time));
  self->time.stopwatch = time - get_stopwatch_base (self);
  return RD_HP41_DONE;
}

/* The variant is TRUE to start it, and FALSE to stop it. */
static RdHp41Outcome
do_run_stopwatch (RdHp41Machine *self, const RdHp41Code *code)
{
  if (self->time.stopwatch_runs != code->detail.variant)
    {
      self->time.stopwatch += get_stopwatch_base (self);
      self->time.stopwatch_runs = code->detail.variant;
      self->time.stopwatch -= get_stopwatch_base (self);
    }
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_xyzalm (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 now = rd_hp41_clock_read (self);
  gint64 day = now / RD_HP41_DAY;
  RdHp41Alarm alarm = { .message = self->alpha };

  RD_HP41_TRY (get_time_of_day (self, RD_HP41_DATA_ERROR_X, &alarm.time));
  if (!rd_hp41_number_is_zero (self->stack[RD_HP41_STACK_Y]))
    RD_HP41_TRY (get_clock_day (self, self->stack[RD_HP41_STACK_Y], RD_HP41_DATA_ERROR_Y, &day));
  RD_HP41_TRY (get_duration (self->stack[RD_HP41_STACK_Z], RD_HP41_HOURS_LIMIT,
                             RD_HP41_DATA_ERROR_Z, &alarm.interval));

  alarm.time = day * RD_HP41_DAY + alarm.time / TENTH * TENTH;
  alarm.interval = ABS (alarm.interval) < RD_HP41_SECOND ? 0 : ABS (alarm.interval) / TENTH * TENTH;
  alarm.is_past_due = alarm.time <= now;

  guint index = rd_hp41_alarms_insert (self->alarms, &alarm);

  if (rd_hp41_machine_count_free (self, self->programs) >= 0)
    return RD_HP41_DONE;
  g_array_remove_index (self->alarms, index);
  return RD_HP41_NO_ROOM;
}

/* Reads X as the number of an alarm. */
static RdHp41Outcome
get_alarm_index (const RdHp41Machine *self, guint *index)
{
  RD_HP41_TRY (rd_hp41_argument_positive (self, index));
  return --*index < self->alarms->len ? RD_HP41_DONE : RD_HP41_NO_SUCH_ALM;
}

static RdHp41Outcome
do_rclalm (RdHp41Machine *self, const RdHp41Code *code)
{
  guint index;

  RD_HP41_TRY (get_alarm_index (self, &index));

  const RdHp41Alarm *alarm = rd_hp41_alarms_get (self->alarms, index);

  self->alpha = alarm->message;
  self->stack[RD_HP41_STACK_T] = self->stack[RD_HP41_STACK_Y];
  self->stack[RD_HP41_STACK_Z] = time_to_number (alarm->interval);
  self->stack[RD_HP41_STACK_Y] = date_to_number (self, alarm->time / RD_HP41_DAY);
  return rd_hp41_result_replace_x (self, time_to_number (alarm->time % RD_HP41_DAY));
}

static RdHp41Outcome
do_clalmx (RdHp41Machine *self, const RdHp41Code *code)
{
  guint index;

  RD_HP41_TRY (get_alarm_index (self, &index));
  g_array_remove_index (self->alarms, index);
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_clalma (RdHp41Machine *self, const RdHp41Code *code)
{
  for (guint i = 0; i < self->alarms->len; i++)
    if (memcmp (&rd_hp41_alarms_get (self->alarms, i)->message, &self->alpha, sizeof self->alpha) ==
        0)
      {
        g_array_remove_index (self->alarms, i);
        return RD_HP41_DONE;
      }
  return RD_HP41_NO_SUCH_ALM;
}

static RdHp41Outcome
do_clralms (RdHp41Machine *self, const RdHp41Code *code)
{
  g_array_set_size (self->alarms, 0);
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_almcat (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_catalog_start (self, RD_HP41_CATALOG_ALARMS);
  return RD_HP41_YIELD;
}

static RdHp41Outcome
do_almnow (RdHp41Machine *self, const RdHp41Code *code)
{
  for (guint i = 0; i < self->alarms->len; i++)
    if (rd_hp41_alarms_get (self->alarms, i)->is_past_due &&
        rd_hp41_alarm_get_kind (rd_hp41_alarms_get (self->alarms, i)) != RD_HP41_ALARM_MESSAGE)
      return rd_hp41_alarm_clock_call (self, i, !code->keyed);
  return RD_HP41_DONE;
}

static const RdHp41XromFunction functions[] = {
  [0] = { "-TIME  2C", .kind = RD_HP41_XROM_HEADING },
  [1] = { "ADATE", do_adate },
  [2] = { "ALMCAT", do_almcat },
  [3] = { "ALMNOW", do_almnow },
  [4] = { "ATIME", do_atime, { .variant = FALSE } },
  [5] = { "ATIME24", do_atime, { .variant = TRUE } },
  [6] = { "CLK12", do_clock_style, { .variant = FALSE } },
  [7] = { "CLK24", do_clock_style, { .variant = TRUE } },
  [8] = { "CLKT", do_clock_contents, { .variant = FALSE } },
  [9] = { "CLKTD", do_clock_contents, { .variant = TRUE } },
  [10] = { "CLOCK", do_clock },
  [11] = { "CORRECT" },
  [12] = { "DATE", do_date },
  [13] = { "DATE+", do_date_plus },
  [14] = { "DDAYS", do_ddays },
  [15] = { "DMY", do_date_style, { .variant = TRUE } },
  [16] = { "DOW", do_dow },
  [17] = { "MDY", do_date_style, { .variant = FALSE } },
  [18] = { "RCLAF" },
  [19] = { "RCLSW", do_rclsw },
  [20] = { "RUNSW", do_run_stopwatch, { .variant = TRUE } },
  [21] = { "SETAF" },
  [22] = { "SETDATE", do_setdate },
  [23] = { "SETIME", do_setime },
  [24] = { "SETSW", do_setsw },
  [25] = { "STOPSW", do_run_stopwatch, { .variant = FALSE } },
  [26] = { "SW" },
  [27] = { "T+X", do_t_plus_x },
  [28] = { "TIME", do_time },
  [29] = { "XYZALM", do_xyzalm },
  [30] = { "-CX TIME", .kind = RD_HP41_XROM_HEADING },
  [31] = { "CLALMA", do_clalma },
  [32] = { "CLALMX", do_clalmx },
  [33] = { "CLRALMS", do_clralms },
  [34] = { "RCLALM", do_rclalm },
  [35] = { "SWPT" },
};

const RdHp41XromTable rd_hp41_time_table = { 26, RD_HP41_NEEDS_CX, functions,
                                             G_N_ELEMENTS (functions) };
