#include "rd-window-geometry.h"

#include "rd-dock.h"

#define SIZE_KEY "window-size"
#define POSITION_KEY "window-position"
/* This far into a window is its title bar, which must be on a screen for the window to be moved. */
#define GRIP 24
#define LARGEST 16384
/* Dragging an edge gives a stream of events, of which only the last is worth writing. */
#define SETTLE_MS 300

typedef struct
{
  GtkWindow *window;
  GSettings *settings;
  GdkRectangle seen;
  GtkRequisition chosen; /* A size that is still to be written, or zeros */
  guint timeout;
} Binding;

static gboolean
read_size (Binding *self, int *width, int *height)
{
  g_settings_get (self->settings, SIZE_KEY, "(ii)", width, height);
  return *width > 0 && *height > 0 && *width <= LARGEST && *height <= LARGEST;
}

gboolean
rd_window_geometry_get_position (GSettings *settings, int *x, int *y)
{
  gboolean known;
  GdkRectangle area;

  g_settings_get (settings, POSITION_KEY, "m(ii)", &known, x, y);
  if (!known || ABS ((gint64) *x) > LARGEST || ABS ((gint64) *y) > LARGEST)
    return FALSE;
  gdk_monitor_get_workarea (
      gdk_display_get_monitor_at_point (gdk_display_get_default (), *x + GRIP, *y + GRIP), &area);
  return gdk_rectangle_intersect (&area, &(GdkRectangle){ *x + GRIP, *y + GRIP, 1, 1 }, NULL);
}

static gboolean
write_geometry (gpointer data)
{
  Binding *self = data;

  self->timeout = 0;
  if (self->chosen.width > 0)
    g_settings_set (self->settings, SIZE_KEY, "(ii)", self->chosen.width, self->chosen.height);
  self->chosen = (GtkRequisition){ 0 };
  /* Wayland tells every window that it is at the origin. */
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (gdk_display_get_default ()), "GdkX11"))
    g_settings_set (self->settings, POSITION_KEY, "m(ii)", TRUE, self->seen.x, self->seen.y);
  return G_SOURCE_REMOVE;
}

/* A side that has only grown to fit what is shown just now is not the user's choice. */
static gboolean
is_chosen (int side, int before, int least)
{
  return before > 0 && (side < before || side > MAX (before, least));
}

static gboolean
note_geometry (Binding *self)
{
  const GdkWindowState imposed = GDK_WINDOW_STATE_MAXIMIZED | GDK_WINDOW_STATE_FULLSCREEN |
                                 GDK_WINDOW_STATE_TILED | GDK_WINDOW_STATE_ICONIFIED;
  GtkWidget *widget = GTK_WIDGET (self->window);
  GdkRectangle now;
  GtkRequisition least;

  if (!gtk_widget_get_mapped (widget) ||
      (gdk_window_get_state (gtk_widget_get_window (widget)) & imposed) != 0)
    return GDK_EVENT_PROPAGATE;
  now = rd_dock_get_own_place (self->window);
  if (gdk_rectangle_equal (&now, &self->seen))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_get_preferred_size (gtk_bin_get_child (GTK_BIN (widget)), &least, NULL);
  if (is_chosen (now.width, self->seen.width, least.width) ||
      is_chosen (now.height, self->seen.height, least.height - rd_dock_get_height (self->window)))
    self->chosen = (GtkRequisition){ now.width, now.height };
  self->seen = now;
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add (SETTLE_MS, write_geometry, self);
  return GDK_EVENT_PROPAGATE;
}

static void
on_setting_changed (Binding *self)
{
  int width;
  int height;

  if (self->chosen.width == 0 && read_size (self, &width, &height) &&
      (width != self->seen.width || height != self->seen.height))
    gtk_window_resize (self->window, width, height + rd_dock_get_height (self->window));
}

static void
on_destroy (Binding *self)
{
  if (self->timeout != 0)
    {
      g_source_remove (self->timeout);
      write_geometry (self);
    }
  g_signal_handlers_disconnect_by_data (self->window, self);
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_object_unref (self->settings);
  g_free (self);
}

void
rd_window_geometry_bind (GtkWindow *window, GSettings *settings)
{
  Binding *self = g_new0 (Binding, 1);
  int x;
  int y;
  int width;
  int height;

  self->window = window;
  self->settings = g_object_ref (settings);
  g_signal_connect_swapped (settings, "changed::" SIZE_KEY, G_CALLBACK (on_setting_changed), self);
  g_signal_connect_swapped (window, "configure-event", G_CALLBACK (note_geometry), self);
  /* A window may open with no such event, or with one from before it has been put in its place. */
  g_signal_connect_swapped (window, "map-event", G_CALLBACK (note_geometry), self);
  g_signal_connect_swapped (window, "focus-in-event", G_CALLBACK (note_geometry), self);
  g_signal_connect_swapped (window, "destroy", G_CALLBACK (on_destroy), self);
  if (read_size (self, &width, &height))
    gtk_window_set_default_size (window, width, height);
  if (rd_window_geometry_get_position (settings, &x, &y))
    gtk_window_move (window, x, y);
}
