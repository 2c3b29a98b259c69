/* The Daleks high scores. */
#pragma once

#include "rd-daleks-game.h"
#include "rd-score-table.h"

/* What the values of an RdScore are. */
typedef enum
{
  RD_DALEKS_COLUMN_SCORE,
  RD_DALEKS_COLUMN_LEVEL,
  RD_DALEKS_COLUMN_PROBABILISTIC,
} RdDaleksColumn;

/* The descriptor's scores.create and scores.enter. */
RdSaveable *rd_daleks_scores_new (void);
void rd_daleks_scores_enter (RdSaveable *scores, RdGame *game, gint64 attempt, gint64 date);
