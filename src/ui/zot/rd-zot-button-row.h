/* A box that starts another line when its buttons do not fit on one, so that none is cut short.
 * Those packed at the end stay together at the right. */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_ZOT_BUTTON_ROW (rd_zot_button_row_get_type ())
G_DECLARE_FINAL_TYPE (RdZotButtonRow, rd_zot_button_row, RD, ZOT_BUTTON_ROW, GtkBox)
