#include "rd-zot-best-games.h"

#define LARGEST_SEED 999999999

static const RdScoreColumn columns[RD_ZOT_BEST_N_COLUMNS] = {
  [RD_ZOT_BEST_DEMONS] = { "demons", RD_SCORE_HIGH_FIRST, 0,
                           RD_ZOT_MAX_LEVEL + RD_ZOT_EXTRA_DEMONS },
  [RD_ZOT_BEST_LEVEL] = { "level", RD_SCORE_HIGH_FIRST, RD_ZOT_MIN_LEVEL, RD_ZOT_MAX_LEVEL },
  [RD_ZOT_BEST_TURNS] = { "turns", RD_SCORE_LOW_FIRST, 1, RD_ZOT_MOST_TURNS },
  [RD_ZOT_BEST_SEED] = { "seed", RD_SCORE_UNRANKED, 0, LARGEST_SEED },
};

RdScoreTable *
rd_zot_best_games_new (void)
{
  return rd_score_table_new ("zot-best-games", columns, G_N_ELEMENTS (columns));
}

static gboolean
get_values (RdGame *game, const RdResult *result, gint64 *values)
{
  const RdHp41Number seed = rd_zot_game_get_setup (RD_ZOT_GAME (game))->seed;

  values[RD_ZOT_BEST_DEMONS] = result->score;
  values[RD_ZOT_BEST_LEVEL] = result->level;
  values[RD_ZOT_BEST_TURNS] = rd_zot_game_get_inventory (RD_ZOT_GAME (game))->turns_taken;
  values[RD_ZOT_BEST_SEED] = rd_hp41_number_to_int (
      rd_hp41_number_multiply_scaled (seed, RD_HP41_ONE, RD_ZOT_PICKED_SEED_DIGITS));
  return result->outcome == RD_OUTCOME_WON;
}

void
rd_zot_best_games_follow (RdScoreTable *self, RdZotGame *game, gint64 (*clock) (void))
{
  rd_score_table_follow (self, RD_GAME (game), get_values, clock);
}

int
rd_zot_best_games_find (RdScoreTable *table, RdZotGame *game)
{
  const RdZotSetup *setup = rd_zot_game_get_setup (game);

  if (rd_zot_game_get_prompt (game) != RD_ZOT_PROMPT_OVER || !setup->ranked)
    return -1;
  for (guint rank = 0; rank < rd_score_table_get_count (table); rank++)
    {
      const RdScore *score = rd_score_table_get (table, rank);

      if (score->values[RD_ZOT_BEST_LEVEL] == setup->level &&
          rd_hp41_number_compare (rd_zot_best_games_get_seed (score), setup->seed) == 0)
        return (int) rank;
    }
  return -1;
}

RdHp41Number
rd_zot_best_games_get_seed (const RdScore *score)
{
  return rd_hp41_number_new (score->values[RD_ZOT_BEST_SEED], -RD_ZOT_PICKED_SEED_DIGITS);
}
