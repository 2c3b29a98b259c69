/* The Maze page: what to press, the map, the inventory and the message log.
 * It shows the game of its :controls. */
#pragma once

#include "rd-game-window.h"
#include "rd-grid.h"
#include "rd-zot-controls.h"

#define RD_TYPE_ZOT_PAGE (rd_zot_page_get_type ())
G_DECLARE_FINAL_TYPE (RdZotPage, rd_zot_page, RD, ZOT_PAGE, GtkFixed)

GtkWidget *rd_zot_page_new (RdGameWindow *window, RdZotControls *controls);

RdGrid *rd_zot_page_get_map (RdZotPage *self);
