/* Where each tile appears while the picture catches up with the game. Times are in microseconds. */
#pragma once

#include "rd-puzzle-board.h"

/* In cells from the top left, with fractions for a tile on its way. */
typedef struct
{
  double column;
  double row;
} RdPuzzlePoint;

typedef struct
{
  RdPuzzlePoint from;
  RdPuzzlePoint to;
  gint64 start;
  gint64 end;
} RdPuzzleSlide;

typedef struct
{
  RdPuzzleSlide slides[RD_PUZZLE_MAX_CELLS];
  /* When the last tile comes to rest. */
  gint64 end;
} RdPuzzleMotion;

/* Sends every tile that has a new cell in @board there, from wherever it appears @now.
 * With no @duration, all tiles are there at once. */
void rd_puzzle_motion_aim (RdPuzzleMotion *self,
                           const RdPuzzleBoard *board,
                           gint64 now,
                           gint64 duration);

RdPuzzlePoint rd_puzzle_motion_locate (const RdPuzzleMotion *self, int tile, gint64 now);
