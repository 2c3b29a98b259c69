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

/* Below 4×4 the tables take milliseconds and less than 1 MiB, so they are built once and kept. */
static const RdPuzzleTables *
get_small_tables (int size)
{
  static RdPuzzleTables *by_size[RD_PUZZLE_MAX_PROVEN_SIZE];

  if (g_once_init_enter (&by_size[size]))
    {
      RdPuzzleTables *tables = rd_puzzle_tables_new (size);

      rd_puzzle_tables_build (tables, NULL, NULL, NULL);
      g_once_init_leave (&by_size[size], tables);
    }
  return by_size[size];
}

RdPuzzleSolution *
rd_puzzle_solve (const RdPuzzleBoard *board, const RdPuzzleTables *tables, RdPuzzleBudget *budget)
{
  RdPuzzleSolution *solution = g_new (RdPuzzleSolution, 1);
  g_auto (RdPuzzleRoute) route = rd_puzzle_route_begin (board);
  guint fewest = rd_puzzle_board_is_solved (board) ? 0 : 1;

  if (board->size < RD_PUZZLE_MAX_PROVEN_SIZE)
    tables = get_small_tables (board->size);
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
