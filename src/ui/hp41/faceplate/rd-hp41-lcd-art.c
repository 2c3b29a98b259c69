#include "rd-hp41-lcd-art.h"

#include "rd-hp41-layout.h"
#include "rd-hp41-legend.h"
#include "rd-hp41-paint.h"
#include "rd-hp41-segments.h"

#define INK 0x161c14
#define UNLIT_ALPHA 0.05
#define SHADOW_ALPHA 0.12

#define FIRST_CELL_X 16.0
#define CELL_TOP 15.5
#define CELL_PITCH 20.0
#define LEAN 0.0875 /* the tangent of 5° */
#define ANNUNCIATOR_Y 48.2

typedef struct
{
  int n_points;
  double points[6][2];
} Bar;

/* Segments a to n of an upright cell 13.6 wide and 22 high. */
/* clang-format off */
static const Bar bars[RD_HP41_N_BARS] = {
  /* The ring, clockwise from the top. */
  { 4, { { 0.5, 0 }, { 13.1, 0 }, { 11.1, 2 }, { 2.5, 2 } } },
  { 5, { { 13.6, 0.3 }, { 13.6, 10.2 }, { 13, 10.75 }, { 11.6, 9.6 }, { 11.6, 2.3 } } },
  { 5, { { 13.6, 21.7 }, { 11.6, 19.7 }, { 11.6, 12.4 }, { 13, 11.25 }, { 13.6, 11.8 } } },
  { 4, { { 0.5, 22 }, { 2.5, 20 }, { 11.1, 20 }, { 13.1, 22 } } },
  { 5, { { 0, 21.7 }, { 0, 11.8 }, { 0.6, 11.25 }, { 2, 12.4 }, { 2, 19.7 } } },
  { 5, { { 0, 0.3 }, { 2, 2.3 }, { 2, 9.6 }, { 0.6, 10.75 }, { 0, 10.2 } } },
  /* The cross: left, right, upper, lower. */
  { 6, { { 1.1, 11 }, { 2.3, 10.05 }, { 5.7, 10.05 }, { 6.6, 11 }, { 5.7, 11.95 }, { 2.3, 11.95 } } },
  { 6, { { 7, 11 }, { 7.9, 10.05 }, { 11.3, 10.05 }, { 12.5, 11 }, { 11.3, 11.95 }, { 7.9, 11.95 } } },
  { 5, { { 5.85, 2.4 }, { 7.75, 2.4 }, { 7.75, 7.6 }, { 6.8, 10.6 }, { 5.85, 7.6 } } },
  { 5, { { 5.85, 19.6 }, { 5.85, 14.4 }, { 6.8, 11.4 }, { 7.75, 14.4 }, { 7.75, 19.6 } } },
  /* The diagonals: upper right, upper left, lower right, lower left. */
  { 6, { { 11.25, 2.4 }, { 11.25, 4.6 }, { 8.4, 9.7 }, { 7.5, 9.7 }, { 8.1, 7 }, { 10.4, 2.4 } } },
  { 6, { { 2.35, 2.4 }, { 3.2, 2.4 }, { 5.5, 7 }, { 6.1, 9.7 }, { 5.2, 9.7 }, { 2.35, 4.6 } } },
  { 6, { { 11.25, 19.6 }, { 10.4, 19.6 }, { 8.1, 15 }, { 7.5, 12.3 }, { 8.4, 12.3 }, { 11.25, 17.4 } } },
  { 6, { { 2.35, 19.6 }, { 2.35, 17.4 }, { 5.2, 12.3 }, { 6.1, 12.3 }, { 5.5, 15 }, { 3.2, 19.6 } } },
};
/* clang-format on */

static const struct
{
  const char *text;
  double x;
  RdHp41Annunciators lit_by;
} annunciators[] = {
  { "BAT", 15, 0 },
  { "USER", 38, RD_HP41_ANNUNCIATOR_USER },
  { "G", 69, RD_HP41_ANNUNCIATOR_GRAD },
  { "RAD", 74.9, RD_HP41_ANNUNCIATOR_GRAD | RD_HP41_ANNUNCIATOR_RAD },
  { "SHIFT", 100, RD_HP41_ANNUNCIATOR_SHIFT },
  { "0", 134, RD_HP41_ANNUNCIATOR_FLAG_0 },
  { "1", 144, RD_HP41_ANNUNCIATOR_FLAG_1 },
  { "2", 152.5, RD_HP41_ANNUNCIATOR_FLAG_2 },
  { "3", 161.5, RD_HP41_ANNUNCIATOR_FLAG_3 },
  { "4", 170.5, RD_HP41_ANNUNCIATOR_FLAG_4 },
  { "PRGM", 189, RD_HP41_ANNUNCIATOR_PRGM },
  { "ALPHA", 225, RD_HP41_ANNUNCIATOR_ALPHA },
};

