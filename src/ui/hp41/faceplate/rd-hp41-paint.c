#include "rd-hp41-paint.h"

#include <pango/pangocairo.h>

#define FOCUS_COLOUR 0x9fd4ff
#define STICKER_INK 0x17171a
#define STICKER_TEXT_SIZE 9.4

/* Labels are set large and then reduced, so that hinting does not distort them. */
#define LABEL_FONT "Helvetica, Sans Bold 100px"
#define LABEL_FONT_SIZE 100.0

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

void
rd_hp41_paint_label (cairo_t *cr, const char *text, double size, double room, double x, double y)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (LABEL_FONT);
  double scale = size / LABEL_FONT_SIZE;
  int width;

  g_object_unref (context);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, MIN (scale, room / MAX (1, width)), scale);
  cairo_move_to (cr, -width / 2.0, 0);
  pango_cairo_layout_line_path (cr, pango_layout_get_line_readonly (layout, 0));
  cairo_fill (cr);
  cairo_restore (cr);
}

void
rd_hp41_paint_sticker (cairo_t *cr, const cairo_rectangle_t *area, guint32 colour, const char *text)
{
  rd_hp41_paint_slab (cr, area, 1.2, colour, colour);
  rd_draw_set_colour (cr, STICKER_INK);
  rd_hp41_paint_label (cr, text, STICKER_TEXT_SIZE, area->width - 2, area->x + area->width / 2,
                       area->y + area->height / 2 + STICKER_TEXT_SIZE * 0.36);
}
