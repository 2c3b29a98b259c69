#include "rd-daleks-effects.h"

#include <math.h>

#define FACE 0xcccccc
#define HIGHLIGHT 0xffffff
#define SHADOW 0x808080
#define GRID 0xe2e2e2
#define GOLD 0xffc61a

/* Until cairo_restore(), puts the origin in the middle of @square, with the figures' units. */
static cairo_t *
enter_square (const RdDaleksCanvas *canvas, RdDaleksSquare square)
{
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, (square.x + 0.5) * canvas->cell, (square.y + 0.5) * canvas->cell);
  cairo_scale (canvas->cr, canvas->cell / RD_DALEKS_UNITS, canvas->cell / RD_DALEKS_UNITS);
  return canvas->cr;
}

/* Draws a line round the outside of @area. */
static void
draw_bevel (cairo_t *cr, GdkRectangle area, int width, guint32 top_left, guint32 bottom_right)
{
  cairo_rectangle (cr, area.x - width, area.y + area.height, area.width + 2 * width, width);
  cairo_rectangle (cr, area.x + area.width, area.y - width, width, area.height + width);
  rd_draw_fill (cr, bottom_right);
  cairo_rectangle (cr, area.x - width, area.y - width, area.width + width, width);
  cairo_rectangle (cr, area.x - width, area.y, width, area.height);
  rd_draw_fill (cr, top_left);
}

void
rd_daleks_draw_floor (const RdDaleksCanvas *canvas, gboolean grid)
{
  const GdkRectangle area = { 0, 0, RD_DALEKS_WIDTH * canvas->cell,
                              RD_DALEKS_HEIGHT * canvas->cell };
  cairo_t *cr = canvas->cr;

  draw_bevel (cr, area, 2, SHADOW, HIGHLIGHT);
  draw_bevel (cr, area, 1, 0x000000, FACE);
  gdk_cairo_rectangle (cr, &area);
  rd_draw_fill (cr, 0xffffff);
  if (!grid)
    return;

  /* Lines that crossed within one path would have to be tessellated. */
  for (int x = canvas->cell; x < area.width; x += canvas->cell)
    cairo_rectangle (cr, x, 0, 1, area.height);
  rd_draw_fill (cr, GRID);
  for (int y = canvas->cell; y < area.height; y += canvas->cell)
    cairo_rectangle (cr, 0, y, area.width, 1);
  rd_draw_fill (cr, GRID);
}

static void
add_star (cairo_t *cr, int points, double inner, double outer, double turn)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * points; i++)
    {
      double radius = i % 2 == 0 ? outer : inner;
      double angle = turn + G_PI * i / points;

      cairo_line_to (cr, radius * cos (angle), radius * sin (angle));
    }
  cairo_close_path (cr);
}

static void
draw_arrow (cairo_t *cr, RdDaleksMove move, RdDaleksMark mark, guint32 colour)
{
  RdDaleksSquare step = rd_daleks_square_step ((RdDaleksSquare){ 0, 0 }, move);
  double size = mark == RD_DALEKS_MARK_LEGAL ? 0.62 : 1;

  cairo_translate (cr, step.x * 0.95 * RD_DALEKS_UNITS, step.y * 0.95 * RD_DALEKS_UNITS);
  cairo_rotate (cr, atan2 (step.y, step.x));
  cairo_scale (cr, size, size);
  rd_draw_polygon (cr, 40, 0, 0, 34, 0, 13, -32, 13, -32, -13, 0, -13, 0, -34);
  if (mark == RD_DALEKS_MARK_SUGGESTED)
    {
      rd_draw_set_colour (cr, colour);
      cairo_fill_preserve (cr);
      rd_draw_stroke (cr, 6, RD_DALEKS_INK);
    }
  else
    rd_draw_fill (cr, colour);
}

void
rd_daleks_draw_mark (const RdDaleksCanvas *canvas,
                     RdDaleksSquare square,
                     RdDaleksMove move,
                     RdDaleksMark mark)
{
  static const guint32 colours[] = {
    [RD_DALEKS_MARK_LEGAL] = 0x2f9e50,
    [RD_DALEKS_MARK_POINTED_AT] = 0x0f7a32,
    [RD_DALEKS_MARK_SUGGESTED] = GOLD,
  };
  cairo_t *cr = enter_square (canvas, square);

  if (move == RD_DALEKS_MOVE_SCREWDRIVER)
    rd_draw_rounded_rectangle (cr, -150, -150, 300, 300, 40);
  else if (move == RD_DALEKS_MOVE_TELEPORT)
    add_star (cr, 8, 62, 105, 0);
  else if (move == RD_DALEKS_MOVE_STAY)
    rd_draw_circle (cr, 0, 0, 58);
  else
    draw_arrow (cr, move, mark, colours[mark]);

  if (mark == RD_DALEKS_MARK_SUGGESTED)
    rd_daleks_draw_rod (cr, 12, colours[mark]);
  else
    rd_draw_stroke (cr, mark == RD_DALEKS_MARK_LEGAL ? 5 : 10, colours[mark]);
  cairo_restore (cr);
}

