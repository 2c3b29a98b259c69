#include "rd-draw.h"

static GdkRGBA
unpack (guint32 rgb)
{
  return (GdkRGBA){ ((rgb >> 16) & 0xff) / 255.0, ((rgb >> 8) & 0xff) / 255.0,
                    (rgb & 0xff) / 255.0 };
}

void
rd_draw_set_colour (cairo_t *cr, guint32 rgb)
{
  rd_draw_set_colour_alpha (cr, rgb, 1);
}

void
rd_draw_set_colour_alpha (cairo_t *cr, guint32 rgb, double alpha)
{
  const GdkRGBA colour = unpack (rgb);

  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, alpha);
}

void
rd_draw_add_stop (cairo_pattern_t *gradient, double offset, guint32 rgb, double alpha)
{
  const GdkRGBA colour = unpack (rgb);

  cairo_pattern_add_color_stop_rgba (gradient, offset, colour.red, colour.green, colour.blue,
                                     alpha);
}

void
rd_draw_set_gradient (
    cairo_t *cr, double x0, double y0, guint32 from, double x1, double y1, guint32 to)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (x0, y0, x1, y1);

  rd_draw_add_stop (gradient, 0, from, 1);
  rd_draw_add_stop (gradient, 1, to, 1);
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}

void
rd_draw_fill (cairo_t *cr, guint32 rgb)
{
  rd_draw_set_colour (cr, rgb);
  cairo_fill (cr);
}

void
rd_draw_stroke (cairo_t *cr, double width, guint32 rgb)
{
  rd_draw_set_colour (cr, rgb);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
rd_draw_line (cairo_t *cr, double x0, double y0, double x1, double y1)
{
  cairo_move_to (cr, x0, y0);
  cairo_line_to (cr, x1, y1);
}

void
rd_draw_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
rd_draw_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, x_radius, y_radius);
  rd_draw_circle (cr, 0, 0, 1);
  cairo_restore (cr);
}

void
rd_draw_rounded_rectangle (
    cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
rd_draw_polygonv (cairo_t *cr, const double *coordinates, gsize count)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i + 1 < count; i += 2)
    cairo_line_to (cr, coordinates[i], coordinates[i + 1]);
  cairo_close_path (cr);
}

GdkPixbuf *
rd_draw_icon (int size, double units, void (*draw) (cairo_t *cr))
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, size / units, size / units);
  draw (cr);
  cairo_destroy (cr);

  GdkPixbuf *icon = gdk_pixbuf_get_from_surface (surface, 0, 0, size, size);

  cairo_surface_destroy (surface);
  return icon;
}

gboolean
rd_animations_enabled (GtkWidget *widget)
{
  gboolean enabled;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &enabled, NULL);
  return enabled;
}
