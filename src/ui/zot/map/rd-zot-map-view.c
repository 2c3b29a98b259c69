#include "rd-zot-map-view.h"

#include "rd-access.h"
#include "rd-draw.h"
#include "rd-zot-hint.h"
#include "rd-zot-map-art.h"
#include "rd-zot-words.h"

#include <glib/gi18n.h>

#define LEAST_SIDE 130
#define STEP_TIME (110 * G_TIME_SPAN_MILLISECOND)
#define FLIGHT_TIME (260 * G_TIME_SPAN_MILLISECOND)
#define LONGEST_TRIP_TIME (900 * G_TIME_SPAN_MILLISECOND)

struct _RdZotMapView
{
  RdGrid parent_instance;

  RdZotControls *controls;
  GtkGesture *clicks;
  int hovered;
  gboolean on_rim; /* The pointer is on a way out, which leads to the hovered square */
  int step;
  int goal;

  gsize n_events; /* When the game last changed */
  gsize n_events_at_click;
  gint64 trip_start;
  double progress;
  guint tick;
};

G_DEFINE_FINAL_TYPE (RdZotMapView, rd_zot_map_view, RD_TYPE_GRID)

static const RdZotMap *
get_map (gpointer self)
{
  return rd_zot_controls_get_map (RD_ZOT_MAP_VIEW (self)->controls);
}

static gboolean
is_watched (RdZotMapView *self)
{
  return rd_zot_controls_get_view (self->controls) != RD_ZOT_VIEW_PLAYER;
}

static RdZotGeometry
get_geometry (gpointer self)
{
  return rd_zot_geometry_fit (gtk_widget_get_allocated_width (self),
                              gtk_widget_get_allocated_height (self));
}

static int
hit (GtkWidget *widget, double x, double y)
{
  const RdZotGeometry geometry = get_geometry (widget);

  return rd_zot_geometry_hit (&geometry, x, y);
}

/* Words about a square go below the map, where they hide none of its neighbours. */
static char *
get_caption (RdZotMapView *self, int attended)
{
  const RdZotMap *map = get_map (self);

  if (map->player == RD_ZOT_NOWHERE)
    return g_strdup (_ ("The Orb of Zot"));
  if (self->on_rim && attended == self->hovered && attended != RD_ZOT_NOWHERE)
    return g_strdup_printf (_ ("The maze wraps round: this way lies square %02d."), attended);
  if (attended == RD_ZOT_NOWHERE)
    return g_strdup_printf (_ ("You are on square %02d."), map->player);
  return rd_zot_describe_square (map, attended);
}

static double
get_menace (RdZotMapView *self)
{
  if (!rd_zot_controls_can_move (self->controls))
    return 0;

  const int turn =
      rd_zot_game_get_inventory (rd_zot_controls_get_game (self->controls))->turns_taken;

  return CLAMP ((turn + 1.0 - RD_ZOT_WARNING_TURN) / (RD_ZOT_FEWEST_TURNS - RD_ZOT_WARNING_TURN), 0,
                1);
}

static gboolean
rd_zot_map_view_draw (GtkWidget *widget, cairo_t *cr)
{
  RdZotMapView *self = RD_ZOT_MAP_VIEW (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  GdkPoint cursor;
  const gboolean exploring = rd_grid_get_cursor (RD_GRID (self), &cursor);
  const int attended = exploring ? cursor.y * RD_ZOT_SIDE + cursor.x : self->hovered;
  g_autofree char *caption = get_caption (self, attended);
  const RdZotScene scene = {
    .map = get_map (self),
    .geometry = get_geometry (self),
    .can_move = rd_zot_controls_can_move (self->controls) && !is_watched (self),
    .attended = attended,
    .target = rd_zot_controls_get_target (self->controls),
    .step = self->step,
    .goal = self->goal,
    .progress = self->progress,
    .menace = get_menace (self),
    .caption = caption,
  };

  cairo_save (cr);
  rd_zot_scene_draw (&scene, cr, layout);
  cairo_restore (cr);
  return GDK_EVENT_PROPAGATE;
}

static void
hover (RdZotMapView *self, int square, gboolean on_rim)
{
  if (square != self->hovered || on_rim != self->on_rim)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = square;
  self->on_rim = on_rim;
}

static gboolean
rd_zot_map_view_motion_notify_event (GtkWidget *widget, GdkEventMotion *event)
{
  const RdZotGeometry geometry = get_geometry (widget);
  const double x = event->x - geometry.x;
  const double y = event->y - geometry.y;

  hover (RD_ZOT_MAP_VIEW (widget), hit (widget, event->x, event->y),
         MIN (x, y) < 0 || MAX (x, y) >= RD_ZOT_SIDE * geometry.cell);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
rd_zot_map_view_leave_notify_event (GtkWidget *widget, GdkEventCrossing *event)
{
  hover (RD_ZOT_MAP_VIEW (widget), RD_ZOT_NOWHERE, FALSE);
  return GDK_EVENT_PROPAGATE;
}

/* A double click takes one turn at most. Its second half would walk onto the demon that its first
 * has thrown a flare at. */
static void
on_pressed (RdZotMapView *self, int n_presses, double x, double y)
{
  const guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (self->clicks));
  const int square = hit (GTK_WIDGET (self), x, y);
  GdkModifierType state;

  if (n_presses == 1)
    self->n_events_at_click = self->n_events;
  if (square == RD_ZOT_NOWHERE || is_watched (self) || self->n_events != self->n_events_at_click)
    return;
  gtk_get_current_event_state (&state);
  if (button == GDK_BUTTON_SECONDARY && square != rd_zot_controls_get_target (self->controls))
    rd_zot_controls_aim (self->controls, square);
  else if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY)
    rd_zot_controls_pick (self->controls, square, (state & GDK_SHIFT_MASK) != 0);
}

