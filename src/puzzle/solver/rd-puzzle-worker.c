#include "rd-puzzle-worker.h"

#include "rd-puzzle-cache.h"

static const double SECONDS[] = {
  [RD_PUZZLE_EFFORT_QUICK] = 0.5,
  [RD_PUZZLE_EFFORT_CAREFUL] = 1.5,
};

struct _RdPuzzleWorker
{
  GObject parent_instance;

  char *cache_path;
  RdPuzzleTables *tables;
  /* Exists from the moment when the tables are first wanted. */
  GCancellable *fetching;
  /* The tasks that wait for the tables. */
  GQueue waiting;
  /* The building thread writes it. */
  int progress;
};

typedef struct
{
  RdPuzzleBoard board;
  RdPuzzleEffort effort;
  RdPuzzleTables *tables;
} Search;

G_DEFINE_FINAL_TYPE (RdPuzzleWorker, rd_puzzle_worker, G_TYPE_OBJECT)

static void
search_free (Search *search)
{
  g_clear_pointer (&search->tables, rd_puzzle_tables_unref);
  g_free (search);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Search *search = data;
  RdPuzzleBudget budget = rd_puzzle_budget_for_time (SECONDS[search->effort], cancellable);

  g_task_return_pointer (task, rd_puzzle_solve (&search->board, search->tables, &budget),
                         (GDestroyNotify) rd_puzzle_solution_free);
}

/* Takes over the caller's reference to @task. */
static void
start_search (RdPuzzleWorker *self, GTask *task)
{
  Search *search = g_task_get_task_data (task);

  if (self->tables != NULL)
    search->tables = rd_puzzle_tables_ref (self->tables);
  if (!g_task_return_error_if_cancelled (task))
    g_task_run_in_thread (task, search_in_thread);
  g_object_unref (task);
}

static void
emit_progressed (gpointer self)
{
  g_signal_emit_by_name (self, "progressed");
  g_object_unref (self);
}

static void
report_from_thread (double fraction, gpointer self)
{
  g_atomic_int_set (&RD_PUZZLE_WORKER (self)->progress, (int) (100 * fraction));
  g_idle_add_once (emit_progressed, g_object_ref (self));
}

static void
fetch_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RdPuzzleTables *tables = rd_puzzle_cache_obtain (data, RD_PUZZLE_MAX_PROVEN_SIZE,
                                                   report_from_thread, source, cancellable);

  if (tables != NULL)
    g_task_return_pointer (task, tables, (GDestroyNotify) rd_puzzle_tables_unref);
  else
    g_task_return_error_if_cancelled (task);
}

static void
on_fetched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RdPuzzleTables *tables = g_task_propagate_pointer (G_TASK (result), NULL);
  RdPuzzleWorker *self = user_data;

  if (tables == NULL)
    return;

  self->tables = tables;
  while (!g_queue_is_empty (&self->waiting))
    start_search (self, g_queue_pop_head (&self->waiting));
  self->progress = -1;
  g_signal_emit_by_name (self, "progressed");
}

static void
fetch_tables (RdPuzzleWorker *self)
{
  if (self->fetching != NULL)
    return;

  self->fetching = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (self, self->fetching, on_fetched, self);

  g_task_set_task_data (task, g_steal_pointer (&self->cache_path), g_free);
  g_task_run_in_thread (task, fetch_in_thread);
}

static void
rd_puzzle_worker_dispose (GObject *object)
{
  RdPuzzleWorker *self = RD_PUZZLE_WORKER (object);

  g_cancellable_cancel (self->fetching);
  g_clear_object (&self->fetching);
  while (!g_queue_is_empty (&self->waiting))
    start_search (self, g_queue_pop_head (&self->waiting));
  g_clear_pointer (&self->tables, rd_puzzle_tables_unref);
  g_clear_pointer (&self->cache_path, g_free);

  G_OBJECT_CLASS (rd_puzzle_worker_parent_class)->dispose (object);
}

static void
rd_puzzle_worker_class_init (RdPuzzleWorkerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_puzzle_worker_dispose;
  g_signal_new ("progressed", RD_TYPE_PUZZLE_WORKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
rd_puzzle_worker_init (RdPuzzleWorker *self)
{
  self->progress = -1;
}

RdPuzzleWorker *
rd_puzzle_worker_new (const char *cache_path)
{
  RdPuzzleWorker *self = g_object_new (RD_TYPE_PUZZLE_WORKER, NULL);

  self->cache_path = g_strdup (cache_path);
  return self;
}

int
rd_puzzle_worker_get_progress (RdPuzzleWorker *self)
{
  return g_atomic_int_get (&self->progress);
}

gboolean
rd_puzzle_worker_has_tables_for (RdPuzzleWorker *self, const RdPuzzleBoard *board)
{
  return self->tables != NULL || !rd_puzzle_solver_wants_tables (board);
}

void
rd_puzzle_worker_solve_async (RdPuzzleWorker *self,
                              const RdPuzzleBoard *board,
                              RdPuzzleEffort effort,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);
  Search *search = g_new (Search, 1);
  gboolean has_tables = rd_puzzle_worker_has_tables_for (self, board);

  *search = (Search){ *board, effort, NULL };
  g_task_set_task_data (task, search, (GDestroyNotify) search_free);

  if (has_tables || effort == RD_PUZZLE_EFFORT_QUICK)
    start_search (self, task);
  else
    g_queue_push_tail (&self->waiting, task);
  if (!has_tables)
    fetch_tables (self);
}

RdPuzzleSolution *
rd_puzzle_worker_solve_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
