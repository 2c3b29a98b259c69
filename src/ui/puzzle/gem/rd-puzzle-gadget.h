/* One of the boxes in the corners of a GEM window: a button that draws itself. */
#pragma once

#include "rd-puzzle-art.h"

#define RD_TYPE_PUZZLE_GADGET (rd_puzzle_gadget_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleGadget, rd_puzzle_gadget, RD, PUZZLE_GADGET, GtkButton)

/* @name is its tooltip and its name for screen readers. @action may be NULL. */
GtkWidget *rd_puzzle_gadget_new (RdPuzzleGadgetKind kind, const char *name, const char *action);
