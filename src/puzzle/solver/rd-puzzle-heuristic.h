/* The heuristic cost that steers the beam search. It is 0 only for the goal.
 *
 * It adds each tile's squared distance from home to a cost for each pair of tiles that are
 * neighbours in the goal but lie apart. The pairs matter most: a click moves a whole line, so tiles
 * that already lie side by side travel together for nothing. */

#pragma once

#include "rd-puzzle-board.h"

enum
{
  /* A spot is row * RD_PUZZLE_SPOT_ROW + column, so that the difference of two spots tells how
   * far apart they are in both directions. */
  RD_PUZZLE_SPOT_ROW = 2 * RD_PUZZLE_MAX_SIZE - 1,
  RD_PUZZLE_SPOT_MAX = (RD_PUZZLE_MAX_SIZE - 1) * (RD_PUZZLE_SPOT_ROW + 1),
  RD_PUZZLE_N_SIDES = 4,
};

typedef struct
{
  guint8 spots[RD_PUZZLE_MAX_CELLS];
  int distance[RD_PUZZLE_MAX_CELLS][RD_PUZZLE_MAX_CELLS];
  /* Each tile's neighbours in the goal, and the row of @pair_cost for each. The last row is all 0,
   * for a side that has no neighbour. */
  guint8 neighbours[RD_PUZZLE_MAX_CELLS][RD_PUZZLE_N_SIDES];
  guint8 sides[RD_PUZZLE_MAX_CELLS][RD_PUZZLE_N_SIDES];
  int pair_cost[RD_PUZZLE_N_SIDES + 1][2 * RD_PUZZLE_SPOT_MAX + 1];
} RdPuzzleHeuristic;

/* Tabulates the measure for a size. Free it with g_free(). */
RdPuzzleHeuristic *rd_puzzle_heuristic_new (int size);

/* Measures a board, and fills @tile_spots with the spot of each tile. */
int rd_puzzle_heuristic_measure (const RdPuzzleHeuristic *self,
                                 const RdPuzzleBoard *board,
                                 guint8 *tile_spots);

/* Returns how much the measure grows when one tile goes from one cell to another. */
static inline int
rd_puzzle_heuristic_change (
    const RdPuzzleHeuristic *self, const guint8 *tile_spots, int tile, int from, int to)
{
  int change = self->distance[tile][to] - self->distance[tile][from];

  for (int side = 0; side < RD_PUZZLE_N_SIDES; side++)
    {
      const int *pair_cost = self->pair_cost[self->sides[tile][side]];
      int other = RD_PUZZLE_SPOT_MAX + tile_spots[self->neighbours[tile][side]];

      change += pair_cost[other - self->spots[to]] - pair_cost[other - self->spots[from]];
    }
  return change;
}
