#include "rd-zot-geometry.h"

#include <math.h>

/* In squares. */
#define RIM 0.32
#define CAPTION 0.45

/* In pixels: room for the smallest type. */
#define LEAST_CAPTION 11

/* How far a flight strays from the straight line, in squares: a little, and more if it is long. */
#define LEAST_BOW 0.3
#define BOW_PER_SQUARE 0.07

RdZotGeometry
rd_zot_geometry_fit (int width, int height)
{
  const double side = RD_ZOT_SIDE + 2 * RIM;
  const double by_height = MIN (height / (side + CAPTION), (height - LEAST_CAPTION) / side);
  const int cell = MAX ((int) MIN (width / side, by_height), 1);
  const int grid = RD_ZOT_SIDE * cell;
  const int caption = MAX ((int) (CAPTION * cell), LEAST_CAPTION);
  const int rim = (MIN (width, height - caption) - grid) / 2;

  return (RdZotGeometry){ (width - grid) / 2, rim, cell, rim, caption };
}

cairo_rectangle_t
rd_zot_geometry_get_frame (const RdZotGeometry *self)
{
  const int side = RD_ZOT_SIDE * self->cell + 2 * self->rim;

  return (cairo_rectangle_t){ self->x - self->rim, self->y - self->rim, side,
                              side + self->caption };
}

RdZotPoint
rd_zot_geometry_centre (const RdZotGeometry *self, int square)
{
  const int column = square % RD_ZOT_SIDE;
  const int row = square / RD_ZOT_SIDE;

  return (RdZotPoint){ self->x + (column + 0.5) * self->cell, self->y + (row + 0.5) * self->cell };
}

gboolean
rd_zot_geometry_wraps (int square, RdZotDirection direction)
{
  const gboolean upright = direction == RD_ZOT_NORTH || direction == RD_ZOT_SOUTH;
  const int place = upright ? square / RD_ZOT_SIDE : square % RD_ZOT_SIDE;

  return place == (direction == RD_ZOT_NORTH || direction == RD_ZOT_WEST ? 0 : RD_ZOT_SIDE - 1);
}

RdZotPoint
rd_zot_geometry_exit (const RdZotGeometry *self, int square, RdZotDirection direction)
{
  const double reach = (self->cell + self->rim) / 2.0;
  RdZotPoint point = rd_zot_geometry_centre (self, square);

  point.x += reach * ((direction == RD_ZOT_EAST) - (direction == RD_ZOT_WEST));
  point.y += reach * ((direction == RD_ZOT_SOUTH) - (direction == RD_ZOT_NORTH));
  return point;
}

int
rd_zot_geometry_hit (const RdZotGeometry *self, double x, double y)
{
  const double grid = RD_ZOT_SIDE * self->cell;
  const double beyond_x = MAX (self->x - x, x - self->x - grid);
  const double beyond_y = MAX (self->y - y, y - self->y - grid);
  const int column = (int) floor ((x - self->x) / self->cell);
  const int row = (int) floor ((y - self->y) / self->cell);

  if (MAX (beyond_x, beyond_y) > self->rim || MIN (beyond_x, beyond_y) > 0)
    return RD_ZOT_NOWHERE;
  return (row * RD_ZOT_SIDE + column + RD_ZOT_SQUARES) % RD_ZOT_SQUARES;
}

RdZotPoint
rd_zot_geometry_flight (const RdZotGeometry *self, int from, int to, double along)
{
  const RdZotPoint a = rd_zot_geometry_centre (self, from);
  const RdZotPoint b = rd_zot_geometry_centre (self, to);
  const double length = MAX (hypot (b.x - a.x, b.y - a.y), 1);
  const double bow = (LEAST_BOW * self->cell + BOW_PER_SQUARE * length) / length;

  /* The bend is held in, so that a flight along an edge stays on the paper. */
  const double slack = 0.3 * self->cell;
  const double grid = RD_ZOT_SIDE * self->cell;
  const RdZotPoint bend = {
    CLAMP ((a.x + b.x) / 2 + 2 * bow * (b.y - a.y), self->x - slack, self->x + grid + slack),
    CLAMP ((a.y + b.y) / 2 - 2 * bow * (b.x - a.x), self->y - slack, self->y + grid + slack),
  };
  const double rest = 1 - along;

  return (RdZotPoint){ rest * rest * a.x + 2 * rest * along * bend.x + along * along * b.x,
                       rest * rest * a.y + 2 * rest * along * bend.y + along * along * b.y };
}
