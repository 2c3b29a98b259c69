/* Makes room for a card at the edge of a window by growing the window, so that the card covers
 * nothing, and all else keeps its size and its place on the screen. */
#pragma once

#include <gtk/gtk.h>

/* Shows @card in the @overlay of @window whenever it is visible: below the overlay's child, or
 * above it if the screen ends there. In a window that cannot grow it floats at the top right, or at
 * the bottom right if it @floats_low. A window has one such card. */
void rd_dock_attach (GtkWindow *window, GtkOverlay *overlay, GtkWidget *card, gboolean floats_low);

/* The position and size that @window would have without its card. */
GdkRectangle rd_dock_get_own_place (GtkWindow *window);

/* How much higher @window is for its card. */
int rd_dock_get_height (GtkWindow *window);
