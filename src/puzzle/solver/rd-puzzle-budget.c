#include "rd-puzzle-budget.h"

RdPuzzleBudget
rd_puzzle_budget_for_time (double seconds, GCancellable *cancellable)
{
  return (RdPuzzleBudget){ .start_time = g_get_monotonic_time (),
                           .time_limit = (gint64) (MIN (seconds, G_MAXINT) * G_USEC_PER_SEC),
                           .work_limit = G_MAXINT64,
                           .cancellable = cancellable };
}

RdPuzzleBudget
rd_puzzle_budget_for_work (gint64 work, GCancellable *cancellable)
{
  return (
      RdPuzzleBudget){ .time_limit = G_MAXINT64, .work_limit = work, .cancellable = cancellable };
}

static double
share (gint64 part, gint64 whole)
{
  return part < whole ? (double) part / (double) whole : 1;
}

double
rd_puzzle_budget_get_spent (const RdPuzzleBudget *self)
{
  if (g_cancellable_is_cancelled (self->cancellable))
    return 1;
  if (self->time_limit == G_MAXINT64)
    return share (self->work_done, self->work_limit);
  return share (g_get_monotonic_time () - self->start_time, self->time_limit);
}
