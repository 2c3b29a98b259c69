/* The game in whole sentences, for the status bar, screen readers and reviews. */
#pragma once

#include "rd-daleks-game.h"

/* What the status bar says when @game has come to rest. */
char *rd_daleks_describe_position (RdDaleksGame *game);

/* Why @move is refused, or the way out if no step would be accepted. */
const char *rd_daleks_describe_refusal (const RdDaleksState *state, RdDaleksMove move);

/* The advisor's @move, and the key that makes it. */
char *rd_daleks_describe_suggestion (RdDaleksMove move);

/* The chance of surviving a teleport from @board. */
char *rd_daleks_describe_odds (const RdDaleksBoard *board);

/* The last move of @game and what came of it. Unless @briefly, also the legal steps and the nearest
 * Daleks and heaps. */
char *rd_daleks_describe_turn (RdDaleksGame *game, gboolean briefly);

/* All that the window shows of @state, down to the last Dalek and heap. */
char *rd_daleks_describe_state (const RdDaleksState *state);

/* What @square holds, and where it is. */
char *rd_daleks_describe_square (const RdDaleksState *state, RdDaleksSquare square);
