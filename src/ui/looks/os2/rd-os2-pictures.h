/* Icons, drawn pixel by pixel. */
#pragma once

#include <gtk/gtk.h>

#define RD_OS2_PICTURE_SIZE 16

typedef enum
{
  RD_OS2_PICTURE_DALEK,  /* the program's icon */
  RD_OS2_PICTURE_DIALOG, /* what a window without an icon shows */
} RdOs2Picture;

/* Draws @picture at the origin, with each pixel @zoom wide. */
void rd_os2_draw_picture (cairo_t *cr, RdOs2Picture picture, int zoom);

/* Makes the Dalek the icon of @window. */
void rd_os2_set_icon (GtkWindow *window);

/* Returns the question mark that stands beside the text of a message box. */
GtkWidget *rd_os2_query_icon_new (void);
