/* What the player knows of the maze: the squared paper that lay beside the calculator.
 *
 * It is worked out from a game's events and from nothing else. This file does not know the maze.
 */
#pragma once

#include "rd-zot-event.h"

typedef struct
{
  RdZotThing thing; /* What the square held when it was first seen, or at the start once revealed */
  int number;       /* An amulet's, or where a warp leads; RD_ZOT_NOWHERE until that is shown */
  gboolean unsure;  /* This demon may be the staff, or this warp the Orb */
  gboolean entered;
  gboolean cleared; /* The thing was taken or slain, and tracks are left */
} RdZotMark;

typedef struct
{
  RdZotMark marks[RD_ZOT_SQUARES];
  int player; /* RD_ZOT_NOWHERE before the game starts */
  gboolean revealed;

  /* The latest move or teleport: the square that it began on, then each one entered. */
  int trail[RD_ZOT_SQUARES + 1];
  int trail_length;
  int latest_warp; /* The last square that passed the player on, or RD_ZOT_NOWHERE */
} RdZotMap;

/* Draws the map that follows from a game's first @n_events. */
void rd_zot_map_read (RdZotMap *self, const RdZotEvent *events, gsize n_events);

/* The direction that leads from the player to @square in one step, or 0 if none does. */
int rd_zot_map_direction_to (const RdZotMap *self, int square);

/* The square on which the player knows @thing to be or to have been, or RD_ZOT_NOWHERE. */
int rd_zot_map_find (const RdZotMap *self, RdZotThing thing);

/* Whether @mark is a seeming warp that let the player slide straight through, as the Orb does. A
 * real warp leads to just that square once in a hundred times. */
gboolean rd_zot_mark_is_likely_orb (const RdZotMark *mark);

/* The square on which the Orb is known to be or to have been, or else is likely to be, or
 * RD_ZOT_NOWHERE. */
int rd_zot_map_locate_orb (const RdZotMap *self);

/* Whether the player shares a square with a living demon. */
gboolean rd_zot_map_has_demon_here (const RdZotMap *self);
