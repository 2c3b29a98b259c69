/* Drawing the player's map. It is given nothing but the map, and so can show nothing else. */
#pragma once

#include "rd-zot-geometry.h"
#include "rd-zot-map.h"

#include <pango/pangocairo.h>

/* Each of its squares may be RD_ZOT_NOWHERE. */
typedef struct
{
  const RdZotMap *map;
  RdZotGeometry geometry;
  gboolean can_move; /* The neighbours are offered */
  int attended;      /* The square under the pointer or the cursor */
  int target;        /* Of a teleport */
  int step;          /* The square that a suggestion acts on */
  int goal;          /* The square that it is heading for */
  double progress;   /* Of the hobbit along the trail, from 0 to 1 */
  double menace;     /* How near the Wizard is, from 0 to 1 */
  const char *caption;
} RdZotScene;

/* Draws @scene, writing its numbers with @layout. */
void rd_zot_scene_draw (const RdZotScene *scene, cairo_t *cr, PangoLayout *layout);

/* Whether the warp on @square shows its arrow: the attended one does and, until the maze is
 * revealed, the latest one and those beside the player. */
gboolean rd_zot_scene_has_arrow (const RdZotScene *scene, int square);

/* Draws those arrows. */
void rd_zot_scene_draw_arrows (const RdZotScene *scene, cairo_t *cr);
