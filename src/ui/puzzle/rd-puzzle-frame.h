/* The GEM frame, with the window's icon and the look of its menus. */
#pragma once

#include <gtk/gtk.h>

/* Fills @window, an RdWindow, with a title bar, its wrapped @content, and a bottom bar that holds
 * @status. The arrows activate win.smaller and win.larger. */
void rd_puzzle_frame_install (GtkWindow *window, GtkWidget *content, GtkWidget *status);
