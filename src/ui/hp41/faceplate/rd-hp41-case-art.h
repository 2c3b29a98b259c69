/* The drawing of everything on the calculator that never moves, in units of the face. */

#pragma once

#include <gdk/gdk.h>

#include "rd-hp41-layout.h"

#define RD_HP41_OVERLAY_N_LABELS 5

/* The lettering that can change. */
typedef struct
{
  const char *model;              /* for the plate, such as "41CX" */
  GStrv overlay;                  /* NULL, or a label for each key of the top row, on a card */
  char *assigned[RD_HP41_N_KEYS]; /* what takes the place of each gold legend, or NULL */
} RdHp41CaseLegends;

/* Paints the case and its gold legends. */
void rd_hp41_case_paint (cairo_t *cr, const RdHp41CaseLegends *legends);

/* Returns a small picture of the calculator, for its window's icon. */
GdkPixbuf *rd_hp41_case_make_icon (void);
