#include "rd-watcher.h"

#include "rd-access.h"
#include "rd-dock.h"
#include "rd-keys.h"
#include "rd-style.h"

#include <glib/gi18n.h>

struct _RdWatcher
{
  RdWindow *window;
  GtkWidget *focus;  /* Weak */
  GdkRectangle size; /* Of the window, as it was */
  RdWatchBar *bar;
  RdPlayback *playback;
};

RdWatcher *
rd_watcher_new (RdWindow *window)
{
  RdWatcher *self = g_new0 (RdWatcher, 1);

  self->window = window;
  g_set_weak_pointer (&self->focus, gtk_window_get_focus (GTK_WINDOW (window)));
  self->size = rd_dock_get_own_place (GTK_WINDOW (window));
  rd_style_apply (GTK_WIDGET (rd_window_get_column (window)), "common");
  return self;
}

static void
remove_bar (RdWatcher *self)
{
  if (self->bar != NULL)
    rd_access_destroy (GTK_WIDGET (g_steal_pointer (&self->bar)));
  g_clear_object (&self->playback);
}

void
rd_watcher_show (RdWatcher *self, RdPlayback *playback, const RdWatchStyle *style)
{
  GtkContainer *column = rd_window_get_column (self->window);

  remove_bar (self);
  self->playback = g_object_ref (playback);
  self->bar = rd_watch_bar_new (playback, gtk_widget_get_allocated_width (GTK_WIDGET (column)));
  rd_playback_set_pace (playback, style->step_ms, style->is_busy, self->window);
  if (style->option_action != NULL)
    rd_watch_bar_set_option (self->bar, _ (style->option_label), style->option_action);
  rd_access_add (column, GTK_WIDGET (self->bar));
}

RdPlayback *
rd_watcher_get_playback (RdWatcher *self)
{
  return self->playback;
}

RdWatchBar *
rd_watcher_get_bar (RdWatcher *self)
{
  return self->bar;
}

gboolean
rd_watcher_take_key (RdWatcher *self, GdkEventKey *event)
{
  static const char *const actions[][2] = {
    { "Escape", "stop-watching" },
    { "F1", "help" },
    { "<Control>c", "copy-code" },
  };

  /* A new game ends the watching, and then takes its usual way. */
  if (rd_key_matches (event, "<Control>n"))
    {
      g_action_group_activate_action (G_ACTION_GROUP (self->window), "stop-watching", NULL);
      return FALSE;
    }
  /* These work the window's frame. */
  if ((event->state & GDK_MOD1_MASK) != 0 &&
      (event->keyval == GDK_KEY_space ||
       (event->keyval >= GDK_KEY_F1 && event->keyval <= GDK_KEY_F12)))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (rd_key_matches (event, actions[i][0]))
      {
        g_action_group_activate_action (G_ACTION_GROUP (self->window), actions[i][1], NULL);
        return TRUE;
      }
  if (!rd_watch_bar_take_key (self->bar, event))
    rd_key_pass_to_gtk (GTK_WINDOW (self->window), event);
  return TRUE;
}

/* Takes back what the window has grown for the bar or a larger board. A side that is longer than
 * they need is the user's choice, and stays. */
static void
restore_size (RdWatcher *self)
{
  GtkWindow *window = GTK_WINDOW (self->window);
  GtkRequisition least;
  GtkRequisition now;

  gtk_widget_get_preferred_size (gtk_bin_get_child (GTK_BIN (window)), &least, NULL);
  gtk_window_get_size (window, &now.width, &now.height);

  const int width = now.width <= least.width ? MIN (now.width, self->size.width) : now.width;
  const int height = now.height <= least.height
                         ? MIN (now.height, self->size.height + rd_dock_get_height (window))
                         : now.height;

  if (width != now.width || height != now.height)
    gtk_window_resize (window, width, height);
}

void
rd_watcher_put_back (RdWatcher *self)
{
  restore_size (self);
  if (self->focus != NULL)
    gtk_widget_grab_focus (self->focus);
}

void
rd_watcher_free (RdWatcher *self)
{
  remove_bar (self);
  g_clear_weak_pointer (&self->focus);
  g_free (self);
}
