#include "rd-puzzle-solver.h"

#include "rd-puzzle-beam.h"
#include "rd-puzzle-prover.h"

/* A proof that takes longer gives way, so that the beam search has time for a good answer. */
#define PROOF_SHARE 0.85

gboolean
rd_puzzle_solver_wants_tables (const RdPuzzleBoard *board)
{
  return board->size == RD_PUZZLE_MAX_PROVEN_SIZE && !rd_puzzle_board_is_solved (board);
}

RdPuzzleSolution *
rd_puzzle_solve (const RdPuzzleBoard *board, const RdPuzzleTables *tables, RdPuzzleBudget *budget)
{
  RdPuzzleSolution *solution = g_new (RdPuzzleSolution, 1);
  g_auto (RdPuzzleRoute) route = rd_puzzle_route_begin (board);
  g_autoptr (RdPuzzleTables) small_tables = NULL;
  guint fewest = rd_puzzle_board_is_solved (board) ? 0 : 1;

  /* Below 4×4 the tables take about a millisecond, so they are not worth keeping. */
  if (board->size < RD_PUZZLE_MAX_PROVEN_SIZE)
    {
      tables = small_tables = rd_puzzle_tables_new (board->size);
      rd_puzzle_tables_build (small_tables, NULL, NULL, NULL);
    }

  if (tables != NULL && tables->size == board->size)
    fewest = rd_puzzle_prove (&route, tables, budget, PROOF_SHARE);
  if (!rd_puzzle_board_is_solved (&route.board))
    rd_puzzle_beam_search (&route, budget);

  solution->tiles = rd_puzzle_route_list_tiles (&route);
  solution->optimal = solution->tiles->len == fewest;
  return solution;
}

void
rd_puzzle_solution_free (RdPuzzleSolution *self)
{
  g_byte_array_unref (self->tiles);
  g_free (self);
}
