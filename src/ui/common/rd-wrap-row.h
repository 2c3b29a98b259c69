/* A box that starts another line when its children do not fit on one, so that none is cut short.
 * Those packed at the end stay together at the right. */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_WRAP_ROW (rd_wrap_row_get_type ())
G_DECLARE_FINAL_TYPE (RdWrapRow, rd_wrap_row, RD, WRAP_ROW, GtkBox)
