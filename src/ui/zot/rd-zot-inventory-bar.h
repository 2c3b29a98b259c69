/* What the player carries, and how far the game has gone. */
#pragma once

#include "rd-zot-game.h"

#include <gtk/gtk.h>

#define RD_TYPE_ZOT_INVENTORY_BAR (rd_zot_inventory_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdZotInventoryBar, rd_zot_inventory_bar, RD, ZOT_INVENTORY_BAR, GtkBox)

GtkWidget *rd_zot_inventory_bar_new (void);

/* Shows how @game stands. Its maze must have been dealt. @standing, such as "Practice", may be
 * NULL, and is left out for a game that is @watched. */
void rd_zot_inventory_bar_show_game (RdZotInventoryBar *self,
                                     RdZotGame *game,
                                     gboolean watched,
                                     const char *standing);