static void
add_cell (cairo_t *cr, RdHp41Segments segments)
{
  for (int i = 0; i < RD_HP41_N_BARS; i++)
    if (segments & (1U << i))
      {
        cairo_new_sub_path (cr);
        for (int p = 0; p < bars[i].n_points; p++)
          cairo_line_to (cr, bars[i].points[p][0], bars[i].points[p][1]);
        cairo_close_path (cr);
      }
  if (segments & RD_HP41_SEGMENT_DOT)
    rd_hp41_paint_outline (cr, &(cairo_rectangle_t){ 15.4, 19.3, 2.8, 2.8 }, 1, 1);
  if (segments & RD_HP41_SEGMENT_UPPER_DOT)
    rd_hp41_paint_outline (cr, &(cairo_rectangle_t){ 15.4, 9.6, 2.8, 2.8 }, 1, 1);
  if (segments & RD_HP41_SEGMENT_COMMA_TAIL)
    {
      cairo_move_to (cr, 16.2, 22.4);
      cairo_line_to (cr, 18.2, 22);
      cairo_curve_to (cr, 18, 24, 16.6, 25.6, 14.4, 26.2);
      cairo_close_path (cr);
    }
}

/* Fills the segments of @cells, or every segment if it is NULL, moved down and right by @offset. */
static void
paint_cells (cairo_t *cr, const RdHp41Segments *cells, double offset, double alpha)
{
  rd_draw_set_colour_alpha (cr, INK, alpha);
  for (int i = 0; i < RD_HP41_DISPLAY_WIDTH; i++)
    {
      cairo_matrix_t lean = {
        1, 0, -LEAN, 1, FIRST_CELL_X + 1.5 + i * CELL_PITCH + offset, CELL_TOP + offset
      };

      cairo_save (cr);
      cairo_transform (cr, &lean);
      add_cell (cr, cells != NULL ? cells[i] : G_MAXUINT32);
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

/* Paints those that are @lit, or all if it is NULL. */
static void
paint_annunciators (cairo_t *cr, const RdHp41Annunciators *lit, double alpha)
{
  static const RdHp41LegendStyle style = { 5.6, 1.05, 0.15 };

  for (gsize i = 0; i < G_N_ELEMENTS (annunciators); i++)
    {
      const char *text = annunciators[i].text;

      if (lit != NULL && !(*lit & annunciators[i].lit_by))
        continue;
      rd_draw_set_colour_alpha (cr, INK, alpha);
      rd_hp41_legend_paint (cr, text, &style,
                            annunciators[i].x + rd_hp41_legend_measure (text, &style) / 2,
                            ANNUNCIATOR_Y);
    }
}

static void
paint_glass (cairo_t *cr)
{
  cairo_rectangle_t lit = rd_hp41_layout_lcd;

  /* The bezel shades the top and left of the glass, more faintly with each step inwards. */
  static const guint32 shades[] = { 0x646a5f, 0x7f8779, 0x929b8b, 0x9ea796 };

  for (gsize i = 0; i < G_N_ELEMENTS (shades); i++)
    {
      rd_hp41_paint_slab (cr, &lit, 2.4, shades[i], shades[i]);
      lit = (cairo_rectangle_t){ lit.x + 0.4, lit.y + 0.7, lit.width - 0.55, lit.height - 0.7 };
    }
  rd_hp41_paint_slab (cr, &lit, 2.4, 0xa7b09f, 0xb7c0af);
}

void
rd_hp41_lcd_paint_blank (cairo_t *cr)
{
  paint_glass (cr);
  paint_cells (cr, NULL, 0, UNLIT_ALPHA);
  paint_annunciators (cr, NULL, UNLIT_ALPHA);
}

void
rd_hp41_lcd_paint (cairo_t *cr, const RdHp41Frame *frame)
{
  RdHp41Segments cells[RD_HP41_DISPLAY_WIDTH] = { 0 };

  for (guint i = 0; i < RD_HP41_DISPLAY_WIDTH && frame->first + i < frame->text.n_cells; i++)
    cells[i] = rd_hp41_segments_from_cell (frame->text.cells[frame->first + i]);

  /* The segments float above the reflector, and cast a faint shadow on it. */
  paint_cells (cr, cells, 0.8, SHADOW_ALPHA);
  paint_cells (cr, cells, 0, 1);
  paint_annunciators (cr, &frame->annunciators, 1);
}
