/* Gives windows the look of OS/2 2.1, so far as the style sheet can't do that alone. */
#pragma once

#include <gtk/gtk.h>

/* Does the work of rd_look_dress(), and puts a dialog's buttons in OS/2's order. */
void rd_os2_dress (GtkWindow *window);
