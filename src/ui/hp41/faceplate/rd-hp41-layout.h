/* Where everything is on the faceplate, and what is printed there. Distances are in units of the
 * face, which is 270 by 496 with its origin at the top left; the case reaches a little beyond it.
 */

#pragma once

#include <cairo.h>

#include "rd-hp41-key.h"

typedef enum
{
  RD_HP41_CAP_ROCKER_LEFT,
  RD_HP41_CAP_ROCKER_RIGHT,
  RD_HP41_CAP_FUNCTION,
  RD_HP41_CAP_NUMBER,
  RD_HP41_CAP_GOLD,
} RdHp41CapKind;

typedef struct
{
  RdHp41CapKind kind;
  cairo_rectangle_t area;
  const char *name;    /* for screen readers */
  const char *legend;  /* white, on the top face */
  const char *shifted; /* gold, on the case above */
  const char *letter;  /* blue, on the sloping front */
} RdHp41Cap;

/* The whole calculator, the display's glass, and the overlay card around the top row. */
extern const cairo_rectangle_t rd_hp41_layout_case;
extern const cairo_rectangle_t rd_hp41_layout_lcd;
extern const cairo_rectangle_t rd_hp41_layout_overlay;

/* The cap of each RdHp41Key. */
extern const RdHp41Cap rd_hp41_layout_caps[RD_HP41_N_KEYS];
