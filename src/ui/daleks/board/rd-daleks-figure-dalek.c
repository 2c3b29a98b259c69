/* A Dalek, whole and wrecked. */
#include "rd-daleks-figures.h"

#include <math.h>

#define STEEL 0xaab4c2
#define STUD_LIGHT 0xcdeeff
#define STUD_DARK 0x1259b8

/* The board is seen from the front and a little above, so depth looks shorter than width. */
#define FORESHORTENING 0.42

typedef struct
{
  double x;
  double y;
} Vector;

/* Fills and outlines the path as a metal cylinder between @left and @right. */
static void
shade_metal (cairo_t *cr, double left, double right)
{
  cairo_pattern_t *shading = cairo_pattern_create_linear (left, 0, right, 0);

  rd_draw_add_stop (shading, 0, 0x7c8796, 1);
  rd_draw_add_stop (shading, 0.3, 0xeef2f7, 1);
  rd_draw_add_stop (shading, 0.6, STEEL, 1);
  rd_draw_add_stop (shading, 1, 0x4a5361, 1);
  cairo_set_source (cr, shading);
  rd_daleks_fill_outlined (cr);
  cairo_pattern_destroy (shading);
}

/* The skirt juts out towards the front by @jut. */
static void
draw_skirt (cairo_t *cr, double jut)
{
  rd_draw_polygon (cr, 31, 54, 69, 54, 78 + jut, 87, 22 + jut, 87);
  shade_metal (cr, 22 + jut, 78 + jut);

  for (int panel = -1; panel <= 1; panel++)
    rd_draw_line (cr, 50 + 9.7 * panel, 55, 50 + jut + 14 * panel, 86);
  rd_draw_stroke (cr, 0.9, 0x566070);

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 4; column++)
      {
        double down = 0.2 + 0.3 * row;

        rd_daleks_draw_ball (cr, 50 + jut * down + (column - 1.5) * (9.5 + 4.3 * down),
                             54 + 33 * down, 3.9, STUD_LIGHT, STUD_DARK);
      }

  rd_draw_rounded_rectangle (cr, 19 + jut, 87, 62, 8, 2.5);
  rd_daleks_draw_shape (cr, 0x23262d);
}

static void
draw_dome (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      rd_draw_line (cr, 50 + side * 10, 14, 50 + side * 14, 7);
      rd_daleks_draw_rod (cr, 3.6, 0xffd75e);
    }

  cairo_move_to (cr, 33, 25);
  cairo_curve_to (cr, 33, 3, 67, 3, 67, 25);
  cairo_close_path (cr);
  shade_metal (cr, 33, 67);
}

static void
draw_body (cairo_t *cr, Vector heading)
{
  draw_skirt (cr, 4 * heading.x);

  rd_draw_polygon (cr, 36, 25, 64, 25, 66, 39, 34, 39);
  rd_daleks_draw_shape (cr, 0x23262d);
  for (int ring = 0; ring < 2; ring++)
    rd_draw_line (cr, 33.5 - ring, 29.5 + 4.8 * ring, 66.5 + ring, 29.5 + 4.8 * ring);
  rd_draw_stroke (cr, 1.9, STEEL);

  rd_draw_polygon (cr, 33, 39, 67, 39, 70, 54, 30, 54);
  shade_metal (cr, 30, 70);
  for (int slat = -2; slat <= 2; slat++)
    rd_draw_line (cr, 50 + 6.4 * slat, 43, 50 + 7 * slat, 50.5);
  rd_draw_stroke (cr, 2.2, 0x3d6fb4);

  draw_dome (cr);
}

/* Draws a rod from @from to @to along @heading, which starts @aside to the right of the axis at
 * the height @y, and returns where it ends. */
static Vector
draw_limb (cairo_t *cr, Vector heading, double aside, double y, double from, double to)
{
  double x = 50 + aside * heading.y;

  y -= aside * heading.x * FORESHORTENING * 0.7;
  rd_draw_line (cr, x + from * heading.x, y + from * heading.y * FORESHORTENING * 0.3,
                x + to * heading.x, y + to * heading.y * FORESHORTENING);
  rd_daleks_draw_rod (cr, 1.8, 0xdde3ea);
  return (Vector){ x + to * heading.x, y + to * heading.y * FORESHORTENING };
}

