/* The Puzzle's drawing. Every edge lies on a whole pixel, so nothing is blurred at any scale. */
#pragma once

#include <gtk/gtk.h>

#define RD_PUZZLE_BLACK 0x000000
#define RD_PUZZLE_WHITE 0xFFFFFF

/* The side of a gadget's box, less the line on each side. */
#define RD_PUZZLE_GADGET_SIDE 17
#define RD_PUZZLE_ICON_SIDE 16

typedef enum
{
  RD_PUZZLE_GADGET_CLOSER,
  RD_PUZZLE_GADGET_FULLER,
  RD_PUZZLE_GADGET_LEFT,
  RD_PUZZLE_GADGET_RIGHT,
  RD_PUZZLE_GADGET_SIZER,
  RD_PUZZLE_GADGET_START,
  RD_PUZZLE_GADGET_END,
  RD_PUZZLE_GADGET_PLAY,
  RD_PUZZLE_GADGET_PAUSE,
} RdPuzzleGadgetKind;

typedef enum
{
  RD_PUZZLE_ICON_NOTE,
  RD_PUZZLE_ICON_QUESTION,
  RD_PUZZLE_ICON_STOP,
  RD_PUZZLE_ICON_CUP,
} RdPuzzleIcon;

/* These two draw at the origin, in the current source and in dots of one unit. */
void rd_puzzle_draw_gadget (cairo_t *cr, RdPuzzleGadgetKind kind);
void rd_puzzle_draw_icon (cairo_t *cr, RdPuzzleIcon icon);

/* Draws a number in bold, centred in @box, in square dots of @dot pixels. */
void rd_puzzle_draw_number (cairo_t *cr, int number, const GdkRectangle *box, int dot);

/* Fills @box with the grey that a monochrome screen makes of alternate dots. */
void rd_puzzle_draw_dither (cairo_t *cr, const GdkRectangle *box, int dot);

/* Fills @box with the pattern of an active title bar. */
void rd_puzzle_draw_stipple (cairo_t *cr, const GdkRectangle *box, int dot);

/* Whitens every other dot of @box, which is how GEM shows what is disabled. */
void rd_puzzle_draw_disabled (cairo_t *cr, const GdkRectangle *box, int dot);

/* The window's icon, a board of 2×2, as a new pixbuf whose side is 32 times @dot. */
GdkPixbuf *rd_puzzle_draw_window_icon (int dot);

/* Draws a line of @thickness just inside @box, in the current source. */
void rd_puzzle_draw_border (cairo_t *cr, const GdkRectangle *box, int thickness);

/* Fills @box with a colour, and leaves black as the source. */
void rd_puzzle_draw_block (cairo_t *cr, const GdkRectangle *box, guint32 rgb);

/* Returns @box made smaller by @margin on every side. */
GdkRectangle rd_puzzle_inset (GdkRectangle box, int margin);
