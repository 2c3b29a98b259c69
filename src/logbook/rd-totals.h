/* Totals and streaks. A streak is a run of days, and lives on through a today not yet played. */
#pragma once

#include "rd-logbook.h"

typedef struct
{
  guint played;
  guint won;
  int highest_level;   /* Of the ranked games, or -1 */
  const RdEntry *best; /* The first ranked game with the best figure, or NULL */
} RdTotals;

/* The totals of @entries, which point to RdEntry of one kind. */
RdTotals rd_totals_count (const GPtrArray *entries);

/* The days in a row on which any game of @kind was entered. */
int rd_totals_get_streak (RdLogbook *logbook, const RdGameKind *kind);

typedef struct
{
  /* From YYYYMMDD to one bit for each kind whose daily game has a result, by its index. */
  GHashTable *days;
  int streak; /* Of days with such a result */
  int longest_streak;
} RdDailyTotals;

RdDailyTotals *rd_daily_totals_count (RdLogbook *logbook);
void rd_daily_totals_free (RdDailyTotals *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdDailyTotals, rd_daily_totals_free)

/* The bits of @day. */
guint rd_daily_totals_get_played (const RdDailyTotals *self, int day);
