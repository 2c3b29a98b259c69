#include "rd-puzzle-speed.h"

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

  if (sorted[count - dropped - 1] == RD_PUZZLE_DNF)
    return RD_PUZZLE_DNF;
  for (guint i = dropped; i < count - dropped; i++)
    sum += sorted[i];
  return sum / kept;
}

/* The last @of times are kept in order, as a logbook may have 100,000. */
RdPuzzleAverage
rd_puzzle_reckon_average (const gint64 *times, guint count, guint of)
{
  g_autoptr (GArray) window = g_array_sized_new (FALSE, FALSE, sizeof (gint64), of);
  RdPuzzleAverage average = { RD_PUZZLE_NO_TIME, RD_PUZZLE_NO_TIME };

  for (guint i = 0; i < count; i++)
    {
      if (i >= of)
        g_array_remove_index (window, find_rank ((gint64 *) window->data, of, times[i - of]));
      g_array_insert_vals (window, find_rank ((gint64 *) window->data, window->len, times[i]),
                           &times[i], 1);
      if (window->len < of)
        continue;
      average.current = get_trimmed_mean ((gint64 *) window->data, of);
      if (average.best == RD_PUZZLE_NO_TIME || average.current < average.best)
        average.best = average.current;
    }
  return average;
}
