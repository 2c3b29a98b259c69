/* Sets a legend in the faceplate's typeface. In a legend, what follows "^" is an exponent, and
 * lower-case letters are the italics of mathematics.
 */

#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct
{
  double height;   /* of a capital */
  double stretch;  /* 1 for the normal width, less for condensed */
  double tracking; /* the gap between letters, as a part of the height */
} RdHp41LegendStyle;

/* Returns the width of @text set in @style. */
double rd_hp41_legend_measure (const char *text, const RdHp41LegendStyle *style);

/* Paints @text in the current source, with its capitals centred on (@x, @y). */
void rd_hp41_legend_paint (
    cairo_t *cr, const char *text, const RdHp41LegendStyle *style, double x, double y);
