/* Small pieces of Cairo drawing that every window needs. Colours are written 0xRRGGBB. */
#pragma once

#include <gtk/gtk.h>

void rd_draw_set_colour (cairo_t *cr, guint32 rgb);
void rd_draw_set_colour_alpha (cairo_t *cr, guint32 rgb, double alpha);

/* Adds a stop to a gradient. */
void rd_draw_add_stop (cairo_pattern_t *gradient, double offset, guint32 rgb, double alpha);

/* Makes the source a gradient from @from at (@x0, @y0) to @to at (@x1, @y1). */
void rd_draw_set_gradient (
    cairo_t *cr, double x0, double y0, guint32 from, double x1, double y1, guint32 to);

/* Fill the path with a colour, or stroke it with round ends and corners. */
void rd_draw_fill (cairo_t *cr, guint32 rgb);
void rd_draw_stroke (cairo_t *cr, double width, guint32 rgb);

/* Adds a straight line to the path. */
void rd_draw_line (cairo_t *cr, double x0, double y0, double x1, double y1);

/* Add a closed shape to the path. */
void rd_draw_circle (cairo_t *cr, double x, double y, double radius);
void rd_draw_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius);
void rd_draw_rounded_rectangle (
    cairo_t *cr, double x, double y, double width, double height, double radius);

/* Adds a polygon to the path: rd_draw_polygon (cr, x1, y1, x2, y2, …). */
#define rd_draw_polygon(cr, ...)                                                                   \
  rd_draw_polygonv (cr, (const double[]){ __VA_ARGS__ },                                           \
                    G_N_ELEMENTS (((const double[]){ __VA_ARGS__ })))
void rd_draw_polygonv (cairo_t *cr, const double *coordinates, gsize count);

/* A picture of @size pixels each way, such as a window's icon. @draw fills a square of @units. */
GdkPixbuf *rd_draw_icon (int size, double units, void (*draw) (cairo_t *cr));

/* Whether the desktop wants @widget animated. */
gboolean rd_animations_enabled (GtkWidget *widget);
