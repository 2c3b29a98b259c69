/* The drawing of the liquid crystal display, in units of the face. */

#pragma once

#include <cairo.h>

#include "rd-hp41-frame.h"

/* Paints the glass at its place on the face, with nothing lit. */
void rd_hp41_lcd_paint_blank (cairo_t *cr);

/* Paints what @frame lights over that. */
void rd_hp41_lcd_paint (cairo_t *cr, const RdHp41Frame *frame);
