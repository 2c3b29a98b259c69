/* GEM's drawing. Every edge lies on a whole pixel, so nothing is blurred at any scale. */
#pragma once

#include <gtk/gtk.h>

#define RD_GEM_BLACK 0x000000
#define RD_GEM_WHITE 0xFFFFFF

/* The side of a gadget's box, less the line on each side. */
#define RD_GEM_GADGET_SIDE 17
#define RD_GEM_ICON_SIDE 16
#define RD_GEM_PUZZLE_SIDE 32

typedef enum
{
  RD_GEM_GADGET_CLOSER,
  RD_GEM_GADGET_FULLER,
  RD_GEM_GADGET_LEFT,
  RD_GEM_GADGET_RIGHT,
  RD_GEM_GADGET_SIZER,
  RD_GEM_GADGET_START,
  RD_GEM_GADGET_END,
  RD_GEM_GADGET_PLAY,
  RD_GEM_GADGET_PAUSE,
} RdGemGadgetKind;

typedef enum
{
  RD_GEM_ICON_NOTE,
  RD_GEM_ICON_QUESTION,
  RD_GEM_ICON_CUP,
} RdGemIcon;

/* These two draw at the origin, in the current source and in dots of one unit. */
void rd_gem_draw_gadget (cairo_t *cr, RdGemGadgetKind kind);
void rd_gem_draw_icon (cairo_t *cr, RdGemIcon icon);

/* Draws the program's icon, a board of 2×2, at the origin. */
void rd_gem_draw_puzzle (cairo_t *cr);

/* Draws a number in bold, centred in @box, in square dots of @dot pixels. */
void rd_gem_draw_number (cairo_t *cr, int number, const GdkRectangle *box, int dot);

/* Fills @box with the grey that a monochrome screen makes of alternate dots. */
void rd_gem_draw_dither (cairo_t *cr, const GdkRectangle *box, int dot);

/* Fills @box with the pattern of an active title bar. */
void rd_gem_draw_stipple (cairo_t *cr, const GdkRectangle *box, int dot);

/* Whitens every other dot of @box, which is how GEM shows what is disabled. */
void rd_gem_draw_disabled (cairo_t *cr, const GdkRectangle *box, int dot);

/* Draws a line of @thickness just inside @box, in the current source. */
void rd_gem_draw_border (cairo_t *cr, const GdkRectangle *box, int thickness);

/* Fills @box with a colour, and leaves black as the source. */
void rd_gem_draw_block (cairo_t *cr, const GdkRectangle *box, guint32 rgb);

/* Returns @box made smaller by @margin on every side. */
GdkRectangle rd_gem_inset (GdkRectangle box, int margin);
