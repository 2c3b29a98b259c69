#include "rd-frame.h"

#include "rd-pixel-fonts.h"
#include "rd-settings.h"
#include "rd-style.h"
#include "rd-window.h"

#include <glib/gi18n.h>

/* In pixels: how far a corner reaches along the border, and how far an arrow key resizes. */
#define CORNER 22
#define KEY_STEP 16
/* A window manager that was given a drag has taken the keyboard within this time, if at all. */
#define GRAB_TIME (500 * G_TIME_SPAN_MILLISECOND)

G_DECLARE_FINAL_TYPE (RdFrame, rd_frame, RD, FRAME, GtkEventBox)

struct _RdFrame
{
  GtkEventBox parent_instance;

  GtkWindow *window;
  GtkWidget *title_bar;
  GtkCssProvider *font_size;
  gint64 drag_time;

  /* While the arrow keys resize the window: its size before, and the size that they ask for. */
  GtkRequisition old_size;
  GtkRequisition new_size;
};

G_DEFINE_FINAL_TYPE (RdFrame, rd_frame, GTK_TYPE_EVENT_BOX)

static GSettings *
get_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = rd_settings_new (NULL);
  return settings;
}

gboolean
rd_frame_is_drawn (void)
{
  return !g_settings_get_boolean (get_settings (), "desktop-frames");
}

int
rd_frame_get_zoom (GtkWidget *widget)
{
  return rd_pixel_fonts_get_zoom (gtk_widget_get_screen (widget));
}

static RdFrame *
get_frame (GtkWidget *widget)
{
  return RD_FRAME (gtk_widget_get_ancestor (widget, rd_frame_get_type ()));
}

static gboolean
has_class (RdFrame *self, const char *name)
{
  return gtk_style_context_has_class (gtk_widget_get_style_context (GTK_WIDGET (self->window)),
                                      name);
}

static void
set_class (RdFrame *self, const char *name, gboolean present)
{
  rd_style_set_class (GTK_WIDGET (self->window), name, present);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
activate (RdFrame *self, const char *action)
{
  g_action_group_activate_action (gtk_widget_get_action_group (GTK_WIDGET (self->window), "frame"),
                                  action, NULL);
}

/* Drawn or not */

static void
update_font_size (RdFrame *self)
{
  g_autofree char *css = g_strdup_printf (
      ".drawn { font-size: %dpx; }", RD_PIXEL_FONT_SIZE * rd_frame_get_zoom (GTK_WIDGET (self)));

  gtk_css_provider_load_from_data (self->font_size, css, -1, NULL);
}

static gboolean
is_on_wayland (RdFrame *self)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (gtk_widget_get_display (GTK_WIDGET (self))),
                      "GdkWaylandDisplay");
}

/* Without an empty title bar, some Wayland desktops add their own. X11 needs none, and there it
 * would only make GTK load eight cursors at start-up. */
static void
choose_decoration (RdFrame *self)
{
  const gboolean drawn = rd_frame_is_drawn ();

  if (drawn)
    rd_pixel_fonts_load ();
  set_class (self, "solid-csd", FALSE);
  set_class (self, "drawn", drawn);
  if (is_on_wayland (self))
    gtk_window_set_titlebar (self->window,
                             drawn ? gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0) : NULL);
  gtk_window_set_decorated (self->window, !drawn);
  if (self->title_bar != NULL)
    gtk_widget_set_visible (self->title_bar, drawn);
}

/* GTK settles who decorates a window as it is realized, so it has to be realized again. */
static void
on_setting_changed (RdFrame *self)
{
  GtkWidget *window = GTK_WIDGET (self->window);
  const gboolean visible = gtk_widget_get_visible (window);
  const gboolean active = gtk_window_is_active (self->window);
  GdkRectangle place;

  if (rd_frame_is_drawn () == has_class (self, "drawn"))
    return;

  gtk_window_get_position (self->window, &place.x, &place.y);
  gtk_window_get_size (self->window, &place.width, &place.height);
  gtk_widget_hide (window);
  gtk_widget_unrealize (window);
  choose_decoration (self);
  if (!visible)
    return;

  gtk_window_move (self->window, place.x, place.y);
  if (gtk_window_get_resizable (self->window))
    gtk_window_resize (self->window, place.width, place.height);
  gtk_window_set_focus_on_map (self->window, active);
  gtk_widget_show (window);
  gtk_window_set_focus_on_map (self->window, TRUE);
}

