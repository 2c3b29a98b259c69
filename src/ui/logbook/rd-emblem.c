#include "rd-emblem.h"

#include "rd-draw.h"
#include "rd-game-kind.h"

#include <math.h>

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

static void
draw_grid (cairo_t *cr, double pitch, guint32 rgb)
{
  for (int i = 1; i * pitch < 100; i++)
    {
      rd_draw_line (cr, i * pitch, 0, i * pitch, 100);
      rd_draw_line (cr, 0, i * pitch, 100, i * pitch);
    }
  rd_draw_stroke (cr, 0.7, rgb);
}

void
rd_emblem_draw_zot (cairo_t *cr, int day)
{
  rd_draw_set_gradient (cr, 0, 0, 0x3A2358, 0, 100, 0x1D1230);
  cairo_paint (cr);
  draw_grid (cr, 20, 0x46316A);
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

void
rd_emblem_draw_daleks (cairo_t *cr, int day)
{
  const guint32 ink = 0x14282C;

  rd_draw_set_gradient (cr, 0, 0, 0x57A3A3, 0, 100, 0x2F6868);
  cairo_paint (cr);
  draw_grid (cr, 20, 0x5C9E9E);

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

static void
draw_tile (cairo_t *cr, PangoLayout *layout, double x, double y, const char *number)
{
  PangoRectangle ink;

  cairo_rectangle (cr, x + 1.4, y + 1.4, 18.6, 18.6);
  rd_draw_fill (cr, 0x000000);
  cairo_rectangle (cr, x, y, 18.4, 18.4);
  rd_draw_set_colour (cr, 0xFFFFFF);
  cairo_fill_preserve (cr);
  rd_draw_stroke (cr, 0.9, 0x000000);

  pango_layout_set_text (layout, number, -1);
  pango_layout_get_extents (layout, &ink, NULL);
  cairo_move_to (cr, x + 9.2 - (ink.x + ink.width / 2.0) / PANGO_SCALE,
                 y + 9.2 - (ink.y + ink.height / 2.0) / PANGO_SCALE);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
rd_emblem_draw_puzzle (cairo_t *cr, int day)
{
  g_autofree char *start = rd_puzzle_kind.get_daily_start (day);
  g_auto (GStrv) tiles = g_strsplit_set (start, " /", -1);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold 10px");

  rd_draw_set_gradient (cr, 0, 0, 0xFFA348, 0, 100, 0xE06A10);
  cairo_paint (cr);
  pango_layout_set_font_description (layout, font);
  for (int i = 0; tiles[i] != NULL; i++)
    {
      const div_t place = div (i, 4);

      if (!g_str_equal (tiles[i], "0"))
        draw_tile (cr, layout, 7.6 + 21.7 * place.rem, 7.6 + 21.7 * place.quot, tiles[i]);
    }
}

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
rd_emblem_paint (RdEmblemFunc emblem, cairo_t *cr, GtkWidget *widget, int day)
{
  rd_emblem_fit (cr, widget);
  rd_draw_rounded_rectangle (cr, 0, 0, 100, 100, 8);
  cairo_clip (cr);
  emblem (cr, day);
}
