#include "rd-puzzle-advisor.h"

struct _RdPuzzleAdvisor
{
  GObject parent_instance;

  RdPuzzleGame *game;
  RdPuzzleWorker *worker;

  /* What is left of a solution, and the board that it starts from. */
  RdPuzzleSolution *plan;
  RdPuzzleBoard planned_board;
  RdPuzzleEffort effort;
  gboolean planned_without_tables;
  GCancellable *planning;
  int hint;

  gboolean tutoring;
  RdPuzzleAim aim;
};

G_DEFINE_FINAL_TYPE (RdPuzzleAdvisor, rd_puzzle_advisor, G_TYPE_OBJECT)

static void
emit_changed (RdPuzzleAdvisor *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
cancel_search (GCancellable **search)
{
  g_cancellable_cancel (*search);
  g_clear_object (search);
}

static void
update_aim (RdPuzzleAdvisor *self)
{
  if (self->tutoring)
    rd_puzzle_aim_update (&self->aim, rd_puzzle_game_get_board (self->game));
}

static void
drop_plan (RdPuzzleAdvisor *self)
{
  g_clear_pointer (&self->plan, rd_puzzle_solution_free);
}

static void
on_started (RdPuzzleAdvisor *self)
{
  self->aim.kind = RD_PUZZLE_AIM_NONE;
  update_aim (self);
  drop_plan (self);
  rd_puzzle_advisor_cancel_hint (self);
}

static void
on_moved (RdPuzzleAdvisor *self)
{
  update_aim (self);
  if (self->plan != NULL)
    {
      rd_puzzle_board_click (&self->planned_board, self->plan->tiles->data[0]);
      g_byte_array_remove_index (self->plan->tiles, 0);
      if (self->plan->tiles->len == 0 ||
          !rd_puzzle_board_equal (&self->planned_board, rd_puzzle_game_get_board (self->game)))
        drop_plan (self);
    }
  rd_puzzle_advisor_cancel_hint (self);
}

static void
show_hint (RdPuzzleAdvisor *self)
{
  self->hint = self->tutoring
                   ? rd_puzzle_aim_get_click (&self->aim, rd_puzzle_game_get_board (self->game))
                   : self->plan->tiles->data[0];
  g_signal_emit_by_name (self, "changed::hint");
}

static void
on_planned (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdPuzzleSolution) solution = rd_puzzle_worker_solve_finish (result);
  RdPuzzleAdvisor *self = user_data;

  if (solution == NULL)
    return;

  g_clear_object (&self->planning);
  /* A longer plan never replaces this one, so that following hints always gets nearer. */
  if (self->plan == NULL || solution->tiles->len <= self->plan->tiles->len)
    {
      drop_plan (self);
      self->plan = g_steal_pointer (&solution);
    }
  show_hint (self);
}

static gboolean
plan_will_do (RdPuzzleAdvisor *self, RdPuzzleEffort effort)
{
  if (self->plan == NULL)
    return FALSE;
  if (self->plan->optimal)
    return TRUE;
  if (self->planned_without_tables &&
      rd_puzzle_worker_has_tables_for (self->worker, &self->planned_board))
    return FALSE;
  return effort <= self->effort;
}

static void
rd_puzzle_advisor_finalize (GObject *object)
{
  RdPuzzleAdvisor *self = RD_PUZZLE_ADVISOR (object);

  cancel_search (&self->planning);
  drop_plan (self);
  g_object_run_dispose (G_OBJECT (self->worker));
  g_clear_object (&self->worker);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (rd_puzzle_advisor_parent_class)->finalize (object);
}

static void
rd_puzzle_advisor_class_init (RdPuzzleAdvisorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_puzzle_advisor_finalize;
  g_signal_new ("changed", RD_TYPE_PUZZLE_ADVISOR, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_puzzle_advisor_init (RdPuzzleAdvisor *self)
{
}

RdPuzzleAdvisor *
rd_puzzle_advisor_new (RdPuzzleGame *game, const char *cache_path)
{
  RdPuzzleAdvisor *self = g_object_new (RD_TYPE_PUZZLE_ADVISOR, NULL);

  self->game = g_object_ref (game);
  self->worker = rd_puzzle_worker_new (cache_path);
  g_signal_connect_swapped (self->worker, "progressed", G_CALLBACK (emit_changed), self);
  g_signal_connect_object (game, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  return self;
}

void
rd_puzzle_advisor_request_hint (RdPuzzleAdvisor *self, RdPuzzleEffort effort)
{
  if (rd_puzzle_game_is_solved (self->game) || (self->planning != NULL && effort == self->effort))
    return;

  cancel_search (&self->planning);
  if (self->tutoring || plan_will_do (self, effort))
    {
      show_hint (self);
      return;
    }

  self->planned_board = *rd_puzzle_game_get_board (self->game);
  self->planned_without_tables =
      effort == RD_PUZZLE_EFFORT_QUICK &&
      !rd_puzzle_worker_has_tables_for (self->worker, &self->planned_board);
  self->effort = effort;
  self->hint = RD_PUZZLE_HOLE;
  self->planning = g_cancellable_new ();
  rd_puzzle_worker_solve_async (self->worker, &self->planned_board, effort, self->planning,
                                on_planned, self);
  emit_changed (self);
}

void
rd_puzzle_advisor_set_tutoring (RdPuzzleAdvisor *self, gboolean tutoring)
{
  if (tutoring == self->tutoring)
    return;

  self->tutoring = tutoring;
  self->aim = (RdPuzzleAim){ RD_PUZZLE_AIM_NONE };
  update_aim (self);
  rd_puzzle_advisor_cancel_hint (self);
  g_signal_emit_by_name (self, "changed::tutoring");
}

gboolean
rd_puzzle_advisor_is_tutoring (RdPuzzleAdvisor *self)
{
  return self->tutoring;
}

const RdPuzzleAim *
rd_puzzle_advisor_get_aim (RdPuzzleAdvisor *self)
{
  return &self->aim;
}

const RdPuzzleSolution *
rd_puzzle_advisor_get_plan (RdPuzzleAdvisor *self)
{
  return self->tutoring || self->hint == RD_PUZZLE_HOLE ? NULL : self->plan;
}

void
rd_puzzle_advisor_cancel_hint (RdPuzzleAdvisor *self)
{
  /* The effort that was asked for was not made. */
  if (self->planning != NULL)
    self->effort = RD_PUZZLE_EFFORT_QUICK;
  cancel_search (&self->planning);
  self->hint = RD_PUZZLE_HOLE;
  emit_changed (self);
}

int
rd_puzzle_advisor_get_progress (RdPuzzleAdvisor *self)
{
  return rd_puzzle_worker_get_progress (self->worker);
}

gboolean
rd_puzzle_advisor_is_thinking (RdPuzzleAdvisor *self)
{
  return self->planning != NULL;
}

int
rd_puzzle_advisor_get_hint (RdPuzzleAdvisor *self)
{
  return self->hint;
}