static void
draw_limbs (cairo_t *cr, Vector heading)
{
  Vector gun = draw_limb (cr, heading, 11, 46, 15, 32);
  Vector plunger = draw_limb (cr, heading, -11, 46, 15, 42);
  Vector eye = draw_limb (cr, heading, 0, heading.y < 0 ? 20 : 16, 11, 36);

  rd_draw_circle (cr, gun.x, gun.y, 2.4);
  rd_daleks_draw_shape (cr, 0xd8402c);

  rd_draw_ellipse (cr, plunger.x, plunger.y, 2.4 + 3.4 * fabs (heading.y), 6);
  rd_daleks_draw_shape (cr, 0x23262d);

  rd_draw_circle (cr, eye.x, MAX (eye.y, 6.5), 5.2);
  rd_daleks_draw_shape (cr, 0x23262d);
  if (heading.y >= 0)
    rd_daleks_draw_ball (cr, eye.x + 1.8 * heading.x, eye.y, 3.7, 0xffffff, 0x19c3ff);
}

void
rd_daleks_draw_dalek (cairo_t *cr, RdDaleksMove facing)
{
  RdDaleksSquare step = rd_daleks_square_step ((RdDaleksSquare){ 0, 0 }, facing);
  double length = MAX (hypot (step.x, step.y), 1);
  Vector heading = { step.x / length, step.y / length };

  rd_daleks_draw_shadow (cr, 38);
  if (heading.y < 0)
    draw_limbs (cr, heading);
  draw_body (cr, heading);
  if (heading.y >= 0)
    draw_limbs (cr, heading);
}

static void
draw_smoke (cairo_t *cr)
{
  static const double puffs[][3] = { { 55, 36, 9 }, { 48, 25, 8 }, { 57, 15, 7 }, { 67, 10, 5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (puffs); i++)
    {
      rd_draw_circle (cr, puffs[i][0], puffs[i][1], puffs[i][2]);
      rd_draw_set_colour_alpha (cr, 0x55504c, 0.36 - 0.07 * (double) i);
      cairo_fill (cr);
    }
}

static void
draw_wreckage (cairo_t *cr)
{
  /* A panel of a skirt. */
  rd_draw_polygon (cr, 56, 62, 75, 58, 91, 86, 63, 92);
  rd_draw_set_gradient (cr, 58, 60, 0xc98a4b, 86, 90, 0x7b4420);
  rd_daleks_fill_outlined (cr);
  for (int stud = 0; stud < 3; stud++)
    rd_daleks_draw_ball (cr, 68 + 4.2 * stud, 67 + 8 * stud, 3.6, 0xffe0b0, 0x4a2a14);

  /* A dome on its side, with the eyestalk drooping. */
  cairo_move_to (cr, 27, 68);
  cairo_line_to (cr, 17, 51);
  cairo_line_to (cr, 9, 58);
  rd_daleks_draw_rod (cr, 1.8, 0xb9b2a8);
  rd_draw_circle (cr, 8, 61, 4.2);
  rd_daleks_draw_shape (cr, 0x23262d);
  cairo_move_to (cr, 17, 90);
  cairo_curve_to (cr, 8, 63, 42, 52, 51, 79);
  cairo_close_path (cr);
  rd_draw_set_gradient (cr, 22, 64, 0xcfc8bd, 42, 88, 0x5d5650);
  rd_daleks_fill_outlined (cr);
  cairo_move_to (cr, 36, 65);
  cairo_line_to (cr, 32, 73);
  cairo_line_to (cr, 37, 76);
  cairo_line_to (cr, 34, 83);
  rd_draw_stroke (cr, 1.4, RD_DALEKS_INK);

  rd_daleks_draw_ball (cr, 52, 91, 4.2, STUD_LIGHT, STUD_DARK);
}

void
rd_daleks_draw_heap (cairo_t *cr)
{
  draw_smoke (cr);
  rd_daleks_draw_shadow (cr, 47);

  rd_draw_line (cr, 66, 60, 82, 38);
  rd_daleks_draw_rod (cr, 1.8, 0xb9b2a8);
  rd_draw_polygon (cr, 80, 40, 80, 29, 91, 37);
  rd_daleks_draw_shape (cr, 0x23262d);

  rd_draw_polygon (cr, 40, 58, 41, 41, 47, 46, 52, 30, 58, 44, 63, 39, 64, 58);
  rd_draw_set_gradient (cr, 0, 32, 0xf0501a, 0, 54, 0xffd23e);
  cairo_fill (cr);

  rd_draw_polygon (cr, 6, 93, 12, 77, 24, 69, 30, 52, 42, 56, 50, 49, 58, 56, 69, 52, 80, 70, 89,
                   76, 95, 93);
  rd_draw_set_gradient (cr, 0, 50, 0x5a4a40, 0, 93, 0x26211f);
  rd_daleks_fill_outlined (cr);
  draw_wreckage (cr);
}
