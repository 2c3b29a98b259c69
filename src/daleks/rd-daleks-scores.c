#include "rd-daleks-scores.h"

static const RdScoreColumn COLUMNS[] = {
  [RD_DALEKS_COLUMN_SCORE] = { "score", RD_SCORE_HIGH_FIRST, 1, G_MAXINT },
  [RD_DALEKS_COLUMN_LEVEL] = { "level", RD_SCORE_UNRANKED, 0, G_MAXINT },
  [RD_DALEKS_COLUMN_PROBABILISTIC] = { "probabilistic", RD_SCORE_UNRANKED, FALSE, TRUE },
};

RdScoreTable *
rd_daleks_scores_new (void)
{
  return rd_score_table_new ("daleks-scores", COLUMNS, G_N_ELEMENTS (COLUMNS));
}

static gboolean
get_values (RdGame *game, const RdResult *result, gint64 *values)
{
  values[RD_DALEKS_COLUMN_SCORE] = result->score;
  values[RD_DALEKS_COLUMN_LEVEL] = result->level;
  values[RD_DALEKS_COLUMN_PROBABILISTIC] = rd_daleks_game_is_probabilistic (RD_DALEKS_GAME (game));
  return result->score > 0;
}

static void
on_entered (RdDaleksGame *game)
{
  if (rd_daleks_game_is_in_progress (game))
    rd_daleks_game_make_practice (game);
}

void
rd_daleks_scores_follow (RdScoreTable *scores, RdDaleksGame *game, gint64 (*clock) (void))
{
  rd_score_table_follow (scores, RD_GAME (game), get_values, clock);
  g_signal_connect_object (scores, "entered", G_CALLBACK (on_entered), game, G_CONNECT_SWAPPED);
}
