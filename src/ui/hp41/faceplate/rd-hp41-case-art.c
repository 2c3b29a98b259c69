#include "rd-hp41-case-art.h"

#include "rd-hp41-legend.h"
#include "rd-hp41-paint.h"

#define CASE_RADIUS 13.0
#define SHIFTED_RISE 6.6
#define STICKER_WIDTH 41.0
#define STICKER_HEIGHT 10.4

#define ICON_SIZE 64

#define LABEL_SIZE 8.4
#define LABEL_ROOM 46.0
#define LABEL_BASELINE 105.0

static const cairo_rectangle_t gold_frame = { 8, 92, 254, 394 };
static const cairo_rectangle_t model_plate = { 8, 493, 254, 15 };

/* A hollow in the case, whose lower lip catches the light. */
static void
paint_recess (cairo_t *cr, const cairo_rectangle_t *area, double radius)
{
  cairo_rectangle_t lip = *area;

  lip.y += 0.7;
  rd_hp41_paint_slab (cr, &lip, radius, 0x3c3c3e, 0x3c3c3e);
  rd_hp41_paint_slab (cr, area, radius, 0x060606, 0x060606);
}

static void
paint_shell (cairo_t *cr)
{
  /* From the outside in: a dark outline, the rounded edge in the light, and the flat face. */
  static const struct
  {
    double inset;
    guint32 top;
    guint32 bottom;
  } rings[] = {
    { 0.0, 0x0a0a0a, 0x000000 }, { 0.7, 0x58585b, 0x1f1f20 }, { 1.5, 0x3e3e41, 0x1a1a1b },
    { 2.6, 0x323234, 0x171718 }, { 4.0, 0x2a2a2c, 0x161617 },
  };
  cairo_rectangle_t bezel = rd_hp41_paint_grow (&rd_hp41_layout_lcd, 2.6);

  for (gsize i = 0; i < G_N_ELEMENTS (rings); i++)
    {
      cairo_rectangle_t ring = rd_hp41_paint_grow (&rd_hp41_layout_case, -rings[i].inset);
      cairo_rectangle_t hole = rd_hp41_paint_grow (&ring, -CASE_RADIUS);

      /* Shading is slow, so what the next ring will cover is left out. */
      if (i + 1 < G_N_ELEMENTS (rings))
        cairo_rectangle (cr, hole.x + hole.width, hole.y, -hole.width, hole.height);
      rd_hp41_paint_slab (cr, &ring, CASE_RADIUS - rings[i].inset, rings[i].top, rings[i].bottom);
    }
  paint_recess (cr, &bezel, 4.5);
}

static void
paint_keyboard_plate (cairo_t *cr)
{
  cairo_rectangle_t plate = rd_hp41_paint_grow (&gold_frame, 1.8);

  paint_recess (cr, &plate, 5.4);
  rd_hp41_paint_slab (cr, &gold_frame, 4, 0x19191a, 0x19191a);
  rd_hp41_paint_outline (cr, &gold_frame, 4, 4);
  rd_hp41_paint_set_shading (cr, &gold_frame, 0xe3bb66, 0xa67f34);
  cairo_set_line_width (cr, 0.9);
  cairo_stroke (cr);

  for (gsize i = 0; i < RD_HP41_N_KEYS; i++)
    if (rd_hp41_layout_caps[i].kind == RD_HP41_CAP_ROCKER_LEFT)
      {
        cairo_rectangle_t well = rd_hp41_paint_grow (&rd_hp41_layout_caps[i].area, 1.2);

        well.width += rd_hp41_layout_caps[i + 1].area.width;
        paint_recess (cr, &well, 3.4);
      }
}

static void
paint_model_plate (cairo_t *cr, const char *name)
{
  static const RdHp41LegendStyle maker = { 6.0, 1.15, 1.15 };
  static const RdHp41LegendStyle model = { 7.4, 1.1, 0.26 };
  double y = model_plate.y + model_plate.height / 2;

  paint_recess (cr, &model_plate, 2.5);
  rd_draw_set_colour (cr, 0xc9c9c4);
  rd_hp41_legend_paint (cr, "RETRODESK", &maker,
                        24 + rd_hp41_legend_measure ("RETRODESK", &maker) / 2, y);
  rd_draw_set_colour (cr, 0xe3bb66);
  rd_hp41_legend_paint (cr, name, &model, 247 - rd_hp41_legend_measure (name, &model) / 2, y);
}

