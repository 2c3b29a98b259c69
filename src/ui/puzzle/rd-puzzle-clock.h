/* Adds real time to a game that is under way. Its only timer runs while it is counting. */
#pragma once

#include "rd-puzzle-game.h"

#define RD_TYPE_PUZZLE_CLOCK (rd_puzzle_clock_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleClock, rd_puzzle_clock, RD, PUZZLE_CLOCK, GObject)

/* A clock that is not yet allowed to run. Disposing of it adds the time that is outstanding. */
RdPuzzleClock *rd_puzzle_clock_new (RdPuzzleGame *game);

/* Says whether the player is present. Time counts only while they are. */
void rd_puzzle_clock_set_attended (RdPuzzleClock *self, gboolean attended);
