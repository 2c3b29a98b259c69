#include "rd-share.h"

#include "rd-day.h"
#include "rd-totals.h"

#include <glib/gi18n.h>
#include <string.h>

int
rd_share_compare (const RdGameKind *kind, RdResult mine, RdResult other)
{
  const int my_rating = kind->reviewer->rate (mine.outcome, mine.score);
  const int other_rating = kind->reviewer->rate (other.outcome, other.score);

  return (my_rating > other_rating) - (my_rating < other_rating);
}

char *
rd_share_describe_par (const RdGameKind *kind, RdResult result, RdPar par)
{
  if (par.outcome == RD_OUTCOME_PLAYING)
    return g_strdup (_ ("Par: thinking…"));

  const int order = rd_share_compare (kind, result, (RdResult){ par.outcome, .score = par.score });
  const gboolean failed = result.outcome == RD_OUTCOME_PLAYING ||
                          (result.outcome == RD_OUTCOME_LOST && kind->can_be_won);
  g_autofree char *figure = kind->reviewer->describe (par.outcome, par.score);
  /* Translators: par is the advisor's own result, as in golf. %s is “299 points” or “a loss”. */
  g_autofree char *text = kind->reviewer->describe_par != NULL
                              ? kind->reviewer->describe_par (par.score, par.proven)
                              : g_strdup_printf (_ ("Par: %s"), figure);

  if (failed || order < 0)
    return g_steal_pointer (&text);
  /* Translators: %s is “Par: 299 points”. */
  return g_strdup_printf (order > 0 ? _ ("%s. You beat it!") : _ ("%s. You matched it!"), text);
}

static void
append_date (GString *text, int day)
{
  g_autoptr (GDateTime) date = rd_day_begin (day);
  g_autofree char *words = g_date_time_format (date, ", %F");

  g_string_append (text, words);
}

static void
append_result (GString *text, const RdEntry *entry)
{
  const RdReviewer *reviewer = entry->kind->reviewer;

  if (!rd_entry_is_finished (entry))
    {
      g_string_append (text, _ ("not finished yet"));
      return;
    }

  g_autofree char *result = reviewer->describe (entry->result.outcome, entry->result.score);
  g_autofree char *par = reviewer->describe (entry->par.outcome, entry->par.score);
  const int seconds = (int) (entry->milliseconds / 1000);

  g_string_append (text, result);
  if (entry->milliseconds > 0)
    /* Translators: a time in minutes and seconds, after “41 clicks”. */
    g_string_append_printf (text, _ (" in %d:%02d"), seconds / 60, seconds % 60);
  if (entry->practice)
    g_string_append (text, _ (", as practice"));
  if (entry->par.outcome != RD_OUTCOME_PLAYING)
    g_string_append_printf (text, _ (" (par: %s)"), par);
}

char *
rd_share_entry (const RdEntry *entry)
{
  const char *code = entry->details->code;
  const char *colon = strrchr (code, ':');
  GString *text = g_string_new ("Retrodesk, ");

  g_string_append (text, _ (entry->kind->title));
  if (entry->day != 0)
    append_date (text, entry->day);
  g_string_append_c (text, '\n');
  append_result (text, entry);
  g_string_append_c (text, '\n');
  g_string_append_len (text, code, colon != NULL ? colon + 1 - code : 0);
  return g_string_free (text, FALSE);
}

char *
rd_share_day (RdLogbook *logbook, int day)
{
  const RdDailyTotals totals = rd_daily_totals_count (logbook);
  GString *text = g_string_new ("Retrodesk");

  append_date (text, day);
  for (int i = 0; i < RD_N_KINDS; i++)
    {
      const RdEntry *entry = rd_logbook_find_day (logbook, rd_game_kinds[i], day);

      g_string_append_printf (text, "\n%s: ", _ (rd_game_kinds[i]->title));
      if (entry != NULL)
        append_result (text, entry);
      else
        g_string_append (text, _ ("not played"));
    }
  if (day == rd_logbook_get_today (logbook) && totals.streak > 0)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, ngettext ("Streak: %d day", "Streak: %d days", totals.streak),
                              totals.streak);
    }
  for (int i = 0; i < RD_N_KINDS; i++)
    {
      g_autofree char *start = rd_game_kinds[i]->get_daily_start (day);

      g_string_append_printf (text, "\n%s:%s:", rd_game_kinds[i]->name, start);
    }
  return g_string_free (text, FALSE);
}
