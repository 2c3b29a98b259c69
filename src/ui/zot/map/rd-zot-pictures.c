#include "rd-zot-pictures.h"

#include "rd-draw.h"

#include <math.h>

#define OUTLINE 0.04

/* Fills the path as if lit from the upper left, and inks its outline. */
static void
paint (cairo_t *cr, guint32 light, guint32 dark)
{
  double x0, y0, x1, y1;

  cairo_path_extents (cr, &x0, &y0, &x1, &y1);
  rd_draw_set_gradient (cr, x0, y0, light, (x0 + x1) / 2, y1, dark);
  cairo_fill_preserve (cr);
  rd_draw_stroke (cr, OUTLINE, RD_ZOT_INK);
}

void
rd_zot_draw_sparkle (cairo_t *cr, double x, double y, double r, guint32 colour)
{
  cairo_move_to (cr, x, y - r);
  cairo_curve_to (cr, x, y, x, y, x + r, y);
  cairo_curve_to (cr, x, y, x, y, x, y + r);
  cairo_curve_to (cr, x, y, x, y, x - r, y);
  cairo_curve_to (cr, x, y, x, y, x, y - r);
  rd_draw_fill (cr, colour);
}

static void
draw_gems (cairo_t *cr)
{
  rd_draw_polygon (cr, -0.2, -0.26, 0.2, -0.26, 0.36, -0.06, 0, 0.34, -0.36, -0.06);
  paint (cr, 0x8ff0e0, 0x0f9a9a);
  rd_draw_polygon (cr, -0.13, -0.06, 0, -0.24, 0.13, -0.06, 0, 0.29);
  rd_draw_set_colour_alpha (cr, 0xffffff, 0.45);
  cairo_fill (cr);
  rd_draw_line (cr, -0.34, -0.06, 0.34, -0.06);
  rd_draw_stroke (cr, OUTLINE / 2, 0x0b6a6e);
}

static void
draw_orb (cairo_t *cr)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (0, -0.06, 0.2, 0, -0.06, 0.5);
  cairo_pattern_t *glass = cairo_pattern_create_radial (-0.1, -0.17, 0.02, 0, -0.06, 0.32);

  rd_draw_add_stop (glow, 0, 0xffc933, 0.95);
  rd_draw_add_stop (glow, 1, 0xffc933, 0);
  cairo_set_source (cr, glow);
  rd_draw_circle (cr, 0, -0.06, 0.5);
  cairo_fill (cr);

  rd_draw_polygon (cr, -0.13, 0.18, 0.13, 0.18, 0.25, 0.39, -0.25, 0.39);
  paint (cr, 0xffe08a, 0xb27a12);

  rd_draw_add_stop (glass, 0, 0xffffff, 1);
  rd_draw_add_stop (glass, 0.4, 0x7fd0ff, 1);
  rd_draw_add_stop (glass, 1, 0x1846b8, 1);
  cairo_set_source (cr, glass);
  rd_draw_circle (cr, 0, -0.06, 0.31);
  cairo_fill_preserve (cr);
  rd_draw_stroke (cr, OUTLINE, RD_ZOT_INK);
  rd_zot_draw_sparkle (cr, 0.1, 0.02, 0.14, 0xffffff);
  cairo_pattern_destroy (glow);
  cairo_pattern_destroy (glass);
}

static void
draw_amulet (cairo_t *cr)
{
  cairo_move_to (cr, -0.04, -0.12);
  cairo_curve_to (cr, -0.55, -0.5, 0.55, -0.5, 0.04, -0.12);
  rd_draw_stroke (cr, 0.055, 0x9a6a14);
  rd_draw_circle (cr, 0, 0.12, 0.28);
  paint (cr, 0xffe9a0, 0xd0901a);
  rd_draw_polygon (cr, 0, -0.07, 0.16, 0.12, 0, 0.31, -0.16, 0.12);
  paint (cr, 0x7be07b, 0x14782e);
}

static void
draw_demon (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, side * 0.08, -0.18);
      cairo_curve_to (cr, side * 0.22, -0.22, side * 0.28, -0.3, side * 0.29, -0.44);
      cairo_curve_to (cr, side * 0.43, -0.3, side * 0.4, -0.1, side * 0.25, -0.02);
      cairo_close_path (cr);
      paint (cr, 0xfff6dc, 0xd8bf8a);
    }
  cairo_move_to (cr, 0, 0.42);
  cairo_curve_to (cr, -0.46, 0.16, -0.38, -0.25, 0, -0.25);
  cairo_curve_to (cr, 0.38, -0.25, 0.46, 0.16, 0, 0.42);
  paint (cr, 0xf2553d, 0x9c1418);
  for (int side = -1; side <= 1; side += 2)
    {
      rd_draw_polygon (cr, side * 0.23, -0.08, side * 0.04, 0.03, side * 0.18, 0.07);
      rd_draw_fill (cr, 0xffee58);
    }
  rd_draw_polygon (cr, -0.16, 0.16, 0, 0.2, 0.16, 0.16, 0, 0.32);
  rd_draw_fill (cr, 0x3a0a0a);
  rd_draw_polygon (cr, -0.12, 0.17, -0.03, 0.19, -0.07, 0.28);
  rd_draw_polygon (cr, 0.12, 0.17, 0.03, 0.19, 0.07, 0.28);
  rd_draw_fill (cr, 0xffffff);
}

