#include "rd-puzzle-heuristic.h"

#include <math.h>

/* The weights were tuned by an evolution strategy on random boards of 7×7 and 8×8. */
enum
{
  PER_SQUARED_DISTANCE = 100,
  /* A tile one step from home is usually just making way for others. */
  DISTANCE_REBATE = 70,
  PER_PAIR_COST = 125,
  PAIR_COST_REBATE = 62,
  /* Neighbours in the right line but the wrong order are the hardest fault to mend. */
  REVERSAL = 625,
};

static const struct
{
  int down, across;
} SIDES[RD_PUZZLE_N_SIDES] = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } };

static void
tabulate_pair_cost (RdPuzzleHeuristic *self, int side)
{
  const int reach = RD_PUZZLE_MAX_SIZE - 1;

  for (int down = -reach; down <= reach; down++)
    for (int across = -reach; across <= reach; across++)
      {
        int forwards = down * SIDES[side].down + across * SIDES[side].across;
        int sideways = down * SIDES[side].across + across * SIDES[side].down;
        int squared = (forwards - 1) * (forwards - 1) + sideways * sideways;
        int pair_cost =
            squared == 0 ? 0 : (int) (PER_PAIR_COST * sqrt (squared)) - PAIR_COST_REBATE;

        if (forwards < 0 && sideways == 0)
          pair_cost += REVERSAL;
        self->pair_cost[side][RD_PUZZLE_SPOT_MAX + down * RD_PUZZLE_SPOT_ROW + across] = pair_cost;
      }
}

static void
tabulate_tile (RdPuzzleHeuristic *self, int size, int tile)
{
  int home_row = (tile - 1) / size;
  int home_column = (tile - 1) % size;

  for (int cell = 0; cell < size * size; cell++)
    {
      int down = cell / size - home_row;
      int across = cell % size - home_column;

      if (cell != tile - 1)
        self->distance[tile][cell] =
            PER_SQUARED_DISTANCE * (down * down + across * across) - DISTANCE_REBATE;
    }

  for (int side = 0; side < RD_PUZZLE_N_SIDES; side++)
    {
      int row = home_row + SIDES[side].down;
      int column = home_column + SIDES[side].across;
      int neighbour = row * size + column + 1;
      gboolean exists =
          MIN (row, column) >= 0 && MAX (row, column) < size && neighbour < size * size;

      self->neighbours[tile][side] = exists ? neighbour : tile;
      self->sides[tile][side] = exists ? side : RD_PUZZLE_N_SIDES;
    }
}

RdPuzzleHeuristic *
rd_puzzle_heuristic_new (int size)
{
  RdPuzzleHeuristic *self = g_new0 (RdPuzzleHeuristic, 1);

  for (int cell = 0; cell < size * size; cell++)
    self->spots[cell] = cell / size * RD_PUZZLE_SPOT_ROW + cell % size;
  for (int tile = 1; tile < size * size; tile++)
    tabulate_tile (self, size, tile);
  for (int side = 0; side < RD_PUZZLE_N_SIDES; side++)
    tabulate_pair_cost (self, side);
  return self;
}

int
rd_puzzle_heuristic_measure (const RdPuzzleHeuristic *self,
                             const RdPuzzleBoard *board,
                             guint8 *tile_spots)
{
  int n_cells = board->size * board->size;
  int measure = 0;

  /* Start from the goal, and carry each tile in turn to where it is. */
  for (int tile = 1; tile < n_cells; tile++)
    tile_spots[tile] = self->spots[tile - 1];
  for (int cell = 0; cell < n_cells; cell++)
    if (cell != board->hole)
      {
        int tile = board->cells[cell];

        measure += rd_puzzle_heuristic_change (self, tile_spots, tile, tile - 1, cell);
        tile_spots[tile] = self->spots[cell];
      }
  return measure;
}
