#include "rd-daleks-effects.h"

#include <math.h>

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

/* Draws the style sheet's box for @style_class round the outside of @area. */
static void
draw_box (const RdDaleksCanvas *canvas, const char *style_class, GdkRectangle area, int margin)
{
  GtkStyleContext *style = gtk_widget_get_style_context (canvas->widget);

  area = (GdkRectangle){ area.x - margin, area.y - margin, area.width + 2 * margin,
                         area.height + 2 * margin };
  gtk_style_context_save (style);
  gtk_style_context_add_class (style, style_class);
  gtk_render_background (style, canvas->cr, area.x, area.y, area.width, area.height);
  gtk_style_context_restore (style);
}

void
rd_daleks_draw_floor (const RdDaleksCanvas *canvas, gboolean grid)
{
  const GdkRectangle area = { 0, 0, RD_DALEKS_WIDTH * canvas->cell,
                              RD_DALEKS_HEIGHT * canvas->cell };
  cairo_t *cr = canvas->cr;

  draw_box (canvas, "floor", area, 2);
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
rd_daleks_draw_killer (const RdDaleksCanvas *canvas, RdDaleksSquare square)
{
  cairo_t *cr = enter_square (canvas, square);

  add_star (cr, 12, 66, 92, 0);
  rd_draw_set_colour (cr, GOLD);
  cairo_fill_preserve (cr);
  rd_draw_stroke (cr, 7, 0xe0202c);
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

/* Draws @text with its middle at (@x, @y), on a plate if @margin is not 0.  The pixel font is sharp
 * only at whole multiples of its size, so it grows with the squares in steps. */
static void
draw_text (const RdDaleksCanvas *canvas, const char *text, double x, double y, int margin)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (canvas->widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  const int zoom = 1 + canvas->cell / (margin > 0 ? 22 : 44);
  GdkRectangle area;

  pango_attr_list_insert (attributes, pango_attr_scale_new (zoom));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &area.width, &area.height);
  area.x = (int) x - area.width / 2;
  area.y = (int) y - area.height / 2;
  if (margin > 0)
    draw_box (canvas, "plate", area, margin);
  cairo_move_to (canvas->cr, area.x, area.y);
  rd_draw_set_colour (canvas->cr, 0x0000aa);
  pango_cairo_show_layout (canvas->cr, layout);
  cairo_new_path (canvas->cr);
}

void
rd_daleks_draw_points (const RdDaleksCanvas *canvas,
                       RdDaleksSquare square,
                       const char *text,
                       double progress)
{
  draw_text (canvas, text, (square.x + 0.5) * canvas->cell,
             (square.y - 0.6 * progress) * canvas->cell, 0);
}

void
rd_daleks_draw_plate (const RdDaleksCanvas *canvas, RdDaleksSquare square, const char *text)
{
  const double row = (square.y < RD_DALEKS_HEIGHT / 2 ? 0.9 : 0.1) * RD_DALEKS_HEIGHT;

  draw_text (canvas, text, RD_DALEKS_WIDTH / 2.0 * canvas->cell, row * canvas->cell, 12);
}
