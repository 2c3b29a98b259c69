#include "rd-puzzle-view.h"

#include "rd-access.h"
#include "rd-draw.h"
#include "rd-gem-art.h"
#include "rd-puzzle-motion.h"
#include "rd-puzzle-picture.h"
#include "rd-puzzle-tile.h"

#include <glib/gi18n.h>
#include <gtk/gtk-a11y.h>
#include <math.h>

#define SLIDE_TIME (110 * G_TIME_SPAN_MILLISECOND)
#define SHUFFLE_TIME (333 * G_TIME_SPAN_MILLISECOND)

/* In units: the white round the tray, and the tray's rim with the white inside it. */
#define MARGIN 6
#define RIM 4
/* Lines thicken by a pixel for each so many of the board's side. */
#define PIXELS_PER_UNIT 520

struct _RdPuzzleView
{
  GtkFixed parent_instance;

  RdPuzzleGame *game;
  RdPuzzleAdvisor *advisor;
  gboolean coloured;
  GdkPixbuf *picture;
  /* The picture as it is shown, made on first need. */
  cairo_surface_t *surface;
  RdPuzzleAim aim;
  int marked_tile;

  /* By number, with the hole first. */
  GtkWidget *tiles[RD_PUZZLE_MAX_CELLS];
  int size;
  GdkRectangle area;
  int pitch;
  int unit;
  /* The cell that the pointer was last seen in, or -1. */
  int pointed_cell;

  RdPuzzleBoard start;
  RdPuzzleMotion motion;
  gint64 shuffle_end;
  guint tick;
};

enum
{
  PROP_GAME = 1,
  PROP_COLOURED,
  PROP_PICTURE,
  PROP_MOVING,
};

G_DEFINE_FINAL_TYPE (RdPuzzleView, rd_puzzle_view, GTK_TYPE_FIXED)

/* Screen readers ask for the tiles when they want them, and so need no event for each one that a
 * change of size adds or removes. */

typedef GtkContainerAccessible RdPuzzleViewAccessible;
typedef GtkContainerAccessibleClass RdPuzzleViewAccessibleClass;

GType rd_puzzle_view_accessible_get_type (void);
G_DEFINE_FINAL_TYPE (RdPuzzleViewAccessible,
                     rd_puzzle_view_accessible,
                     GTK_TYPE_CONTAINER_ACCESSIBLE)

static AtkStateSet *
ref_state_set (AtkObject *object)
{
  AtkStateSet *states =
      ATK_OBJECT_CLASS (rd_puzzle_view_accessible_parent_class)->ref_state_set (object);

  atk_state_set_add_state (states, ATK_STATE_MANAGES_DESCENDANTS);
  return states;
}

static void
rd_puzzle_view_accessible_class_init (RdPuzzleViewAccessibleClass *klass)
{
  ATK_OBJECT_CLASS (klass)->ref_state_set = ref_state_set;
  klass->add_gtk = NULL;
  klass->remove_gtk = NULL;
}

static void
rd_puzzle_view_accessible_init (RdPuzzleViewAccessible *self)
{
}

static GdkRectangle
get_cell_box (RdPuzzleView *self, RdPuzzlePoint point)
{
  return (GdkRectangle){ self->area.x + (int) lround (point.column * self->pitch),
                         self->area.y + (int) lround (point.row * self->pitch), self->pitch,
                         self->pitch };
}

static void
paint_ellipsis (RdPuzzleView *self, cairo_t *cr)
{
  int dot = 8 * self->unit;
  GdkRectangle plate = { self->area.x + (self->area.width - 11 * dot) / 2,
                         self->area.y + (self->area.height - 5 * dot) / 2, 11 * dot, 5 * dot };
  GdkRectangle inner = rd_gem_inset (plate, 3 * self->unit);

  rd_gem_draw_block (cr, &plate, RD_GEM_WHITE);
  rd_gem_draw_border (cr, &plate, self->unit);
  rd_gem_draw_border (cr, &inner, 2 * self->unit);
  for (int i = 0; i < 3; i++)
    cairo_rectangle (cr, plate.x + (3 + 2 * i) * dot, plate.y + 2 * dot, dot, dot);
  cairo_fill (cr);
}

