/* The small pictures of the map and the inventory. Each fills a unit square centred on the origin.
 */
#pragma once

#include "rd-zot-square.h"

#include <cairo.h>

#define RD_ZOT_INK 0x33261c

/* Draws @thing, which is not RD_ZOT_UNKNOWN. A warp has its usual colour. */
void rd_zot_draw_thing (cairo_t *cr, RdZotThing thing);

/* Draws a warp in the colour of its arrow. */
void rd_zot_draw_warp (cairo_t *cr, guint32 colour);

void rd_zot_draw_hobbit (cairo_t *cr);

/* Draws the cross that marks a demon as slain. */
void rd_zot_draw_cross (cairo_t *cr);
