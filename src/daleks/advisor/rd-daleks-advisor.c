#include "rd-daleks-advisor.h"

#include "rd-daleks-playout.h"

/* Up to here swerves are so rare that it is better to plan without them, and again after each. */
#define MOST_RANDOMNESS_TO_IGNORE 13

typedef struct
{
  RdDaleksBoard board;
  int randomness;
  RdDaleksPlan plan;
} Question;

RdDaleksMove
rd_daleks_advise (const RdDaleksBoard *board, int randomness, RdDaleksPlan *plan)
{
  if (randomness > MOST_RANDOMNESS_TO_IGNORE)
    return rd_daleks_playout_choose (board, randomness);

  if (rd_daleks_plan_look_up (plan, board) == RD_DALEKS_MOVE_NONE)
    rd_daleks_plan_make (plan, board);
  return rd_daleks_plan_look_up (plan, board);
}

static void
answer (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_int (task,
                       rd_daleks_advise (&question->board, question->randomness, &question->plan));
}

void
rd_daleks_advise_async (const RdDaleksBoard *board,
                        int randomness,
                        const RdDaleksPlan *plan,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const Question question = { *board, randomness, *plan };

  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), g_free);
  g_task_run_in_thread (task, answer);
}

RdDaleksMove
rd_daleks_advise_finish (GAsyncResult *result, RdDaleksPlan *plan)
{
  const Question *question = g_task_get_task_data (G_TASK (result));
  gssize move = g_task_propagate_int (G_TASK (result), NULL);

  if (move < 0)
    return RD_DALEKS_MOVE_NONE;
  *plan = question->plan;
  return (RdDaleksMove) move;
}
