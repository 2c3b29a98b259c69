/* The display. It holds the focus while the PC's keys go to the calculator. Its child shows
 * nothing: to a screen reader that is named "Display: " and the text, and described by the lit
 * annunciators. */

#pragma once

#include <gtk/gtk.h>

#include "rd-hp41-frame.h"

#define RD_TYPE_HP41_LCD (rd_hp41_lcd_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41Lcd, rd_hp41_lcd, RD, HP41_LCD, GtkBin)

/* Returns a blank display. */
GtkWidget *rd_hp41_lcd_new (void);

/* Returns the part of the face that it covers: the glass, and room for a focus ring. */
cairo_rectangle_t rd_hp41_lcd_get_extents (void);

const RdHp41Frame *rd_hp41_lcd_get_frame (RdHp41Lcd *self);
void rd_hp41_lcd_set_frame (RdHp41Lcd *self, const RdHp41Frame *frame);
