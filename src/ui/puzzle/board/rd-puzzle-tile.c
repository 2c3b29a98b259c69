#include "rd-puzzle-tile.h"

#include "rd-draw.h"
#include "rd-gem-art.h"
#include "rd-puzzle-words.h"
#include "rd-window.h"

#include <glib/gi18n.h>
#include <gtk/gtk-a11y.h>

/* A numeral's dot is one pixel for each so many of the cell's side. */
#define PIXELS_PER_DOT 23
#define MIN_DOT 2
/* The same for the numeral in the corner of a picture, and the size of a digit in dots. */
#define PIXELS_PER_SMALL_DOT 70
#define DIGIT_WIDTH 7
#define DIGIT_HEIGHT 11

struct _RdPuzzleTile
{
  GtkButton parent_instance;

  int number;
  char *name;
  char *place;
  /* Screen readers may remember another place. */
  gboolean untold;
};

G_DEFINE_FINAL_TYPE (RdPuzzleTile, rd_puzzle_tile, GTK_TYPE_BUTTON)

/* The accessible object asks the tile for its words, and so need not be told of each change. */

typedef GtkButtonAccessible RdPuzzleTileAccessible;
typedef GtkButtonAccessibleClass RdPuzzleTileAccessibleClass;

GType rd_puzzle_tile_accessible_get_type (void);
G_DEFINE_FINAL_TYPE (RdPuzzleTileAccessible, rd_puzzle_tile_accessible, GTK_TYPE_BUTTON_ACCESSIBLE)

/* NULL once the tile has been destroyed. */
static const RdPuzzleTile *
get_tile (AtkObject *accessible)
{
  return RD_PUZZLE_TILE (gtk_accessible_get_widget (GTK_ACCESSIBLE (accessible)));
}

static const char *
get_name (AtkObject *accessible)
{
  return get_tile (accessible) != NULL ? get_tile (accessible)->name : NULL;
}

/* The focus rests on the hole, where a description would be spoken again after every move. */
static const char *
get_description (AtkObject *accessible)
{
  const RdPuzzleTile *tile = get_tile (accessible);

  return tile != NULL && tile->number != RD_PUZZLE_HOLE ? tile->place : NULL;
}

static AtkRole
get_role (AtkObject *accessible)
{
  const RdPuzzleTile *tile = get_tile (accessible);

  return tile != NULL && tile->number == RD_PUZZLE_HOLE ? ATK_ROLE_LABEL : ATK_ROLE_PUSH_BUTTON;
}

static void
rd_puzzle_tile_accessible_class_init (RdPuzzleTileAccessibleClass *klass)
{
  ATK_OBJECT_CLASS (klass)->get_name = get_name;
  ATK_OBJECT_CLASS (klass)->get_description = get_description;
  ATK_OBJECT_CLASS (klass)->get_role = get_role;
}

static void
rd_puzzle_tile_accessible_init (RdPuzzleTileAccessible *self)
{
}

/* The widget */

static void
tell_place (RdPuzzleTile *self)
{
  if (self->untold && self->number != RD_PUZZLE_HOLE)
    g_object_notify (G_OBJECT (gtk_widget_get_accessible (GTK_WIDGET (self))),
                     "accessible-description");
  self->untold = FALSE;
}

/* GtkButton would map a window of its own, and take the pointer's events from the view. */
static void
rd_puzzle_tile_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_BIN))->map (widget);
}

/* A change of size takes up to 96 tiles away, and GTK's handler would send an event for each. */
static void
rd_puzzle_tile_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_puzzle_tile_parent_class)->unmap (widget);
  g_signal_stop_emission_by_name (widget, "unmap");
}

/* The hole has no description, and gives its place when the keyboard comes to it. */
static gboolean
rd_puzzle_tile_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RdPuzzleTile *self = RD_PUZZLE_TILE (widget);

  tell_place (self);
  const gboolean taken = GTK_WIDGET_CLASS (rd_puzzle_tile_parent_class)->focus (widget, direction);

  if (taken && self->number == RD_PUZZLE_HOLE)
    rd_announce (widget, self->place);
  return taken;
}

static void
rd_puzzle_tile_finalize (GObject *object)
{
  g_free (RD_PUZZLE_TILE (object)->name);
  g_free (RD_PUZZLE_TILE (object)->place);
  G_OBJECT_CLASS (rd_puzzle_tile_parent_class)->finalize (object);
}

static void
rd_puzzle_tile_class_init (RdPuzzleTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_puzzle_tile_finalize;
  widget_class->map = rd_puzzle_tile_map;
  widget_class->unmap = rd_puzzle_tile_unmap;
  widget_class->focus = rd_puzzle_tile_focus;
  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_type (widget_class, rd_puzzle_tile_accessible_get_type ());
}

static void
rd_puzzle_tile_init (RdPuzzleTile *self)
{
  gtk_widget_show (GTK_WIDGET (self));
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

GtkWidget *
rd_puzzle_tile_new (int number)
{
  RdPuzzleTile *self = g_object_new (RD_TYPE_PUZZLE_TILE, NULL);

  self->number = number;
  if (number == RD_PUZZLE_HOLE)
    /* Translators: the one empty place on the Puzzle's board. */
    self->name = g_strdup (_ ("Hole"));
  else
    {
      self->name = g_strdup_printf (_ ("Tile %d"), number);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "i", number);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.click");
    }
  return GTK_WIDGET (self);
}

