/* The ten best wins: by demons slain, then by level, then by fewest turns. */
#pragma once

#include "rd-score-table.h"
#include "rd-zot-game.h"

/* The columns of the table. */
enum
{
  RD_ZOT_BEST_DEMONS,
  RD_ZOT_BEST_LEVEL,
  RD_ZOT_BEST_TURNS,
  RD_ZOT_BEST_SEED, /* Its nine digits, as a whole number */
  RD_ZOT_BEST_N_COLUMNS,
};

/* An empty table. */
RdScoreTable *rd_zot_best_games_new (void);

/* Has @self enter each win of @game that is no practice, dated by @clock, such as
 * g_get_real_time(). */
void rd_zot_best_games_follow (RdScoreTable *self, RdZotGame *game, gint64 (*clock) (void));

/* The rank that the finished @game has, from 0, or -1 if it has none. */
int rd_zot_best_games_find (RdScoreTable *table, RdZotGame *game);

/* The seed of the maze in which @score was made. */
RdHp41Number rd_zot_best_games_get_seed (const RdScore *score);
