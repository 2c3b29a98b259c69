/* A game that the advisor plays, for its test and its benchmark. */
#pragma once

#include "rd-zot-advisor.h"

typedef struct
{
  int level;
  RdZotState state;
  GArray *events;
  RdZotMap map;
} RdAdvisedGame;

/* Deals the maze of any nine-digit seed from @random, be its staff within reach or not. */
void rd_advised_game_start (RdAdvisedGame *self, RdRandom *random, int level);
void rd_advised_game_clear (RdAdvisedGame *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdAdvisedGame, rd_advised_game_clear)

gboolean rd_advised_game_is_over (const RdAdvisedGame *self);
RdZotSuggestion rd_advised_game_ask (const RdAdvisedGame *self);

/* Does a deed, and asserts that the rules allow it. */
void rd_advised_game_play (RdAdvisedGame *self, RdZotEventKind deed, int value);
