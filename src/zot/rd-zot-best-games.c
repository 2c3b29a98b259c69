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

typedef struct
{
  RdScoreTable *table;
  gint64 (*clock) (void);
} Recorder;

static void
record (RdZotGame *game, const RdResult *result, const Recorder *recorder)
{
  const RdZotSetup *setup = rd_zot_game_get_setup (game);
  const RdZotInventory *inventory = rd_zot_game_get_inventory (game);
  const gint64 values[RD_ZOT_BEST_N_COLUMNS] = {
    [RD_ZOT_BEST_DEMONS] = inventory->demons_slain,
    [RD_ZOT_BEST_LEVEL] = setup->level,
    [RD_ZOT_BEST_TURNS] = inventory->turns_taken,
    [RD_ZOT_BEST_SEED] = rd_hp41_number_to_int (
        rd_hp41_number_multiply_scaled (setup->seed, RD_HP41_ONE, RD_ZOT_PICKED_SEED_DIGITS)),
  };

  if (result->outcome == RD_OUTCOME_WON && !result->practice)
    rd_score_table_add (recorder->table, values, NULL, recorder->clock () / G_USEC_PER_SEC);
}

void
rd_zot_best_games_follow (RdScoreTable *self, RdZotGame *game, gint64 (*clock) (void))
{
  Recorder *recorder = g_memdup2 (&(Recorder){ self, clock }, sizeof (Recorder));
  GClosure *closure = g_cclosure_new (G_CALLBACK (record), recorder, NULL);

  g_object_set_data_full (G_OBJECT (self), "rd-recorder", recorder, g_free);
  g_object_watch_closure (G_OBJECT (self), closure);
  g_signal_connect_closure (game, "ended", closure, FALSE);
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
