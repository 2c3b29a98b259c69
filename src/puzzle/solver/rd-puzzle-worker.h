/* Runs the solver off the main thread, and fetches the 4×4 tables when they are first wanted.
 *
 * ::progressed follows a change in the progress. g_object_run_dispose() cancels the building.
 */
#pragma once

#include "rd-puzzle-solver.h"

typedef enum
{
  /* An answer within a second, without waiting for the tables. */
  RD_PUZZLE_EFFORT_QUICK,
  /* This waits for the tables, and then searches for a second or so. */
  RD_PUZZLE_EFFORT_CAREFUL,
} RdPuzzleEffort;

#define RD_TYPE_PUZZLE_WORKER (rd_puzzle_worker_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleWorker, rd_puzzle_worker, RD, PUZZLE_WORKER, GObject)

/* A worker that caches its tables at @cache_path. It does nothing until it is asked. */
RdPuzzleWorker *rd_puzzle_worker_new (const char *cache_path);

/* The percentage of the tables that is built, or -1 while they are not being built. */
int rd_puzzle_worker_get_progress (RdPuzzleWorker *self);

/* Whether a search of this board would have all the tables that it can use. */
gboolean rd_puzzle_worker_has_tables_for (RdPuzzleWorker *self, const RdPuzzleBoard *board);

/* Solves a copy of @board. The callback's source object is NULL. */
void rd_puzzle_worker_solve_async (RdPuzzleWorker *self,
                                   const RdPuzzleBoard *board,
                                   RdPuzzleEffort effort,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* Returns the solution, or NULL if the search was cancelled at any time before this call. */
RdPuzzleSolution *rd_puzzle_worker_solve_finish (GAsyncResult *result);
