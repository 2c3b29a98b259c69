/* Gives windows the look of GEM, so far as the style sheet can't do that alone. */
#pragma once

#include <gtk/gtk.h>

/* Does the work of rd_look_dress(). A dialog gets no title bar, and a place beside its window. */
void rd_gem_dress (GtkWindow *window);
