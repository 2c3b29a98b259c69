/* The figures on the board, at rest and in the course of a turn. */
#pragma once

#include "rd-daleks-effects.h"
#include "rd-daleks-state.h"

/* The acts of a turn, one after another, in seconds.  One that a turn lacks takes no time. */
typedef struct
{
  double opening; /* a teleport or the screwdriver */
  double glide;
  double crash;
  double ending; /* the level's, or the player's */
} RdDaleksTiming;

/* How long each act of @turn is shown. */
RdDaleksTiming rd_daleks_get_timing (const RdDaleksTurn *turn);

/* Draws the figures of @state at rest. */
void rd_daleks_draw_state (const RdDaleksCanvas *canvas, const RdDaleksState *state);

/* Draws @turn as it is @seconds after it began. */
void rd_daleks_draw_turn (const RdDaleksCanvas *canvas, const RdDaleksTurn *turn, double seconds);
