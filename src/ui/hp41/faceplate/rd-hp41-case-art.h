/* The drawing of everything on the calculator that never moves, in units of the face. */

#pragma once

#include "rd-hp41-layout.h"

#define RD_HP41_OVERLAY_N_LABELS 5

/* Paints the case and its gold legends. With @overlay, which is NULL or holds a label for each key
 * of the top row, a card lies around those keys. */
void rd_hp41_case_paint (cairo_t *cr, const char *const *overlay);