/* On X11 a window also loses the focus to its own menus, and to the window manager in a drag. */
static void
on_active_changed (RdFrame *self)
{
  const gboolean active = gtk_window_is_active (self->window);
  GtkWidget *grab = gtk_window_group_get_current_grab (gtk_window_get_group (self->window));

  if (!active &&
      (GTK_IS_MENU_SHELL (grab) || g_get_monotonic_time () - self->drag_time < GRAB_TIME))
    return;
  set_class (self, "inactive", !active);
  if (!active)
    set_class (self, "resizing", FALSE);
}

/* Resizing by the pointer */

static void
begin_resize (RdFrame *self, GdkWindowEdge edge, const GdkEventButton *press)
{
  if (press->type != GDK_BUTTON_PRESS || press->button != GDK_BUTTON_PRIMARY)
    return;
  self->drag_time = g_get_monotonic_time ();
  gtk_window_begin_resize_drag (self->window, edge, GDK_BUTTON_PRIMARY, (int) press->x_root,
                                (int) press->y_root, press->time);
}

/* Which of three bands @at is in, where the outer ones are @first and @last wide. */
static int
get_band (double at, int length, int first, int last)
{
  return (at >= first) + (at >= length - last);
}

/* Returns the place of a point in a grid of 3×3 whose rim is the border, in reading order. The
 * middle, 4, is wherever a drag does not resize. */
static int
locate_on_border (RdFrame *self, double x, double y)
{
  GtkStyleContext *style = gtk_widget_get_style_context (gtk_bin_get_child (GTK_BIN (self)));
  const int width = gtk_widget_get_allocated_width (GTK_WIDGET (self));
  const int height = gtk_widget_get_allocated_height (GTK_WIDGET (self));
  GtkBorder line, padding;

  gtk_style_context_get_border (style, gtk_style_context_get_state (style), &line);
  gtk_style_context_get_padding (style, gtk_style_context_get_state (style), &padding);
  int column = get_band (x, width, line.left + padding.left, line.right + padding.right);
  int row = get_band (y, height, line.top + padding.top, line.bottom + padding.bottom);

  if (!has_class (self, "drawn") || !gtk_window_get_resizable (self->window) ||
      gtk_window_is_maximized (self->window))
    column = row = 1;
  else if (column != 1)
    row = get_band (y, height, CORNER, CORNER);
  else if (row != 1)
    column = get_band (x, width, CORNER, CORNER);
  return 3 * row + column;
}

static gboolean
on_border_event (RdFrame *self, GdkEvent *event)
{
  static const struct
  {
    const char *cursor;
    GdkWindowEdge edge;
  } places[] = {
    { "nw-resize", GDK_WINDOW_EDGE_NORTH_WEST },
    { "n-resize", GDK_WINDOW_EDGE_NORTH },
    { "ne-resize", GDK_WINDOW_EDGE_NORTH_EAST },
    { "w-resize", GDK_WINDOW_EDGE_WEST },
    { NULL },
    { "e-resize", GDK_WINDOW_EDGE_EAST },
    { "sw-resize", GDK_WINDOW_EDGE_SOUTH_WEST },
    { "s-resize", GDK_WINDOW_EDGE_SOUTH },
    { "se-resize", GDK_WINDOW_EDGE_SOUTH_EAST },
  };
  g_autoptr (GdkCursor) cursor = NULL;
  double x, y;

  if (gtk_get_event_widget (event) != GTK_WIDGET (self) || !gdk_event_get_coords (event, &x, &y))
    return GDK_EVENT_PROPAGATE;

  const int place = locate_on_border (self, x, y);

  if (places[place].cursor != NULL)
    {
      cursor = gdk_cursor_new_from_name (gtk_widget_get_display (GTK_WIDGET (self)),
                                         places[place].cursor);
      if (event->type == GDK_BUTTON_PRESS)
        begin_resize (self, places[place].edge, &event->button);
    }
  gdk_window_set_cursor (event->any.window, cursor);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_size_box_press (GtkWidget *button, const GdkEventButton *press)
{
  begin_resize (get_frame (button), GDK_WINDOW_EDGE_SOUTH_EAST, press);
  return GDK_EVENT_STOP;
}

void
rd_frame_make_size_box (GtkButton *button)
{
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "frame.size");
  gtk_widget_set_no_show_all (GTK_WIDGET (button), TRUE);
  g_settings_bind (get_settings (), "desktop-frames", button, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN |
                       G_SETTINGS_BIND_NO_SENSITIVITY);
  g_signal_connect (button, "button-press-event", G_CALLBACK (on_size_box_press), NULL);
}