void
rd_daleks_draw_rings (const RdDaleksCanvas *canvas,
                      RdDaleksSquare square,
                      double reach,
                      guint32 colour,
                      double progress)
{
  cairo_t *cr = enter_square (canvas, square);

  for (int ring = 0; ring < 3; ring++)
    {
      double spread = progress * 1.4 - 0.2 * ring;

      if (spread <= 0 || spread >= 1)
        continue;
      rd_draw_circle (cr, 0, 0, (0.3 + spread * (reach - 0.3)) * RD_DALEKS_UNITS);
      rd_draw_set_colour_alpha (cr, colour, 1 - spread * spread);
      cairo_set_line_width (cr, 13 - 3 * ring);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

void
rd_daleks_draw_flash (const RdDaleksCanvas *canvas, RdDaleksSquare square, double progress)
{
  static const guint32 layers[] = { 0xe8431a, 0xffb81f, 0xfffbd9 };
  cairo_t *cr = enter_square (canvas, square);
  double radius = 60 + 45 * sqrt (progress);

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      add_star (cr, 9, radius * 0.55, radius, square.x + square.y + 0.35 * (double) i);
      rd_draw_set_colour_alpha (cr, layers[i], 1 - progress * progress);
      cairo_fill (cr);
      radius *= 0.66;
    }
  cairo_restore (cr);
}

void
rd_daleks_draw_ray (const RdDaleksCanvas *canvas, RdDaleksStep shot, double progress)
{
  cairo_t *cr = enter_square (canvas, shot.to);
  double x = (shot.from.x - shot.to.x) * 0.68 * RD_DALEKS_UNITS;
  double y = (shot.from.y - shot.to.y) * 0.84 * RD_DALEKS_UNITS;

  add_star (cr, 12, 42, 62 + 25 * progress, 2 * progress);
  rd_draw_set_colour_alpha (cr, 0x19c3ff, 0.6 * (1 - progress));
  cairo_fill (cr);
  rd_draw_line (cr, x, y, 0, 0);
  rd_draw_stroke (cr, 22 * (1 - progress), 0x19a3ff);
  rd_draw_line (cr, x, y, 0, 0);
  rd_draw_stroke (cr, 8 * (1 - progress), 0xffffff);
  cairo_restore (cr);
}

/* Lays out @text in bold, @height squares high, and gives its size. */
static PangoLayout *
lay_out (const RdDaleksCanvas *canvas, const char *text, double height, GdkRectangle *area)
{
  PangoLayout *layout = pango_cairo_create_layout (canvas->cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");

  pango_font_description_set_absolute_size (font, height * canvas->cell * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &area->width, &area->height);
  return layout;
}

void
rd_daleks_draw_points (const RdDaleksCanvas *canvas,
                       RdDaleksSquare square,
                       const char *text,
                       double progress)
{
  GdkRectangle area;
  g_autoptr (PangoLayout) layout = lay_out (canvas, text, 0.6, &area);

  cairo_move_to (canvas->cr, (square.x + 0.5) * canvas->cell - area.width / 2.0,
                 (square.y - 0.4 - 0.6 * progress) * canvas->cell);
  rd_draw_set_colour_alpha (canvas->cr, 0x0000aa, 1 - pow (progress, 4));
  pango_cairo_show_layout (canvas->cr, layout);
  cairo_new_path (canvas->cr);
}

void
rd_daleks_draw_plate (const RdDaleksCanvas *canvas, RdDaleksSquare square, const char *text)
{
  const int cell = canvas->cell;
  const int middle = (square.y < RD_DALEKS_HEIGHT / 2 ? 4 : 1) * RD_DALEKS_HEIGHT * cell / 5;
  cairo_t *cr = canvas->cr;
  GdkRectangle area;
  g_autoptr (PangoLayout) layout = lay_out (canvas, text, 1, &area);

  area.width += 2 * cell;
  area.height += cell;
  area.x = (RD_DALEKS_WIDTH * cell - area.width) / 2;
  area.y = middle - area.height / 2;

  draw_bevel (cr, area, 3, 0x000000, 0x000000);
  draw_bevel (cr, area, 2, HIGHLIGHT, SHADOW);
  gdk_cairo_rectangle (cr, &area);
  rd_draw_fill (cr, FACE);
  cairo_move_to (cr, area.x + cell, area.y + cell / 2.0);
  rd_draw_set_colour (cr, 0x000080);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
