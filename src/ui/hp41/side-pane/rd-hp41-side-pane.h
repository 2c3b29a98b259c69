/* The pane beside the faceplate, with its Maze, Program, Registers and Tape pages. Each page is
 * built when it is first shown. */

#pragma once

#include "rd-hp41-session.h"
#include "rd-zot-plugin.h"

#define RD_TYPE_HP41_SIDE_PANE (rd_hp41_side_pane_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41SidePane, rd_hp41_side_pane, RD, HP41_SIDE_PANE, GtkBox)

/* Returns a pane that is shown, and turned to a page, as "side-pane" and "side-page" say. */
GtkWidget *rd_hp41_side_pane_new (RdHp41Session *session, RdZotPlugin *zot, GSettings *settings);

/* Tells whether the focus is on the tabs or in a list, which need Enter and the arrow keys. */
gboolean rd_hp41_side_pane_needs_navigation (RdHp41SidePane *self);
