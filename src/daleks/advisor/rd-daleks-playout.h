/* Choosing a move against Daleks that swerve, by playing the level out many times. */
#pragma once

#include "rd-daleks-board.h"

/* Returns the legal move whose playouts end best, with a bounded amount of work.  The swerves are
 * imagined with a generator of its own, so the same board always gets the same answer. */
RdDaleksMove rd_daleks_playout_choose (const RdDaleksBoard *board, int randomness);
