#include "rd-daleks-view.h"

#include "rd-access.h"
#include "rd-daleks-scene.h"
#include "rd-daleks-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 3

struct _RdDaleksView
{
  RdGrid parent_instance;

  RdDaleksGame *game;
  const RdDaleksState *state;
  RdDaleksMove pointed_at;
  RdDaleksMove suggested;
  GSettings *settings;
  RdDaleksSprites sprites;

  GQueue turns;           /* of RdDaleksTurn; the first is on show */
  gboolean move_complete; /* the next turn belongs to another move */
  guint tick;
  gint64 begun; /* by the frame clock, or 0 before the first frame */
  double seconds;
};

G_DEFINE_FINAL_TYPE (RdDaleksView, rd_daleks_view, RD_TYPE_GRID)

enum
{
  CLICKED,
  TURN_BEGUN,
  TURN_SHOWN,
  RESTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static GdkRectangle
get_square_area (RdGrid *grid, int column, int row)
{
  const int width = gtk_widget_get_allocated_width (GTK_WIDGET (grid));
  const int height = gtk_widget_get_allocated_height (GTK_WIDGET (grid));
  const int cell = rd_daleks_fit_square (
      MIN ((width - 2 * MARGIN) / RD_DALEKS_WIDTH, (height - 2 * MARGIN) / RD_DALEKS_HEIGHT));

  return (GdkRectangle){ (width - RD_DALEKS_WIDTH * cell) / 2 + column * cell,
                         (height - RD_DALEKS_HEIGHT * cell) / 2 + row * cell, cell, cell };
}

static GdkPoint
get_home (RdGrid *grid)
{
  const RdDaleksSquare player = RD_DALEKS_VIEW (grid)->state->board.player;

  return (GdkPoint){ player.x, player.y };
}

static char *
describe (RdGrid *grid)
{
  return rd_daleks_describe_state (RD_DALEKS_VIEW (grid)->state);
}

static char *
describe_square (RdGrid *grid, int column, int row)
{
  return rd_daleks_describe_square (RD_DALEKS_VIEW (grid)->state, (RdDaleksSquare){ column, row });
}

static void
stop (RdDaleksView *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  g_queue_clear_full (&self->turns, g_free);
}

static void
rest (RdDaleksView *self)
{
  stop (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[RESTED], 0);
}

static void
begin_turn (RdDaleksView *self, gint64 now)
{
  self->begun = now;
  self->seconds = 0;
  g_signal_emit (self, signals[TURN_BEGUN], 0, g_queue_peek_head (&self->turns));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  RdDaleksView *self = RD_DALEKS_VIEW (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const RdDaleksTurn *turn = g_queue_peek_head (&self->turns);
  const RdDaleksTiming timing = rd_daleks_get_timing (turn);
  const double arrival = timing.opening + timing.glide;
  const gboolean had_arrived = self->seconds >= arrival;

  if (self->begun == 0)
    begin_turn (self, now);
  self->seconds = (double) (now - self->begun) / G_USEC_PER_SEC;
  gtk_widget_queue_draw (widget);

  if (!had_arrived && self->seconds >= arrival)
    g_signal_emit (self, signals[TURN_SHOWN], 0, turn);
  if (self->seconds >= arrival + timing.crash + timing.ending)
    {
      g_free (g_queue_pop_head (&self->turns));
      if (rd_daleks_view_is_moving (self))
        begin_turn (self, now);
      else
        rest (self);
    }
  return G_SOURCE_CONTINUE;
}

static void
on_turn (RdDaleksView *self, const RdDaleksTurn *turn)
{
  if (self->move_complete)
    stop (self);
  self->move_complete = FALSE;
  g_queue_push_tail (&self->turns, g_memdup2 (turn, sizeof *turn));
}

static void
on_changed (RdDaleksView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->move_complete = TRUE;
  self->suggested = RD_DALEKS_MOVE_NONE;
  self->pointed_at = RD_DALEKS_MOVE_NONE;
  rd_grid_changed (RD_GRID (self));

  if (!rd_daleks_view_is_moving (self))
    rest (self);
  else if (!rd_animations_enabled (widget) || !gtk_widget_get_mapped (widget))
    {
      g_signal_emit (self, signals[TURN_BEGUN], 0, g_queue_peek_tail (&self->turns));
      rest (self);
    }
  else if (self->tick == 0)
    {
      self->tick = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
      self->begun = 0;
      self->seconds = 0;
    }
}

static void
rd_daleks_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RdDaleksView *self = RD_DALEKS_VIEW (object);

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_set_object (&self->game, g_value_get_object (value));
  self->state = rd_daleks_game_get_state (self->game);
  g_signal_connect_swapped (self->game, "turn", G_CALLBACK (on_turn), self);
  g_signal_connect_swapped (self->game, "started", G_CALLBACK (stop), self);
  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (on_changed), self);
  stop (self);
  on_changed (self);
}

