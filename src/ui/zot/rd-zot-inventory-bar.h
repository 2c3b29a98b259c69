/* What the player carries. The amulets, the staff and the Orb are buttons that use them. */
#pragma once

#include "rd-zot-controls.h"

#include <gtk/gtk.h>

#define RD_TYPE_ZOT_INVENTORY_BAR (rd_zot_inventory_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdZotInventoryBar, rd_zot_inventory_bar, RD, ZOT_INVENTORY_BAR, GtkBox)

/* A bar that follows the game of @controls whenever a maze is dealt. */
GtkWidget *rd_zot_inventory_bar_new (RdZotControls *controls);
