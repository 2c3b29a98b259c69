/* The tape as it rises out of the printer. It follows new lines unless it is scrolled back, and a
 * screen reader can go through it line by line with the arrow keys. */

#pragma once

#include <gtk/gtk.h>

#include "rd-hp41-tape.h"

#define RD_TYPE_HP41_TAPE_VIEW (rd_hp41_tape_view_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41TapeView, rd_hp41_tape_view, RD, HP41_TAPE_VIEW, GtkDrawingArea)

/* Returns a view of @tape that @adjustment scrolls. Its value is the line at the printer's slot. */
RdHp41TapeView *rd_hp41_tape_view_new (RdHp41Tape *tape, GtkAdjustment *adjustment);

/* Catches up with the tape. */
void rd_hp41_tape_view_update (RdHp41TapeView *self);