static void
forget_surface (RdPuzzleView *self)
{
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static GdkRectangle
get_home_box (RdPuzzleView *self, int cell)
{
  const int row = cell / self->size;

  return get_cell_box (self, (RdPuzzlePoint){ cell % self->size, row });
}

static void
paint_tile (RdPuzzleView *self, cairo_t *cr, int tile, gint64 now)
{
  const RdPuzzleBoard *board = rd_puzzle_game_get_board (self->game);
  const GdkRectangle cell = get_cell_box (self, rd_puzzle_motion_locate (&self->motion, tile, now));
  RdPuzzleTileLook look = { self->unit, RD_GEM_WHITE, self->surface };

  if (tile != RD_PUZZLE_HOLE)
    {
      if (self->coloured)
        look.colour = rd_puzzle_tile_get_group_colour (rd_puzzle_tile_group (self->size, tile));
      look.piece = (GdkPoint){ (tile - 1) % self->size * self->pitch,
                               (tile - 1) / self->size * self->pitch };
      look.hinted = tile == self->marked_tile || tile == rd_puzzle_advisor_get_hint (self->advisor);
      look.marked = tile == self->aim.tile;
      look.dimmed = rd_puzzle_aim_has_finished (&self->aim, board, tile - 1);
    }
  rd_puzzle_tile_paint (RD_PUZZLE_TILE (self->tiles[tile]), cr, &cell, &look);
}

/* The tutor's marks go on top, as they reach over the edges of their cells. */
static void
paint_tiles (RdPuzzleView *self, cairo_t *cr)
{
  const gint64 now = g_get_monotonic_time ();

  paint_tile (self, cr, RD_PUZZLE_HOLE, G_MAXINT64);
  for (int tile = 1; tile < self->size * self->size; tile++)
    if (tile != self->aim.tile)
      paint_tile (self, cr, tile, now);

  if (self->aim.kind != RD_PUZZLE_AIM_NONE)
    {
      const GdkRectangle target = get_home_box (self, self->aim.target);

      paint_tile (self, cr, self->aim.tile, now);
      rd_puzzle_tile_paint_target (cr, &target, self->unit);
    }
}

static gboolean
rd_puzzle_view_draw (GtkWidget *widget, cairo_t *cr)
{
  RdPuzzleView *self = RD_PUZZLE_VIEW (widget);
  GdkRectangle whole = { 0, 0, gtk_widget_get_allocated_width (widget),
                         gtk_widget_get_allocated_height (widget) };
  GdkRectangle tray = rd_gem_inset (self->area, -RIM * self->unit);

  if (self->picture != NULL && self->surface == NULL)
    self->surface = rd_puzzle_picture_render (self->picture, gtk_widget_get_window (widget),
                                              self->area.width, self->coloured ? 0 : self->unit);

  rd_gem_draw_block (cr, &whole, RD_GEM_WHITE);
  rd_gem_draw_border (cr, &tray, 2 * self->unit);
  /* Among the pieces of a picture, a grey hole would pass for one of them. */
  if (self->surface == NULL)
    rd_gem_draw_dither (cr, &self->area, self->unit);
  else
    rd_gem_draw_block (cr, &self->area, RD_GEM_BLACK);

  if (self->surface != NULL && rd_puzzle_game_is_solved (self->game) && self->tick == 0)
    {
      cairo_set_source_surface (cr, self->surface, self->area.x, self->area.y);
      cairo_paint (cr);
    }
  else
    paint_tiles (self, cr);

  if (rd_puzzle_view_is_shuffling (self))
    paint_ellipsis (self, cr);
  return GDK_EVENT_PROPAGATE;
}

static void
rd_puzzle_view_get_preferred_side (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = *natural = RD_PUZZLE_VIEW (widget)->size * RD_PUZZLE_MIN_PITCH + 2 * (MARGIN + RIM);
}

static void
rd_puzzle_view_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  RdPuzzleView *self = RD_PUZZLE_VIEW (widget);
  const int room = MIN (allocation->width, allocation->height);
  const int side = self->area.width;

  /* GtkFixed would first put every tile in the corner, and screen readers would hear of each. */
  GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->size_allocate (widget, allocation);
  self->unit = 1 + room / PIXELS_PER_UNIT;
  self->pitch = MAX ((room - 2 * (MARGIN + RIM) * self->unit) / self->size, 1);
  self->area.width = self->area.height = self->pitch * self->size;
  self->area.x = (allocation->width - self->area.width) / 2;
  self->area.y = (allocation->height - self->area.height) / 2;
  if (self->area.width != side)
    forget_surface (self);

  for (int tile = 0; tile < self->size * self->size; tile++)
    {
      GtkAllocation box = get_cell_box (self, self->motion.slides[tile].to);

      gtk_widget_set_allocation (self->tiles[tile], &box);
    }
}

