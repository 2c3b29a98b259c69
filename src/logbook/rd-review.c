#include "rd-review.h"

#include <glib/gi18n.h>

RdParGame *
rd_par_game_find (const RdCode *code, GCancellable *cancellable)
{
  g_autoptr (RdGame) game = code->kind->create (0);
  RdParGame par;

  rd_code_play (code, game, 0, NULL);
  par.proven = code->kind->reviewer->play_par (game, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;
  par.code = rd_code_new (code->kind, code->start, rd_game_get_moves (game));
  par.result = rd_game_get_result (game);
  return g_memdup2 (&par, sizeof par);
}

void
rd_par_game_free (RdParGame *self)
{
  rd_code_free (self->code);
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

void
rd_review_free (RdReview *self)
{
  rd_code_free (self->code);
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
