#include "rd-advised-game.h"

static void
read_map (RdAdvisedGame *self)
{
  rd_zot_map_read (&self->map, &g_array_index (self->events, RdZotEvent, 0), self->events->len);
}

void
rd_advised_game_start (RdAdvisedGame *self, RdRandom *random, int level)
{
  const RdHp41Number seed = rd_hp41_number_new (rd_random_below (random, 1000000000), -9);

  self->level = level;
  self->events = g_array_new (FALSE, FALSE, sizeof (RdZotEvent));
  rd_zot_state_start (&self->state, seed, level, self->events);
  read_map (self);
}

void
rd_advised_game_clear (RdAdvisedGame *self)
{
  g_array_unref (self->events);
}

gboolean
rd_advised_game_is_over (const RdAdvisedGame *self)
{
  return self->state.phase == RD_ZOT_WON || self->state.phase == RD_ZOT_LOST;
}

RdZotSuggestion
rd_advised_game_ask (const RdAdvisedGame *self)
{
  return rd_zot_advise (&self->map, &self->state.inventory, self->level,
                        self->state.phase == RD_ZOT_HAGGLING);
}

void
rd_advised_game_play (RdAdvisedGame *self, RdZotEventKind deed, int value)
{
  g_assert_true (rd_zot_state_play (&self->state, deed, value, self->events));
  read_map (self);
}
