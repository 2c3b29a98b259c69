/* The fonts of data/fonts, which are exact at whole multiples of one size. */
#pragma once

#include <gtk/gtk.h>

#define RD_PIXEL_FONT_SIZE 16

/* Makes the fonts known to this process, unless they are already. */
void rd_pixel_fonts_load (void);

/* The least multiple of the fonts' size that is no smaller than the desktop's text. */
int rd_pixel_fonts_get_zoom (GdkScreen *screen);
