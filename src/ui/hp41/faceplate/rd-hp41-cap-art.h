/* The drawing of one key, in units of the face. */

#pragma once

#include "rd-hp41-layout.h"

typedef enum
{
  RD_HP41_CAP_SUNK = 1 << 0,
  RD_HP41_CAP_HOVERED = 1 << 1,
  RD_HP41_CAP_FOCUSED = 1 << 2,
} RdHp41CapState;

/* Returns the area of @cap with room for its shadow and focus ring. */
cairo_rectangle_t rd_hp41_cap_get_extents (const RdHp41Cap *cap);

/* Paints @cap at its place on the face, with a label on it for an @assigned name, unless that is
 * NULL. */
void
rd_hp41_cap_paint (const RdHp41Cap *cap, cairo_t *cr, RdHp41CapState state, const char *assigned);
