/* A drawn board of squares that can be explored without sight, and without taking a turn.
 *
 * To assistive technology it is a table whose cells are named by describe_square(), and whose own
 * description is describe(). From the keyboard, Ctrl with an arrow moves a visible cursor and
 * announces each square, Ctrl+Home announces the whole game, and Escape puts the cursor away.
 * A subclass sets its accessible name, and draws in a GtkWidget::draw that returns FALSE.
 */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_GRID (rd_grid_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdGrid, rd_grid, RD, GRID, GtkDrawingArea)

struct _RdGridClass
{
  GtkDrawingAreaClass parent_class;

  int columns;
  int rows;

  /* The whole state of the game, in words. */
  char *(*describe) (RdGrid *self);
  /* Where a square is and what it holds, in words. */
  char *(*describe_square) (RdGrid *self, int column, int row);
  /* Where a square is drawn, in the widget's coordinates. */
  GdkRectangle (*get_square_area) (RdGrid *self, int column, int row);
  /* The player's square, where exploring starts. */
  GdkPoint (*get_home) (RdGrid *self);
};

/* Handles @event if it is one of the exploring keys. The window offers it each key press. */
gboolean rd_grid_explore (RdGrid *self, const GdkEventKey *event);

/* Whether the cursor is out, and if so on which square. */
gboolean rd_grid_get_cursor (RdGrid *self, GdkPoint *square);

/* Tells that the game has moved on: puts the cursor away, and has screen readers ask afresh. */
void rd_grid_changed (RdGrid *self);
