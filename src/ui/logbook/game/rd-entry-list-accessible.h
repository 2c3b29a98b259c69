/* GtkTreeView's accessible answers NULL when it is asked for the headers of a row, and the AT-SPI
 * bridge frees that as an array, with a critical warning. This one answers that there are none. */
#pragma once

#include <gtk/gtk-a11y.h>

#define RD_TYPE_ENTRY_LIST_ACCESSIBLE (rd_entry_list_accessible_get_type ())
GType rd_entry_list_accessible_get_type (void);
