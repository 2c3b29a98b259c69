#include "rd-puzzle-tile.h"

#include "rd-draw.h"
#include "rd-gem-art.h"
#include "rd-puzzle-board.h"
#include "rd-window.h"

#include <glib/gi18n.h>

/* A numeral's dot is one pixel for each so many of the cell's side. */
#define PIXELS_PER_DOT 23
#define MIN_DOT 2

struct _RdPuzzleTile
{
  GtkButton parent_instance;

  int number;
  int row;
  int column;
};

G_DEFINE_FINAL_TYPE (RdPuzzleTile, rd_puzzle_tile, GTK_TYPE_BUTTON)

static char *
describe_place (const RdPuzzleTile *self)
{
  return g_strdup_printf (_ ("Row %d, column %d"), self->row + 1, self->column + 1);
}

/* GtkButton would map a window of its own, and take the pointer's events from the view. */
static void
rd_puzzle_tile_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_BIN))->map (widget);
}

/* The focus rests on the hole, where a description would be spoken again after every move. So the
 * hole has none, and gives its place when the keyboard comes to it. */
static gboolean
rd_puzzle_tile_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const RdPuzzleTile *self = RD_PUZZLE_TILE (widget);
  const gboolean taken = GTK_WIDGET_CLASS (rd_puzzle_tile_parent_class)->focus (widget, direction);

  if (taken && self->number == RD_PUZZLE_HOLE)
    {
      g_autofree char *place = describe_place (self);

      rd_announce (widget, place);
    }
  return taken;
}

static void
rd_puzzle_tile_class_init (RdPuzzleTileClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = rd_puzzle_tile_map;
  GTK_WIDGET_CLASS (klass)->focus = rd_puzzle_tile_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tile");
}

static void
rd_puzzle_tile_init (RdPuzzleTile *self)
{
  self->row = -1;
  gtk_widget_show (GTK_WIDGET (self));
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

GtkWidget *
rd_puzzle_tile_new (int number)
{
  GtkWidget *self = g_object_new (RD_TYPE_PUZZLE_TILE, NULL);
  AtkObject *accessible = gtk_widget_get_accessible (self);

  RD_PUZZLE_TILE (self)->number = number;
  if (number == RD_PUZZLE_HOLE)
    {
      /* Translators: the one empty place on the Puzzle's board. */
      atk_object_set_name (accessible, _ ("Hole"));
      atk_object_set_role (accessible, ATK_ROLE_LABEL);
    }
  else
    {
      g_autofree char *name = g_strdup_printf (_ ("Tile %d"), number);

      atk_object_set_name (accessible, name);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "i", number);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.click");
    }
  return self;
}

void
rd_puzzle_tile_set_place (RdPuzzleTile *self, int row, int column)
{
  if (row == self->row && column == self->column)
    return;

  self->row = row;
  self->column = column;
  g_autofree char *place = describe_place (self);

  if (self->number != RD_PUZZLE_HOLE)
    atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self)), place);
}

static void
paint_focus (cairo_t *cr, GdkRectangle face, int unit)
{
  GdkRectangle ring = rd_gem_inset (face, 3 * unit);

  rd_gem_draw_border (cr, &ring, unit);
}

void
rd_puzzle_tile_paint (
    RdPuzzleTile *self, cairo_t *cr, const GdkRectangle *cell, int unit, RdPuzzleTileLook look)
{
  gboolean focused = gtk_widget_has_visible_focus (GTK_WIDGET (self));
  int depth = (cell->width / unit < 60 ? 2 : 3) * unit;
  GdkRectangle face = rd_gem_inset (*cell, unit);

  if (self->number == RD_PUZZLE_HOLE)
    {
      rd_draw_set_colour (cr, RD_GEM_BLACK);
      if (focused)
        rd_gem_draw_border (cr, cell, 2 * unit);
      return;
    }

  face.width = face.height = face.width - depth;
  rd_gem_draw_block (cr, cell, RD_GEM_WHITE);
  rd_gem_draw_block (cr, &(GdkRectangle){ face.x + depth, face.y + depth, face.width, face.height },
                     RD_GEM_BLACK);
  rd_gem_draw_block (cr, &face, look.colour);
  rd_gem_draw_border (cr, &face, unit);

  if (look.hinted)
    {
      GdkRectangle inverted = rd_gem_inset (face, 2 * unit);

      rd_gem_draw_block (cr, &inverted, RD_GEM_BLACK);
      rd_draw_set_colour (cr, RD_GEM_WHITE);
    }
  rd_gem_draw_number (cr, self->number, &face, MAX (cell->width / PIXELS_PER_DOT, MIN_DOT));
  if (focused)
    paint_focus (cr, face, unit);
}

guint32
rd_puzzle_tile_get_group_colour (int group)
{
  /* Each row has a hue, and the column that follows it has a paler one of its own. */
  static const guint32 colours[RD_PUZZLE_MAX_SIZE - 1][2] = {
    { 0xFF9494, 0xFFD6B8 }, { 0xFFE066, 0xEAF7B5 }, { 0x86DB86, 0xC4F5E4 },
    { 0x7FC4FF, 0xD9DCFF }, { 0xCF9CFF, 0xFFD1EF }, { 0xFFB057, 0xFFF7CF },
    { 0x5CD6CC, 0xCCEBFF }, { 0xFF8FD0, 0xEBD9C7 }, { 0xB8B8B8, 0xE8E8E8 },
  };

  return colours[group / 2][group % 2];
}
