#include "rd-puzzle-frame.h"

#include "rd-puzzle-gadget.h"

#include <glib/gi18n.h>

/* The frame's background is black, so each gap between its parts is a line that they share. */
#define LINE 1

static void
toggle_full (GtkWindow *window)
{
  if (gtk_window_is_maximized (window))
    gtk_window_unmaximize (window);
  else
    gtk_window_maximize (window);
}

static gboolean
draw_title_bar (GtkWidget *bar, cairo_t *cr, GtkWindow *window)
{
  GdkRectangle box = { 0, 0, gtk_widget_get_allocated_width (bar),
                       gtk_widget_get_allocated_height (bar) };
  GdkRectangle dotted = rd_puzzle_inset (box, 1);

  rd_puzzle_draw_block (cr, &box, RD_PUZZLE_WHITE);
  if (gtk_window_is_active (window))
    rd_puzzle_draw_stipple (cr, &dotted);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_title_press (GtkWindow *window, GdkEvent *event)
{
  const GdkEventButton *press = &event->button;

  if (gdk_event_triggers_context_menu (event))
    gdk_window_show_window_menu (gtk_widget_get_window (GTK_WIDGET (window)), event);
  else if (press->button == GDK_BUTTON_PRIMARY && press->type == GDK_2BUTTON_PRESS)
    toggle_full (window);
  return GDK_EVENT_STOP;
}

/* The window manager gets the pointer only once it has moved, or it would spoil double clicks. */
static void
on_title_drag (GtkEventController *drag, double across, double down, GtkWindow *window)
{
  g_autoptr (GdkEvent) event = gtk_get_current_event ();
  double x, y;

  if (!gtk_drag_check_threshold (GTK_WIDGET (window), 0, 0, (int) across, (int) down) ||
      !gdk_event_get_root_coords (event, &x, &y))
    return;

  gtk_window_begin_move_drag (window, GDK_BUTTON_PRIMARY, (int) (x - across), (int) (y - down),
                              gdk_event_get_time (event));
  gtk_event_controller_reset (drag);
}

static gboolean
on_sizer_press (GtkWindow *window, const GdkEventButton *press)
{
  if (press->button == GDK_BUTTON_PRIMARY && press->type == GDK_BUTTON_PRESS)
    gtk_window_begin_resize_drag (window, GDK_WINDOW_EDGE_SOUTH_EAST, GDK_BUTTON_PRIMARY,
                                  (int) press->x_root, (int) press->y_root, press->time);
  return GDK_EVENT_STOP;
}

/* With no button, the window manager lets the arrow keys do the resizing. */
static void
on_sizer_activated (GtkWindow *window)
{
  gtk_window_begin_resize_drag (window, GDK_WINDOW_EDGE_SOUTH_EAST, 0, 0, 0,
                                gtk_get_current_event_time ());
}

static GtkWidget *
create_title (GtkWindow *window)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_EVENT_BOX, "visible-window", FALSE, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "name", "title", "halign", GTK_ALIGN_CENTER, NULL);
  GtkGesture *drag = gtk_gesture_drag_new (bar);

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_title_drag), window);
  g_object_set_data_full (G_OBJECT (bar), "rd-drag", drag, g_object_unref);

  g_object_bind_property (window, "title", label, "label", G_BINDING_SYNC_CREATE);
  gtk_container_add (GTK_CONTAINER (bar), label);
  g_signal_connect (bar, "draw", G_CALLBACK (draw_title_bar), window);
  g_signal_connect_swapped (bar, "button-press-event", G_CALLBACK (on_title_press), window);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (gtk_widget_queue_draw), bar,
                           G_CONNECT_SWAPPED);
  return bar;
}

static GtkWidget *
create_bar (GtkWidget *left, GtkWidget *middle, GtkWidget *right, GtkWidget *corner)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, LINE);

  /* The arrows point left and right in every language. */
  gtk_widget_set_direction (bar, GTK_TEXT_DIR_LTR);
  gtk_container_add (GTK_CONTAINER (bar), left);
  gtk_box_pack_start (GTK_BOX (bar), middle, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (bar), right);
  if (corner != NULL)
    gtk_container_add (GTK_CONTAINER (bar), corner);
  gtk_widget_show_all (bar);
  return bar;
}

void
rd_puzzle_frame_install (GtkWindow *window, GtkWidget *content, GtkWidget *status)
{
  GtkWidget *closer = rd_puzzle_gadget_new (RD_PUZZLE_GADGET_CLOSER, _ ("Close"), "win.close");
  GtkWidget *fuller = rd_puzzle_gadget_new (RD_PUZZLE_GADGET_FULLER, _ ("Full Size"), NULL);
  GtkWidget *left = rd_puzzle_gadget_new (RD_PUZZLE_GADGET_LEFT, _ ("Smaller"), "win.smaller");
  GtkWidget *right = rd_puzzle_gadget_new (RD_PUZZLE_GADGET_RIGHT, _ ("Larger"), "win.larger");
  GtkWidget *sizer = rd_puzzle_gadget_new (RD_PUZZLE_GADGET_SIZER, _ ("Resize"), NULL);
  GtkWidget *frame =
      g_object_new (GTK_TYPE_BOX, "name", "frame", "orientation", GTK_ORIENTATION_VERTICAL,
                    "spacing", LINE, "visible", TRUE, NULL);

  g_signal_connect_swapped (fuller, "clicked", G_CALLBACK (toggle_full), window);
  g_signal_connect_swapped (sizer, "button-press-event", G_CALLBACK (on_sizer_press), window);
  g_signal_connect_swapped (sizer, "clicked", G_CALLBACK (on_sizer_activated), window);

  gtk_container_add (GTK_CONTAINER (frame),
                     create_bar (closer, create_title (window), fuller, NULL));
  gtk_box_pack_start (GTK_BOX (frame), content, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (frame), create_bar (left, status, right, sizer));

  gtk_window_set_decorated (window, FALSE);
  gtk_container_add (GTK_CONTAINER (window), frame);
}
