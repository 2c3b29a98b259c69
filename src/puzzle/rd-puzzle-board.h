/* A sliding-tile position as a plain value, and the rule for a click. */

#pragma once

#include "rd-random.h"

#include <glib.h>

enum
{
  RD_PUZZLE_MIN_SIZE = 2,
  RD_PUZZLE_DEFAULT_SIZE = 4,
  RD_PUZZLE_MAX_SIZE = 10,
  RD_PUZZLE_MAX_CELLS = RD_PUZZLE_MAX_SIZE * RD_PUZZLE_MAX_SIZE,
  /* What the empty cell holds, and so also "no tile". */
  RD_PUZZLE_HOLE = 0,
};

typedef enum
{
  RD_PUZZLE_LEFT,
  RD_PUZZLE_RIGHT,
  RD_PUZZLE_UP,
  RD_PUZZLE_DOWN,
} RdPuzzleDirection;

/* Cells are numbered from 0 in reading order, so tile T belongs in cell T - 1. */
typedef struct
{
  guint8 size;
  guint8 hole;
  guint8 cells[RD_PUZZLE_MAX_CELLS];
} RdPuzzleBoard;

/* Returns the goal of a size: the numbers in reading order, and the hole last. */
RdPuzzleBoard rd_puzzle_board_solved (int size);

/* Draws evenly from the solvable, unsolved boards. A seed gives the same boards for ever. */
RdPuzzleBoard rd_puzzle_board_scrambled (int size, RdRandom *random);

/* Returns the board reflected in its main diagonal, renumbered so that the goal is unchanged. */
RdPuzzleBoard rd_puzzle_board_mirrored (const RdPuzzleBoard *self);

gboolean rd_puzzle_board_equal (const RdPuzzleBoard *self, const RdPuzzleBoard *other);
gboolean rd_puzzle_board_is_solved (const RdPuzzleBoard *self);
gboolean rd_puzzle_board_is_solvable (const RdPuzzleBoard *self);

/* Returns the cell of a tile, or -1 if the board has no such tile. */
int rd_puzzle_board_find (const RdPuzzleBoard *self, int tile);

/* Says whether a tile is in the hole's row or column. */
gboolean rd_puzzle_board_can_click (const RdPuzzleBoard *self, int tile);

/* Slides a tile, and all between it and the hole, or returns FALSE and changes nothing. */
gboolean rd_puzzle_board_click (RdPuzzleBoard *self, int tile);

/* Clicks the tile in a cell, which must be in line with the hole. */
void rd_puzzle_board_move_hole (RdPuzzleBoard *self, int cell);

/* Returns the way in which the tile in a cell, which is in line with the hole, would slide. */
RdPuzzleDirection rd_puzzle_board_get_direction (const RdPuzzleBoard *self, int cell);

/* Returns the tile whose click slides @count tiles in a direction, or RD_PUZZLE_HOLE if there are
 * not so many. */
int rd_puzzle_board_reach (const RdPuzzleBoard *self, RdPuzzleDirection direction, int count);

/* The same for one tile, or for the whole line. */
int
rd_puzzle_board_pick (const RdPuzzleBoard *self, RdPuzzleDirection direction, gboolean whole_line);

/* Returns how many steps along rows and columns lie between two cells. */
int rd_puzzle_count_steps (int size, int cell, int other);

/* Returns the group in which people place a tile: 0 for the top row, 1 for the rest of the left
 * column, 2 for the rest of the second row, and so on. */
int rd_puzzle_tile_group (int size, int tile);
