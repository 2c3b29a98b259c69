/* A row of large figures: a game's totals and, for one size of the Puzzle, its averages. */
#pragma once

#include "rd-totals.h"

#include <gtk/gtk.h>

/* Fills @bar for the @totals of a choice of games. @size is the Puzzle's, or 0 if it is not one. */
void rd_totals_bar_fill (
    GtkBox *bar, RdLogbook *logbook, const RdGameKind *kind, const RdTotals *totals, int size);
