/* Solving as people do, a row or a column at a time. It wastes clicks, but it cannot fail. */

#pragma once

#include "rd-puzzle-route.h"

/* The part of a board that is left when its finished top rows and left columns are set aside. */
typedef struct
{
  guint8 top;
  guint8 left;
} RdPuzzleRegion;

/* Sets aside every further finished line, but leaves at least @keep rows and @keep columns. */
void rd_puzzle_region_shrink (RdPuzzleRegion *self, const RdPuzzleBoard *board, int keep);

/* Extends an unfinished route until one more line is finished, or the last 2×2 is solved. */
void rd_puzzle_solve_next_line (RdPuzzleRoute *route);
