#include "rd-puzzle-route.h"

RdPuzzleRoute
rd_puzzle_route_begin (const RdPuzzleBoard *start)
{
  return (RdPuzzleRoute){ *start, *start,
                          g_byte_array_append (g_byte_array_new (), &start->hole, 1) };
}

void
rd_puzzle_route_clear (RdPuzzleRoute *self)
{
  g_clear_pointer (&self->holes, g_byte_array_unref);
}

void
rd_puzzle_route_add (RdPuzzleRoute *self, int cell)
{
  GByteArray *holes = self->holes;
  int size = self->board.size;

  if (holes->len >= 2)
    {
      int before = holes->data[holes->len - 2];

      if (before / size == cell / size || before % size == cell % size)
        g_byte_array_set_size (holes, holes->len - 1);
    }

  rd_puzzle_board_move_hole (&self->board, cell);
  if (holes->data[holes->len - 1] != cell)
    g_byte_array_append (holes, &self->board.hole, 1);
}

guint
rd_puzzle_route_get_length (const RdPuzzleRoute *self)
{
  return self->holes->len - 1;
}

GByteArray *
rd_puzzle_route_list_tiles (const RdPuzzleRoute *self)
{
  GByteArray *tiles =
      g_byte_array_set_size (g_byte_array_new (), rd_puzzle_route_get_length (self));
  RdPuzzleBoard board = self->start;

  for (guint i = 1; i < self->holes->len; i++)
    {
      tiles->data[i - 1] = board.cells[self->holes->data[i]];
      rd_puzzle_board_move_hole (&board, self->holes->data[i]);
    }
  return tiles;
}
