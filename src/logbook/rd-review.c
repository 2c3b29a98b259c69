#include "rd-review.h"

#include <glib/gi18n.h>

RdParGame *
rd_par_game_find (const RdCode *code, GCancellable *cancellable)
{
  g_autoptr (RdGame) game = code->kind->create (0);

  rd_code_play (code, game, 0, NULL);

  const gboolean proven = code->kind->reviewer->play_par (game, cancellable);

  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  const RdResult result = rd_game_get_result (game);
  const RdParGame found = { rd_code_new (code->kind, code->start, rd_game_get_moves (game)),
                            { result.outcome, result.score, proven } };

  return g_memdup2 (&found, sizeof found);
}

static void
run_in_thread (GTaskThreadFunc work,
               RdCode *code,
               GCancellable *cancellable,
               GAsyncReadyCallback callback,
               gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, rd_code_ref (code), (GDestroyNotify) rd_code_unref);
  g_task_run_in_thread (task, work);
}

static void
find_par (GTask *task, gpointer source, gpointer code, GCancellable *cancellable)
{
  RdParGame *found = rd_par_game_find (code, cancellable);

  g_task_return_pointer (task, found, found != NULL ? (GDestroyNotify) rd_par_game_free : NULL);
}

void
rd_par_game_find_async (const RdGameKind *kind,
                        const char *start,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer data)
{
  g_autoptr (RdCode) code = rd_code_new (kind, start, g_new0 (char *, 1));

  run_in_thread (find_par, code, cancellable, callback, data);
}

RdParGame *
rd_par_game_find_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
rd_par_game_free (RdParGame *self)
{
  rd_code_unref (self->code);
  g_free (self);
}

static void
point_clear (gpointer data)
{
  RdTurningPoint *point = data;

  g_strfreev (point->line);
  g_free (point->sentence);
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  const RdTurningPoint *first = a;
  const RdTurningPoint *second = b;

  return (first->cost < second->cost) - (first->cost > second->cost);
}

RdReview *
rd_review_find (const RdCode *code, GCancellable *cancellable)
{
  g_autoptr (RdGame) game = rd_code_replay (code, NULL);
  g_autoptr (RdReview) self = g_new (RdReview, 1);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (RdTurningPoint));

  *self = (RdReview){ rd_code_new (code->kind, code->start, rd_game_get_moves (game)),
                      rd_game_get_result (game),
                      { points, g_array_new (FALSE, FALSE, sizeof (RdDistance)) } };
  g_array_set_clear_func (points, point_clear);
  code->kind->reviewer->review (game, &self->findings, cancellable);
  g_array_sort (points, compare_costs);
  g_array_set_size (points, MIN (points->len, RD_MAX_TURNING_POINTS));
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

static void
find_review (GTask *task, gpointer source, gpointer code, GCancellable *cancellable)
{
  RdReview *found = rd_review_find (code, cancellable);

  g_task_return_pointer (task, found, found != NULL ? (GDestroyNotify) rd_review_free : NULL);
}

void
rd_review_find_async (RdCode *code,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer data)
{
  run_in_thread (find_review, code, cancellable, callback, data);
}

RdReview *
rd_review_find_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
rd_review_free (RdReview *self)
{
  rd_code_unref (self->code);
  g_array_unref (self->findings.points);
  g_array_unref (self->findings.distances);
  g_free (self);
}

RdCode *
rd_review_get_line (const RdReview *self, const RdTurningPoint *point)
{
  return rd_code_branch (self->code, point->n_before, point->line);
}

const char *
rd_review_get_verdict (const RdReview *self)
{
  switch (self->result.outcome)
    {
    case RD_OUTCOME_LOST:
      return _ ("The loss was bad luck: the advisor finds no move that would have turned it.");
    case RD_OUTCOME_WON:
      return _ ("Well played: the advisor finds nothing that could be bettered.");
    default:
      return _ ("The game is not over, and so far it has no turning point.");
    }
}
