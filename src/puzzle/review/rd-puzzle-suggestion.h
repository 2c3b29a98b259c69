/* The solver's reason in words, for hints and reviews alike. */
#pragma once

#include "rd-puzzle-solver.h"

/* Names the first tile of @solution, which has one, and says how soon it finishes. */
char *rd_puzzle_explain_solution (const RdPuzzleSolution *solution);
