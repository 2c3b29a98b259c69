#include "rd-daleks-presenter.h"

#include <glib/gi18n.h>

static const RdColumn score = {
  N_ ("Score"), 6, RD_MOST_FIRST, rd_entry_get_score, &rd_unit_count,
};

static const RdColumn mode = {
  N_ ("Mode"),
  17,
  RD_LEAST_FIRST,
  rd_entry_get_variant,
  NULL,
  rd_entry_name_variant,
  .is_self_evident = TRUE,
};

static char *
name_mode (int degrees)
{
  if (degrees == RD_ENTRY_PLAIN)
    return g_strdup (_ ("Deterministic"));
  return g_strdup_printf (_ ("Probabilistic: %d°"), degrees);
}

static char *
summarise (const RdEntry *entry)
{
  const int points = entry->result.score;

  return g_strdup_printf (ngettext ("%d point, on level %d", "%d points, on level %d", points),
                          points, entry->result.level);
}

static void
add_totals (GArray *totals, const GPtrArray *chosen, const GArray *all)
{
  const RdEntry *highest = rd_column_find_best (&rd_column_level, chosen);
  RdTotal total = { N_ ("Highest level") };

  if (highest != NULL)
    {
      total.figure = rd_column_format (&rd_column_level, highest);
      total.note = rd_format_entry_day (highest->id);
    }
  g_array_append_val (totals, total);
}

const RdPresenter rd_daleks_presenter = {
  .daily_game = N_ ("The date is the game number. Run!"),
  .empty_page = N_ ("Every game of Daleks will be kept here, to watch again or send to a friend, "
                    "with a chart of your scores."),
  .lost = N_ ("Caught"),
  .colour = 0x249E9E,
  .variants = { N_ ("Mode"), N_ ("All modes"), name_mode },
  .columns = { &score, &rd_column_par, &rd_column_level, &rd_column_moves, &mode, &rd_column_name },
  .best = &score,
  .plots = { { N_ ("Score, game by game"), &score, &rd_column_par } },
  .summarise = summarise,
  .add_totals = add_totals,
};
