#include "rd-announcement.h"

#define HELD "rd-announcement"
/* GTK takes two rounds of idle work to name a new focus, and that cuts short what was said before.
 * A lower priority would wait for the end of a calculator's program. */
#define IDLE_ROUNDS 3

struct _RdAnnouncement
{
  AtkObject parent_instance;

  int rounds_left;
};

G_DEFINE_FINAL_TYPE (RdAnnouncement, rd_announcement, ATK_TYPE_OBJECT)

static void queue (RdAnnouncement *self);

static void
on_active_changed (RdAnnouncement *self, GParamSpec *spec, GtkWindow *awaited)
{
  g_signal_handlers_disconnect_by_data (awaited, self);
  queue (self);
}

static gboolean
has_focus (gpointer window)
{
  return gtk_window_is_active (window) && gtk_widget_get_mapped (window);
}

/* The window that is to get the focus before @window is heard, or NULL. */
static GtkWindow *
find_awaited (GtkWindow *window)
{
  GtkWidget *dialog = gtk_window_group_get_current_grab (gtk_window_get_group (window));
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  if (GTK_IS_DIALOG (dialog))
    return has_focus (dialog) ? NULL : GTK_WINDOW (dialog);
  for (const GList *other = windows; other != NULL; other = other->next)
    if (has_focus (other->data))
      return NULL;
  return window;
}

/* Orca 43 ignores ATK's own announcements, but speaks a notification that starts showing. It asks
 * for the name only when it gets to the event, so each text has an object of its own, which the
 * AT-SPI bridge keeps alive. Orca 48 now and then takes such a new object for one that has died. */
static void
speak (AtkObject *self)
{
#if ATK_CHECK_VERSION(2, 50, 0)
  g_signal_emit_by_name (atk_object_get_parent (self), "notification", atk_object_get_name (self),
                         ATK_LIVE_POLITE);
#else
  atk_object_notify_state_change (self, ATK_STATE_SHOWING, TRUE);
#endif
}

static gboolean
on_idle (gpointer data)
{
  RdAnnouncement *self = data;
  GtkWidget *window = gtk_accessible_get_widget (GTK_ACCESSIBLE (atk_object_get_parent (data)));

  if (window == NULL || gtk_widget_in_destruction (window))
    return G_SOURCE_REMOVE;
  if (self->rounds_left-- > 0)
    return G_SOURCE_CONTINUE;

  GtkWindow *awaited = find_awaited (GTK_WINDOW (window));

  g_object_set_data (G_OBJECT (window), HELD, NULL);
  if (awaited == NULL)
    speak (ATK_OBJECT (self));
  else
    {
      g_object_set_data_full (G_OBJECT (window), HELD, g_object_ref (self), g_object_unref);
      g_signal_connect_object (awaited, "notify::is-active", G_CALLBACK (on_active_changed), self,
                               G_CONNECT_SWAPPED);
    }
  return G_SOURCE_REMOVE;
}

static void
queue (RdAnnouncement *self)
{
  self->rounds_left = IDLE_ROUNDS;
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, on_idle, g_object_ref (self), g_object_unref);
}

void
rd_announcement_send (GtkWindow *window, const char *text)
{
  g_autoptr (RdAnnouncement) self =
      g_object_new (RD_TYPE_ANNOUNCEMENT, "accessible-role", ATK_ROLE_NOTIFICATION,
                    "accessible-parent", gtk_widget_get_accessible (GTK_WIDGET (window)), NULL);

  /* A first name that is set in this way sends no event. */
  atk_object_set_name (ATK_OBJECT (self), text);
  queue (self);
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
