#include "rd-puzzle-presenter.h"

#include "rd-speed.h"

#include <glib/gi18n.h>

static char *
name_size (int size)
{
  return g_strdup_printf ("%d×%d", size, size);
}

static const RdColumn size = {
  N_ ("Size"),
  5,
  RD_MOST_FIRST,
  rd_entry_get_variant,
  NULL,
  rd_entry_name_variant,
  .is_self_evident = TRUE,
};

static gint64
get_time (const RdEntry *entry)
{
  return entry->milliseconds;
}

static const RdUnit milliseconds = {
  rd_speed_format_time,
  rd_speed_format_clock,
  (const int[]){ 1000, 2000, 5000, 10000, 15000, 30000, 60000, 0 },
};

/* An abandoned solve is not a quick or a short one. */
static const RdColumn duration = {
  N_ ("Time"), 9, RD_LEAST_FIRST, get_time, &milliseconds, .compares = rd_entry_is_finished,
};

static const RdColumn clicks = {
  N_ ("Clicks"),  5,
  RD_LEAST_FIRST, rd_entry_get_score,
  &rd_unit_count, .compares = rd_entry_is_finished,
};

static gint64
get_surplus (const RdEntry *entry)
{
  const gint64 par = rd_column_par.get (entry);

  return par != RD_NO_VALUE ? entry->result.score - par : RD_NO_VALUE;
}

/* A par that is not proven can be beaten. */
static char *
format_surplus (gint64 value)
{
  if (value == 0)
    return g_strdup (_ ("Par"));
  return g_strdup_printf ("%s%" G_GINT64_FORMAT, value > 0 ? "+" : "−", ABS (value));
}

static const RdColumn surplus = {
  .order = RD_LEAST_FIRST,
  .get = get_surplus,
  .unit = &(const RdUnit){ format_surplus, format_surplus },
};

static gint64
get_tiles (const RdEntry *entry)
{
  return entry->tiles;
}

static const RdColumn tiles = {
  N_ ("Tiles"), 5, RD_LEAST_FIRST, get_tiles, &rd_unit_count, .compares = rd_entry_is_finished,
};

/* In millionths of a tile a second. */
static gint64
get_rate (const RdEntry *entry)
{
  const double rate = rd_speed_get_rate (entry->tiles, entry->milliseconds);

  return rate > 0 ? (gint64) (1e6 * rate) : RD_NO_VALUE;
}

static char *
format_rate (gint64 value)
{
  return g_strdup_printf ("%.2f", (double) value / 1e6);
}

static const RdColumn rate = {
  N_ ("Tiles/s"), 5, RD_MOST_FIRST, get_rate, &(const RdUnit){ format_rate, format_rate },
};

static char *
summarise (const RdEntry *entry)
{
  const int count = entry->result.moves;
  g_autofree char *time = rd_speed_format_time (entry->milliseconds);
  g_autofree char *span = g_strconcat (time, entry->milliseconds < 60000 ? "\u00A0s" : "", NULL);

  /* Translators: %s is a time such as 1:07.042. */
  return g_strdup_printf (ngettext ("%d click in %s", "%d clicks in %s", count), count, span);
}

/* An average is of solves in a row, so it takes in those that the list leaves out. */
static void
add_totals (GArray *totals, const GPtrArray *chosen, const GArray *all)
{
  static const char *const titles[RD_SPEED_N_AVERAGES] = {
    N_ ("Average of 5"),
    N_ ("Average of 12"),
    N_ ("Average of 100"),
  };
  const RdSpeed speed = rd_speed_reckon (all, ((const RdEntry *) chosen->pdata[0])->variant);

  for (int i = 0; i < RD_SPEED_N_AVERAGES; i++)
    {
      const RdAverage *average = &speed.averages[i];
      g_autofree char *best = rd_speed_format_time (average->best);
      const int wanted = average->of - (int) speed.count;
      const RdTotal total = {
        titles[i],
        rd_speed_format_time (average->current),
        average->best != RD_SPEED_NONE
            /* Translators: %s is a time. */
            ? g_strdup_printf (_ ("best %s"), best)
            : g_strdup_printf (ngettext ("%d solve to go", "%d solves to go", wanted), wanted),
      };

      g_array_append_val (totals, total);
    }
}

const RdPresenter rd_puzzle_presenter = {
  .daily_game = N_ ("This 4×4 board, against the clock."),
  .empty_page = N_ ("Every solve will be kept here, click by click, with a chart of your times and "
                    "your averages of 5, 12 and 100."),
  .won = N_ ("Solved"),
  .colour = 0xE8731A,
  .variants = { N_ ("Size"), N_ ("All sizes"), name_size, .apart = TRUE },
  .columns = { &size, &duration, &clicks, &rd_column_par, &tiles, &rate },
  .best = &duration,
  .plots = { { N_ ("Clicks over par"), &surplus }, { N_ ("Time"), &duration } },
  .summarise = summarise,
  .add_totals = add_totals,
};
