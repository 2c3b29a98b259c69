/* Keeps the help from covering the window that it explains. */
#pragma once

#include <gtk/gtk.h>

/* Puts @help beside @subject, unless it is clear of it already. To make room, @subject may move
 * aside, and @help narrow as far as @least_width. Where even that is not enough, nothing changes.
 * @placed says that @help has a position. Wayland ignores the places, and takes only the size. */
void rd_help_place_beside (GtkWindow *help, gboolean placed, GtkWindow *subject, int least_width);
