/* The shapes that the figures are made of, in a square of RD_DALEKS_UNITS each way. */
#pragma once

#include "rd-draw.h"

#define RD_DALEKS_UNITS 100.0
#define RD_DALEKS_INK 0x15171c

/* Fills the path with the source and outlines it in ink. */
void rd_daleks_fill_outlined (cairo_t *cr);

/* Fills the path with @colour and outlines it in ink. */
void rd_daleks_draw_shape (cairo_t *cr, guint32 colour);

/* Strokes the path with @colour and outlines the stroke in ink. */
void rd_daleks_draw_rod (cairo_t *cr, double width, guint32 colour);

/* Draws a shaded ball, lit from the top left. */
void
rd_daleks_draw_ball (cairo_t *cr, double x, double y, double radius, guint32 light, guint32 dark);

/* Draws the shadow on the ground under a figure. */
void rd_daleks_draw_shadow (cairo_t *cr, double radius);
