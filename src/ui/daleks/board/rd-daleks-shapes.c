#include "rd-daleks-shapes.h"

#define OUTLINE 2.2

void
rd_daleks_fill_outlined (cairo_t *cr)
{
  cairo_fill_preserve (cr);
  rd_draw_stroke (cr, OUTLINE, RD_DALEKS_INK);
}

void
rd_daleks_draw_shape (cairo_t *cr, guint32 colour)
{
  rd_draw_set_colour (cr, colour);
  rd_daleks_fill_outlined (cr);
}

void
rd_daleks_draw_rod (cairo_t *cr, double width, guint32 colour)
{
  cairo_path_t *path = cairo_copy_path (cr);

  rd_draw_stroke (cr, width + 1.6 * OUTLINE, RD_DALEKS_INK);
  cairo_append_path (cr, path);
  rd_draw_stroke (cr, width, colour);
  cairo_path_destroy (path);
}

void
rd_daleks_draw_ball (cairo_t *cr, double x, double y, double radius, guint32 light, guint32 dark)
{
  cairo_pattern_t *shading =
      cairo_pattern_create_radial (x - radius / 3, y - radius / 3, 0, x, y, radius);

  rd_draw_add_stop (shading, 0, light, 1);
  rd_draw_add_stop (shading, 0.8, dark, 1);
  cairo_set_source (cr, shading);
  rd_draw_circle (cr, x, y, radius);
  cairo_fill (cr);
  cairo_pattern_destroy (shading);
}

void
rd_daleks_draw_shadow (cairo_t *cr, double radius)
{
  rd_draw_ellipse (cr, 51, 93, radius, 6);
  rd_draw_set_colour_alpha (cr, 0x000000, 0.18);
  cairo_fill (cr);
}
