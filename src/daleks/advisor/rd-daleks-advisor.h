/* The advisor.  It is given the board and the randomness, and so cannot see the generator.
 *
 * Its effort is counted in positions and not in seconds, so it gives the same advice on any
 * machine. It keeps to a plan for as long as the game does, because a new search at each turn might
 * lose a way out that it had already found.
 */
#pragma once

#include "rd-daleks-plan.h"

#include <gio/gio.h>

/* Returns a legal move from @board.  @plan starts out as zeros, and is kept from call to call. */
RdDaleksMove rd_daleks_advise (const RdDaleksBoard *board, int randomness, RdDaleksPlan *plan);

/* Does the same in a thread, on copies of @board and @plan. */
void rd_daleks_advise_async (const RdDaleksBoard *board,
                             int randomness,
                             const RdDaleksPlan *plan,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* Returns the move and gives the plan to keep, or returns RD_DALEKS_MOVE_NONE if cancelled. */
RdDaleksMove rd_daleks_advise_finish (GAsyncResult *result, RdDaleksPlan *plan);
