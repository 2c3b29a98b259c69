/* The figures, each drawn in a square of RD_DALEKS_UNITS each way. */
#pragma once

#include "rd-daleks-board.h"
#include "rd-daleks-shapes.h"

/* Draws a Dalek that is about to take the step @facing. */
void rd_daleks_draw_dalek (cairo_t *cr, RdDaleksMove facing);

void rd_daleks_draw_heap (cairo_t *cr);

/* Draws the player, who holds up the screwdriver if it is still to be used. */
void rd_daleks_draw_player (cairo_t *cr, gboolean screwdriver);

/* Draws what the Daleks leave of the player: the hat and the scarf. */
void rd_daleks_draw_remains (cairo_t *cr);
