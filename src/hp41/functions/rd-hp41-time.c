/* The Time module, XROM 26: dates, the clock and the stopwatch. Days are counted as GDate counts
 * them, and times are in hundredths of a second. Alarms and the running displays are not built.
 */

#include <string.h>

#include "rd-hp41-arguments.h"
#include "rd-hp41-functions.h"
#include "rd-hp41-render.h"
#include "rd-hp41-trace.h"

#define MINUTE G_GINT64_CONSTANT (6000)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

#define FIRST_DAY 577736       /* 15 October 1582 */
#define LAST_DAY 1577735       /* 10 September 4320 */
#define FIRST_CLOCK_DAY 693596 /* 1 January 1900 */
#define LAST_CLOCK_DAY 803168  /* 31 December 2199 */
#define UNIX_DAY 719163        /* 1 January 1970 */

#define PLACES 6 /* of MM.DDYYYY and HH.MMSShh */
#define FIELD_LIMIT 100
#define T_PLUS_X_LIMIT 10000

static const char *const weekdays[] = { "SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT" };

/* Returns the computer's time, local or universal, from the start of day 0. */
static gint64
read_computer_clock (const RdHp41Machine *self, gboolean local)
{
  if (self->setup.clock == NULL)
    return FIRST_CLOCK_DAY * DAY;

  g_autoptr (GDateTime) now = self->setup.clock ();
  gint64 microseconds =
      g_date_time_get_microsecond (now) + (local ? g_date_time_get_utc_offset (now) : 0);

  return UNIX_DAY * DAY + g_date_time_to_unix (now) * 100 + microseconds / 10000;
}

/* After 2199 the clock begins again at 1900. */
static gint64
read_clock (const RdHp41Machine *self, gint64 computer)
{
  const gint64 span = (LAST_CLOCK_DAY + 1 - FIRST_CLOCK_DAY) * DAY;

  return FIRST_CLOCK_DAY * DAY +
         ((computer + self->time.offset - FIRST_CLOCK_DAY * DAY) % span + span) % span;
}

static gint64
get_now (const RdHp41Machine *self)
{
  return read_clock (self, read_computer_clock (self, TRUE));
}

static gboolean
is_day_first (const RdHp41Machine *self)
{
  return rd_hp41_machine_get_flag (self, RD_HP41_FLAG_DAY_FIRST);
}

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
  GDateDay day_of_month = is_day_first (self) ? first : second;
  GDateMonth month = is_day_first (self) ? second : first;

  if (rd_hp41_number_new (digits, -PLACES).bits != number.bits ||
      !g_date_valid_dmy (day_of_month, month, digits % 10000))
    return refusal;

  g_date_set_dmy (&date, day_of_month, month, digits % 10000);
  *day = g_date_get_julian (&date);
  return *day >= FIRST_DAY && *day <= LAST_DAY ? RD_HP41_DONE : refusal;
}

/* Returns the digits MMDDYYYY or DDMMYYYY. */
static guint
get_date_digits (const RdHp41Machine *self, gint64 day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);

  guint month = g_date_get_month (&date);
  guint day_of_month = g_date_get_day (&date);

  return (is_day_first (self) ? day_of_month * 100 + month : month * 100 + day_of_month) * 10000 +
         g_date_get_year (&date);
}

/* Returns the digits HHMMSShh, with the sign of @time. */
static gint64
get_time_digits (gint64 time)
{
  return time / HOUR * 1000000 + time % HOUR / MINUTE * 10000 + time % MINUTE;
}

