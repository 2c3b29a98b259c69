/* The Maze page: what to press, the map, the inventory and the message log. */
#pragma once

#include "rd-grid.h"
#include "rd-score-table.h"
#include "rd-zot-controls.h"

#define RD_TYPE_ZOT_PAGE (rd_zot_page_get_type ())
G_DECLARE_FINAL_TYPE (RdZotPage, rd_zot_page, RD, ZOT_PAGE, GtkFixed)

GtkWidget *rd_zot_page_new (RdZotControls *controls, RdScoreTable *best_games);

RdGrid *rd_zot_page_get_map (RdZotPage *self);
