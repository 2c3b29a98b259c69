#include "rd-puzzle-motion.h"

void
rd_puzzle_motion_aim (RdPuzzleMotion *self, const RdPuzzleBoard *board, gint64 now, gint64 duration)
{
  for (int row = 0; row < board->size; row++)
    for (int column = 0; column < board->size; column++)
      {
        int tile = board->cells[row * board->size + column];
        RdPuzzleSlide *slide = &self->slides[tile];

        if (duration == 0 || (int) slide->to.column != column || (int) slide->to.row != row)
          *slide = (RdPuzzleSlide){
            rd_puzzle_motion_locate (self, tile, now), { column, row }, now, now + duration
          };
      }
  self->end = MAX (self->end, now + duration);
}

RdPuzzlePoint
rd_puzzle_motion_locate (const RdPuzzleMotion *self, int tile, gint64 now)
{
  const RdPuzzleSlide *slide = &self->slides[tile];

  if (now >= slide->end)
    return slide->to;

  /* A tile sets off at full speed, so that it answers the click at once, and then slows. */
  double time_left = (double) (slide->end - now) / (double) (slide->end - slide->start);
  double way_left = time_left * time_left;

  return (RdPuzzlePoint){ slide->to.column + (slide->from.column - slide->to.column) * way_left,
                          slide->to.row + (slide->from.row - slide->to.row) * way_left };
}
