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

/* Returns an empty table. */
RdScoreTable *rd_daleks_scores_new (void);

/* Has @scores enter the games that rank, dated by @clock.  One that is given up and entered becomes
 * practice, so that it can't rank again if it is brought back. */
void rd_daleks_scores_follow (RdScoreTable *scores, RdDaleksGame *game, gint64 (*clock) (void));
