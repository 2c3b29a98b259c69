#include "rd-hp41-paint.h"

#define FOCUS_COLOUR 0x9fd4ff

cairo_rectangle_t
rd_hp41_paint_grow (const cairo_rectangle_t *area, double margin)
{
  return (cairo_rectangle_t){ area->x - margin, area->y - margin, area->width + 2 * margin,
                              area->height + 2 * margin };
}

void
rd_hp41_paint_outline (cairo_t *cr,
                       const cairo_rectangle_t *area,
                       double top_radius,
                       double bottom_radius)
{
  double right = area->x + area->width;
  double bottom = area->y + area->height;

  cairo_new_sub_path (cr);
  cairo_arc (cr, area->x + top_radius, area->y + top_radius, top_radius, -G_PI, -G_PI_2);
  cairo_arc (cr, right - top_radius, area->y + top_radius, top_radius, -G_PI_2, 0);
  cairo_arc (cr, right - bottom_radius, bottom - bottom_radius, bottom_radius, 0, G_PI_2);
  cairo_arc (cr, area->x + bottom_radius, bottom - bottom_radius, bottom_radius, G_PI_2, G_PI);
  cairo_close_path (cr);
}

void
rd_hp41_paint_set_shading (cairo_t *cr, const cairo_rectangle_t *area, guint32 top, guint32 bottom)
{
  rd_draw_set_gradient (cr, 0, area->y, top, 0, area->y + area->height, bottom);
}

void
rd_hp41_paint_slab (
    cairo_t *cr, const cairo_rectangle_t *area, double radius, guint32 top, guint32 bottom)
{
  rd_hp41_paint_outline (cr, area, radius, radius);
  if (top == bottom)
    rd_draw_set_colour (cr, top);
  else
    rd_hp41_paint_set_shading (cr, area, top, bottom);
  cairo_fill (cr);
}

void
rd_hp41_paint_fit (cairo_t *cr, const cairo_rectangle_t *area, int width, int height)
{
  cairo_scale (cr, width / area->width, height / area->height);
  cairo_translate (cr, -area->x, -area->y);
}

void
rd_hp41_paint_focus (cairo_t *cr, const cairo_rectangle_t *area, double radius)
{
  cairo_rectangle_t ring = rd_hp41_paint_grow (area, 1.2);

  rd_hp41_paint_outline (cr, &ring, radius + 1, radius + 1);
  rd_draw_set_colour (cr, FOCUS_COLOUR);
  cairo_set_line_width (cr, 1.4);
  cairo_stroke (cr);
}
