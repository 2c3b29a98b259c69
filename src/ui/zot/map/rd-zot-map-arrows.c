/* The warps' arrows. Twenty of them stay legible because each has its warp's colour and a bow of
 * its own, the crowd grows fainter as it grows, and those that matter now are drawn boldly on top.
 */
#include "rd-zot-map-art.h"

#include "rd-draw.h"

#include <math.h>

#define N_SEGMENTS 32
#define PAPER 0xfffaec
#define FEW_ARROWS 6

/* How far from a square's middle an arrow starts and stops, in squares. */
#define CLEARANCE 0.33

guint32
rd_zot_warp_colour (int square)
{
  /* With seven, no square has the colour of one that it touches. */
  static const guint32 colours[] = { 0x6a3fb5, 0x1565c0, 0x00806e, 0xb4266f,
                                     0xc25a00, 0x4a7d12, 0x44558f };

  return colours[square % G_N_ELEMENTS (colours)];
}

static gboolean
has_arrow (const RdZotMap *map, int square)
{
  return map->marks[square].thing == RD_ZOT_WARP && map->marks[square].number != RD_ZOT_NOWHERE;
}

static gboolean
is_attended (const RdZotScene *scene, int square)
{
  return has_arrow (scene->map, square) &&
         (square == scene->attended || scene->map->marks[square].number == scene->attended);
}

static gboolean
is_on_trail (const RdZotMap *map, int square)
{
  for (int i = 1; i < map->trail_length; i++)
    if (map->trail[i] == square)
      return !map->revealed;
  return FALSE;
}

/* How far along the flight it is @distance squares from its end. */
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
draw_arrow (
    const RdZotGeometry *geometry, cairo_t *cr, int from, int to, gboolean bold, double alpha)
{
  const double width = MAX (geometry->cell * (bold ? 0.08 : 0.045), 1);
  const double head = bold ? 0.27 : 0.2;
  const double first = 1 - short_of_end (geometry, to, from, CLEARANCE);
  const double last = short_of_end (geometry, from, to, CLEARANCE + head);
  const RdZotPoint neck = rd_zot_geometry_flight (geometry, from, to, last);
  const RdZotPoint tip =
      rd_zot_geometry_flight (geometry, from, to, short_of_end (geometry, from, to, CLEARANCE));
  const RdZotPoint wing = { 0.48 * (tip.y - neck.y), -0.48 * (tip.x - neck.x) };

  for (int i = 0; i <= N_SEGMENTS; i++)
    {
      const RdZotPoint point =
          rd_zot_geometry_flight (geometry, from, to, first + (last - first) * i / N_SEGMENTS);

      cairo_line_to (cr, point.x, point.y);
    }
  rd_draw_set_colour_alpha (cr, PAPER, bold ? 0.9 : 0.5 * alpha);
  cairo_set_line_width (cr, 2.2 * width);
  cairo_stroke_preserve (cr);
  rd_draw_set_colour_alpha (cr, rd_zot_warp_colour (from), alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, neck.x + wing.x, neck.y + wing.y);
  cairo_line_to (cr, neck.x - wing.x, neck.y - wing.y);
  cairo_close_path (cr);
  rd_draw_set_colour_alpha (cr, rd_zot_warp_colour (from), MIN (1.6 * alpha, 1));
  cairo_fill (cr);
}

void
rd_zot_scene_draw_arrows (const RdZotScene *scene, cairo_t *cr, gboolean bold)
{
  const RdZotMap *map = scene->map;
  int n_arrows = 0;
  gboolean attending = FALSE;

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    {
      n_arrows += has_arrow (map, square);
      attending |= is_attended (scene, square);
    }

  const double alpha =
      attending ? 0.18 : 0.9 * cbrt ((double) FEW_ARROWS / MAX (n_arrows, FEW_ARROWS));

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    if (has_arrow (map, square) &&
        bold == (attending ? is_attended (scene, square) : is_on_trail (map, square)))
      draw_arrow (&scene->geometry, cr, square, map->marks[square].number, bold, bold ? 1 : alpha);
}
