/* The map as a widget: drawn, clicked, and explored in words. */
#pragma once

#include "rd-grid.h"
#include "rd-zot-controls.h"

#define RD_TYPE_ZOT_MAP_VIEW (rd_zot_map_view_get_type ())
G_DECLARE_FINAL_TYPE (RdZotMapView, rd_zot_map_view, RD, ZOT_MAP_VIEW, RdGrid)

GtkWidget *rd_zot_map_view_new (RdZotControls *controls);

/* Marks the square that a suggestion acts on and the one that it heads for, or RD_ZOT_NOWHERE. */
void rd_zot_map_view_point_out (RdZotMapView *self, int step, int goal);
