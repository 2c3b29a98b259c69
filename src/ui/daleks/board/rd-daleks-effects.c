#include "rd-daleks-effects.h"

#define BLACK 0x000000
#define WHITE 0xffffff
#define SILVER 0xcccccc
#define YELLOW 0xffff00
#define NAVY 0x000080

#define FLOOR_FRAME 2
#define N_WAVES 3
/* How far each wave is behind the one before, as a part of the way. */
#define WAVE_LAG 0.3

void
rd_daleks_draw_floor (const RdDaleksCanvas *canvas, gboolean grid)
{
  const int width = RD_DALEKS_WIDTH * canvas->cell;
  const int height = RD_DALEKS_HEIGHT * canvas->cell;
  GtkStyleContext *style = gtk_widget_get_style_context (canvas->widget);
  cairo_t *cr = canvas->cr;

  gtk_style_context_save (style);
  gtk_style_context_add_class (style, "floor");
  gtk_render_background (style, cr, -FLOOR_FRAME, -FLOOR_FRAME, width + 2 * FLOOR_FRAME,
                         height + 2 * FLOOR_FRAME);
  gtk_style_context_restore (style);
  if (!grid)
    return;

  /* Lines that crossed within one path would have to be tessellated. */
  for (int x = canvas->cell; x < width; x += canvas->cell)
    cairo_rectangle (cr, x, 0, 1, height);
  rd_draw_fill (cr, SILVER);
  for (int y = canvas->cell; y < height; y += canvas->cell)
    cairo_rectangle (cr, 0, y, width, 1);
  rd_draw_fill (cr, SILVER);
}

void
rd_daleks_draw_sprite (const RdDaleksCanvas *canvas, RdDaleksSprite sprite, RdDaleksSquare square)
{
  rd_daleks_sprites_stamp (canvas->sprites, canvas->cr, sprite, square.x * canvas->cell,
                           square.y * canvas->cell);
}

void
rd_daleks_draw_fading (const RdDaleksCanvas *canvas,
                       RdDaleksSprite sprite,
                       RdDaleksSquare square,
                       double part)
{
  /* Of each four lines, these are the parts at which they appear. */
  static const double thresholds[] = { 0.1, 0.6, 0.35, 0.85 };
  const int zoom = canvas->sprites->zoom;

  cairo_save (canvas->cr);
  for (int y = 0; y < canvas->cell; y += zoom)
    if (part > thresholds[y / zoom % G_N_ELEMENTS (thresholds)])
      gdk_cairo_rectangle (canvas->cr,
                           &(GdkRectangle){ square.x * canvas->cell, square.y * canvas->cell + y,
                                            canvas->cell, zoom });
  cairo_clip (canvas->cr);
  rd_daleks_draw_sprite (canvas, sprite, square);
  cairo_restore (canvas->cr);
}

/* Draws a frame whose middle line is @gap pixels outside @square, and which is @width pixels of the
 * bitmaps wide each way from there. */
static void
draw_frame (const RdDaleksCanvas *canvas, RdDaleksSquare square, int gap, int width, guint32 colour)
{
  const int side = canvas->cell + 2 * gap;

  gdk_cairo_rectangle (canvas->cr, &(GdkRectangle){ square.x * canvas->cell - gap,
                                                    square.y * canvas->cell - gap, side, side });
  rd_draw_set_colour (canvas->cr, colour);
  cairo_set_line_width (canvas->cr, 2 * width * canvas->sprites->zoom);
  cairo_stroke (canvas->cr);
}

void
rd_daleks_draw_mark (const RdDaleksCanvas *canvas,
                     RdDaleksSquare square,
                     RdDaleksMove move,
                     RdDaleksMark mark)
{
  if (move == RD_DALEKS_MOVE_SCREWDRIVER)
    {
      draw_frame (canvas, square, canvas->cell, 2, BLACK);
      draw_frame (canvas, square, canvas->cell, 1, YELLOW);
    }
  else if (move == RD_DALEKS_MOVE_TELEPORT)
    for (RdDaleksMove way = RD_DALEKS_FIRST_STEP; way <= RD_DALEKS_LAST_STEP; way++)
      rd_daleks_draw_sprite (canvas, RD_DALEKS_SPRITE_SPARK, rd_daleks_square_step (square, way));
  else
    rd_daleks_draw_sprite (canvas, mark + move, rd_daleks_square_step (square, move));
}

void
rd_daleks_draw_waves (
    const RdDaleksCanvas *canvas, RdDaleksSquare square, int reach, guint32 colour, double progress)
{
  for (int wave = 0; wave < N_WAVES; wave++)
    {
      const double spread = progress * (1 + WAVE_LAG * (N_WAVES - 1)) - WAVE_LAG * wave;

      if (spread > 0 && spread < 1)
        draw_frame (canvas, square, (int) (spread * reach * canvas->cell), 1, colour);
    }
}

/* Letters @text with its middle at @middle, @zoom times as large as the widget's font and edged in
 * @edge.  The pixel font is sharp only at whole multiples of its size. */
static void
draw_text (const RdDaleksCanvas *canvas,
           const char *text,
           GdkPoint middle,
           int zoom,
           guint32 colour,
           guint32 edge)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (canvas->widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  /* The edge is the text at each neighbouring pixel; the last is the text itself. */
  static const GdkPoint offsets[] = { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 0 }, { 1, 0 },
                                      { -1, 1 },  { 0, 1 },  { 1, 1 },  { 0, 0 } };
  int width;
  int height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (zoom));
  pango_attr_list_insert (attributes, pango_attr_letter_spacing_new (2 * (zoom / 2) * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);
  for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      const int x = middle.x - width / 2 + zoom * offsets[i].x;
      const int y = middle.y - height / 2 + zoom * offsets[i].y;

      cairo_move_to (canvas->cr, x, y);
      rd_draw_set_colour (canvas->cr, i + 1 < G_N_ELEMENTS (offsets) ? edge : colour);
      pango_cairo_show_layout (canvas->cr, layout);
    }
  cairo_new_path (canvas->cr);
}

void
rd_daleks_draw_points (const RdDaleksCanvas *canvas,
                       RdDaleksSquare square,
                       const char *text,
                       double progress)
{
  const GdkPoint middle = { square.x * canvas->cell + canvas->cell / 2,
                            (int) ((square.y + 0.2 - 0.6 * progress) * canvas->cell) };

  draw_text (canvas, text, middle, canvas->sprites->zoom, NAVY, WHITE);
}

void
rd_daleks_draw_headline (const RdDaleksCanvas *canvas,
                         RdDaleksSquare square,
                         const char *text,
                         guint32 colour)
{
  const int row = square.y < RD_DALEKS_HEIGHT / 2 ? RD_DALEKS_HEIGHT - 3 : 3;
  const GdkPoint middle = { RD_DALEKS_WIDTH * canvas->cell / 2, row * canvas->cell };

  draw_text (canvas, text, middle, canvas->cell / 8, colour, BLACK);
}
