/* The workings of a frame that a window draws for itself, on X11 and on Wayland. Its looks are in
 * CSS. The setting "desktop-frames" gives it up, at any time, for the desktop's own.
 *
 * The window gets these style classes:
 *   .drawn      while it wears the frame. Its font size is then right for the pixel fonts.
 *   .inactive   while the user works in another window.
 *   .resizing   while the arrow keys change its size.
 *
 * It also gets the actions frame.move and frame.size, for the keyboard, and frame.minimize,
 * frame.maximize, frame.restore, frame.toggle-maximize and frame.close.
 */
#pragma once

#include <gtk/gtk.h>

/* Moves the child of @window, which is not yet realized, into a box of the class .window-frame,
 * below @title_bar. Without one, any bare part of the box drags the window. With @sizing_border,
 * dragging the box's CSS border or padding resizes the window. */
void rd_frame_install (GtkWindow *window, GtkWidget *title_bar, gboolean sizing_border);

/* An event box of the class .frame-title, round a label with the title of @window. Dragging it
 * moves the window, and a double click maximises it. */
GtkWidget *rd_frame_title_new (GtkWindow *window);

/* Has @button resize its window from the lower right corner, by the pointer or by the keyboard.
 * It is visible while frames are drawn. */
void rd_frame_make_size_box (GtkButton *button);

/* Whether frames are drawn. */
gboolean rd_frame_is_drawn (void);

/* How many pixels make one of the frame's: more than 1 with large text. A change restyles. */
int rd_frame_get_zoom (GtkWidget *widget);
