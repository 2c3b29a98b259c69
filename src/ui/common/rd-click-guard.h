/* Keeps the second half of a double click on a menu item, a dialog or a notice from landing on the
 * game that lay beneath it. */
#pragma once

#include <gtk/gtk.h>

/* Has @window drop such clicks, and note those that close its menus and dialogs. */
void rd_click_guard_attach (GtkWindow *window);

/* Notes that the present event, if it is a click, has closed what was under the pointer. */
void rd_click_guard_note (void);
