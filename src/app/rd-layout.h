#pragma once

#include <gtk/gtk.h>

/* Sizes and places @count new game @windows so that none hides another: the first at the left, and
 * the others in a column beside it. Where they do not fit they overlap, but stay on the screen.
 * Wayland ignores the places. */
void rd_lay_out_windows (GtkWindow *const *windows, guint count);