static void
draw_staff (cairo_t *cr)
{
  cairo_save (cr);
  cairo_rotate (cr, G_PI / 5);
  rd_draw_polygon (cr, -0.065, -0.16, 0.065, -0.16, 0.04, 0.5, -0.04, 0.5);
  paint (cr, 0xc88f52, 0x74461c);
  rd_draw_polygon (cr, 0, -0.54, 0.15, -0.34, 0, -0.14, -0.15, -0.34);
  paint (cr, 0xf0c8ff, 0x8a2be2);
  rd_draw_rounded_rectangle (cr, -0.12, -0.2, 0.24, 0.1, 0.04);
  paint (cr, 0xffe9a0, 0xd0901a);
  cairo_restore (cr);
  rd_zot_draw_sparkle (cr, -0.18, -0.26, 0.14, 0x9b45e8);
  rd_zot_draw_sparkle (cr, 0.32, 0.08, 0.1, 0x9b45e8);
}

static void
flame (cairo_t *cr, double base, double size)
{
  cairo_move_to (cr, 0, base);
  cairo_curve_to (cr, -0.7 * size, base, -0.45 * size, base - 0.55 * size, 0.06 * size,
                  base - size);
  cairo_curve_to (cr, 0.05 * size, base - 0.6 * size, 0.75 * size, base, 0, base);
}

static void
draw_flares (cairo_t *cr)
{
  cairo_save (cr);
  cairo_rotate (cr, G_PI / 9);
  flame (cr, 0.04, 0.52);
  paint (cr, 0xffb02e, 0xf2571c);
  flame (cr, 0.01, 0.28);
  rd_draw_fill (cr, 0xfff3a0);
  rd_draw_rounded_rectangle (cr, -0.085, 0.03, 0.17, 0.41, 0.03);
  paint (cr, 0xf0604c, 0xa81c1c);
  cairo_rectangle (cr, -0.065, 0.15, 0.13, 0.07);
  rd_draw_fill (cr, 0xfff6dc);
  cairo_restore (cr);
  rd_zot_draw_sparkle (cr, -0.26, -0.2, 0.11, 0xf28a1c);
}

/* Hobbits go barefoot. */
static void
draw_tracks (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_translate (cr, side * 0.14, side * -0.08 + 0.02);
      cairo_rotate (cr, side * 0.16);
      rd_draw_ellipse (cr, 0, -0.02, 0.088, 0.11);
      rd_draw_ellipse (cr, side * 0.01, 0.13, 0.06, 0.085);
      rd_draw_circle (cr, side * -0.055, -0.185, 0.038);
      rd_draw_circle (cr, side * 0.02, -0.18, 0.028);
      rd_draw_circle (cr, side * 0.078, -0.15, 0.024);
      rd_draw_fill (cr, 0xb39b72);
      cairo_restore (cr);
    }
}

static void
draw_warp (cairo_t *cr)
{
  const int n_points = 20;

  rd_draw_circle (cr, 0, 0, 0.35);
  rd_draw_set_colour (cr, RD_ZOT_WARP_COLOUR);
  cairo_fill_preserve (cr);
  rd_draw_stroke (cr, OUTLINE, RD_ZOT_INK);
  for (int arm = 0; arm < 2; arm++)
    {
      cairo_new_sub_path (cr);
      for (int i = 0; i <= n_points; i++)
        {
          const double along = (double) i / n_points;
          const double angle = G_PI * (arm + 1.7 * along);

          cairo_line_to (cr, 0.27 * along * cos (angle), 0.27 * along * sin (angle));
        }
    }
  rd_draw_stroke (cr, 0.055, 0xfdf6ff);
}