/* Tab goes through the board row by row. GTK would go by the tiles' allocations, which are a frame
 * behind a move. */
static gboolean
rd_puzzle_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (rd_puzzle_view_parent_class)->focus (widget, direction);

  const RdPuzzleView *self = RD_PUZZLE_VIEW (widget);
  const RdPuzzleBoard *board = rd_puzzle_game_get_board (self->game);
  const GtkWidget *focus = gtk_container_get_focus_child (GTK_CONTAINER (widget));
  const int last = self->size * self->size - 1;
  gboolean passed = focus == NULL;

  for (int i = 0; i <= last; i++)
    {
      GtkWidget *tile = self->tiles[board->cells[direction == GTK_DIR_TAB_FORWARD ? i : last - i]];

      if (passed && gtk_widget_child_focus (tile, direction))
        return TRUE;
      passed |= tile == focus;
    }
  return FALSE;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RdPuzzleView *self = RD_PUZZLE_VIEW (widget);
  gint64 now = g_get_monotonic_time ();

  gtk_widget_queue_draw (widget);
  if (now < MAX (self->motion.end, self->shuffle_end))
    return G_SOURCE_CONTINUE;

  self->shuffle_end = 0;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
catch_up (RdPuzzleView *self, gint64 duration, gboolean jumped)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const RdPuzzleBoard *board = rd_puzzle_game_get_board (self->game);
  gboolean animated = gtk_widget_get_mapped (widget) && rd_animations_enabled (widget);

  rd_puzzle_motion_aim (&self->motion, board, g_get_monotonic_time (), animated ? duration : 0);
  for (int cell = 0; cell < self->size * self->size; cell++)
    rd_puzzle_tile_set_place (RD_PUZZLE_TILE (self->tiles[board->cells[cell]]), self->size, cell,
                              jumped);

  gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (widget);
  if (self->tick == 0 && (animated || self->shuffle_end != 0))
    self->tick = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
}

/* Makes or destroys tiles, and lays them out in order, ready to be shuffled. */
static void
change_size (RdPuzzleView *self, int size)
{
  RdPuzzleBoard goal = rd_puzzle_board_solved (size);

  for (int tile = 0; tile < RD_PUZZLE_MAX_CELLS; tile++)
    if (tile < size * size && self->tiles[tile] == NULL)
      {
        self->tiles[tile] = rd_puzzle_tile_new (tile);
        gtk_container_add (GTK_CONTAINER (self), self->tiles[tile]);
      }
    else if (tile >= size * size && self->tiles[tile] != NULL)
      g_clear_pointer (&self->tiles[tile], gtk_widget_destroy);

  self->size = size;
  rd_puzzle_motion_aim (&self->motion, &goal, 0, 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* A jump within the same game, as in watching it, is no shuffle. */
static void
on_started (RdPuzzleView *self)
{
  const gboolean same = rd_puzzle_board_equal (&self->start, rd_puzzle_game_get_start (self->game));

  self->start = *rd_puzzle_game_get_start (self->game);
  if (gtk_container_get_focus_child (GTK_CONTAINER (self)) != NULL)
    rd_puzzle_view_focus_hole (self);
  if (self->size != rd_puzzle_game_get_size (self->game))
    change_size (self, rd_puzzle_game_get_size (self->game));
  if (!same && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->shuffle_end = g_get_monotonic_time () + SHUFFLE_TIME;
  catch_up (self, same ? SLIDE_TIME : SHUFFLE_TIME, TRUE);
}

static void
on_moved (RdPuzzleView *self)
{
  self->shuffle_end = 0;
  catch_up (self, SLIDE_TIME, FALSE);
}

static int
get_cell_at (RdPuzzleView *self, double x, double y)
{
  int column = (int) floor ((x - self->area.x) * self->size / self->area.width);
  int row = (int) floor ((y - self->area.y) * self->size / self->area.height);

  return MIN (row, column) >= 0 && MAX (row, column) < self->size ? row * self->size + column : -1;
}

static gboolean
on_pointer_event (RdPuzzleView *self, GdkEvent *event)
{
  double x, y;

  if (!gdk_event_get_coords (event, &x, &y))
    return GDK_EVENT_PROPAGATE;

  const int cell = get_cell_at (self, x, y);
  const int tile = cell < 0 ? RD_PUZZLE_HOLE : rd_puzzle_game_get_board (self->game)->cells[cell];
  /* A tile is not entered when a menu closes over it, or when it slides under the pointer. */
  const gboolean entered = event->type == GDK_MOTION_NOTIFY && cell != self->pointed_cell;

  self->pointed_cell = cell;
  if (entered)
    g_signal_emit_by_name (self, "entered", tile);
  else if (event->type == GDK_BUTTON_PRESS && event->button.button == GDK_BUTTON_PRIMARY)
    g_signal_emit_by_name (self, "pressed", tile);
  return GDK_EVENT_PROPAGATE;
}

static void
set_game (RdPuzzleView *self, RdPuzzleGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_set_object (&self->game, game);
  g_signal_connect_swapped (game, "started", G_CALLBACK (on_started), self);
  g_signal_connect_swapped (game, "moved", G_CALLBACK (on_moved), self);
  on_started (self);
}

static void
rd_puzzle_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, RD_PUZZLE_VIEW (object)->tick != 0);
}

static void
rd_puzzle_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RdPuzzleView *self = RD_PUZZLE_VIEW (object);

  if (id == PROP_GAME)
    set_game (self, g_value_get_object (value));
  else if (id == PROP_COLOURED)
    self->coloured = g_value_get_boolean (value);
  else
    g_set_object (&self->picture, g_value_get_object (value));
  forget_surface (self);
}

