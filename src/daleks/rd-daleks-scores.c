#include "rd-daleks-scores.h"

static const RdScoreColumn COLUMNS[] = {
  [RD_DALEKS_COLUMN_SCORE] = { "score", RD_SCORE_HIGH_FIRST, 1, G_MAXINT },
  [RD_DALEKS_COLUMN_LEVEL] = { "level", RD_SCORE_UNRANKED, 0, G_MAXINT },
  [RD_DALEKS_COLUMN_PROBABILISTIC] = { "probabilistic", RD_SCORE_UNRANKED, FALSE, TRUE },
};

RdSaveable *
rd_daleks_scores_new (void)
{
  return RD_SAVEABLE (rd_score_table_new ("daleks-scores", COLUMNS, G_N_ELEMENTS (COLUMNS)));
}

void
rd_daleks_scores_enter (RdSaveable *scores, RdGame *game, gint64 attempt, gint64 date)
{
  const RdResult result = rd_game_get_result (game);
  const gint64 values[] = {
    [RD_DALEKS_COLUMN_SCORE] = result.score,
    [RD_DALEKS_COLUMN_LEVEL] = result.level,
    [RD_DALEKS_COLUMN_PROBABILISTIC] = rd_daleks_game_is_probabilistic (RD_DALEKS_GAME (game)),
  };

  rd_score_table_add (RD_SCORE_TABLE (scores), values, attempt, date);
}
