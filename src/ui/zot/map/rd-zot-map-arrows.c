/* The warps' arrows. Every warp has a tag with its destination, so only a few need one. */
#include "rd-zot-map-art.h"

#include "rd-draw.h"
#include "rd-zot-pictures.h"

#include <math.h>

#define N_SEGMENTS 32
#define CASING 0xffffff
#define LATEST 0xe8590c

/* How far from a square's middle an arrow starts and stops, in squares. One between neighbours
 * needs more room for its shaft. */
#define CLEARANCE 0.33
#define CLOSE_CLEARANCE 0.2

/* The warps of one turn count as one. */
static gboolean
is_latest (const RdZotMap *map, int square)
{
  for (int i = 1; i < map->trail_length - 1; i++)
    if (map->trail[i] == square)
      return TRUE;
  return square == map->latest_warp;
}

gboolean
rd_zot_scene_has_arrow (const RdZotScene *scene, int square)
{
  const RdZotMap *map = scene->map;
  const RdZotMark *mark = &map->marks[square];

  if (mark->thing != RD_ZOT_WARP || mark->number == RD_ZOT_NOWHERE || mark->unsure)
    return FALSE;
  return square == scene->attended ||
         (!map->revealed &&
          (is_latest (map, square) || rd_zot_map_direction_to (map, square) != 0));
}

/* How far along the flight it is @distance squares from its end, found by bisection. */
static double
short_of_end (const RdZotGeometry *geometry, int from, int to, double distance)
{
  const RdZotPoint end = rd_zot_geometry_centre (geometry, to);
  double low = 0;
  double high = 1;

  for (int i = 0; i < 12; i++)
    {
      const RdZotPoint middle = rd_zot_geometry_flight (geometry, from, to, (low + high) / 2);

      if (hypot (middle.x - end.x, middle.y - end.y) > distance * geometry->cell)
        low = (low + high) / 2;
      else
        high = (low + high) / 2;
    }
  return low;
}

static void
draw_arrow (const RdZotGeometry *geometry, cairo_t *cr, int from, int to, guint32 colour)
{
  const double width = MAX (geometry->cell * 0.065, 1);
  const double head = 0.27;
  const double clearance =
      ABS (to - from) == 1 || ABS (to - from) == RD_ZOT_SIDE ? CLOSE_CLEARANCE : CLEARANCE;
  const double first = 1 - short_of_end (geometry, to, from, clearance);
  const double last = short_of_end (geometry, from, to, clearance + head);
  const RdZotPoint neck = rd_zot_geometry_flight (geometry, from, to, last);
  const RdZotPoint tip =
      rd_zot_geometry_flight (geometry, from, to, short_of_end (geometry, from, to, clearance));
  const RdZotPoint wing = { 0.48 * (tip.y - neck.y), -0.48 * (tip.x - neck.x) };

  for (int i = 0; i <= N_SEGMENTS; i++)
    {
      const RdZotPoint point =
          rd_zot_geometry_flight (geometry, from, to, first + (last - first) * i / N_SEGMENTS);

      cairo_line_to (cr, point.x, point.y);
    }
  rd_draw_set_colour_alpha (cr, CASING, 0.85);
  cairo_set_line_width (cr, 1.9 * width);
  cairo_stroke_preserve (cr);
  rd_draw_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, neck.x + wing.x, neck.y + wing.y);
  cairo_line_to (cr, neck.x - wing.x, neck.y - wing.y);
  cairo_close_path (cr);
  rd_draw_set_colour_alpha (cr, CASING, 0.85);
  cairo_stroke_preserve (cr);
  rd_draw_fill (cr, colour);
}

void
rd_zot_scene_draw_arrows (const RdZotScene *scene, cairo_t *cr)
{
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    if (rd_zot_scene_has_arrow (scene, square))
      draw_arrow (&scene->geometry, cr, square, scene->map->marks[square].number,
                  is_latest (scene->map, square) ? LATEST : RD_ZOT_WARP_COLOUR);
}
