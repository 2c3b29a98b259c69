/* The small pictures of the map and the inventory. Each fills a unit square centred on the origin.
 */
#pragma once

#include "rd-zot-square.h"

#include <cairo.h>

#define RD_ZOT_INK 0x33261c
#define RD_ZOT_WARP_COLOUR 0x6a3fb5

/* Draws @thing, which is not RD_ZOT_UNKNOWN. */
void rd_zot_draw_thing (cairo_t *cr, RdZotThing thing);

void rd_zot_draw_hobbit (cairo_t *cr);
void rd_zot_draw_wizard (cairo_t *cr);

/* Draws a four-pointed star of radius @r. */
void rd_zot_draw_sparkle (cairo_t *cr, double x, double y, double r, guint32 colour);

/* Draws the cross that marks a demon as slain. */
void rd_zot_draw_cross (cairo_t *cr);
