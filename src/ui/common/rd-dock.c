#include "rd-dock.h"

#define DOCK_KEY "rd-dock"
#define UNKNOWN (-1)
/* A tiling desktop may never let a window grow. */
#define ANSWER_MS 500

typedef struct
{
  GtkWindow *window;
  GtkWidget *overlay;
  GtkWidget *card;
  gboolean floats_low;
  guint idle;
  guint patience; /* Runs while the margins wait for the window to grow */

  int wanted; /* The height for which room was last sought, or UNKNOWN while none can be */
  int above;
  int below;

  /* Until the desktop answers a request, the window keeps @old_height, and @own is its place. */
  int old_height;
  GdkRectangle own;
} Dock;

static Dock *
find_dock (GtkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), DOCK_KEY);
}

int
rd_dock_get_height (GtkWindow *window)
{
  const Dock *self = find_dock (window);

  return self != NULL ? self->above + self->below : 0;
}

GdkRectangle
rd_dock_get_own_place (GtkWindow *window)
{
  Dock *self = find_dock (window);
  GdkRectangle place;

  gtk_window_get_position (window, &place.x, &place.y);
  gtk_window_get_size (window, &place.width, &place.height);
  if (self == NULL)
    return place;
  if (place.height == self->old_height)
    return (GdkRectangle){ place.x, self->own.y, place.width, self->own.height };
  self->old_height = UNKNOWN;
  place.y += self->above;
  place.height -= self->above + self->below;
  return place;
}

static int
measure (const Dock *self, int width)
{
  int height = 0;

  if (gtk_widget_get_visible (self->card))
    gtk_widget_get_preferred_height_for_width (self->card, width, NULL, &height);
  return height;
}

static gboolean
is_size_imposed (GdkWindow *surface)
{
  return (gdk_window_get_state (surface) &
          (GDK_WINDOW_STATE_MAXIMIZED | GDK_WINDOW_STATE_FULLSCREEN | GDK_WINDOW_STATE_TILED)) != 0;
}

static gboolean
set_margins (gpointer data)
{
  Dock *self = data;

  g_clear_handle_id (&self->patience, g_source_remove);
  g_object_set (gtk_bin_get_child (GTK_BIN (self->overlay)), "margin-top", self->above,
                "margin-bottom", self->below, NULL);
  return G_SOURCE_REMOVE;
}

static gboolean
on_configure_event (Dock *self)
{
  int height;

  gtk_window_get_size (self->window, NULL, &height);
  if (self->patience != 0 && height != self->old_height)
    set_margins (self);
  return GDK_EVENT_PROPAGATE;
}

static void
make_room (Dock *self, GdkWindow *surface)
{
  const GdkRectangle own = rd_dock_get_own_place (self->window);
  const GtkBorder before = { .top = (gint16) self->above, .bottom = (gint16) self->below };
  GdkRectangle frame;
  GdkRectangle area;
  int height;

  gtk_window_get_size (self->window, NULL, &height);
  gdk_window_get_frame_extents (surface, &frame);
  gdk_monitor_get_workarea (
      gdk_display_get_monitor_at_window (gdk_window_get_display (surface), surface), &area);

  const int bottom = own.y + own.height + frame.height - height;
  const gboolean can_grow = !is_size_imposed (surface);

  self->below = can_grow && bottom + self->wanted <= area.y + area.height ? self->wanted : 0;
  self->above = can_grow && self->below == 0 && own.y - self->wanted >= area.y ? self->wanted : 0;
  /* A wider margin raises the window's least height. Beside a request to grow, the desktop would
   * answer both, and GTK can end up with the wrong one. */
  if (self->above + self->below <= before.top + before.bottom)
    set_margins (self);
  else if (self->patience == 0)
    self->patience = g_timeout_add (ANSWER_MS, set_margins, self);
  if (!can_grow || (self->above == before.top && self->below == before.bottom))
    return;

  self->own = own;
  self->old_height = own.height + self->above + self->below != height ? height : UNKNOWN;
  gtk_window_resize (self->window, own.width, own.height + self->above + self->below);
  if (self->above != before.top)
    gtk_window_move (self->window, own.x, own.y - self->above);
}

static gboolean
update (gpointer data)
{
  Dock *self = data;
  GtkWidget *window = GTK_WIDGET (self->window);
  const int wanted = measure (self, gtk_widget_get_allocated_width (self->overlay));

  self->idle = 0;
  if (wanted != self->wanted && gtk_widget_get_mapped (window))
    {
      self->wanted = wanted;
      make_room (self, gtk_widget_get_window (window));
    }
  return G_SOURCE_REMOVE;
}

/* This comes before the next frame, so the card is never seen on its way. */
static void
queue_update (Dock *self)
{
  if (self->idle == 0 && self->wanted != UNKNOWN)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

/* Only a window that the desktop has placed knows how much room it has. */
static gboolean
on_map_event (Dock *self)
{
  self->wanted = MAX (self->wanted, 0);
  queue_update (self);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
place_card (GtkWidget *overlay, GtkWidget *child, GdkRectangle *place, Dock *self)
{
  const int width = gtk_widget_get_allocated_width (overlay);
  const gboolean docked = self->above + self->below > 0;
  const gboolean low = docked ? self->below > 0 : self->floats_low;
  int least;

  gtk_widget_get_preferred_width (child, &least, &place->width);
  place->width = MAX (least, docked ? width : MIN (place->width, width));
  place->height = measure (self, place->width);
  place->x = width - place->width;
  place->y = low ? MAX (gtk_widget_get_allocated_height (overlay) - place->height, 0) : 0;
  queue_update (self);
  return TRUE;
}

static void
on_card_destroyed (Dock *self)
{
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_handle_id (&self->patience, g_source_remove);
  self->wanted = UNKNOWN;
}

void
rd_dock_attach (GtkWindow *window, GtkOverlay *overlay, GtkWidget *card, gboolean floats_low)
{
  Dock *self = g_new0 (Dock, 1);

  self->window = window;
  self->overlay = GTK_WIDGET (overlay);
  self->card = card;
  self->floats_low = floats_low;
  self->wanted = gtk_widget_get_mapped (GTK_WIDGET (window)) ? 0 : UNKNOWN;
  self->old_height = UNKNOWN;
  g_object_set_data_full (G_OBJECT (window), DOCK_KEY, self, g_free);
  g_signal_connect (overlay, "get-child-position", G_CALLBACK (place_card), self);
  g_signal_connect_swapped (window, "map-event", G_CALLBACK (on_map_event), self);
  g_signal_connect_swapped (window, "configure-event", G_CALLBACK (on_configure_event), self);
  g_signal_connect_swapped (card, "notify::visible", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (card, "destroy", G_CALLBACK (on_card_destroyed), self);
  gtk_overlay_add_overlay (overlay, card);
}
