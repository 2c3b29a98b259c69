/* The frame, menus and buttons round the help, which are all that differs between its looks. */
#pragma once

#include "rd-look.h"

/* Dresses @window in @look, and adds the controls of that look to its child, a vertical box.
 * @menu has four sections: the Desk menu, and the items for going, for zooming and for help. */
void rd_help_add_controls (GtkWindow *window, RdLook look, GMenuModel *menu);
