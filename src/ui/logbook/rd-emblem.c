#include "rd-emblem.h"

#include "rd-draw.h"

#include <math.h>

void
rd_emblem_draw_flame (cairo_t *cr, gboolean alight)
{
  cairo_move_to (cr, 52, 2);
  cairo_curve_to (cr, 56, 26, 86, 38, 84, 66);
  cairo_curve_to (cr, 83, 86, 68, 98, 50, 98);
  cairo_curve_to (cr, 18, 98, 6, 64, 27, 36);
  cairo_curve_to (cr, 28, 44, 31, 48, 35, 50);
  cairo_curve_to (cr, 32, 30, 38, 12, 52, 2);
  if (alight)
    rd_draw_set_gradient (cr, 0, 0, 0xFFA348, 0, 100, 0xE5401C);
  else
    rd_draw_set_colour_alpha (cr, 0x909090, 0.35);
  cairo_fill (cr);

  cairo_move_to (cr, 53, 50);
  cairo_curve_to (cr, 56, 62, 68, 68, 67, 79);
  cairo_curve_to (cr, 65, 97, 35, 97, 35, 79);
  cairo_curve_to (cr, 35, 68, 46, 62, 53, 50);
  rd_draw_set_colour_alpha (cr, alight ? 0xFFE36B : 0x909090, alight ? 1 : 0.35);
  cairo_fill (cr);
}

void
rd_emblem_draw_book (cairo_t *cr)
{
  rd_draw_rounded_rectangle (cr, 12, 4, 76, 88, 9);
  rd_draw_fill (cr, 0x1A4F8F);
  rd_draw_rounded_rectangle (cr, 18, 74, 70, 13, 5);
  rd_draw_fill (cr, 0xF6F0DC);
  rd_draw_rounded_rectangle (cr, 24, 4, 64, 68, 5);
  rd_draw_fill (cr, 0x3584E4);
  rd_draw_polygon (cr, 30, 80, 46, 80, 46, 100, 38, 94, 30, 100);
  rd_draw_fill (cr, 0xE5401C);
  cairo_move_to (cr, 35, 54);
  cairo_line_to (cr, 49, 37);
  cairo_line_to (cr, 60, 46);
  cairo_line_to (cr, 77, 22);
  rd_draw_stroke (cr, 7, 0xFFE36B);
}

void
rd_emblem_fit (cairo_t *cr, GtkWidget *widget)
{
  const double width = gtk_widget_get_allocated_width (widget);
  const double height = gtk_widget_get_allocated_height (widget);
  const double side = MIN (width, height);

  cairo_translate (cr, floor ((width - side) / 2), floor ((height - side) / 2));
  cairo_scale (cr, side / 100, side / 100);
}

void
rd_emblem_paint (RdEmblemFunc *emblem, cairo_t *cr, GtkWidget *widget, int day)
{
  rd_emblem_fit (cr, widget);
  rd_draw_rounded_rectangle (cr, 0, 0, 100, 100, 8);
  cairo_clip (cr);
  emblem (cr, day);
}
