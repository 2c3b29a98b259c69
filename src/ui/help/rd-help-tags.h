/* How each look sets a page: the text tags for its headings, lists, tables and styles. */
#pragma once

#include "rd-look.h"

/* In pixels: round the page, and inside a table's cell or a listing. */
#define RD_HELP_MARGIN 28
#define RD_HELP_CELL_PADDING 10

/* The tags headingN, itemN and indentedN go from 1 up to this. */
#define RD_HELP_DEEPEST 3

/* Replaces the tags of @view with those of @look, and spaces its lines for @zoom. */
void rd_help_reset_tags (GtkTextView *view, RdLook look, double zoom);

/* Draws the lines that @look puts under headings, in the coordinates of the buffer. */
void rd_help_draw_rules (GtkTextView *view, cairo_t *cr, RdLook look, int width, int thickness);
