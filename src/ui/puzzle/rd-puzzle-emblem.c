#include "rd-draw.h"
#include "rd-game-emblem.h"
#include "rd-game-kind.h"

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
rd_puzzle_draw_emblem (cairo_t *cr, int day)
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
