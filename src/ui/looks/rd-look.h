/* The looks that a window or a dialog can wear. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  RD_LOOK_DESKTOP,
  RD_LOOK_OS2, /* Presentation Manager of OS/2 2.1 */
  RD_LOOK_GEM, /* the Atari ST in monochrome */
} RdLook;

/* Gives @window the frame, font and controls of @look, for good. It has its child and is not yet
 * realized, and a dialog has its buttons. The child is moved into the frame, which is quickest
 * while it is empty. The window gets the style class "os2" or "gem", and those of rd-frame.h. */
void rd_look_dress (GtkWindow *window, RdLook look);

/* The look that @window wears. That of NULL is the desktop's. */
RdLook rd_look_of (GtkWindow *window);
