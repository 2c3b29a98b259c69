/* Gives windows the look of OS/2 2.1, so far as the style sheet can't do that alone. */
#pragma once

#include <gtk/gtk.h>

/* Frames @window, which has its child and is not yet realized.  A dialog's buttons are put in
 * OS/2's order. */
void rd_os2_apply_look (GtkWindow *window);

/* For a @menu that is made later than its window, and is not yet realized. */
void rd_os2_apply_menu_look (GtkMenu *menu);
