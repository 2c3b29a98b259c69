/* Orca 43 ignores ATK's ::announcement, but speaks a notification that starts showing. It asks for
 * the name only when it gets to the event, so each text needs an object of its own. The AT-SPI
 * bridge keeps the source of an event alive for that long. */
#include "rd-announcement.h"

#define WAITING "rd-announcement"

struct _RdAnnouncement
{
  AtkObject parent_instance;
};

G_DEFINE_FINAL_TYPE (RdAnnouncement, rd_announcement, ATK_TYPE_OBJECT)

static void
send_now (GtkWindow *window, const char *text)
{
  g_autoptr (RdAnnouncement) self = g_object_new (
      RD_TYPE_ANNOUNCEMENT, "accessible-role", ATK_ROLE_NOTIFICATION, "accessible-name", text,
      "accessible-parent", gtk_widget_get_accessible (GTK_WIDGET (window)), NULL);

  atk_object_notify_state_change (ATK_OBJECT (self), ATK_STATE_SHOWING, TRUE);
}

static gboolean
send_waiting (gpointer window)
{
  g_autofree char *text = g_object_steal_data (window, WAITING);

  if (text != NULL && gtk_widget_get_mapped (window))
    send_now (window, text);
  return G_SOURCE_REMOVE;
}

/* GTK names the new focus when it is idle, and that would cut the words short. */
static void
on_active_changed (GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (window, on_active_changed, NULL);
  g_idle_add_full (G_PRIORITY_LOW, send_waiting, g_object_ref (window), g_object_unref);
}

void
rd_announcement_send (GtkWindow *window, const char *text)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *other = windows; other != NULL; other = other->next)
    if (gtk_window_is_active (other->data) && gtk_widget_get_mapped (other->data))
      {
        send_now (window, text);
        return;
      }
  if (g_object_get_data (G_OBJECT (window), WAITING) == NULL)
    g_signal_connect (window, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  g_object_set_data_full (G_OBJECT (window), WAITING, g_strdup (text), g_free);
}

/* Orca takes an object for dead if it has no states, or no place in its parent. */
static AtkStateSet *
ref_state_set (AtkObject *object)
{
  AtkStateSet *states = atk_state_set_new ();

  atk_state_set_add_state (states, ATK_STATE_VISIBLE);
  atk_state_set_add_state (states, ATK_STATE_SHOWING);
  atk_state_set_add_state (states, ATK_STATE_SENSITIVE);
  return states;
}

static int
get_index_in_parent (AtkObject *object)
{
  return 0;
}

static void
rd_announcement_class_init (RdAnnouncementClass *klass)
{
  ATK_OBJECT_CLASS (klass)->ref_state_set = ref_state_set;
  ATK_OBJECT_CLASS (klass)->get_index_in_parent = get_index_in_parent;
}

static void
rd_announcement_init (RdAnnouncement *self)
{
}
