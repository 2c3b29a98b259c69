#include "rd-hp41-cap-art.h"

#include "rd-hp41-legend.h"
#include "rd-hp41-paint.h"

#define TOP_FACE_SHARE 0.6
#define TRAVEL 1.8
#define MARGIN 4.0
#define RADIUS 2.4
#define LEGEND_COLOUR 0xf4f3ee
#define STICKER_COLOUR 0xe9e4d2
#define LETTER_COLOUR 0x86c3ec

/* Light falls from above: each face is given from its top to its bottom. */
typedef struct
{
  guint32 edge;
  guint32 top[2];
  guint32 front[2];
} Plastic;

static const Plastic black_plastic = { 0x6a6a6a, { 0x343434, 0x3f3f3f }, { 0x2e2e2e, 0x222222 } };
static const Plastic gold_plastic = { 0xffe2a0, { 0xf6ad2a, 0xffc043 }, { 0xdb9820, 0xb87a14 } };

/* Paints @text as large as @height allows and as wide as @room allows. */
static void
paint_fitted (cairo_t *cr, const char *text, double height, double room, double x, double y)
{
  RdHp41LegendStyle style = { height, 1, 0.16 };
  double width = rd_hp41_legend_measure (text, &style);

  if (width > room)
    style.stretch = room / width;
  rd_hp41_legend_paint (cr, text, &style, x, y);
}

static void
paint_shadow (cairo_t *cr, const cairo_rectangle_t *area, gboolean sunk)
{
  cairo_rectangle_t well = rd_hp41_paint_grow (area, 0.9);

  for (int step = sunk ? 1 : 3; step > 0; step--)
    {
      cairo_rectangle_t shadow = rd_hp41_paint_grow (&well, step * 0.35);

      shadow.y += step * 0.6;
      rd_hp41_paint_outline (cr, &shadow, RADIUS + 1, RADIUS + 1 + step * 0.5);
      rd_draw_set_colour_alpha (cr, 0x000000, 0.2);
      cairo_fill (cr);
    }
  rd_hp41_paint_slab (cr, &well, RADIUS + 0.8, 0x050505, 0x050505);
}

static void
paint_key_legends (const RdHp41Cap *cap,
                   cairo_t *cr,
                   const cairo_rectangle_t *top,
                   const cairo_rectangle_t *front)
{
  gboolean single = g_utf8_strlen (cap->legend, -1) == 1;
  gboolean italic = strchr (cap->legend, 'x') != NULL;
  double height = cap->kind == RD_HP41_CAP_NUMBER ? 9.6 : 8.0;
  double middle = top->x + top->width / 2;

  if (single && cap->kind == RD_HP41_CAP_NUMBER)
    height = g_ascii_isdigit (cap->legend[0]) ? 10.6 : 12.5;
  else if (italic)
    height = 9.0;

  rd_draw_set_colour (cr, LEGEND_COLOUR);
  paint_fitted (cr, cap->legend, height, top->width - 6.5, middle, top->y + top->height / 2 + 0.1);
  rd_draw_set_colour (cr, LETTER_COLOUR);
  paint_fitted (cr, cap->letter, 6.2, front->width - 8, middle, front->y + front->height / 2 - 0.1);
}

