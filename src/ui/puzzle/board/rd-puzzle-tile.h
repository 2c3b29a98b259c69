/* A tile, or the hole, as a button for the keyboard and for screen readers.
 *
 * It always lies where the game has the tile. The view paints it wherever it has slid to so far.
 */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  guint32 colour;
  gboolean hinted;
} RdPuzzleTileLook;

#define RD_TYPE_PUZZLE_TILE (rd_puzzle_tile_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleTile, rd_puzzle_tile, RD, PUZZLE_TILE, GtkButton)

/* The button named "Tile 7", which activates win.click with its number, or "Hole" for 0. */
GtkWidget *rd_puzzle_tile_new (int number);

/* Tells screen readers where it is, counting from 0. */
void rd_puzzle_tile_set_place (RdPuzzleTile *self, int row, int column);

/* Paints it into @cell, with lines @unit thick. The hole paints only its focus. */
void rd_puzzle_tile_paint (
    RdPuzzleTile *self, cairo_t *cr, const GdkRectangle *cell, int unit, RdPuzzleTileLook look);

/* The colour of one of the groups of rd_puzzle_tile_group(), pale enough for black numerals. */
guint32 rd_puzzle_tile_get_group_colour (int group);
