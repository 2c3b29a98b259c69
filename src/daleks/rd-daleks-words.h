/* The game in whole sentences, for the status bar and for screen readers. */
#pragma once

#include "rd-daleks-game.h"

const char *rd_daleks_name_move (RdDaleksMove move);

/* What came of a move that led to @state.  It is empty for an uneventful step. */
char *rd_daleks_describe_result (const RdDaleksTally *tally, const RdDaleksState *state);

/* What the status bar says when @game has come to rest. */
char *rd_daleks_describe_position (RdDaleksGame *game);

/* Why @move is refused, or the way out if no step would be accepted. */
const char *rd_daleks_describe_refusal (const RdDaleksState *state, RdDaleksMove move);

char *rd_daleks_describe_suggestion (RdDaleksMove move);

/* Where the player is, the legal steps, and the nearest Daleks and heaps. */
char *rd_daleks_describe_surroundings (const RdDaleksState *state);

/* What @square holds, and where it is. */
char *rd_daleks_describe_square (const RdDaleksState *state, RdDaleksSquare square);
