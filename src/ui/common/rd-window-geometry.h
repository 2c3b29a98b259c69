#pragma once

#include <gtk/gtk.h>

/* Keeps the size and place of @window in step with the keys window-size and window-position of
 * @settings. Until the user resizes the window, it has the default size that it set itself. */
void rd_window_geometry_bind (GtkWindow *window, GSettings *settings);

/* Reads the position in @settings, and tells whether there is one that is still on a screen. */
gboolean rd_window_geometry_get_position (GSettings *settings, int *x, int *y);
