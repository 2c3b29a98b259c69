#include "rd-draw.h"
#include "rd-game-emblem.h"

static void
fill_glow (cairo_t *cr, double x, double y, double radius, guint32 rgb, double alpha)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (x, y, 0, x, y, radius);

  rd_draw_add_stop (glow, 0, rgb, alpha);
  rd_draw_add_stop (glow, 1, rgb, 0);
  cairo_set_source (cr, glow);
  cairo_fill (cr);
  cairo_pattern_destroy (glow);
}

static void
draw_sparkle (cairo_t *cr, double x, double y, double size)
{
  const double waist = size / 4;

  rd_draw_polygon (cr, x, y - size, x + waist, y - waist, x + size, y, x + waist, y + waist, x,
                   y + size, x - waist, y + waist, x - size, y, x - waist, y - waist);
  rd_draw_fill (cr, 0xFFE9A8);
}

void
rd_zot_draw_emblem (cairo_t *cr, int day)
{
  rd_draw_set_gradient (cr, 0, 0, 0x3A2358, 0, 100, 0x1D1230);
  cairo_paint (cr);
  for (int at = 20; at < 100; at += 20)
    {
      rd_draw_line (cr, at, 0, at, 100);
      rd_draw_line (cr, 0, at, 100, at);
    }
  rd_draw_stroke (cr, 0.7, 0x46316A);
  cairo_rectangle (cr, 0, 0, 100, 100);
  fill_glow (cr, 50, 44, 52, 0xC58BFF, 0.75);

  rd_draw_circle (cr, 50, 44, 26);
  rd_draw_set_gradient (cr, 34, 22, 0xCFEFFF, 64, 70, 0x7A4FD6);
  cairo_fill_preserve (cr);
  fill_glow (cr, 42, 34, 20, 0xFFFFFF, 0.9);
  cairo_arc (cr, 50, 44, 21, 0.1, 1.2);
  rd_draw_stroke (cr, 1.6, 0xD9C6FF);

  rd_draw_polygon (cr, 31, 62, 41, 67, 59, 67, 69, 62, 61, 76, 39, 76);
  rd_draw_set_gradient (cr, 31, 0, 0xFFD970, 69, 0, 0xB87A1E);
  cairo_fill (cr);
  rd_draw_rounded_rectangle (cr, 31, 77, 38, 8, 3);
  cairo_fill (cr);
  draw_sparkle (cr, 17, 22, 6);
  draw_sparkle (cr, 84, 33, 4.5);
  draw_sparkle (cr, 76, 13, 3);
}
