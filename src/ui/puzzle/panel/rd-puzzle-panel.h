/* A column beside the board, under a black heading. Its lettering grows by whole multiples as the
 * window does, and yet it never asks for more room than it needs at its smallest. */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_PUZZLE_PANEL (rd_puzzle_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdPuzzlePanel, rd_puzzle_panel, RD, PUZZLE_PANEL, GtkBox)

struct _RdPuzzlePanelClass
{
  GtkBoxClass parent_class;
};

void rd_puzzle_panel_set_heading (RdPuzzlePanel *self, const char *text);
