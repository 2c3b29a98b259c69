#include "rd-hp41-paper.h"

#include <cairo-pdf.h>

#include "rd-draw.h"
#include "rd-hp41-dot-font.h"

#define INK 0x1d2668
#define BLANK_ROWS_ABOVE 2

/* A dot fades towards its right and lower edges, so that a row of them is seen to be dots. */
#define EDGE_DENSITY 0.72

/* In points. The strips are short enough for Letter paper too. */
#define PAGE_WIDTH 595.0
#define PAGE_HEIGHT 842.0
#define PAGE_TOP 48.0
#define DOT_PITCH 0.82
#define STRIPS_ON_PAGE 3
#define LINES_IN_STRIP 76

static void
burn_dot (guint8 *corner, int stride, int pixels)
{
  for (int y = 0; y < pixels; y++)
    for (int x = 0; x < pixels; x++)
      corner[y * stride + x] = (guint8) (G_MAXUINT8 * (y == pixels - 1 ? EDGE_DENSITY : 1) *
                                         (x == pixels - 1 ? EDGE_DENSITY : 1));
}

/* Cairo orders the pixels of a one-bit image as the processor does its bytes. */
static void
set_bit (guint8 *row, gsize column)
{
  row[column / 8] |= G_BYTE_ORDER == G_LITTLE_ENDIAN ? 1 << column % 8 : 0x80 >> column % 8;
}

/* A mask is much quicker to draw than thousands of dots. One of single bits is quicker still to put
 * in a PDF. */
void
rd_hp41_paper_paint_lines (cairo_t *cr, RdHp41Tape *tape, guint first, guint count, int pixels)
{
  if (count == 0)
    return;

  cairo_surface_t *mask = cairo_image_surface_create (
      pixels > 1 ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_A1, RD_HP41_PAPER_COLUMNS * pixels,
      (int) count * RD_HP41_PAPER_LINE_HEIGHT * pixels);
  guint8 *data = cairo_image_surface_get_data (mask);
  int stride = cairo_image_surface_get_stride (mask);

  for (gsize i = 0; i < count; i++)
    {
      const guint8 *dots = rd_hp41_tape_get_line (tape, first + i)->dots;
      gsize top = i * RD_HP41_PAPER_LINE_HEIGHT + BLANK_ROWS_ABOVE;

      for (gsize column = 0; column < RD_HP41_PAPER_COLUMNS; column++)
        for (gsize row = 0; row < RD_HP41_DOT_ROWS; row++)
          if ((dots[column] >> row & 1) && pixels > 1)
            burn_dot (data + ((top + row) * stride + column) * pixels, stride, pixels);
          else if (dots[column] >> row & 1)
            set_bit (data + (top + row) * stride, column);
    }
  cairo_surface_mark_dirty (mask);

  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (mask);

  cairo_pattern_set_filter (pattern, pixels > 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_save (cr);
  cairo_translate (cr, RD_HP41_PAPER_MARGIN, 0);
  cairo_scale (cr, 1.0 / pixels, 1.0 / pixels);
  rd_draw_set_colour (cr, INK);
  cairo_mask (cr, pattern);
  cairo_restore (cr);
  cairo_pattern_destroy (pattern);
  cairo_surface_destroy (mask);
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
rd_hp41_paper_make_pdf (RdHp41Tape *tape)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append_bytes, bytes, PAGE_WIDTH, PAGE_HEIGHT);
  cairo_t *cr = cairo_create (surface);
  double width = RD_HP41_PAPER_WIDTH * DOT_PITCH;
  double gap = (PAGE_WIDTH - STRIPS_ON_PAGE * width) / (STRIPS_ON_PAGE + 1);

  for (guint first = 0; first < rd_hp41_tape_get_n_lines (tape); first += LINES_IN_STRIP)
    {
      guint place = first / LINES_IN_STRIP % STRIPS_ON_PAGE;
      guint count = MIN (LINES_IN_STRIP, rd_hp41_tape_get_n_lines (tape) - first);

      if (place == 0 && first > 0)
        cairo_show_page (cr);
      cairo_save (cr);
      cairo_translate (cr, gap + place * (width + gap), PAGE_TOP);
      cairo_scale (cr, DOT_PITCH, DOT_PITCH);
      cairo_rectangle (cr, 0, -RD_HP41_PAPER_MARGIN, RD_HP41_PAPER_WIDTH,
                       count * RD_HP41_PAPER_LINE_HEIGHT + 2 * RD_HP41_PAPER_MARGIN);
      rd_draw_stroke (cr, 0.4, 0xb0b0b0);
      rd_hp41_paper_paint_lines (cr, tape, first, count, 1);
      cairo_restore (cr);
    }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}
