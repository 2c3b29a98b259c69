/* When the tutor comes and goes. */
#pragma once

#include "rd-game-window.h"
#include "rd-puzzle-advisor.h"

/* Gives @window the action win.tutor, which asks for help and then has @advisor tutor. The tutor
 * stays, through a restart too, until it is sent away or a game ranks. The first solve that drags
 * on is offered it. */
void rd_puzzle_add_tutor_action (RdGameWindow *window, RdPuzzleAdvisor *advisor);
