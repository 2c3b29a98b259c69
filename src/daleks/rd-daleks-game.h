/* A game of Daleks: its number, its mode and the moves made so far.
 *
 * Those fix everything else, so Undo and loading both play the moves again, from the start or from
 * the last milestone of a very long game.  That brings back the generator's state too.
 *
 * The properties "probabilistic" and "randomness" are the player's options.  A game follows them
 * until its first move, unless rd_game_start() has given it a mode: "1993", or "1993@23".
 *
 * ::turn (const RdDaleksTurn *turn)  Comes before ::moved for each turn.  Wait takes several.
 */
#pragma once

#include "rd-daleks-state.h"
#include "rd-game.h"

#define RD_TYPE_DALEKS_GAME (rd_daleks_game_get_type ())
G_DECLARE_FINAL_TYPE (RdDaleksGame, rd_daleks_game, RD, DALEKS_GAME, GObject)

/* What the last move came to, over all its turns. */
typedef struct
{
  RdDaleksMove move;
  RdDaleksOutcome outcome;
  int zapped;    /* by the screwdriver */
  int destroyed; /* in any way */
  int points;
} RdDaleksTally;

/* Returns a deterministic game, dealt as @number. */
RdDaleksGame *rd_daleks_game_new (guint32 number);

/* Starts game @number, which was drawn by chance, in the mode of the properties. */
void rd_daleks_game_deal (RdDaleksGame *self, guint32 number);

/* Plays @move.  An illegal one is refused and changes nothing. */
RdDaleksOutcome rd_daleks_game_play (RdDaleksGame *self, RdDaleksMove move);

gboolean rd_daleks_game_can_undo (RdDaleksGame *self);

/* Takes back the last move, if there is one, even a fatal one. */
void rd_daleks_game_undo (RdDaleksGame *self);

/* Returns the move that Undo took back last, or RD_DALEKS_MOVE_NONE.  Playing it is Redo, and any
 * other move forgets all that were taken back. */
RdDaleksMove rd_daleks_game_get_redo (RdDaleksGame *self);

/* Tells whether the game is between its first move and death. */
gboolean rd_daleks_game_is_in_progress (RdDaleksGame *self);

/* Tells whether this game is in probabilistic mode, whatever the next will be. */
gboolean rd_daleks_game_is_probabilistic (RdDaleksGame *self);

/* Returns the present state, which lasts as long as the game and follows it. */
const RdDaleksState *rd_daleks_game_get_state (RdDaleksGame *self);

/* Returns the tally, which is filled with zeros from ::started until the next move. */
const RdDaleksTally *rd_daleks_game_get_tally (RdDaleksGame *self);
