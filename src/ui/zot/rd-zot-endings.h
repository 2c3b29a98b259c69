/* A picture for each way in which a game can end. */
#pragma once

#include "rd-zot-hint.h"

#include <cairo.h>

/* Fills a box with the scene of @ending. The figures stand at the right, and the rest is dark
 * enough for white text. */
void rd_zot_draw_ending (cairo_t *cr, RdZotMood ending, int width, int height);
