/* How much a search may do: so much time, or so much work, or until it is cancelled. */

#pragma once

#include <gio/gio.h>

/* A unit of work is one board examined. A limit on work gives the same answer on any machine. */
typedef struct
{
  gint64 start_time;
  gint64 time_limit;
  gint64 work_limit;
  gint64 work_done;
  GCancellable *cancellable;
} RdPuzzleBudget;

/* Each starts a budget now. @cancellable may be NULL, and must outlive the budget. */
RdPuzzleBudget rd_puzzle_budget_for_time (double seconds, GCancellable *cancellable);
RdPuzzleBudget rd_puzzle_budget_for_work (gint64 work, GCancellable *cancellable);

/* Returns the share that is spent, from 0 to 1. A cancelled budget is all spent. */
double rd_puzzle_budget_get_spent (const RdPuzzleBudget *self);