/* Resizing by the keyboard, which Wayland's compositors leave to the program */

static void
on_size (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdFrame *self = data;

  gtk_window_get_size (self->window, &self->old_size.width, &self->old_size.height);
  self->new_size = self->old_size;
  set_class (self, "resizing", TRUE);
  rd_announce (data, _ ("The arrow keys resize the window. Press Enter to finish."));
}

/* Any key but an arrow finishes, and Escape also puts the size back. */
static gboolean
on_key_press (RdFrame *self, guint key)
{
  const int across = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
                     (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  const int down =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
  GtkRequisition least;

  if (!has_class (self, "resizing"))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Escape)
    self->new_size = self->old_size;
  gtk_widget_get_preferred_size (GTK_WIDGET (self), &least, NULL);
  self->new_size.width = MAX (self->new_size.width + across * KEY_STEP, least.width);
  self->new_size.height = MAX (self->new_size.height + down * KEY_STEP, least.height);
  gtk_window_resize (self->window, self->new_size.width, self->new_size.height);
  set_class (self, "resizing", across != 0 || down != 0);
  return GDK_EVENT_STOP;
}

/* A click also finishes, or the arrow keys would go on resizing after the user had moved on. */
static void
on_any_press (RdFrame *self)
{
  if (has_class (self, "resizing"))
    set_class (self, "resizing", FALSE);
}

/* The title */

static gboolean
on_title_press (GtkWidget *title, GdkEvent *event)
{
  if (gdk_event_triggers_context_menu (event))
    gdk_window_show_window_menu (gdk_window_get_toplevel (event->any.window), event);
  else if (event->type == GDK_2BUTTON_PRESS && event->button.button == GDK_BUTTON_PRIMARY)
    activate (get_frame (title), "toggle-maximize");
  return GDK_EVENT_STOP;
}

/* The window manager gets the pointer only once it has moved, or it would spoil double clicks. */
static void
on_title_drag (GtkEventController *drag, double across, double down, GtkWidget *title)
{
  g_autoptr (GdkEvent) event = gtk_get_current_event ();
  RdFrame *self = get_frame (title);
  double x, y;

  if (!gtk_drag_check_threshold (title, 0, 0, (int) across, (int) down) ||
      !gdk_event_get_root_coords (event, &x, &y))
    return;

  self->drag_time = g_get_monotonic_time ();
  gtk_window_begin_move_drag (self->window, GDK_BUTTON_PRIMARY, (int) (x - across),
                              (int) (y - down), gdk_event_get_time (event));
  gtk_event_controller_reset (drag);
}

/* Returns a controller that sees events before @widget or its children, for as long as it lasts. */
static GtkEventController *
add_controller (GtkWidget *widget, GType type)
{
  GtkEventController *controller =
      g_object_new (type, "widget", widget, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_object_set_data_full (G_OBJECT (widget), g_type_name (type), controller, g_object_unref);
  return controller;
}

GtkWidget *
rd_frame_title_new (GtkWindow *window)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "visible", TRUE, NULL);
  GtkWidget *title = g_object_new (GTK_TYPE_EVENT_BOX, "child", label, "visible", TRUE, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (title), "frame-title");
  g_object_bind_property (window, "title", label, "label", G_BINDING_SYNC_CREATE);
  g_signal_connect (add_controller (title, GTK_TYPE_GESTURE_DRAG), "drag-update",
                    G_CALLBACK (on_title_drag), title);
  g_signal_connect (title, "button-press-event", G_CALLBACK (on_title_press), NULL);
  return title;
}

/* The other actions */

/* With no button, the window manager moves the window by the arrow keys or the pointer. */
static void
on_move (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdFrame *self = data;

  self->drag_time = g_get_monotonic_time ();
  gtk_window_begin_move_drag (self->window, 0, 0, 0, gtk_get_current_event_time ());
}

static void
on_minimize (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_iconify (RD_FRAME (self)->window);
}

static void
on_toggle_maximize (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = RD_FRAME (self)->window;

  if (gtk_window_is_maximized (window))
    gtk_window_unmaximize (window);
  else
    gtk_window_maximize (window);
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (RD_FRAME (self)->window);
}

static void
enable (RdFrame *self, const char *name, gboolean enabled)
{
  GActionGroup *actions = gtk_widget_get_action_group (GTK_WIDGET (self->window), "frame");

  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), name)), enabled);
}

