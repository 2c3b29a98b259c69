#include "rd-day.h"

static int
make_day (int year, int month, int day_of_month)
{
  return year * 10000 + month * 100 + day_of_month;
}

static int
day_of (GDateTime *time)
{
  return make_day (g_date_time_get_year (time), g_date_time_get_month (time),
                   g_date_time_get_day_of_month (time));
}

gboolean
rd_day_is_valid (int day)
{
  return day > make_day (1970, 0, 0) && day < make_day (9999, 0, 0) &&
         g_date_valid_dmy (day % 100, day / 100 % 100, day / 10000);
}

int
rd_day_parse (const char *text)
{
  g_autofree char *noon = g_strconcat (text, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);

  return time != NULL && rd_day_is_valid (day_of (time)) ? day_of (time) : 0;
}

int
rd_day_at (gint64 moment)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (moment / G_USEC_PER_SEC);

  return day_of (time);
}

int
rd_day_add (int day, int days)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, day % 100, day / 100 % 100, day / 10000);
  g_date_set_julian (&date, g_date_get_julian (&date) + days);
  return make_day (g_date_get_year (&date), g_date_get_month (&date), g_date_get_day (&date));
}

GDateTime *
rd_day_begin (int day)
{
  return g_date_time_new_local (day / 10000, day / 100 % 100, day % 100, 0, 0, 0);
}
