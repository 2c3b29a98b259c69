/* Drawing the player's map. It is given nothing but the map, and so can show nothing else. */
#pragma once

#include "rd-zot-geometry.h"
#include "rd-zot-map.h"

#include <pango/pangocairo.h>

typedef struct
{
  const RdZotMap *map;
  RdZotGeometry geometry;
  gboolean can_move; /* The neighbours are offered */
  int attended;      /* The square under the pointer or the cursor, or RD_ZOT_NOWHERE */
  int target;        /* Of a teleport, or RD_ZOT_NOWHERE */
  double progress;   /* Of the hobbit along the trail, from 0 to 1 */
} RdZotScene;

/* Draws @scene, writing its numbers with @layout. */
void rd_zot_scene_draw (const RdZotScene *scene, cairo_t *cr, PangoLayout *layout);

/* The colour of the warp on @square, and of its arrow. */
guint32 rd_zot_warp_colour (int square);

/* Draws the arrows of the known warps: the few that matter now if @bold, and otherwise the rest. */
void rd_zot_scene_draw_arrows (const RdZotScene *scene, cairo_t *cr, gboolean bold);