static void
update_actions (RdFrame *self)
{
  const gboolean maximized = gtk_window_is_maximized (self->window);
  const gboolean resizable = gtk_window_get_resizable (self->window);
  const gboolean dialog = GTK_IS_DIALOG (self->window);

  /* Wayland moves a window only while a button is held. */
  enable (self, "move", !maximized && !is_on_wayland (self));
  enable (self, "size", resizable && !maximized);
  enable (self, "minimize", !dialog);
  enable (self, "maximize", resizable && !dialog && !maximized);
  enable (self, "restore", maximized);
  enable (self, "toggle-maximize", resizable && !dialog);
}

static void
rd_frame_finalize (GObject *object)
{
  g_object_unref (RD_FRAME (object)->font_size);
  G_OBJECT_CLASS (rd_frame_parent_class)->finalize (object);
}

static void
rd_frame_class_init (RdFrameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_frame_finalize;
}

static void
rd_frame_init (RdFrame *self)
{
  self->font_size = gtk_css_provider_new ();
  gtk_event_box_set_visible_window (GTK_EVENT_BOX (self), FALSE);
  gtk_widget_add_events (GTK_WIDGET (self), GDK_POINTER_MOTION_MASK);
  g_signal_connect_swapped (add_controller (GTK_WIDGET (self), GTK_TYPE_GESTURE_MULTI_PRESS),
                            "pressed", G_CALLBACK (on_any_press), self);
}

static void
follow (RdFrame *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

void
rd_frame_install (GtkWindow *window, GtkWidget *title_bar, gboolean sizing_border)
{
  static const GActionEntry entries[] = {
    { "move", on_move },
    { "size", on_size },
    { "minimize", on_minimize },
    { "maximize", on_toggle_maximize },
    { "restore", on_toggle_maximize },
    { "toggle-maximize", on_toggle_maximize },
    { "close", on_close },
  };
  GtkWidget *toplevel = GTK_WIDGET (window);
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", TRUE, NULL);
  RdFrame *self = g_object_new (rd_frame_get_type (), "child", box, "visible", TRUE, NULL);
  g_autoptr (GtkWidget) content = g_object_ref (gtk_bin_get_child (GTK_BIN (window)));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *default_widget = gtk_window_get_default_widget (window);

  self->window = window;
  self->title_bar = title_bar;
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (toplevel, "frame", G_ACTION_GROUP (actions));
  gtk_style_context_add_provider (gtk_widget_get_style_context (toplevel),
                                  GTK_STYLE_PROVIDER (self->font_size),
                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  gtk_style_context_add_class (gtk_widget_get_style_context (box), "window-frame");

  if (title_bar != NULL)
    {
      gtk_widget_show_all (title_bar);
      gtk_widget_set_no_show_all (title_bar, TRUE);
      gtk_container_add (GTK_CONTAINER (box), title_bar);
    }
  else
    {
      GtkEventController *drag = add_controller (GTK_WIDGET (self), GTK_TYPE_GESTURE_DRAG);

      gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_TARGET);
      g_signal_connect (drag, "drag-update", G_CALLBACK (on_title_drag), self);
    }
  gtk_container_remove (GTK_CONTAINER (window), content);
  gtk_box_pack_start (GTK_BOX (box), content, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (window), GTK_WIDGET (self));
  /* The window forgot these when its child left it. */
  gtk_window_set_focus (window, focus);
  gtk_window_set_default (window, default_widget);

  set_class (self, "inactive", TRUE);
  choose_decoration (self);
  update_font_size (self);
  update_actions (self);
  if (sizing_border)
    g_signal_connect (self, "event", G_CALLBACK (on_border_event), NULL);
  follow (self, get_settings (), "changed::desktop-frames", G_CALLBACK (on_setting_changed));
  follow (self, gtk_widget_get_settings (toplevel), "notify::gtk-font-name",
          G_CALLBACK (update_font_size));
  follow (self, gtk_window_get_screen (window), "notify::resolution",
          G_CALLBACK (update_font_size));
  follow (self, window, "notify::is-active", G_CALLBACK (on_active_changed));
  follow (self, window, "notify::is-maximized", G_CALLBACK (update_actions));
  follow (self, window, "notify::resizable", G_CALLBACK (update_actions));
  follow (self, add_controller (toplevel, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed",
          G_CALLBACK (on_key_press));
}
