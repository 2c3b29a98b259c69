/* The board.  It observes its :game, and catches up with the turns of its last move.
 *
 * ::clicked (RdDaleksMove move)            The player has clicked in the direction of a step.
 * ::turn-begun (const RdDaleksTurn *turn)  The view starts to show a turn.
 * ::turn-shown (const RdDaleksTurn *turn)  Its figures have arrived, for better or worse.
 * ::rested ()                              The view has caught up.
 */
#pragma once

#include "rd-daleks-game.h"
#include "rd-grid.h"

#define RD_TYPE_DALEKS_VIEW (rd_daleks_view_get_type ())
G_DECLARE_FINAL_TYPE (RdDaleksView, rd_daleks_view, RD, DALEKS_VIEW, RdGrid)

/* Returns a view that is yet to be given its game, with lines between the squares while @settings
 * has "grid" on. */
RdDaleksView *rd_daleks_view_new (GSettings *settings);

/* Catches up at once. */
void rd_daleks_view_skip (RdDaleksView *self);

/* Whether it has turns still to show. */
gboolean rd_daleks_view_is_moving (RdDaleksView *self);

/* Marks @move as the advisor's, until the game changes. */
void rd_daleks_view_suggest (RdDaleksView *self, RdDaleksMove move);