void
rd_zot_draw_hobbit (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      rd_draw_ellipse (cr, side * 0.14, 0.4, 0.13, 0.06);
      paint (cr, 0xffd9ae, 0xe0a06a);
    }
  cairo_move_to (cr, -0.13, -0.02);
  cairo_curve_to (cr, -0.26, 0.08, -0.3, 0.22, -0.3, 0.33);
  cairo_curve_to (cr, -0.1, 0.38, 0.1, 0.38, 0.3, 0.33);
  cairo_curve_to (cr, 0.3, 0.22, 0.26, 0.08, 0.13, -0.02);
  cairo_close_path (cr);
  paint (cr, 0x5cb85c, 0x1d6b32);
  rd_draw_polygon (cr, 0, 0.08, 0.1, 0.345, -0.1, 0.345);
  rd_draw_fill (cr, 0xf2c14e);

  rd_draw_polygon (cr, -0.3, -0.22, -0.15, -0.18, -0.17, -0.06);
  rd_draw_polygon (cr, 0.3, -0.22, 0.15, -0.18, 0.17, -0.06);
  paint (cr, 0xffd9ae, 0xf0b884);
  rd_draw_circle (cr, 0, -0.14, 0.2);
  paint (cr, 0xffe3c0, 0xf0b884);
  for (int curl = -2; curl <= 2; curl++)
    rd_draw_circle (cr, 0.18 * sin (curl * 0.56), -0.17 - 0.18 * cos (curl * 0.56), 0.088);
  rd_draw_fill (cr, 0x74421a);
  rd_draw_circle (cr, -0.07, -0.14, 0.028);
  rd_draw_circle (cr, 0.07, -0.14, 0.028);
  rd_draw_fill (cr, RD_ZOT_INK);
  cairo_arc (cr, 0, -0.1, 0.08, G_PI / 4, 3 * G_PI / 4);
  rd_draw_stroke (cr, OUTLINE * 0.6, RD_ZOT_INK);
}

void
rd_zot_draw_wizard (cairo_t *cr)
{
  cairo_move_to (cr, -0.12, -0.04);
  cairo_curve_to (cr, -0.26, 0.08, -0.26, 0.3, -0.33, 0.5);
  cairo_line_to (cr, 0.35, 0.5);
  cairo_curve_to (cr, 0.28, 0.3, 0.27, 0.08, 0.12, -0.04);
  rd_draw_polygon (cr, -0.12, 0, -0.3, -0.08, -0.33, 0.14, -0.18, 0.2);
  rd_draw_set_gradient (cr, -0.2, 0, 0x5b3fc4, 0.2, 0.5, 0x251566);
  cairo_fill (cr);
  rd_draw_circle (cr, -0.3, -0.08, 0.04);
  rd_draw_circle (cr, 0, -0.1, 0.125);
  rd_draw_fill (cr, 0xecc6a4);

  cairo_move_to (cr, -0.135, -0.12);
  cairo_curve_to (cr, -0.2, 0.1, -0.06, 0.2, 0.02, 0.36);
  cairo_curve_to (cr, 0.06, 0.2, 0.2, 0.1, 0.135, -0.12);
  cairo_curve_to (cr, 0.08, -0.02, -0.08, -0.02, -0.135, -0.12);
  rd_draw_set_gradient (cr, 0, -0.1, 0xffffff, 0, 0.36, 0xbfc3dc);
  cairo_fill (cr);
  for (int side = -1; side <= 1; side += 2)
    {
      rd_draw_circle (cr, side * 0.048, -0.105, 0.015);
      rd_draw_fill (cr, RD_ZOT_INK);
      rd_draw_line (cr, side * 0.095, -0.155, side * 0.02, -0.122);
      rd_draw_stroke (cr, 0.024, 0xffffff);
    }
  cairo_arc (cr, 0, 0.045, 0.05, -3 * G_PI / 4, -G_PI / 4);
  rd_draw_stroke (cr, 0.014, RD_ZOT_INK);

  cairo_move_to (cr, -0.14, -0.2);
  cairo_curve_to (cr, -0.08, -0.36, 0, -0.52, 0.2, -0.49);
  cairo_curve_to (cr, 0.08, -0.42, 0.11, -0.3, 0.14, -0.2);
  rd_draw_set_gradient (cr, -0.1, -0.5, 0x6a4cd8, 0.1, -0.2, 0x251566);
  cairo_fill (cr);
  rd_draw_ellipse (cr, 0, -0.2, 0.25, 0.042);
  rd_draw_fill (cr, 0x2f1c7c);
  rd_zot_draw_sparkle (cr, 0.01, -0.32, 0.06, 0xffd75e);
  rd_zot_draw_sparkle (cr, 0.19, 0.33, 0.05, 0xffd75e);
  rd_zot_draw_sparkle (cr, -0.16, 0.38, 0.04, 0xffd75e);
}

void
rd_zot_draw_cross (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    rd_draw_line (cr, side * -0.27, -0.25, side * 0.27, 0.29);
  rd_draw_stroke (cr, 0.075, RD_ZOT_INK);
}

void
rd_zot_draw_thing (cairo_t *cr, RdZotThing thing)
{
  static void (*const painters[]) (cairo_t * cr) = {
    [RD_ZOT_GEMS] = draw_gems,     [RD_ZOT_ORB] = draw_orb,     [RD_ZOT_AMULET] = draw_amulet,
    [RD_ZOT_DEMON] = draw_demon,   [RD_ZOT_STAFF] = draw_staff, [RD_ZOT_FLARES] = draw_flares,
    [RD_ZOT_TRACKS] = draw_tracks, [RD_ZOT_WARP] = draw_warp,
  };

  cairo_new_path (cr);
  painters[thing](cr);
}
