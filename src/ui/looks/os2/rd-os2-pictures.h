/* Icons, drawn pixel by pixel. */
#pragma once

#include <gtk/gtk.h>

#define RD_OS2_PICTURE_SIZE 16

typedef enum
{
  RD_OS2_PICTURE_DALEK,  /* the program's icon */
  RD_OS2_PICTURE_DIALOG, /* what a window without an icon shows */
} RdOs2Picture;

/* The colour of VGA, as 0xAARRGGBB, that @letter stands for in a picture: # is black, d dark grey,
 * s silver and w white, and R G B Y C M are dark in lower case. Any other letter is clear, or 0. */
guint32 rd_os2_get_ink (char letter);

/* Draws @picture at the origin, with each pixel @zoom wide. */
void rd_os2_draw_picture (cairo_t *cr, RdOs2Picture picture, int zoom);

/* Makes the Dalek the icon of @window. */
void rd_os2_set_icon (GtkWindow *window);

/* Returns the question mark that stands beside the text of a message box. */
GtkWidget *rd_os2_query_icon_new (void);
