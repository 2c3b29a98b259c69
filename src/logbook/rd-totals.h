/* Totals, and the streak. That is a run of days with a daily game, and lives on through a today not
 * yet played. */
#pragma once

#include "rd-logbook.h"
#include "rd-presenter.h"

/* The RdTotal of @chosen, which point to some of @all the RdEntry of @kind. */
GArray *rd_totals_list (const RdGameKind *kind, const GPtrArray *chosen, const GArray *all);

typedef struct
{
  int streak;
  int longest_streak;
  gboolean has_today;
} RdDailyTotals;

/* A day counts from the first move of a daily game, even if its entry has been deleted since. */
RdDailyTotals rd_daily_totals_count (RdLogbook *logbook);
