/* The shortest walks over the player's map, with the known warps as free transport. */
#pragma once

#include "rd-zot-map.h"

#define RD_ZOT_N_DIRECTIONS 4

typedef struct
{
  /* Where each move ends, as far as the map can tell: south, west, east, north. */
  int ends[RD_ZOT_SQUARES][RD_ZOT_N_DIRECTIONS];
  /* The squares that a walk may go on from. A search may open those that it supposes explored. */
  gboolean open[RD_ZOT_SQUARES];
} RdZotRoutes;

typedef struct
{
  int goal;
  int turns;
  RdZotDirection first_move;
} RdZotRoute;

/* Works out the moves on @map, taking @orb, which may be RD_ZOT_NOWHERE, to be the Orb. A move that
 * would tell whether any other square is the Orb ends on that square. */
void rd_zot_routes_init (RdZotRoutes *self, const RdZotMap *map, int orb, gboolean past_demons);

/* Fills @routes with the way from @start to each square within @max_turns, nearest first, and
 * returns their number. */
int rd_zot_routes_find (const RdZotRoutes *self,
                        int start,
                        int max_turns,
                        RdZotRoute routes[RD_ZOT_SQUARES]);

/* The direction with this @index, from 0 to 3. */
static inline RdZotDirection
rd_zot_direction_at (int index)
{
  return (RdZotDirection) (RD_ZOT_SOUTH + 2 * index);
}
