/* Finds the fewest clicks that it can, and says whether they are proven to be the fewest. */

#pragma once

#include "rd-puzzle-budget.h"
#include "rd-puzzle-tables.h"

typedef struct
{
  /* The tiles to click, in order. */
  GByteArray *tiles;
  gboolean optimal;
} RdPuzzleSolution;

/* Says whether a proof for this board needs the tables of rd-puzzle-cache.h. */
gboolean rd_puzzle_solver_wants_tables (const RdPuzzleBoard *board);

/* Solves a solvable board. It blocks, is safe in any thread, and has an answer however small the
 * budget. @tables are those for 4×4, or NULL to do without a proof at that size. */
RdPuzzleSolution *
rd_puzzle_solve (const RdPuzzleBoard *board, const RdPuzzleTables *tables, RdPuzzleBudget *budget);

void rd_puzzle_solution_free (RdPuzzleSolution *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdPuzzleSolution, rd_puzzle_solution_free)
