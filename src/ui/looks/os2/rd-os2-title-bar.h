/* The title bar of Presentation Manager, with its system menu and its boxes. */
#pragma once

#include <gtk/gtk.h>

/* Returns the title bar for @window, and gives @window the keys of the system menu.  A dialog's has
 * no boxes at the right, and a shorter menu. */
GtkWidget *rd_os2_title_bar_new (GtkWindow *window);
