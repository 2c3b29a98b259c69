/* The GEM frame, which takes the place of the desktop's. */
#pragma once

#include <gtk/gtk.h>

/* Fills @window with a title bar, @content, and a bottom bar that holds @status. The closer and the
 * arrows activate win.close, win.smaller and win.larger. */
void rd_puzzle_frame_install (GtkWindow *window, GtkWidget *content, GtkWidget *status);
