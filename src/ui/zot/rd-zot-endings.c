#include "rd-zot-endings.h"

#include "rd-draw.h"
#include "rd-zot-pictures.h"

#include <math.h>

/* A scene is drawn in units of this many pixels, from an origin that lies among its figures, half a
 * unit above the bottom edge. */
#define UNIT 112.0
#define FAR 20.0

static void
paint_sky (cairo_t *cr, guint32 far, guint32 near, guint32 glow)
{
  cairo_pattern_t *light = cairo_pattern_create_radial (0, -0.05, 0, 0, -0.05, 1.15);

  rd_draw_set_gradient (cr, -3, -0.6, far, 0.4, 0.3, near);
  cairo_paint (cr);
  rd_draw_add_stop (light, 0, glow, 0.95);
  rd_draw_add_stop (light, 0.45, glow, 0.35);
  rd_draw_add_stop (light, 1, glow, 0);
  cairo_set_source (cr, light);
  cairo_paint (cr);
  cairo_pattern_destroy (light);
}

/* Rolling ground, with a crest at @x and @y. */
static void
paint_hills (cairo_t *cr, double x, double y, guint32 colour)
{
  cairo_move_to (cr, 1, 0.6);
  for (int i = 10; i > -10 * FAR; i--)
    cairo_line_to (cr, i / 10.0, y + 0.06 * (1 - cos (2.6 * (i / 10.0 - x))));
  cairo_line_to (cr, -FAR, 0.6);
  rd_draw_fill (cr, colour);
}

static void
paint_stars (cairo_t *cr, guint32 colour)
{
  static const double stars[][3] = { { -0.5, -0.4, 0.05 },
                                     { 0.46, -0.44, 0.06 },
                                     { -0.56, -0.02, 0.03 },
                                     { 0.52, -0.08, 0.035 },
                                     { -0.27, -0.52, 0.03 } };

  for (gsize i = 0; i < G_N_ELEMENTS (stars); i++)
    rd_zot_draw_sparkle (cr, stars[i][0], stars[i][1], stars[i][2], colour);
}

/* Places @thing, or the hobbit for RD_ZOT_UNKNOWN. */
static void
place (cairo_t *cr, RdZotThing thing, double x, double y, double size)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size, size);
  if (thing == RD_ZOT_UNKNOWN)
    rd_zot_draw_hobbit (cr);
  else
    rd_zot_draw_thing (cr, thing);
  cairo_restore (cr);
}

static void
draw_win (cairo_t *cr)
{
  const int n_rays = 14;

  paint_sky (cr, 0x0c4a52, 0x1f8a70, 0xffd75e);
  for (int ray = 0; ray < n_rays; ray++)
    {
      cairo_move_to (cr, 0, -0.28);
      cairo_arc (cr, 0, -0.28, 0.75, 2 * G_PI * ray / n_rays, 2 * G_PI * (ray + 0.4) / n_rays);
    }
  rd_draw_set_colour_alpha (cr, 0xfff3c0, 0.18);
  cairo_fill (cr);
  paint_hills (cr, 0.7, 0.2, 0x2f8f4a);
  paint_hills (cr, 0, 0.34, 0x17603a);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, side * 0.09, 0.22);
      cairo_curve_to (cr, side * 0.27, 0.15, side * 0.22, -0.02, side * 0.1, -0.12);
    }
  rd_draw_stroke (cr, 0.05, 0xf0b884);
  place (cr, RD_ZOT_UNKNOWN, 0, 0.17, 0.56);
  place (cr, RD_ZOT_ORB, 0, -0.28, 0.5);
  paint_stars (cr, 0xfff3c0);
}

static void
draw_wizard (cairo_t *cr)
{
  paint_sky (cr, 0x120c2e, 0x3a1c70, 0xb58cff);
  paint_stars (cr, 0xe9dcff);
  paint_hills (cr, 0.1, 0.38, 0x0d0920);
  cairo_save (cr);
  cairo_translate (cr, 0.14, -0.04);
  rd_zot_draw_wizard (cr);
  cairo_restore (cr);
  rd_draw_polygon (cr, -0.13, -0.16, -0.36, 0, -0.28, 0.02, -0.41, 0.19, -0.17, -0.01, -0.25,
                   -0.03);
  rd_draw_fill (cr, 0xfff27a);
  place (cr, RD_ZOT_UNKNOWN, -0.44, 0.32, 0.3);
}

static void
paint_flames (cairo_t *cr, double shift, double height, guint32 colour)
{
  cairo_move_to (cr, 0.9, 0.6);
  for (int i = 0; i < 9; i++)
    {
      const double x = 0.75 + shift - 0.17 * i;
      const double tip = 0.5 - height * (1 - i / 9.0) * (i % 2 == 0 ? 1 : 0.65);

      cairo_curve_to (cr, x + 0.1, 0.4, x - 0.04, tip + 0.1, x, tip);
      cairo_curve_to (cr, x - 0.12, tip + 0.1, x - 0.05, 0.4, x - 0.11, 0.5);
    }
  rd_draw_fill (cr, colour);
}

static void
draw_demon (cairo_t *cr)
{
  paint_sky (cr, 0x1c0606, 0x6e1210, 0xff7a2e);
  paint_flames (cr, 0, 0.7, 0xd8401a);
  place (cr, RD_ZOT_DEMON, 0.1, -0.08, 0.95);
  paint_flames (cr, -0.07, 0.3, 0xffa62e);
  place (cr, RD_ZOT_UNKNOWN, -0.42, 0.32, 0.3);
}

static void
draw_way_home (cairo_t *cr)
{
  paint_sky (cr, 0x1b2433, 0x3f5068, 0x8fa3bd);
  rd_draw_circle (cr, 0.28, -0.26, 0.14);
  rd_draw_fill (cr, 0xf1ecd8);
  paint_stars (cr, 0xdde5f2);
  paint_hills (cr, 0.6, 0.12, 0x2c3b4c);
  paint_hills (cr, -0.1, 0.3, 0x18222e);
  place (cr, RD_ZOT_TRACKS, 0.42, 0.3, 0.16);
  place (cr, RD_ZOT_TRACKS, 0.22, 0.36, 0.19);
  place (cr, RD_ZOT_UNKNOWN, -0.12, 0.18, 0.48);
}

void
rd_zot_draw_ending (cairo_t *cr, RdZotMood ending, int width, int height)
{
  static void (*const scenes[RD_ZOT_N_MOODS]) (cairo_t * cr) = {
    [RD_ZOT_MOOD_WON] = draw_win,
    [RD_ZOT_MOOD_WIZARD] = draw_wizard,
    [RD_ZOT_MOOD_DEMON] = draw_demon,
    [RD_ZOT_MOOD_GAVE_UP] = draw_way_home,
  };

  cairo_translate (cr, width - 0.62 * UNIT, height - 0.5 * UNIT);
  cairo_scale (cr, UNIT, UNIT);
  scenes[ending](cr);
}
