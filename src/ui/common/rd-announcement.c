/* Orca 43 ignores ATK's ::announcement, but speaks a notification that starts showing. It asks for
 * the name only when it gets to the event, so each text needs an object of its own. The AT-SPI
 * bridge keeps the source of an event alive for that long. */
#include "rd-announcement.h"

struct _RdAnnouncement
{
  AtkObject parent_instance;
};

G_DEFINE_FINAL_TYPE (RdAnnouncement, rd_announcement, ATK_TYPE_OBJECT)

void
rd_announcement_send (GtkWindow *window, const char *text)
{
  g_autoptr (RdAnnouncement) self = g_object_new (
      RD_TYPE_ANNOUNCEMENT, "accessible-role", ATK_ROLE_NOTIFICATION, "accessible-name", text,
      "accessible-parent", gtk_widget_get_accessible (GTK_WIDGET (window)), NULL);

  atk_object_notify_state_change (ATK_OBJECT (self), ATK_STATE_SHOWING, TRUE);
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