void
rd_puzzle_tile_set_place (RdPuzzleTile *self, int size, int cell, gboolean quietly)
{
  g_autofree char *before = self->place;

  self->place = rd_puzzle_describe_place (size, cell);
  if (g_strcmp0 (before, self->place) == 0)
    return;
  self->untold = TRUE;
  if (!quietly)
    tell_place (self);
}

/* Painting */

/* A black line on a white one, which shows on any picture. */
static void
paint_ring (cairo_t *cr, GdkRectangle box, int thickness, int unit)
{
  const GdkRectangle inner = rd_gem_inset (box, unit);

  rd_draw_set_colour (cr, RD_GEM_WHITE);
  rd_gem_draw_border (cr, &box, thickness + 2 * unit);
  rd_draw_set_colour (cr, RD_GEM_BLACK);
  rd_gem_draw_border (cr, &inner, thickness);
}

/* Each returns the tile's face. */

static GdkRectangle
paint_plain (int number, cairo_t *cr, const GdkRectangle *cell, const RdPuzzleTileLook *look)
{
  const int depth = (cell->width / look->unit < 60 ? 2 : 3) * look->unit;
  GdkRectangle face = rd_gem_inset (*cell, look->unit);

  face.width = face.height = face.width - depth;
  rd_gem_draw_block (cr, cell, RD_GEM_WHITE);
  rd_gem_draw_block (cr, &(GdkRectangle){ face.x + depth, face.y + depth, face.width, face.height },
                     RD_GEM_BLACK);
  rd_gem_draw_block (cr, &face, look->colour);
  rd_gem_draw_border (cr, &face, look->unit);

  if (look->hinted)
    {
      const GdkRectangle inverted = rd_gem_inset (face, 2 * look->unit);

      rd_gem_draw_block (cr, &inverted, RD_GEM_BLACK);
      rd_draw_set_colour (cr, RD_GEM_WHITE);
    }
  rd_gem_draw_number (cr, number, &face, MAX (cell->width / PIXELS_PER_DOT, MIN_DOT));
  return face;
}

static GdkRectangle
paint_piece (int number, cairo_t *cr, const GdkRectangle *cell, const RdPuzzleTileLook *look)
{
  const int dot = MAX (cell->width / PIXELS_PER_SMALL_DOT, 1);
  const GdkRectangle plate = { cell->x, cell->y, ((number < 10 ? 1 : 2) * DIGIT_WIDTH + 3) * dot,
                               (DIGIT_HEIGHT + 4) * dot };

  cairo_set_source_surface (cr, look->picture, cell->x - look->piece.x, cell->y - look->piece.y);
  gdk_cairo_rectangle (cr, cell);
  cairo_fill (cr);
  rd_gem_draw_block (cr, &plate, RD_GEM_WHITE);
  rd_gem_draw_number (cr, number, &plate, dot);

  /* The edges are lit from the top left. */
  cairo_rectangle (cr, cell->x + cell->width, cell->y + cell->height, -cell->width, -look->unit);
  cairo_rectangle (cr, cell->x + cell->width, cell->y + cell->height, -look->unit, -cell->height);
  rd_draw_fill (cr, RD_GEM_BLACK);
  cairo_rectangle (cr, cell->x, cell->y, cell->width, look->unit);
  cairo_rectangle (cr, cell->x, cell->y, look->unit, cell->height);
  rd_draw_fill (cr, RD_GEM_WHITE);
  return *cell;
}

void
rd_puzzle_tile_paint (RdPuzzleTile *self,
                      cairo_t *cr,
                      const GdkRectangle *cell,
                      const RdPuzzleTileLook *look)
{
  const int unit = look->unit;
  /* A tile that is pointed out shows its number in place of its piece. */
  const gboolean plain = look->picture == NULL || look->hinted || look->marked;
  GdkRectangle face = *cell;

  if (self->number != RD_PUZZLE_HOLE)
    face = (plain ? paint_plain : paint_piece) (self->number, cr, cell, look);
  if (look->dimmed)
    rd_gem_draw_disabled (cr, cell, unit);
  if (look->marked)
    {
      const int thickness = MAX (cell->width / unit / 9, 5) * unit;
      const GdkRectangle frame = rd_gem_inset (*cell, -2 * unit);

      rd_draw_set_colour (cr, RD_GEM_BLACK);
      rd_gem_draw_border (cr, &frame, thickness + unit);
    }
  if (gtk_widget_has_visible_focus (GTK_WIDGET (self)))
    paint_ring (cr, rd_gem_inset (face, 2 * unit), unit, unit);
}

void
rd_puzzle_tile_paint_target (cairo_t *cr, const GdkRectangle *cell, int unit)
{
  const int side = cell->width / unit * 2 / 7 * unit;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int corner = 0; corner < 4; corner++)
    {
      const int right = corner % 2;
      const int low = corner / 2;
      const int x = cell->x + right * cell->width;
      const int y = cell->y + low * cell->height;

      rd_draw_polygon (cr, x, y, x + (right ? -side : side), y, x, y + (low ? -side : side));
    }
  rd_draw_set_colour (cr, RD_GEM_WHITE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_width (cr, 4 * unit);
  cairo_stroke_preserve (cr);
  rd_draw_fill (cr, RD_GEM_BLACK);
  cairo_restore (cr);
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