static char *
describe (RdGrid *grid)
{
  return rd_zot_describe_game (rd_zot_controls_get_game (RD_ZOT_MAP_VIEW (grid)->controls),
                               get_map (grid));
}

static char *
describe_square (RdGrid *grid, int column, int row)
{
  return rd_zot_describe_square (get_map (grid), row * RD_ZOT_SIDE + column);
}

static GdkRectangle
get_square_area (RdGrid *grid, int column, int row)
{
  const RdZotGeometry geometry = get_geometry (grid);

  return (GdkRectangle){ geometry.x + column * geometry.cell, geometry.y + row * geometry.cell,
                         geometry.cell, geometry.cell };
}

static GdkPoint
get_home (RdGrid *grid)
{
  const int square = MAX (get_map (grid)->player, 0);

  return (GdkPoint){ square % RD_ZOT_SIDE, square / RD_ZOT_SIDE };
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RdZotMapView *self = RD_ZOT_MAP_VIEW (widget);
  const int n_flights = MAX (get_map (self)->trail_length - 2, 0);
  const gint64 duration = MIN (STEP_TIME + n_flights * FLIGHT_TIME, LONGEST_TRIP_TIME);
  const gint64 elapsed = gdk_frame_clock_get_frame_time (clock) - self->trip_start;

  self->progress = CLAMP ((double) elapsed / (double) duration, 0, 1);
  gtk_widget_queue_draw (widget);
  if (self->progress < 1)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

/* The map is at once as the game has it. Only the hobbit takes a moment to catch up. */
static void
on_game_changed (RdZotMapView *self, RdZotGame *game)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gsize first_new = self->n_events;
  const RdZotEvent *events = rd_zot_game_get_events (game, &self->n_events);

  if (first_new + 1 < self->n_events && events[first_new + 1].kind == RD_ZOT_SAID_POS &&
      gtk_widget_get_mapped (widget) && rd_animations_enabled (widget))
    {
      self->progress = 0;
      self->trip_start = g_get_monotonic_time ();
      if (self->tick == 0)
        self->tick = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
    }
  rd_grid_changed (RD_GRID (self));
}

static void
rd_zot_map_view_finalize (GObject *object)
{
  g_object_unref (RD_ZOT_MAP_VIEW (object)->controls);
  g_object_unref (RD_ZOT_MAP_VIEW (object)->clicks);
  G_OBJECT_CLASS (rd_zot_map_view_parent_class)->finalize (object);
}

static void
rd_zot_map_view_class_init (RdZotMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RdGridClass *grid_class = RD_GRID_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_zot_map_view_finalize;
  widget_class->draw = rd_zot_map_view_draw;
  widget_class->motion_notify_event = rd_zot_map_view_motion_notify_event;
  widget_class->leave_notify_event = rd_zot_map_view_leave_notify_event;
  grid_class->columns = RD_ZOT_SIDE;
  grid_class->rows = RD_ZOT_SIDE;
  grid_class->describe = describe;
  grid_class->describe_square = describe_square;
  grid_class->get_square_area = get_square_area;
  grid_class->get_home = get_home;
}

static void
rd_zot_map_view_init (RdZotMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->hovered = RD_ZOT_NOWHERE;
  self->progress = 1;
  self->clicks = g_object_new (GTK_TYPE_GESTURE_MULTI_PRESS, "widget", self, "button", 0, NULL);
  g_signal_connect_swapped (self->clicks, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_events (widget, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                     GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK);
  gtk_widget_set_size_request (widget, LEAST_SIDE, LEAST_SIDE);
  rd_access_set_name (widget, _ ("Map of the maze"));
}

void
rd_zot_map_view_point_out (RdZotMapView *self, int step, int goal)
{
  self->step = step;
  self->goal = goal;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GtkWidget *
rd_zot_map_view_new (RdZotControls *controls)
{
  RdZotMapView *self = g_object_new (RD_TYPE_ZOT_MAP_VIEW, "visible", TRUE, NULL);
  RdZotGame *game = rd_zot_controls_get_game (controls);

  self->controls = g_object_ref (controls);
  rd_zot_game_get_events (game, &self->n_events);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
