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

/* The descriptor's scores.create and scores.enter. */
RdSaveable *rd_zot_best_games_new (void);
void rd_zot_best_games_enter (RdSaveable *table, RdGame *game, gint64 attempt, gint64 date);

/* The seed of the maze in which @score was made. */
RdHp41Number rd_zot_best_games_get_seed (const RdScore *score);
