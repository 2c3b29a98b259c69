#include "rd-speed.h"

#include <glib/gi18n.h>
#include <locale.h>

#define DROPPED_PERCENT 5

/* Where @time belongs among @count @sorted times. */
static guint
find_rank (const gint64 *sorted, guint count, gint64 time)
{
  guint low = 0;

  for (guint high = count; low < high;)
    {
      const guint middle = (low + high) / 2;

      if (sorted[middle] < time)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static gint64
get_trimmed_mean (const gint64 *sorted, guint count)
{
  const guint dropped = (count * DROPPED_PERCENT + 99) / 100;
  const guint kept = count - 2 * dropped;
  gint64 sum = kept / 2;

  g_assert (kept > 0);
  if (sorted[count - dropped - 1] == RD_SPEED_DNF)
    return RD_SPEED_DNF;
  for (guint i = dropped; i < count - dropped; i++)
    sum += sorted[i];
  return sum / kept;
}

/* The last @of times are kept in order, as a logbook may have 100,000. */
static RdAverage
reckon_average (const gint64 *times, guint count, guint of)
{
  g_autoptr (GArray) window = g_array_sized_new (FALSE, FALSE, sizeof (gint64), of);
  RdAverage average = { (int) of, RD_SPEED_NONE, RD_SPEED_NONE };

  for (guint i = 0; i < count; i++)
    {
      if (i >= of)
        g_array_remove_index (window, find_rank ((gint64 *) window->data, of, times[i - of]));
      g_array_insert_vals (window, find_rank ((gint64 *) window->data, window->len, times[i]),
                           &times[i], 1);
      if (window->len < of)
        continue;
      average.current = get_trimmed_mean ((gint64 *) window->data, of);
      if (average.best == RD_SPEED_NONE || average.current < average.best)
        average.best = average.current;
    }
  return average;
}

RdSpeed
rd_speed_reckon (const GArray *entries, int size)
{
  static const guint lengths[RD_SPEED_N_AVERAGES] = { 5, 12, 100 };
  g_autofree gint64 *times = g_new0 (gint64, entries->len + 1);
  RdSpeed speed = { 0 };

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      if (entry->variant != size || !entry->was_ranked)
        continue;
      if (entry->practice || entry->result.outcome == RD_OUTCOME_SET_ASIDE)
        times[speed.count++] = RD_SPEED_DNF;
      else if (entry->result.outcome == RD_OUTCOME_WON)
        times[speed.count++] = entry->milliseconds;
    }

  for (guint i = 0; i < RD_SPEED_N_AVERAGES; i++)
    speed.averages[i] = reckon_average (times, speed.count, lengths[i]);
  for (guint i = 0; i < RD_SPEED_N_RECENT; i++)
    speed.recent[i] = i < speed.count ? times[speed.count - 1 - i] : RD_SPEED_NONE;
  return speed;
}

double
rd_speed_get_rate (int tiles, gint64 milliseconds)
{
  return milliseconds > 0 ? 1000.0 * tiles / (double) milliseconds : 0;
}

char *
rd_speed_format_clock (gint64 milliseconds)
{
  const int seconds = (int) (milliseconds / 1000);
  const int minutes = seconds / 60;

  return minutes < 60 ? g_strdup_printf ("%d:%02d", minutes, seconds % 60)
                      : g_strdup_printf ("%d:%02d:%02d", minutes / 60, minutes % 60, seconds % 60);
}

char *
rd_speed_format_time (gint64 milliseconds)
{
  const char *mark = localeconv ()->decimal_point;
  const int seconds = (int) (milliseconds / 1000);
  const int rest = (int) (milliseconds % 1000);

  if (milliseconds == RD_SPEED_NONE)
    return g_strdup ("–");
  if (milliseconds == RD_SPEED_DNF)
    /* Translators: “did not finish”, as speed solvers write it in place of a time. */
    return g_strdup (_ ("DNF"));
  if (seconds < 60)
    return g_strdup_printf ("%d%s%03d", seconds, mark, rest);

  g_autofree char *clock = rd_speed_format_clock (milliseconds);

  return g_strdup_printf ("%s%s%03d", clock, mark, rest);
}
