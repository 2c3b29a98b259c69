/* Shows the board of its :game and an advisor's hint, and asks for room enough to keep the tiles
 * legible.
 *
 * ::pressed (int tile)  The button went down on a tile, or elsewhere for RD_PUZZLE_HOLE.
 * ::entered (int tile)  The pointer has moved onto a tile from another cell.
 *
 * Both go by the cell under the pointer, as the game has it. So fast play never misses a tile that
 * is still sliding, nor one that the pointer leaves before the release.
 *
 * The property "coloured" tints the tiles by their groups, or leaves the picture in colour.
 * "picture" is NULL, or a pixbuf from rd_puzzle_picture_read(). "moving" is whether the tiles have
 * yet to catch up with the game.
 */
#pragma once

#include "rd-puzzle-advisor.h"
#include "rd-puzzle-aim.h"

#include <gtk/gtk.h>

/* The least side of a cell, in pixels. */
#define RD_PUZZLE_MIN_PITCH 38

#define RD_TYPE_PUZZLE_VIEW (rd_puzzle_view_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleView, rd_puzzle_view, RD, PUZZLE_VIEW, GtkFixed)

GtkWidget *rd_puzzle_view_new (RdPuzzleAdvisor *advisor);

/* Shows the tutor's marks for @aim, which may be none. */
void rd_puzzle_view_set_aim (RdPuzzleView *self, const RdPuzzleAim *aim);

/* Marks the tile of a @move such as "U2" as a hint does, or none for NULL. */
void rd_puzzle_view_mark_move (RdPuzzleView *self, const char *move);

/* Puts the focus on the hole, which is where it rests during play. */
void rd_puzzle_view_focus_hole (RdPuzzleView *self);

/* Whether the ellipsis is showing. */
gboolean rd_puzzle_view_is_shuffling (RdPuzzleView *self);
