/* Beat This in a game's window: the offer of somebody else's game, with win.play-challenge and
 * win.watch-challenge, and the two results once the player has finished the same start. */
#pragma once

#include "rd-game-window.h"

RdChallengeActions *rd_challenge_actions_new (RdGameWindow *window);
void rd_challenge_actions_free (RdChallengeActions *self);

/* Offers @code, as rd_challenge_set() takes it. */
void rd_challenge_actions_offer (RdChallengeActions *self, RdCode *code, RdResult result);

/* Watches somebody else's @code from @position on. That is help, so it may ask first. */
void rd_challenge_actions_show (RdChallengeActions *self, RdCode *code, guint position);
