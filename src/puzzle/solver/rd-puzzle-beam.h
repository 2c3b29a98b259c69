/* A beam search for a short solution of any size of board. */

#pragma once

#include "rd-puzzle-budget.h"
#include "rd-puzzle-route.h"

/* Extends a route to the goal. The beam is as wide as the budget allows. When nothing is left it
 * goes on at its narrowest, which takes milliseconds, so the route is always finished. */
void rd_puzzle_beam_search (RdPuzzleRoute *route, RdPuzzleBudget *budget);
