/* Beat This in a game's window: the offer of somebody else's game, and the two results once the
 * player has finished the same start. Its buttons are win.play-challenge, watch-challenge and
 * watch. */
#pragma once

#include "rd-game-window.h"

typedef struct _RdChallengeNotice RdChallengeNotice;

RdChallengeNotice *rd_challenge_notice_new (RdGameWindow *window);
void rd_challenge_notice_free (RdChallengeNotice *self);

/* Offers @code, as rd_challenge_set() takes it. */
void rd_challenge_notice_offer (RdChallengeNotice *self, RdCode *code, RdResult result);

/* The code that was offered last, or NULL. */
RdCode *rd_challenge_notice_get_code (RdChallengeNotice *self);
