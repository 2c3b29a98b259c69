/* Gives windows the look of OS/2 2.1, so far as the style sheet can't do that alone. */
#pragma once

#include <gtk/gtk.h>

/* Puts @content in a frame, and that in @window, which is empty and not yet realized. */
void rd_os2_frame_window (GtkWindow *window, GtkWidget *content);

/* Frames @dialog, which is complete but not yet realized, and puts its buttons in OS/2's order. */
void rd_os2_frame_dialog (GtkDialog *dialog);

/* For a @menu that is made later than its window, and is not yet realized. */
void rd_os2_apply_menu_look (GtkMenu *menu);
