#include "rd-totals.h"

#include "rd-day.h"

static gboolean
beats (const RdEntry *entry, const RdEntry *other)
{
  const gint64 lead = rd_entry_get_figure (entry) - rd_entry_get_figure (other);

  if (lead == 0)
    return entry->id < other->id;
  return entry->kind->is_race ? lead < 0 : lead > 0;
}

RdTotals
rd_totals_count (const GPtrArray *entries)
{
  RdTotals totals = { .played = entries->len, .highest_level = -1 };

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = entries->pdata[i];

      totals.won += entry->result.outcome == RD_OUTCOME_WON;
      if (entry->practice)
        continue;
      totals.highest_level = MAX (totals.highest_level, entry->result.level);
      if (rd_entry_has_figure (entry) && (totals.best == NULL || beats (entry, totals.best)))
        totals.best = entry;
    }
  return totals;
}

/* The index of the first of @entries from @days after @midnight on. */
static guint
search_day (const GArray *entries, GDateTime *midnight, int days)
{
  g_autoptr (GDateTime) time = g_date_time_add_days (midnight, days);

  return rd_entries_search (entries, g_date_time_to_unix (time) * G_USEC_PER_SEC);
}

int
rd_totals_get_streak (RdLogbook *logbook, const RdGameKind *kind)
{
  const GArray *entries = rd_logbook_get_entries (logbook, kind);
  g_autoptr (GDateTime) today = rd_day_begin (rd_logbook_get_today (logbook));
  guint later = search_day (entries, today, 0);
  int days = 0;

  for (guint first; (first = search_day (entries, today, -days - 1)) < later; later = first)
    days++;
  return days + (search_day (entries, today, 1) > search_day (entries, today, 0));
}

guint
rd_daily_totals_get_played (const RdDailyTotals *self, int day)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->days, GINT_TO_POINTER (day)));
}

static int
count_back (const RdDailyTotals *self, int day)
{
  int days = 0;

  for (; rd_daily_totals_get_played (self, day) != 0; day = rd_day_add (day, -1))
    days++;
  return days;
}

static void
note_days (RdDailyTotals *self, const GArray *entries, guint bit)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const int day = g_array_index (entries, RdEntry, i).day;

      if (day != 0)
        g_hash_table_insert (self->days, GINT_TO_POINTER (day),
                             GUINT_TO_POINTER (rd_daily_totals_get_played (self, day) | bit));
    }
}

RdDailyTotals *
rd_daily_totals_count (RdLogbook *logbook)
{
  RdDailyTotals *self = g_new0 (RdDailyTotals, 1);
  const int today = rd_logbook_get_today (logbook);
  GHashTableIter iter;
  gpointer key;

  self->days = g_hash_table_new (NULL, NULL);
  for (int i = 0; i < RD_N_KINDS; i++)
    note_days (self, rd_logbook_get_entries (logbook, rd_game_kinds[i]), 1U << i);

  self->streak =
      (rd_daily_totals_get_played (self, today) != 0) + count_back (self, rd_day_add (today, -1));
  for (g_hash_table_iter_init (&iter, self->days); g_hash_table_iter_next (&iter, &key, NULL);)
    if (rd_daily_totals_get_played (self, rd_day_add (GPOINTER_TO_INT (key), 1)) == 0)
      {
        const int streak = count_back (self, GPOINTER_TO_INT (key));

        self->longest_streak = MAX (self->longest_streak, streak);
      }
  return self;
}

void
rd_daily_totals_free (RdDailyTotals *self)
{
  g_hash_table_unref (self->days);
  g_free (self);
}
