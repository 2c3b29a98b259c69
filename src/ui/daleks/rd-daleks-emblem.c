#include "rd-draw.h"
#include "rd-game-emblem.h"

void
rd_daleks_draw_emblem (cairo_t *cr, int day)
{
  const guint32 ink = 0x14282C;

  rd_draw_set_gradient (cr, 0, 0, 0x57A3A3, 0, 100, 0x2F6868);
  cairo_paint (cr);
  rd_draw_ellipse (cr, 52, 88, 38, 6);
  rd_draw_fill (cr, 0x275656);

  rd_draw_line (cr, 48, 22, 22, 19);
  rd_draw_line (cr, 44, 46, 17, 46);
  rd_draw_stroke (cr, 2.6, ink);
  rd_draw_polygon (cr, 12, 40, 19, 44, 19, 48, 12, 52);
  rd_draw_circle (cr, 22, 19, 4);
  rd_draw_fill (cr, ink);
  rd_draw_circle (cr, 20.6, 19, 2);
  rd_draw_fill (cr, 0x8FE9FF);
  rd_draw_line (cr, 47, 16, 45, 11);
  rd_draw_line (cr, 63, 16, 65, 11);
  rd_draw_stroke (cr, 3.4, 0xFFFF80);

  cairo_rectangle (cr, 43, 27, 24, 14);
  rd_draw_rounded_rectangle (cr, 25, 82, 55, 7, 2);
  rd_draw_fill (cr, ink);
  rd_draw_set_gradient (cr, 30, 0, 0xFFFFFF, 78, 0, 0x97A3A8);
  cairo_arc (cr, 55, 27, 14, G_PI, 0);
  cairo_close_path (cr);
  cairo_rectangle (cr, 40, 30, 30, 2.2);
  cairo_rectangle (cr, 39.5, 35, 31, 2.2);
  rd_draw_polygon (cr, 39, 40, 71, 40, 72, 52, 38, 52);
  rd_draw_polygon (cr, 38, 53.5, 72, 53.5, 78, 82, 27, 82);
  cairo_fill (cr);

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 4; column++)
      rd_draw_circle (cr, 42 - 2.9 * row + column * (8.3 + 1.5 * row), 59.5 + 8.4 * row, 2.8);
  rd_draw_fill (cr, 0x22568F);
}
