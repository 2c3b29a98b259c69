/* The player, alive and not. */
#include "rd-daleks-figures.h"

#define COAT 0xb3202c
#define FELT 0x6b4323
#define HAIR 0x4a2c17
#define SKIN 0xf7cfa6

/* Strokes the path as a striped scarf. */
static void
draw_scarf (cairo_t *cr)
{
  static const guint32 stripes[] = { 0x2f8f5b, 0xfff1cf, 0x6a3fa0, 0xee7b22 };
  const double stripe = 4.6;
  const double width = 7;
  const gsize count = G_N_ELEMENTS (stripes);
  const double dashes[] = { stripe, stripe * (double) (2 * count - 3) };
  cairo_path_t *path = cairo_copy_path (cr);

  rd_daleks_draw_rod (cr, width, 0xf5c131);
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  for (gsize i = 0; i < count; i++)
    {
      cairo_append_path (cr, path);
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), stripe * 1.5 * (double) (i + 1));
      rd_draw_set_colour (cr, stripes[i]);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
  cairo_path_destroy (path);
}

/* The middle of the brim is at (@x, @y). */
static void
draw_hat (cairo_t *cr, double x, double y, double tilt)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, tilt);

  rd_draw_ellipse (cr, 0, 0, 26, 4.8);
  rd_daleks_draw_shape (cr, FELT);
  cairo_move_to (cr, -14, -1);
  cairo_curve_to (cr, -14, -19, -7, -16, 0, -14);
  cairo_curve_to (cr, 7, -16, 14, -19, 14, -1);
  cairo_curve_to (cr, 7, 1.5, -7, 1.5, -14, -1);
  rd_draw_set_gradient (cr, -14, -12, 0x9a6a3c, 14, 0, FELT);
  rd_daleks_fill_outlined (cr);
  cairo_move_to (cr, -12.4, -3.4);
  cairo_curve_to (cr, -6, -1.2, 6, -1.2, 12.4, -3.4);
  rd_draw_stroke (cr, 3.2, 0x2b1a0d);
  cairo_restore (cr);
}

static void
draw_head (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      rd_draw_circle (cr, 50 + side * 14.5, 26, 5.6);
      rd_draw_circle (cr, 50 + side * 14, 33, 5.2);
    }
  rd_draw_fill (cr, HAIR);

  rd_draw_ellipse (cr, 50, 30, 12.5, 13.5);
  rd_daleks_draw_shape (cr, SKIN);
  rd_draw_circle (cr, 45, 29.5, 1.9);
  rd_draw_circle (cr, 55, 29.5, 1.9);
  rd_draw_fill (cr, RD_DALEKS_INK);
  cairo_move_to (cr, 45, 35.2);
  cairo_curve_to (cr, 47.5, 38.4, 52.5, 38.4, 55, 35.2);
  rd_draw_stroke (cr, 1.5, 0x8c2f23);

  draw_hat (cr, 50, 19, -0.09);
}

static void
draw_coat (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      rd_draw_line (cr, 50 + side * 6.5, 76, 50 + side * 7.5, 89);
      rd_daleks_draw_rod (cr, 6.5, 0x5c6270);
      rd_draw_ellipse (cr, 50 + side * 10, 93, 7, 2.9);
      rd_daleks_draw_shape (cr, 0x3a2413);
    }

  rd_draw_polygon (cr, 37, 45, 63, 45, 71, 81, 55, 83, 50, 72, 45, 83, 29, 81);
  rd_draw_set_gradient (cr, 32, 50, 0xdb3a41, 70, 70, 0x8d1522);
  rd_daleks_fill_outlined (cr);
  for (int button = 0; button < 3; button++)
    rd_draw_circle (cr, 52, 55 + 6 * button, 1.4);
  rd_draw_fill (cr, 0xf5c131);
}

/* The shoulder is on the right for a @side of 1, and on the left for -1. */
static void
draw_arm (cairo_t *cr, int side, gboolean raised)
{
  double hand_x = 50 + side * (raised ? 32 : 23);
  double hand_y = raised ? 49 : 70;

  if (raised)
    {
      rd_daleks_draw_ball (cr, hand_x + 4, 29, 6.5, 0xffffff, 0x7fe3ff);
      rd_draw_line (cr, hand_x, hand_y, hand_x + 3.4, 32);
      rd_daleks_draw_rod (cr, 2, 0xdde3ea);
    }
  cairo_move_to (cr, 50 + side * 13, 49);
  cairo_line_to (cr, 50 + side * 22, 59);
  cairo_line_to (cr, hand_x, hand_y);
  rd_daleks_draw_rod (cr, 6.5, COAT);
  rd_draw_circle (cr, hand_x, hand_y, 4.2);
  rd_daleks_draw_shape (cr, SKIN);
}

void
rd_daleks_draw_player (cairo_t *cr, gboolean screwdriver)
{
  rd_daleks_draw_shadow (cr, 30);
  draw_arm (cr, -1, FALSE);
  draw_arm (cr, 1, screwdriver);

  cairo_move_to (cr, 42, 45);
  cairo_curve_to (cr, 28, 38, 22, 52, 8, 43);
  draw_scarf (cr);
  draw_coat (cr);
  cairo_move_to (cr, 43, 46);
  cairo_curve_to (cr, 39, 58, 44, 68, 39, 84);
  draw_scarf (cr);
  draw_head (cr);
  cairo_move_to (cr, 39, 44);
  cairo_curve_to (cr, 45, 48.5, 55, 48.5, 61, 44);
  draw_scarf (cr);
}

void
rd_daleks_draw_remains (cairo_t *cr)
{
  rd_draw_line (cr, 30, 8, 70, 44);
  rd_draw_line (cr, 70, 8, 30, 44);
  rd_daleks_draw_rod (cr, 7, 0xe0202c);

  rd_daleks_draw_shadow (cr, 46);
  cairo_move_to (cr, 8, 88);
  cairo_curve_to (cr, 28, 68, 40, 100, 62, 88);
  cairo_curve_to (cr, 76, 80, 84, 82, 92, 90);
  draw_scarf (cr);
  draw_hat (cr, 52, 74, 0.2);
}