/* Reads X as a signed HH.MMSShh of less than @limit hours. */
static RdHp41Outcome
get_duration (const RdHp41Machine *self, guint limit, gint64 *time)
{
  RdHp41Number x;

  RD_HP41_TRY (rd_hp41_argument_number (self->stack[RD_HP41_STACK_X], &x));

  gint64 digits = rd_hp41_argument_scale (x, PLACES);

  if (digits / 1000000 >= limit || digits / 10000 % 100 >= 60 || digits % 10000 >= MINUTE)
    return RD_HP41_DATA_ERROR;

  *time = digits / 1000000 * HOUR + digits / 10000 % 100 * MINUTE + digits % 10000;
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

/* These two spell the digits of a date or a time with @n_fields after the first, from 0 to 3. */

static char *
spell_date (const RdHp41Machine *self, guint digits, int n_fields)
{
  char separator = is_day_first (self) ? '.' : '/';
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%02u", digits / 1000000);
  if (n_fields >= 1)
    g_string_append_printf (text, "%c%02u", separator, digits / 10000 % 100);
  if (n_fields >= 2)
    g_string_append_printf (text, "%c%0*u", separator, n_fields == 2 ? 2 : 4,
                            digits % (n_fields == 2 ? 100 : 10000));
  return g_string_free (text, FALSE);
}

static char *
spell_time (guint digits, int n_fields, gboolean in_24_hours)
{
  guint hours = digits / 1000000;
  g_autofree char *rest =
      g_strdup_printf (":%02u:%02u.%02u", digits / 10000 % 100, digits / 100 % 100, digits % 100);

  if (in_24_hours || hours >= 24)
    return g_strdup_printf ("%02u%.*s", hours, 3 * n_fields, rest);
  return g_strdup_printf ("%2u%.*s %s", (hours + 11) % 12 + 1, 3 * n_fields, rest,
                          hours < 12 ? "AM" : "PM");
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

/* From the keyboard, a result is also shown in words. */
static RdHp41Outcome
show (RdHp41Machine *self, const RdHp41Code *code, const char *text)
{
  if (code->keyed)
    {
      rd_hp41_display_append (rd_hp41_render_begin_message (self), text);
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

  g_autofree char *text = spell_date (self, digits, count_fields (self));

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

  g_autofree char *text =
      spell_time (digits, count_fields (self), code->detail.variant || self->time.shows_24_hours);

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

/* The weekday fills the display: “12/25/87 FRI”, “02/29/2000:TU”, “25.12.87   FRI”. */
static RdHp41Outcome
do_date (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 day = get_now (self) / DAY;
  guint digits = get_date_digits (self, day);
  gboolean is_short = digits % 10000 < 2000;
  gboolean is_cramped = !is_short && !is_day_first (self);
  const char *gap = is_cramped ? ":" : is_short && is_day_first (self) ? "   " : " ";
  g_autofree char *date = spell_date (self, digits, is_short ? 2 : 3);
  g_autofree char *text =
      g_strdup_printf ("%s%s%.*s", date, gap, is_cramped ? 2 : 3, weekdays[day % 7]);

  rd_hp41_machine_recall (self, rd_hp41_number_new (digits, -PLACES));
  return show (self, code, text);
}

static RdHp41Outcome
do_time (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 digits = get_time_digits (get_now (self) % DAY);
  g_autofree char *text = spell_time (digits, 2, self->time.shows_24_hours);

  rd_hp41_machine_recall (self, rd_hp41_number_new (digits, -PLACES));
  return show (self, code, text);
}

static RdHp41Outcome
do_dow (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 day;

  RD_HP41_TRY (get_day (self, self->stack[RD_HP41_STACK_X], RD_HP41_DATA_ERROR, &day));
  rd_hp41_result_replace_x (self, rd_hp41_number_from_int (day % 7));
  return show (self, code, weekdays[day % 7]);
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
  return rd_hp41_result_replace_xy (self,
                                    rd_hp41_number_new (get_date_digits (self, day), -PLACES));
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
  gint64 computer = read_computer_clock (self, TRUE);
  gint64 day;

  RD_HP41_TRY (get_day (self, self->stack[RD_HP41_STACK_X], RD_HP41_DATA_ERROR, &day));
  if (day < FIRST_CLOCK_DAY || day > LAST_CLOCK_DAY)
    return RD_HP41_DATA_ERROR;

  self->time.offset = day * DAY + read_clock (self, computer) % DAY - computer;
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_setime (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 computer = read_computer_clock (self, TRUE);
  gint64 time;

  RD_HP41_TRY (get_duration (self, 24, &time));
  time = ABS (time) + (means_afternoon (self, ABS (time) / HOUR) ? 12 * HOUR : 0);
  self->time.offset = read_clock (self, computer) / DAY * DAY + time - computer;
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_t_plus_x (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 computer = read_computer_clock (self, TRUE);
  gint64 time;

  RD_HP41_TRY (get_duration (self, T_PLUS_X_LIMIT, &time));
  self->time.offset = read_clock (self, computer) + time - computer;
  return RD_HP41_DONE;
}

/* Returns what is added to the stored stopwatch to read it. Summer time does not move it. */
static gint64
get_stopwatch_base (const RdHp41Machine *self)
{
  return self->time.stopwatch_runs ? read_computer_clock (self, FALSE) : 0;
}

static RdHp41Outcome
do_rclsw (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 time = (self->time.stopwatch + get_stopwatch_base (self)) % (FIELD_LIMIT * HOUR);

  rd_hp41_machine_recall (self, rd_hp41_number_new (get_time_digits (time), -PLACES));
  return RD_HP41_DONE;
}

static RdHp41Outcome
do_setsw (RdHp41Machine *self, const RdHp41Code *code)
{
  gint64 time;

  RD_HP41_TRY (get_duration (self, FIELD_LIMIT, &time));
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

static const RdHp41XromFunction functions[] = {
  [0] = { "-TIME  2C", .kind = RD_HP41_XROM_HEADING },
  [1] = { "ADATE", do_adate },
  [2] = { "ALMCAT" },
  [3] = { "ALMNOW" },
  [4] = { "ATIME", do_atime, { .variant = FALSE } },
  [5] = { "ATIME24", do_atime, { .variant = TRUE } },
  [6] = { "CLK12", do_clock_style, { .variant = FALSE } },
  [7] = { "CLK24", do_clock_style, { .variant = TRUE } },
  [8] = { "CLKT" },
  [9] = { "CLKTD" },
  [10] = { "CLOCK" },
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
  [29] = { "XYZALM" },
  [30] = { "-CX TIME", .kind = RD_HP41_XROM_HEADING },
  [31] = { "CLALMA" },
  [32] = { "CLALMX" },
  [33] = { "CLRALMS" },
  [34] = { "RCLALM" },
  [35] = { "SWPT" },
};

const RdHp41XromTable rd_hp41_time_table = { 26, RD_HP41_NEEDS_CX, functions,
                                             G_N_ELEMENTS (functions) };