static void
rd_puzzle_view_dispose (GObject *object)
{
  RdPuzzleView *self = RD_PUZZLE_VIEW (object);

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  G_OBJECT_CLASS (rd_puzzle_view_parent_class)->dispose (object);
  g_clear_object (&self->game);
  g_clear_object (&self->advisor);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
}

static void
rd_puzzle_view_class_init (RdPuzzleViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = rd_puzzle_view_get_property;
  object_class->set_property = rd_puzzle_view_set_property;
  object_class->dispose = rd_puzzle_view_dispose;
  widget_class->draw = rd_puzzle_view_draw;
  widget_class->focus = rd_puzzle_view_focus;
  widget_class->get_preferred_width = rd_puzzle_view_get_preferred_side;
  widget_class->get_preferred_height = rd_puzzle_view_get_preferred_side;
  widget_class->size_allocate = rd_puzzle_view_size_allocate;
  gtk_widget_class_set_accessible_type (widget_class, rd_puzzle_view_accessible_get_type ());

  g_signal_new ("pressed", RD_TYPE_PUZZLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT);
  g_signal_new ("entered", RD_TYPE_PUZZLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT);
  g_object_class_install_property (
      object_class, PROP_MOVING,
      g_param_spec_boolean ("moving", NULL, NULL, FALSE, G_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_GAME,
      g_param_spec_object ("game", NULL, NULL, RD_TYPE_GAME, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_COLOURED,
      g_param_spec_boolean ("coloured", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_PICTURE,
                                   g_param_spec_object ("picture", NULL, NULL, GDK_TYPE_PIXBUF,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
rd_puzzle_view_init (RdPuzzleView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_has_window (widget, TRUE);
  gtk_widget_add_events (widget, GDK_POINTER_MOTION_MASK | GDK_ENTER_NOTIFY_MASK);
  g_signal_connect (self, "event", G_CALLBACK (on_pointer_event), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (forget_surface), NULL);
  rd_access_set_name (widget, _ ("Board"));
}

GtkWidget *
rd_puzzle_view_new (RdPuzzleAdvisor *advisor)
{
  RdPuzzleView *self = g_object_new (RD_TYPE_PUZZLE_VIEW, "visible", TRUE, NULL);

  self->advisor = g_object_ref (advisor);
  g_signal_connect_object (advisor, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
rd_puzzle_view_set_aim (RdPuzzleView *self, const RdPuzzleAim *aim)
{
  self->aim = *aim;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_puzzle_view_mark_move (RdPuzzleView *self, const char *move)
{
  self->marked_tile = move != NULL ? rd_puzzle_game_find_tile (self->game, move) : RD_PUZZLE_HOLE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_puzzle_view_focus_hole (RdPuzzleView *self)
{
  gtk_widget_grab_focus (self->tiles[RD_PUZZLE_HOLE]);
}

gboolean
rd_puzzle_view_is_shuffling (RdPuzzleView *self)
{
  return self->shuffle_end != 0;
}
