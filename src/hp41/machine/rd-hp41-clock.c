#include "rd-hp41-clock.h"

#define SPAN (RD_HP41_CLOCK_END - RD_HP41_CLOCK_START)
#define MICROSECONDS_PER_HUNDREDTH (G_TIME_SPAN_SECOND / RD_HP41_SECOND)

gint64
rd_hp41_clock_read_computer (const RdHp41Machine *self, gboolean local)
{
  if (self->setup.clock == NULL)
    return RD_HP41_CLOCK_START + self->setup.skipped;

  g_autoptr (GDateTime) now = self->setup.clock ();
  gint64 microseconds =
      g_date_time_get_microsecond (now) + (local ? g_date_time_get_utc_offset (now) : 0);

  return RD_HP41_UNIX_EPOCH + g_date_time_to_unix (now) * RD_HP41_SECOND +
         microseconds / MICROSECONDS_PER_HUNDREDTH + self->setup.skipped;
}

gint64
rd_hp41_clock_read (const RdHp41Machine *self)
{
  gint64 time = rd_hp41_clock_read_computer (self, TRUE) + self->time.offset;

  return RD_HP41_CLOCK_START + ((time - RD_HP41_CLOCK_START) % SPAN + SPAN) % SPAN;
}

void
rd_hp41_clock_move (RdHp41Machine *self, gint64 change)
{
  self->time.offset = (self->time.offset + change) % SPAN;
  rd_hp41_alarms_follow_clock (self->alarms, rd_hp41_clock_read (self));
}

void
rd_hp41_clock_start_display (RdHp41Machine *self)
{
  rd_hp41_machine_switch_off (self);
  self->state = RD_HP41_STATE_IDLE;
  self->time.is_shown = TRUE;
}

static gboolean
is_day_first (const RdHp41Machine *self)
{
  return rd_hp41_machine_get_flag (self, RD_HP41_FLAG_DAY_FIRST);
}

guint
rd_hp41_clock_get_date_digits (const RdHp41Machine *self, gint64 day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);

  guint month = g_date_get_month (&date);
  guint day_of_month = g_date_get_day (&date);

  return (is_day_first (self) ? day_of_month * 100 + month : month * 100 + day_of_month) * 10000 +
         g_date_get_year (&date);
}

gint64
rd_hp41_clock_get_time_digits (gint64 time)
{
  return time / RD_HP41_HOUR * 1000000 + time % RD_HP41_HOUR / RD_HP41_MINUTE * 10000 +
         time % RD_HP41_MINUTE;
}

char *
rd_hp41_clock_spell_date (const RdHp41Machine *self, guint digits, int n_fields)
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

/* Spells the hours and @length characters of “:MM:SS.hh”, and any AM or PM after @gap. */
static char *
spell_time (gint64 digits, int length, gboolean in_24_hours, const char *gap)
{
  guint hours = digits / 1000000;
  guint lower = digits % 1000000;
  g_autofree char *rest =
      g_strdup_printf (":%02u:%02u.%02u", lower / 10000, lower / 100 % 100, lower % 100);

  if (in_24_hours || hours >= 24)
    return g_strdup_printf ("%02u%.*s", hours, length, rest);
  return g_strdup_printf ("%2u%.*s%s%s", (hours + 11) % 12 + 1, length, rest, gap,
                          hours < 12 ? "AM" : "PM");
}

char *
rd_hp41_clock_spell_time (guint digits, int n_fields, gboolean in_24_hours)
{
  return spell_time (digits, 3 * n_fields, in_24_hours, " ");
}

const char *
rd_hp41_clock_get_weekday (gint64 day)
{
  static const char *const weekdays[] = { "SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT" };

  return weekdays[day % 7];
}

void
rd_hp41_clock_show_day (const RdHp41Machine *self, gint64 day, RdHp41Display *display)
{
  guint digits = rd_hp41_clock_get_date_digits (self, day);
  gboolean is_short = digits % 10000 < 2000;
  gboolean is_cramped = !is_short && !is_day_first (self);
  const char *gap = is_cramped ? ":" : is_short && is_day_first (self) ? "   " : " ";
  g_autofree char *date = rd_hp41_clock_spell_date (self, digits, is_short ? 2 : 3);

  rd_hp41_display_printf (display, "%s%s%.*s", date, gap, is_cramped ? 2 : 3,
                          rd_hp41_clock_get_weekday (day));
}

void
rd_hp41_clock_show_time (const RdHp41Machine *self, gint64 time, RdHp41Display *display)
{
  g_autofree char *text = rd_hp41_clock_spell_time (
      rd_hp41_clock_get_time_digits (time % RD_HP41_DAY), 2, self->time.shows_24_hours);

  rd_hp41_display_append (display, text);
}

void
rd_hp41_clock_show_both (const RdHp41Machine *self, gint64 time, RdHp41Display *display)
{
  g_autofree char *hours = spell_time (rd_hp41_clock_get_time_digits (time % RD_HP41_DAY),
                                       strlen (":MM"), self->time.shows_24_hours, "");
  g_autofree char *date =
      rd_hp41_clock_spell_date (self, rd_hp41_clock_get_date_digits (self, time / RD_HP41_DAY), 1);

  rd_hp41_display_printf (display, "%-7s %s", hours, date);
}

void
rd_hp41_clock_show_tenths (gint64 time, gboolean in_24_hours, RdHp41Display *display)
{
  g_autofree char *text =
      spell_time (rd_hp41_clock_get_time_digits (time), strlen (":MM:SS.t"), in_24_hours, " ");

  rd_hp41_display_append (display, text);
}
