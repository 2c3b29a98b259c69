/* What the LCD shows at one moment. It lags behind the calculator while messages are played out. */

#pragma once

#include "rd-hp41-display.h"

typedef struct
{
  RdHp41Display text;
  guint first; /* the cell at the left of the glass */
  RdHp41Annunciators annunciators;
} RdHp41Frame;

/* Tells whether @self holds just the cells of @text, wherever it has scrolled to. */
gboolean rd_hp41_frame_has_text (const RdHp41Frame *self, const RdHp41Display *text);

/* Tells whether two frames look the same. */
gboolean rd_hp41_frame_equal (const RdHp41Frame *a, const RdHp41Frame *b);

/* Returns the cell of @text that the goose is in, or -1. */
int rd_hp41_find_goose (const RdHp41Display *text);
