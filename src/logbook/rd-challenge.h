/* Somebody else's game, which the player has been asked to beat. Each game has one at a time, saved
 * as "KIND-challenge", so that the results can be compared whenever the player finishes. */
#pragma once

#include "rd-code.h"

#define RD_TYPE_CHALLENGE (rd_challenge_get_type ())
G_DECLARE_FINAL_TYPE (RdChallenge, rd_challenge, RD, CHALLENGE, GObject)

/* One with no game yet. */
RdChallenge *rd_challenge_new (const RdGameKind *kind);

/* Keeps @code, which is written as its game writes it, and leads to @result. */
void rd_challenge_set (RdChallenge *self, RdCode *code, RdResult result);

/* The code, or NULL. */
RdCode *rd_challenge_get_code (RdChallenge *self);

/* “Beat this: 77 points.” */
char *rd_challenge_describe (RdChallenge *self);

/* The two results and who has won, or NULL unless @game is a finished game on the same start. */
char *rd_challenge_compare (RdChallenge *self, RdGame *game);