RdDaleksView *
rd_daleks_view_new (GSettings *settings)
{
  RdDaleksView *self = g_object_new (RD_TYPE_DALEKS_VIEW, "visible", TRUE, "vexpand", TRUE, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::grid", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
rd_daleks_view_skip (RdDaleksView *self)
{
  if (rd_daleks_view_is_moving (self))
    rest (self);
}

gboolean
rd_daleks_view_is_moving (RdDaleksView *self)
{
  return !g_queue_is_empty (&self->turns);
}

void
rd_daleks_view_suggest (RdDaleksView *self, RdDaleksMove move)
{
  self->suggested = move;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_marks (RdDaleksView *self, const RdDaleksCanvas *canvas)
{
  const RdDaleksSquare player = self->state->board.player;

  for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= RD_DALEKS_LAST_STEP; move++)
    if (rd_daleks_state_is_legal (self->state, move))
      rd_daleks_draw_mark (canvas, player, move,
                           move == self->pointed_at ? RD_DALEKS_MARK_POINTED_AT
                                                    : RD_DALEKS_MARK_LEGAL);
  if (self->suggested != RD_DALEKS_MOVE_NONE)
    rd_daleks_draw_mark (canvas, player, self->suggested, RD_DALEKS_MARK_SUGGESTED);
}

static gboolean
rd_daleks_view_draw (GtkWidget *widget, cairo_t *cr)
{
  RdDaleksView *self = RD_DALEKS_VIEW (widget);
  const GdkRectangle first = get_square_area (RD_GRID (self), 0, 0);
  const RdDaleksCanvas canvas = { widget, cr, &self->sprites, first.width };

  rd_daleks_sprites_prepare (&self->sprites, cr, canvas.cell);
  cairo_save (cr);
  cairo_translate (cr, first.x, first.y);
  rd_daleks_draw_floor (&canvas, g_settings_get_boolean (self->settings, "grid"));
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, -MARGIN, -MARGIN,
                      RD_DALEKS_WIDTH * canvas.cell + 2 * MARGIN,
                      RD_DALEKS_HEIGHT * canvas.cell + 2 * MARGIN);

  cairo_rectangle (cr, 0, 0, RD_DALEKS_WIDTH * canvas.cell, RD_DALEKS_HEIGHT * canvas.cell);
  cairo_clip (cr);
  if (rd_daleks_view_is_moving (self))
    rd_daleks_draw_turn (&canvas, g_queue_peek_head (&self->turns), self->seconds);
  else
    {
      draw_marks (self, &canvas);
      rd_daleks_draw_state (&canvas, self->state);
    }
  cairo_restore (cr);
  return GDK_EVENT_PROPAGATE;
}

/* The step whose direction is nearest to that of the square at (@x, @y). */
static RdDaleksMove
get_move_at (RdDaleksView *self, double x, double y)
{
  const RdDaleksSquare player = self->state->board.player;
  const GdkRectangle area = get_square_area (RD_GRID (self), player.x, player.y);
  const double across = floor ((x - area.x) / area.width);
  const double down = floor ((y - area.y) / area.height);
  const double slope = tan (G_PI / 8);
  const RdDaleksSquare target = { fabs (across) > slope * fabs (down) ? (int) across : 0,
                                  fabs (down) > slope * fabs (across) ? (int) down : 0 };

  return rd_daleks_move_towards ((RdDaleksSquare){ 0, 0 }, target);
}

static void
point_at (RdDaleksView *self, RdDaleksMove move)
{
  if (move != self->pointed_at)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->pointed_at = move;
}

static gboolean
rd_daleks_view_motion_notify_event (GtkWidget *widget, GdkEventMotion *event)
{
  RdDaleksView *self = RD_DALEKS_VIEW (widget);

  point_at (self, get_move_at (self, event->x, event->y));
  return GDK_EVENT_PROPAGATE;
}

static gboolean
rd_daleks_view_leave_notify_event (GtkWidget *widget, GdkEventCrossing *event)
{
  point_at (RD_DALEKS_VIEW (widget), RD_DALEKS_MOVE_NONE);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
rd_daleks_view_button_press_event (GtkWidget *widget, GdkEventButton *event)
{
  RdDaleksView *self = RD_DALEKS_VIEW (widget);

  /* A double click comes as two presses and a third event, which is not another step. */
  if (event->type != GDK_BUTTON_PRESS || event->button != GDK_BUTTON_PRIMARY)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (widget);
  g_signal_emit (self, signals[CLICKED], 0, get_move_at (self, event->x, event->y));
  point_at (self, get_move_at (self, event->x, event->y));
  return GDK_EVENT_STOP;
}

static void
rd_daleks_view_dispose (GObject *object)
{
  RdDaleksView *self = RD_DALEKS_VIEW (object);

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  stop (self);
  rd_daleks_sprites_clear (&self->sprites);
  G_OBJECT_CLASS (rd_daleks_view_parent_class)->dispose (object);
}

static void
rd_daleks_view_class_init (RdDaleksViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RdGridClass *grid_class = RD_GRID_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_daleks_view_dispose;
  G_OBJECT_CLASS (klass)->set_property = rd_daleks_view_set_property;
  widget_class->draw = rd_daleks_view_draw;
  widget_class->button_press_event = rd_daleks_view_button_press_event;
  widget_class->motion_notify_event = rd_daleks_view_motion_notify_event;
  widget_class->leave_notify_event = rd_daleks_view_leave_notify_event;
  grid_class->columns = RD_DALEKS_WIDTH;
  grid_class->rows = RD_DALEKS_HEIGHT;
  grid_class->describe = describe;
  grid_class->describe_square = describe_square;
  grid_class->get_square_area = get_square_area;
  grid_class->get_home = get_home;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_object ("game", NULL, NULL, RD_TYPE_GAME, G_PARAM_WRITABLE));
  signals[CLICKED] = g_signal_new ("clicked", RD_TYPE_DALEKS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[TURN_BEGUN] = g_signal_new ("turn-begun", RD_TYPE_DALEKS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[TURN_SHOWN] = g_signal_new ("turn-shown", RD_TYPE_DALEKS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[RESTED] = g_signal_new ("rested", RD_TYPE_DALEKS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
rd_daleks_view_init (RdDaleksView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_size_request (widget, RD_DALEKS_WIDTH * RD_DALEKS_SMALLEST_SQUARE + 2 * MARGIN,
                               RD_DALEKS_HEIGHT * RD_DALEKS_SMALLEST_SQUARE + 2 * MARGIN);
  gtk_widget_set_can_focus (widget, TRUE);
  /* A gesture further out would not see a second press without the release between. */
  gtk_widget_add_events (widget, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                     GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK);
  rd_access_set_name (widget, _ ("Daleks board"));
}
