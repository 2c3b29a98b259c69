/* A solution in the making: the clicks so far, and the board that they lead to. */

#pragma once

#include "rd-puzzle-board.h"

typedef struct
{
  RdPuzzleBoard start;
  RdPuzzleBoard board;
  /* The cell of the hole at the start and after each click. */
  GByteArray *holes;
} RdPuzzleRoute;

/* Returns a route of no clicks. */
RdPuzzleRoute rd_puzzle_route_begin (const RdPuzzleBoard *start);
void rd_puzzle_route_clear (RdPuzzleRoute *self);

/* Clicks a cell in line with the hole. Two clicks along one line are merged into one, or none. */
void rd_puzzle_route_add (RdPuzzleRoute *self, int cell);

guint rd_puzzle_route_get_length (const RdPuzzleRoute *self);

/* Returns the tiles to click, in order. */
GByteArray *rd_puzzle_route_list_tiles (const RdPuzzleRoute *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdPuzzleRoute, rd_puzzle_route_clear)
