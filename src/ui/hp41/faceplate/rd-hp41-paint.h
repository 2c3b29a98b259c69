/* The shapes and shadings that the parts of the calculator have in common. Colours are 0xRRGGBB. */

#pragma once

#include "rd-draw.h"

#define RD_HP41_GOLD 0xfbb634
#define RD_HP41_DESK_COLOUR 0x4a4d52

/* Returns @area grown by @margin on every side, or shrunk if @margin is negative. */
cairo_rectangle_t rd_hp41_paint_grow (const cairo_rectangle_t *area, double margin);

/* Adds the outline of @area to the path, with one radius at the top and another at the bottom. */
void rd_hp41_paint_outline (cairo_t *cr,
                            const cairo_rectangle_t *area,
                            double top_radius,
                            double bottom_radius);

/* Makes the source a blend from @top at the top of @area to @bottom at its bottom. */
void
rd_hp41_paint_set_shading (cairo_t *cr, const cairo_rectangle_t *area, guint32 top, guint32 bottom);

/* Fills @area, with rounded corners, in a blend from @top to @bottom. */
void rd_hp41_paint_slab (
    cairo_t *cr, const cairo_rectangle_t *area, double radius, guint32 top, guint32 bottom);

/* Transforms @cr so that @area of the face fills @width by @height pixels at the origin. */
void rd_hp41_paint_fit (cairo_t *cr, const cairo_rectangle_t *area, int width, int height);

/* Draws the ring that shows the keyboard focus around @area. */
void rd_hp41_paint_focus (cairo_t *cr, const cairo_rectangle_t *area, double radius);

/* Paints any @text in the current source, in a font of @size, with its middle at @x and its
 * baseline at @y. It is condensed if it is wider than @room. */
void
rd_hp41_paint_label (cairo_t *cr, const char *text, double size, double room, double x, double y);

/* Paints a paper label of @colour that covers @area and bears @text. */
void rd_hp41_paint_sticker (cairo_t *cr,
                            const cairo_rectangle_t *area,
                            guint32 colour,
                            const char *text);
