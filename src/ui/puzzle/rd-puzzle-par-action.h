/* win.show-par, which watches the solver's answer to a finished game in place of the player's
 * moves, and back. */
#pragma once

#include "rd-game-window.h"
#include "rd-puzzle-advisor.h"

/* Adds the action to @window. @advisor follows its game. */
void rd_puzzle_add_par_action (RdGameWindow *window, RdPuzzleAdvisor *advisor);
