/* Makes the picture for the tiles out of a file. */
#pragma once

#include <gtk/gtk.h>

/* Reads a picture, and returns its middle as an upright, opaque square. It blocks, and is safe in
 * any thread. An error's message is a sentence that gives only the cause. */
GdkPixbuf *rd_puzzle_picture_read (GFile *file, GCancellable *cancellable, GError **error);

/* Returns @picture at @side pixels each way, for drawing on @window: in black and white dots of
 * @dot pixels, or in colour if that is 0. */
cairo_surface_t *
rd_puzzle_picture_render (GdkPixbuf *picture, GdkWindow *window, int side, int dot);
