/* The search for a provably shortest solution: iterative-deepening A* over the pattern tables. */

#pragma once

#include "rd-puzzle-budget.h"
#include "rd-puzzle-route.h"
#include "rd-puzzle-tables.h"

/* Finishes an empty route in the fewest clicks, or leaves it empty if @share of the budget is spent
 * first. Either way it returns a number of clicks that no solution can be shorter than. */
guint rd_puzzle_prove (RdPuzzleRoute *route,
                       const RdPuzzleTables *tables,
                       RdPuzzleBudget *budget,
                       double share);
