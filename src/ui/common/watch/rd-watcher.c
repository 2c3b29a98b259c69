#include "rd-watcher.h"

#include "rd-keys.h"
#include "rd-style.h"
#include "rd-watch-bar.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RdWatcher
{
  RdWindow *window;
  RdStore *store;
  GPtrArray *models;
  GPtrArray *states; /* The text of each model, as it was */
  GtkWidget *focus;  /* Weak */

  GtkRequisition size; /* Of the window, as it was */
  GtkWidget *shield;
  RdWatchBar *bar;
  RdPlayback *playback;
};

static gboolean
swallow (void)
{
  return GDK_EVENT_STOP;
}

RdWatcher *
rd_watcher_new (RdWindow *window, RdStore *store, GPtrArray *models, GtkOverlay *overlay)
{
  RdWatcher *self = g_new0 (RdWatcher, 1);

  self->window = window;
  self->store = store;
  self->models = g_ptr_array_new ();
  self->states = g_ptr_array_new_with_free_func (g_free);
  g_set_weak_pointer (&self->focus, gtk_window_get_focus (GTK_WINDOW (window)));

  gtk_window_get_size (GTK_WINDOW (window), &self->size.width, &self->size.height);
  /* A watched game is practice, so the scores stay live, and a name can still be corrected. */
  for (guint i = 0; i < models->len; i++)
    if (!RD_IS_SCORE_TABLE (models->pdata[i]))
      {
        g_ptr_array_add (self->models, models->pdata[i]);
        g_ptr_array_add (self->states, rd_saveable_to_text (models->pdata[i]));
        rd_store_set_paused (store, models->pdata[i], TRUE);
      }
  rd_logbook_set_paused (rd_window_get_logbook (window), rd_window_get_game (window), TRUE);

  rd_style_apply (GTK_WIDGET (overlay), "common");
  self->shield = g_object_new (GTK_TYPE_EVENT_BOX, "visible", TRUE, "visible-window", FALSE, NULL);
  g_signal_connect (self->shield, "button-press-event", G_CALLBACK (swallow), NULL);
  gtk_overlay_add_overlay (overlay, self->shield);
  gtk_overlay_reorder_overlay (overlay, self->shield, 0);
  return self;
}

static void
update_actions (RdWindow *window)
{
  const RdResult result = rd_game_get_result (rd_window_get_game (window));

  rd_window_enable_action (window, "play-on", result.outcome == RD_OUTCOME_PLAYING);
}

static void
remove_bar (RdWatcher *self)
{
  if (self->bar != NULL)
    gtk_widget_destroy (GTK_WIDGET (g_steal_pointer (&self->bar)));
  g_clear_object (&self->playback);
}

void
rd_watcher_show (RdWatcher *self, RdCode *code, GArray *times, const RdWatchStyle *style)
{
  GtkWidget *column = gtk_widget_get_parent (gtk_widget_get_parent (self->shield));

  remove_bar (self);
  self->playback = rd_playback_new (rd_window_get_game (self->window), code, times);
  self->bar = rd_watch_bar_new (self->playback, gtk_widget_get_allocated_width (column));
  g_signal_connect_swapped (self->playback, "changed", G_CALLBACK (update_actions), self->window);
  if (style != NULL)
    rd_playback_set_pace (self->playback, style->step_ms, style->is_busy, self->window);
  if (style != NULL && style->option_action != NULL)
    rd_watch_bar_set_option (self->bar, _ (style->option_label), style->option_action);
  gtk_container_add (GTK_CONTAINER (column), GTK_WIDGET (self->bar));
  rd_playback_seek (self->playback, 0);
  rd_playback_set_playing (self->playback, TRUE);
}

RdPlayback *
rd_watcher_get_playback (RdWatcher *self)
{
  return self->playback;
}

gboolean
rd_watcher_take_key (RdWatcher *self, GdkEventKey *event)
{
  static const char *const actions[][2] = {
    { "Escape", "stop-watching" },
    { "F1", "help" },
    { "<Control>c", "copy-code" },
  };

  if (rd_key_matches (event, "<Control>n"))
    {
      rd_window_stop_watching (self->window);
      return FALSE;
    }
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
  const int height = now.height <= least.height ? MIN (now.height, self->size.height) : now.height;

  if (width != now.width || height != now.height)
    gtk_window_resize (window, width, height);
}

void
rd_watcher_restore (RdWatcher *self)
{
  restore_size (self);
  if (self->focus != NULL)
    gtk_widget_grab_focus (self->focus);
  for (guint i = 0; i < self->models->len; i++)
    rd_saveable_from_text (self->models->pdata[i], self->states->pdata[i],
                           strlen (self->states->pdata[i]), NULL);
  for (guint i = 0; i < self->models->len; i++)
    rd_store_set_paused (self->store, self->models->pdata[i], FALSE);
  rd_logbook_set_paused (rd_window_get_logbook (self->window), rd_window_get_game (self->window),
                         FALSE);
}

void
rd_watcher_free (RdWatcher *self)
{
  remove_bar (self);
  gtk_widget_destroy (self->shield);
  g_clear_weak_pointer (&self->focus);
  g_ptr_array_unref (self->models);
  g_ptr_array_unref (self->states);
  g_free (self);
}
