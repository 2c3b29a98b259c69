/* A tile, or the hole, as a button for the keyboard and for screen readers.
 *
 * It always lies where the game has the tile. The view paints it wherever it has slid to so far.
 */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  /* The thickness of a line. */
  int unit;
  guint32 colour;
  /* Optional: the whole picture, and where in it the tile's piece begins. */
  cairo_surface_t *picture;
  GdkPoint piece;
  gboolean hinted;
  /* To the tutor, it is the tile in hand, or is finished. */
  gboolean marked;
  gboolean dimmed;
} RdPuzzleTileLook;

#define RD_TYPE_PUZZLE_TILE (rd_puzzle_tile_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleTile, rd_puzzle_tile, RD, PUZZLE_TILE, GtkButton)

/* The button named "Tile 7", which activates win.click with its number, or "Hole" for 0. */
GtkWidget *rd_puzzle_tile_new (int number);

/* Notes its @cell on a board of @size. With @quietly, screen readers learn of it only when they ask
 * or the tile gets the focus, since a shuffle would send them a hundred events. */
void rd_puzzle_tile_set_place (RdPuzzleTile *self, int size, int cell, gboolean quietly);

/* Paints it into @cell. The hole paints only its focus. */
void rd_puzzle_tile_paint (RdPuzzleTile *self,
                           cairo_t *cr,
                           const GdkRectangle *cell,
                           const RdPuzzleTileLook *look);

/* Paints the four corners that mark @cell as the place that the tutor aims at. */
void rd_puzzle_tile_paint_target (cairo_t *cr, const GdkRectangle *cell, int unit);

/* The colour of one of the groups of rd_puzzle_tile_group(), pale enough for black numerals. */
guint32 rd_puzzle_tile_get_group_colour (int group);