static void
paint_overlay (cairo_t *cr, const char *const *labels)
{
  cairo_rectangle_t card = rd_hp41_paint_grow (&rd_hp41_layout_overlay, -0.5);

  rd_hp41_paint_slab (cr, &rd_hp41_layout_overlay, 3.5, 0x5d8fa6, 0x0a1a22);
  rd_hp41_paint_slab (cr, &card, 3, 0x1f5068, 0x163a4c);
  rd_draw_set_colour (cr, 0xffffff);
  for (gsize i = 0; i < RD_HP41_OVERLAY_N_LABELS; i++)
    {
      const cairo_rectangle_t *key = &rd_hp41_layout_caps[RD_HP41_KEY_SIGMA + i].area;

      rd_hp41_paint_label (cr, labels[i], LABEL_SIZE, LABEL_ROOM, key->x + key->width / 2,
                           LABEL_BASELINE);
    }
}

static void
paint_shifted_legends (cairo_t *cr, char *const *assigned)
{
  for (gsize i = 0; i < RD_HP41_N_KEYS; i++)
    {
      const RdHp41Cap *cap = &rd_hp41_layout_caps[i];
      gboolean italic = g_unichar_islower (g_utf8_get_char (cap->shifted));
      RdHp41LegendStyle style = { italic ? 8.0 : 6.8, 1, 0.17 };
      double x = cap->area.x + cap->area.width / 2;
      double y = cap->area.y - SHIFTED_RISE;

      rd_draw_set_colour (cr, RD_HP41_GOLD);
      if (assigned[i] != NULL)
        rd_hp41_paint_sticker (cr,
                               &(cairo_rectangle_t){ x - STICKER_WIDTH / 2,
                                                     y - STICKER_HEIGHT / 2 - 0.6, STICKER_WIDTH,
                                                     STICKER_HEIGHT },
                               RD_HP41_GOLD, assigned[i]);
      else
        rd_hp41_legend_paint (cr, cap->shifted, &style, x, y - (italic ? 0.8 : 0));
    }
}

void
rd_hp41_case_paint (cairo_t *cr, const RdHp41CaseLegends *legends)
{
  double left;
  double top;
  double right;
  double bottom;

  paint_shell (cr);

  /* Most redrawing is of the display alone. */
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  if (bottom < rd_hp41_layout_caps[RD_HP41_KEY_ON].area.y - 2)
    return;

  paint_keyboard_plate (cr);
  paint_model_plate (cr, legends->model);
  paint_shifted_legends (cr, legends->assigned);
  /* Like a real card, it hides the gold legends of the keys that it relabels. */
  if (legends->overlay != NULL)
    paint_overlay (cr, (const char *const *) legends->overlay);
}

static void
draw_icon (cairo_t *cr)
{
  rd_hp41_paint_slab (cr, &(cairo_rectangle_t){ 11, 1, 42, 62 }, 5, 0x77777a, 0x3c3c3e);
  rd_hp41_paint_slab (cr, &(cairo_rectangle_t){ 12, 2, 40, 60 }, 4, 0x2a2a2c, 0x161617);
  rd_hp41_paint_slab (cr, &(cairo_rectangle_t){ 15, 5, 34, 13 }, 1.5, 0xa9b2a0, 0xb9c2b0);
  rd_draw_set_colour (cr, 0x161c14);
  rd_hp41_legend_paint (cr, "41", &(RdHp41LegendStyle){ 9, 1.3, 0.3 }, 32, 11.5);
  rd_hp41_paint_outline (cr, &(cairo_rectangle_t){ 14.5, 21.5, 35, 38 }, 2, 2);
  rd_draw_stroke (cr, 1, 0xe3bb66);
  for (int row = 0; row < 4; row++)
    for (int column = 0; column < 4; column++)
      {
        cairo_rectangle (cr, 17 + 8 * column, 24 + 9 * row, 6, 6);
        rd_draw_fill (cr, row == 1 && column == 0 ? RD_HP41_GOLD : 0x8c8c8c);
      }
}

GdkPixbuf *
rd_hp41_case_make_icon (void)
{
  return rd_draw_icon (ICON_SIZE, ICON_SIZE, draw_icon);
}
