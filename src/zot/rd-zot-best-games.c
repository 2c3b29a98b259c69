#include "rd-zot-best-games.h"

#define LARGEST_SEED 999999999

static const RdScoreColumn columns[RD_ZOT_BEST_N_COLUMNS] = {
  [RD_ZOT_BEST_DEMONS] = { "demons", RD_SCORE_HIGH_FIRST, 0,
                           RD_ZOT_MAX_LEVEL + RD_ZOT_EXTRA_DEMONS },
  [RD_ZOT_BEST_LEVEL] = { "level", RD_SCORE_HIGH_FIRST, RD_ZOT_MIN_LEVEL, RD_ZOT_MAX_LEVEL },
  [RD_ZOT_BEST_TURNS] = { "turns", RD_SCORE_LOW_FIRST, 1, RD_ZOT_MOST_TURNS },
  [RD_ZOT_BEST_SEED] = { "seed", RD_SCORE_UNRANKED, 0, LARGEST_SEED },
};

RdSaveable *
rd_zot_best_games_new (void)
{
  return RD_SAVEABLE (rd_score_table_new ("zot-best-games", columns, G_N_ELEMENTS (columns)));
}

void
rd_zot_best_games_enter (RdSaveable *table, RdGame *game, gint64 attempt, gint64 date)
{
  const RdResult result = rd_game_get_result (game);
  const RdHp41Number seed = rd_zot_game_get_setup (RD_ZOT_GAME (game))->seed;
  const gint64 values[] = {
    [RD_ZOT_BEST_DEMONS] = result.score,
    [RD_ZOT_BEST_LEVEL] = result.level,
    [RD_ZOT_BEST_TURNS] = rd_zot_game_get_inventory (RD_ZOT_GAME (game))->turns_taken,
    [RD_ZOT_BEST_SEED] = rd_hp41_number_to_int (
        rd_hp41_number_multiply_scaled (seed, RD_HP41_ONE, RD_ZOT_PICKED_SEED_DIGITS)),
  };

  if (result.outcome == RD_OUTCOME_WON)
    rd_score_table_add (RD_SCORE_TABLE (table), values, attempt, date);
}

RdHp41Number
rd_zot_best_games_get_seed (const RdScore *score)
{
  return rd_hp41_number_new (score->values[RD_ZOT_BEST_SEED], -RD_ZOT_PICKED_SEED_DIGITS);
}
