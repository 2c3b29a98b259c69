/* The printer's thermal paper. Distances are in dots. */

#pragma once

#include <cairo.h>

#include "rd-hp41-tape.h"

#define RD_HP41_PAPER_MARGIN 12
#define RD_HP41_PAPER_WIDTH (RD_HP41_PAPER_COLUMNS + 2 * RD_HP41_PAPER_MARGIN)
#define RD_HP41_PAPER_LINE_HEIGHT 11

/* Paints @count lines of @tape from @first on, with the paper's left edge and the top of the first
 * at the origin. The dots are formed for a grid of @pixels to a dot. */
void
rd_hp41_paper_paint_lines (cairo_t *cr, RdHp41Tape *tape, guint first, guint count, int pixels);

/* Returns a PDF of @tape at its true size, cut into strips that lie side by side on A4 pages. */
GBytes *rd_hp41_paper_make_pdf (RdHp41Tape *tape);
