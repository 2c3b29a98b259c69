#include "rd-speed.h"

#include <locale.h>

static void
keep_best (gint64 *best, gint64 time)
{
  if (*best == RD_SPEED_NONE || time < *best)
    *best = time;
}

/* Slides a window of @average->of over @count solves in a row. */
static void
reckon_run (RdAverage *average, const gint64 *times, int count)
{
  const int kept = average->of - 2;
  gint64 sum = 0;
  int best = 0;
  int worst = 0;

  average->current = RD_SPEED_NONE;
  for (int last = 0; last < count; last++)
    {
      const int first = MAX (last + 1 - average->of, 0);
      /* The window is searched again only when its best or worst has dropped out of it. */
      const gboolean dropped = best < first || worst < first;

      sum += times[last] - (first > 0 ? times[first - 1] : 0);
      if (dropped)
        best = worst = first;
      for (int i = dropped ? first : last; i <= last; i++)
        {
          best = times[i] <= times[best] ? i : best;
          worst = times[i] >= times[worst] ? i : worst;
        }
      if (last + 1 < average->of)
        continue;
      average->current = (sum - times[best] - times[worst] + kept / 2) / kept;
      keep_best (&average->best, average->current);
    }
}

static void
end_run (RdSpeed *speed, GArray *run)
{
  for (int i = 0; i < RD_SPEED_N_AVERAGES; i++)
    reckon_run (&speed->averages[i], (const gint64 *) run->data, (int) run->len);
  speed->in_a_row = run->len;
  g_array_set_size (run, 0);
}

RdSpeed
rd_speed_reckon (const GArray *entries, int size)
{
  g_autoptr (GArray) run = g_array_new (FALSE, FALSE, sizeof (gint64));
  RdSpeed speed = {
    .best_time = RD_SPEED_NONE,
    .averages = { { 5, .best = RD_SPEED_NONE },
                  { 12, .best = RD_SPEED_NONE },
                  { 100, .best = RD_SPEED_NONE } },
  };

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      if (entry->variant != size || entry->practice || entry->result.outcome == RD_OUTCOME_PLAYING)
        continue;
      if (entry->result.outcome != RD_OUTCOME_WON)
        {
          end_run (&speed, run);
          continue;
        }
      g_array_append_val (run, entry->milliseconds);
      keep_best (&speed.best_time, entry->milliseconds);
    }
  end_run (&speed, run);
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
  if (seconds < 60)
    return g_strdup_printf ("%d%s%03d", seconds, mark, rest);

  g_autofree char *clock = rd_speed_format_clock (milliseconds);

  return g_strdup_printf ("%s%s%03d", clock, mark, rest);
}
