/* win.show-par, which watches the solver's answer in place of the player's moves, and back. */
#pragma once

#include "rd-puzzle-window.h"

/* Adds the action to @window. It is enabled for a finished game and for a watched one. */
void rd_puzzle_add_par_action (RdPuzzleWindow *window);
