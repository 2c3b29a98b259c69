#include "rd-click-guard.h"

#include <math.h>

/* One for all windows, since any of them may lie beneath another's dialog. */
static GdkEventButton closing_click;

void
rd_click_guard_note (void)
{
  g_autoptr (GdkEvent) event = gtk_get_current_event ();

  if (event != NULL && event->type == GDK_BUTTON_RELEASE)
    closing_click = event->button;
}

static void
on_grab_notify (GtkWindow *window, gboolean ended)
{
  if (ended)
    rd_click_guard_note ();
}

static void
on_pressed (GtkGesture *gesture)
{
  g_autoptr (GdkEvent) press = gtk_get_current_event ();
  int interval;
  int distance;
  double x, y;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &interval,
                "gtk-double-click-distance", &distance, NULL);
  if (gdk_event_get_time (press) - closing_click.time < (guint32) interval &&
      gdk_event_get_root_coords (press, &x, &y) &&
      hypot (x - closing_click.x_root, y - closing_click.y_root) <= distance)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

void
rd_click_guard_attach (GtkWindow *window)
{
  GtkGesture *gesture = gtk_gesture_multi_press_new (GTK_WIDGET (window));

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (gesture), GTK_PHASE_CAPTURE);
  g_signal_connect (gesture, "pressed", G_CALLBACK (on_pressed), NULL);
  g_signal_connect (window, "grab-notify", G_CALLBACK (on_grab_notify), NULL);
  g_object_set_data_full (G_OBJECT (window), "rd-click-guard", gesture, g_object_unref);
}
