#include "rd-puzzle-board.h"

#include <string.h>

static int
count_cells (const RdPuzzleBoard *self)
{
  return self->size * self->size;
}

static void
swap_cells (RdPuzzleBoard *self, int one, int other)
{
  guint8 tile = self->cells[one];

  self->cells[one] = self->cells[other];
  self->cells[other] = tile;
}

RdPuzzleBoard
rd_puzzle_board_solved (int size)
{
  RdPuzzleBoard board = { .size = size, .hole = size * size - 1 };

  g_assert (size >= RD_PUZZLE_MIN_SIZE && size <= RD_PUZZLE_MAX_SIZE);

  for (int cell = 0; cell < board.hole; cell++)
    board.cells[cell] = cell + 1;
  return board;
}

RdPuzzleBoard
rd_puzzle_board_scrambled (int size, RdRandom *random)
{
  RdPuzzleBoard board = rd_puzzle_board_solved (size);

  /* Half of all shuffles are solvable, and throwing the others away keeps the draw even. */
  do
    {
      for (int cell = count_cells (&board) - 1; cell > 0; cell--)
        swap_cells (&board, cell, (int) rd_random_below (random, cell + 1));
      board.hole = rd_puzzle_board_find (&board, RD_PUZZLE_HOLE);
    }
  while (!rd_puzzle_board_is_solvable (&board) || rd_puzzle_board_is_solved (&board));

  return board;
}

static int
mirror_cell (int size, int cell)
{
  return cell % size * size + cell / size;
}

RdPuzzleBoard
rd_puzzle_board_mirrored (const RdPuzzleBoard *self)
{
  RdPuzzleBoard image = { .size = self->size, .hole = mirror_cell (self->size, self->hole) };

  for (int cell = 0; cell < count_cells (self); cell++)
    if (cell != self->hole)
      image.cells[mirror_cell (self->size, cell)] =
          mirror_cell (self->size, self->cells[cell] - 1) + 1;
  return image;
}

gboolean
rd_puzzle_board_equal (const RdPuzzleBoard *self, const RdPuzzleBoard *other)
{
  return self->size == other->size && memcmp (self->cells, other->cells, count_cells (self)) == 0;
}

gboolean
rd_puzzle_board_is_solved (const RdPuzzleBoard *self)
{
  int cell = count_cells (self) - 1;

  if (self->hole != cell)
    return FALSE;
  while (cell > 0 && self->cells[cell - 1] == cell)
    cell--;
  return cell == 0;
}

/* A step along a row keeps the reading order, and a step along a column carries one tile past
 * size - 1 others. So no click changes the parity of the sum below, which is 0 in the goal. */
gboolean
rd_puzzle_board_is_solvable (const RdPuzzleBoard *self)
{
  int rows_to_go = self->size - 1 - self->hole / self->size;
  int inversions = 0;

  for (int cell = 0; cell < count_cells (self); cell++)
    for (int earlier = 0; earlier < cell; earlier++)
      inversions += cell != self->hole && self->cells[earlier] > self->cells[cell];

  return (inversions + rows_to_go * (self->size - 1)) % 2 == 0;
}

int
rd_puzzle_board_find (const RdPuzzleBoard *self, int tile)
{
  const guint8 *cell = memchr (self->cells, tile, count_cells (self));

  return cell != NULL && *cell == tile ? (int) (cell - self->cells) : -1;
}

static gboolean
can_slide (const RdPuzzleBoard *self, int cell)
{
  return cell >= 0 && cell != self->hole &&
         (cell / self->size == self->hole / self->size ||
          cell % self->size == self->hole % self->size);
}

gboolean
rd_puzzle_board_can_click (const RdPuzzleBoard *self, int tile)
{
  return can_slide (self, rd_puzzle_board_find (self, tile));
}

gboolean
rd_puzzle_board_click (RdPuzzleBoard *self, int tile)
{
  const int cell = rd_puzzle_board_find (self, tile);

  if (!can_slide (self, cell))
    return FALSE;

  rd_puzzle_board_move_hole (self, cell);
  return TRUE;
}

void
rd_puzzle_board_move_hole (RdPuzzleBoard *self, int cell)
{
  /* The cells of a row lie closer together than any two of a column. */
  const int step = ABS (cell - self->hole) < self->size ? 1 : self->size;
  const int stride = cell < self->hole ? -step : step;

  for (int at = self->hole; at != cell; at += stride)
    self->cells[at] = self->cells[at + stride];
  self->cells[cell] = RD_PUZZLE_HOLE;
  self->hole = cell;
}

RdPuzzleDirection
rd_puzzle_board_get_direction (const RdPuzzleBoard *self, int cell)
{
  if (cell / self->size == self->hole / self->size)
    return cell > self->hole ? RD_PUZZLE_LEFT : RD_PUZZLE_RIGHT;
  return cell > self->hole ? RD_PUZZLE_UP : RD_PUZZLE_DOWN;
}

int
rd_puzzle_board_reach (const RdPuzzleBoard *self, RdPuzzleDirection direction, int count)
{
  int row = self->hole / self->size +
            count * ((direction == RD_PUZZLE_UP) - (direction == RD_PUZZLE_DOWN));
  int column = self->hole % self->size +
               count * ((direction == RD_PUZZLE_LEFT) - (direction == RD_PUZZLE_RIGHT));

  if (MIN (row, column) < 0 || MAX (row, column) >= self->size)
    return RD_PUZZLE_HOLE;
  return self->cells[row * self->size + column];
}

int
rd_puzzle_board_pick (const RdPuzzleBoard *self, RdPuzzleDirection direction, gboolean whole_line)
{
  int count = 1;

  while (whole_line && rd_puzzle_board_reach (self, direction, count + 1) != RD_PUZZLE_HOLE)
    count++;
  return rd_puzzle_board_reach (self, direction, count);
}

int
rd_puzzle_count_steps (int size, int cell, int other)
{
  return ABS (cell / size - other / size) + ABS (cell % size - other % size);
}

int
rd_puzzle_tile_group (int size, int tile)
{
  int row = (tile - 1) / size;
  int column = (tile - 1) % size;

  return row <= column ? 2 * row : 2 * column + 1;
}
