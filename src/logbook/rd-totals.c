#include "rd-totals.h"

#include "rd-day.h"

#include <glib/gi18n.h>

static void
clear_total (gpointer data)
{
  RdTotal *total = data;

  g_free (total->figure);
  g_free (total->note);
}

static void
add (GArray *totals, const char *title, char *figure, char *note)
{
  g_array_append_vals (totals, &(RdTotal){ title, figure, note }, 1);
}

GArray *
rd_totals_list (const RdGameKind *kind, const GPtrArray *chosen, const GArray *all)
{
  const RdPresenter *presenter = kind->presenter;
  const RdEntry *best = rd_column_find_best (presenter->best, chosen);
  GArray *totals = g_array_new (FALSE, FALSE, sizeof (RdTotal));
  guint outcomes[RD_OUTCOME_SET_ASIDE + 1] = { 0 };

  for (guint i = 0; i < chosen->len; i++)
    outcomes[((const RdEntry *) chosen->pdata[i])->result.outcome]++;

  /* A game in progress may still be won. */
  const guint left = chosen->len - outcomes[RD_OUTCOME_PLAYING];

  g_array_set_clear_func (totals, clear_total);
  add (totals, N_ ("Played"), g_strdup_printf ("%'u", chosen->len),
       g_strdup (ngettext ("game", "games", chosen->len)));
  if (kind->can_be_won)
    add (totals, presenter->won, g_strdup_printf ("%'u", outcomes[RD_OUTCOME_WON]),
         /* Translators: a percentage. */
         left > 0 ? g_strdup_printf (_ ("%u%%"), 100 * outcomes[RD_OUTCOME_WON] / left) : NULL);
  add (totals, N_ ("Best"), best != NULL ? rd_column_format (presenter->best, best) : NULL,
       best != NULL ? rd_format_entry_day (best->id) : NULL);
  if (presenter->add_totals != NULL && chosen->len > 0)
    presenter->add_totals (totals, chosen, all);
  return totals;
}

static gboolean
was_played (RdLogbook *logbook, int day)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    if (rd_logbook_get_claim (logbook, rd_game_kinds[i], day) > RD_DAY_SEEN)
      return TRUE;
  return FALSE;
}

static int
count_back (RdLogbook *logbook, int day)
{
  int days = 0;

  for (; was_played (logbook, day); day = rd_day_add (day, -1))
    days++;
  return days;
}

RdDailyTotals
rd_daily_totals_count (RdLogbook *logbook)
{
  RdDailyTotals totals = { 0 };
  const int today = rd_logbook_get_today (logbook);

  totals.has_today = was_played (logbook, today);
  totals.streak = totals.has_today + count_back (logbook, rd_day_add (today, -1));
  for (int i = 0; i < RD_N_KINDS; i++)
    {
      g_autoptr (GList) days = rd_logbook_list_days (logbook, rd_game_kinds[i]);

      for (const GList *l = days; l != NULL; l = l->next)
        {
          const int day = GPOINTER_TO_INT (l->data);
          const int streak =
              was_played (logbook, rd_day_add (day, 1)) ? 0 : count_back (logbook, day);

          totals.longest_streak = MAX (totals.longest_streak, streak);
        }
    }
  return totals;
}