static void
paint_key (const RdHp41Cap *cap, cairo_t *cr, gboolean sunk, const char *assigned)
{
  const Plastic *plastic = cap->kind == RD_HP41_CAP_GOLD ? &gold_plastic : &black_plastic;
  cairo_rectangle_t body = cap->area;
  cairo_rectangle_t top;
  cairo_rectangle_t front;

  paint_shadow (cr, &body, sunk);

  /* The key is hinged at its front edge, so the top face comes forward as it goes down. */
  if (sunk)
    {
      body.y += TRAVEL;
      body.height -= TRAVEL;
    }
  top = body;
  top.height = cap->area.height * TOP_FACE_SHARE;
  front = body;
  front.y += top.height;
  front.height -= top.height;

  rd_hp41_paint_outline (cr, &body, RADIUS, RADIUS * 0.7);
  rd_hp41_paint_set_shading (cr, &front, plastic->front[0], plastic->front[1]);
  cairo_fill (cr);

  rd_hp41_paint_outline (cr, &top, RADIUS, 1.2);
  rd_draw_set_colour_alpha (cr, plastic->edge, sunk ? 0.45 : 0.85);
  cairo_fill (cr);
  top = (cairo_rectangle_t){ top.x + 0.3, top.y + 0.7, top.width - 0.6, top.height - 1.2 };
  rd_hp41_paint_outline (cr, &top, RADIUS - 0.2, 1.2);
  rd_hp41_paint_set_shading (cr, &top, plastic->top[0], plastic->top[1]);
  cairo_fill (cr);

  paint_key_legends (cap, cr, &top, &front);
  if (assigned != NULL)
    {
      cairo_rectangle_t sticker = rd_hp41_paint_grow (&top, -0.6);

      rd_hp41_paint_sticker (cr, &sticker, STICKER_COLOUR, assigned);
    }
}

/* Half of a rocker, which is square where it meets the other half. */
static void
paint_rocker (const RdHp41Cap *cap, cairo_t *cr, gboolean sunk)
{
  cairo_rectangle_t whole = cap->area;
  cairo_rectangle_t face;

  whole.width *= 2;
  if (cap->kind == RD_HP41_CAP_ROCKER_RIGHT)
    whole.x -= cap->area.width;
  face = (cairo_rectangle_t){ whole.x + 0.3, whole.y + 0.7, whole.width - 0.6, whole.height - 2.4 };
  if (sunk)
    face.y += TRAVEL / 2;

  cairo_save (cr);
  cairo_rectangle (cr, cap->area.x + (cap->kind == RD_HP41_CAP_ROCKER_LEFT ? -0.25 : 0.25), whole.y,
                   cap->area.width, whole.height);
  cairo_clip (cr);
  if (!sunk)
    rd_hp41_paint_slab (cr, &whole, RADIUS, black_plastic.edge, 0x1a1a1a);
  rd_hp41_paint_slab (cr, &face, RADIUS - 0.2, black_plastic.top[1], black_plastic.front[0]);
  cairo_restore (cr);

  rd_draw_set_colour (cr, LEGEND_COLOUR);
  paint_fitted (cr, cap->legend, 6.2, cap->area.width - 7, cap->area.x + cap->area.width / 2,
                face.y + face.height / 2 + 0.2);
}

static gboolean
is_rocker (const RdHp41Cap *cap)
{
  return cap->kind == RD_HP41_CAP_ROCKER_LEFT || cap->kind == RD_HP41_CAP_ROCKER_RIGHT;
}

cairo_rectangle_t
rd_hp41_cap_get_extents (const RdHp41Cap *cap)
{
  /* The halves of a rocker touch, and must not take each other's clicks. */
  return rd_hp41_paint_grow (&cap->area, is_rocker (cap) ? 0 : MARGIN);
}

void
rd_hp41_cap_paint (const RdHp41Cap *cap, cairo_t *cr, RdHp41CapState state, const char *assigned)
{
  gboolean sunk = (state & RD_HP41_CAP_SUNK) != 0;

  if (is_rocker (cap))
    paint_rocker (cap, cr, sunk);
  else
    paint_key (cap, cr, sunk, assigned);

  if (state & (RD_HP41_CAP_SUNK | RD_HP41_CAP_HOVERED))
    {
      rd_hp41_paint_outline (cr, &cap->area, RADIUS, RADIUS);
      rd_draw_set_colour_alpha (cr, sunk ? 0x000000 : 0xffffff, sunk ? 0.26 : 0.06);
      cairo_fill (cr);
    }
  if (state & RD_HP41_CAP_FOCUSED)
    {
      cairo_rectangle_t focus = rd_hp41_paint_grow (&cap->area, is_rocker (cap) ? -2 : 0);

      rd_hp41_paint_focus (cr, &focus, RADIUS);
    }
}
