/* Where things lie on the drawn map: ten rows of squares, in a rim that shows how the edges wrap,
 * over a line of caption. */
#pragma once

#include "rd-zot-square.h"

#include <cairo.h>

typedef struct
{
  double x;
  double y;
} RdZotPoint;

/* In pixels, and whole ones, so that the lines between squares are sharp. */
typedef struct
{
  int x; /* Of the corner of square 00 */
  int y;
  int cell;
  int rim;
  int caption; /* Its height */
} RdZotGeometry;

/* The largest map that fits, at the top and in the middle. */
RdZotGeometry rd_zot_geometry_fit (int width, int height);

/* The whole of the map, with its rim and caption. */
cairo_rectangle_t rd_zot_geometry_get_frame (const RdZotGeometry *self);

/* The middle of @square. */
RdZotPoint rd_zot_geometry_centre (const RdZotGeometry *self, int square);

/* Whether a step from @square in @direction crosses the rim. */
gboolean rd_zot_geometry_wraps (int square, RdZotDirection direction);

/* The middle of the piece of rim that such a step crosses. */
RdZotPoint rd_zot_geometry_exit (const RdZotGeometry *self, int square, RdZotDirection direction);

/* The square at a point, or RD_ZOT_NOWHERE. A piece of the rim stands for the square it leads to.
 */
int rd_zot_geometry_hit (const RdZotGeometry *self, double x, double y);

/* The point @along, from 0 to 1, the bowed line that leads from one square to another. A line and
 * its reverse bow to opposite sides. */
RdZotPoint rd_zot_geometry_flight (const RdZotGeometry *self, int from, int to, double along);
