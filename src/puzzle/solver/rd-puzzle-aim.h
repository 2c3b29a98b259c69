/* Solving as people do, one aim after another: a row at a time from the top, and the last two rows
 * a column at a time. It wastes clicks, but it cannot fail and never moves what is finished. The
 * tutor teaches it, and the beam search falls back on it.
 *
 * The last two tiles of a line are its pair, and the home of the second is its corner.
 */
#pragma once

#include "rd-puzzle-board.h"

/* The part of a board that is left when its finished top rows and left columns are set aside. */
typedef struct
{
  guint8 top;
  guint8 left;
} RdPuzzleRegion;

typedef enum
{
  RD_PUZZLE_AIM_NONE,
  /* One tile goes home: the first of its row, or a later one. */
  RD_PUZZLE_AIM_BEGIN_ROW,
  RD_PUZZLE_AIM_EXTEND_ROW,
  /* The pair's first tile goes to the corner, its second comes behind it, and each slides home. */
  RD_PUZZLE_AIM_PARK,
  RD_PUZZLE_AIM_JOIN,
  RD_PUZZLE_AIM_FIRST_IN,
  RD_PUZZLE_AIM_SECOND_IN,
  /* A pair that is the wrong way round is parted, and begun again. */
  RD_PUZZLE_AIM_PART,
  RD_PUZZLE_AIM_PARK_AGAIN,
  /* The last three tiles go round. */
  RD_PUZZLE_AIM_ROTATE,
} RdPuzzleAimKind;

/* All zeros is no aim. */
typedef struct
{
  RdPuzzleAimKind kind;
  /* What is to be moved, and to which cell. */
  int tile;
  int target;
  /* The next tile that is not finished, and the one after it in its line. */
  int first;
  int second;
  RdPuzzleRegion region;
} RdPuzzleAim;

/* Sets aside every further finished line, but leaves at least @keep rows and @keep columns. */
void rd_puzzle_region_shrink (RdPuzzleRegion *self, const RdPuzzleBoard *board, int keep);

/* Makes @self the aim for @board, whatever moves have been made since it was last updated. */
void rd_puzzle_aim_update (RdPuzzleAim *self, const RdPuzzleBoard *board);

/* Returns the tile whose click begins a shortest way to the aim of an unsolved @board. */
int rd_puzzle_aim_get_click (const RdPuzzleAim *self, const RdPuzzleBoard *board);

/* Whether the line in hand is a column of the last two rows. */
gboolean rd_puzzle_aim_is_in_column (const RdPuzzleAim *self);

/* Whether @cell holds a tile that need never move again. */
gboolean rd_puzzle_aim_has_finished (const RdPuzzleAim *self, const RdPuzzleBoard *board, int cell);
