#include "rd-help-accessible.h"

#include "rd-help-render.h"

G_DECLARE_FINAL_TYPE (RdLinkAccessible, rd_link_accessible, RD, LINK_ACCESSIBLE, AtkObject)

struct _RdLinkAccessible
{
  AtkObject parent_instance;

  AtkObject *page; /* NULL once another page is shown */
  int index;
  gboolean focused;
  char *text;
  char *target;
};

static void action_init (AtkActionIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdLinkAccessible,
                               rd_link_accessible,
                               ATK_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (ATK_TYPE_ACTION, action_init))

static gboolean
do_action (AtkAction *action, int index)
{
  /* Following the link replaces it. */
  g_autoptr (RdLinkAccessible) self = g_object_ref (RD_LINK_ACCESSIBLE (action));
  GtkWidget *view =
      self->page != NULL ? gtk_accessible_get_widget (GTK_ACCESSIBLE (self->page)) : NULL;

  if (view != NULL)
    g_signal_emit_by_name (view, "link-activated", self->target);
  return view != NULL;
}

static int
get_n_actions (AtkAction *action)
{
  return 1;
}

static const char *
get_action_name (AtkAction *action, int index)
{
  return "jump";
}

static void
action_init (AtkActionIface *iface)
{
  iface->do_action = do_action;
  iface->get_n_actions = get_n_actions;
  iface->get_name = get_action_name;
}

static AtkStateSet *
ref_link_states (AtkObject *object)
{
  AtkStateType types[] = { ATK_STATE_ENABLED, ATK_STATE_SENSITIVE, ATK_STATE_VISIBLE,
                           ATK_STATE_SHOWING, ATK_STATE_FOCUSABLE };
  AtkStateSet *states = atk_state_set_new ();

  atk_state_set_add_states (states, types, G_N_ELEMENTS (types));
  if (RD_LINK_ACCESSIBLE (object)->focused)
    atk_state_set_add_state (states, ATK_STATE_FOCUSED);
  return states;
}

/* Setting a name and a parent would send an event for each. */
static const char *
get_link_name (AtkObject *object)
{
  return RD_LINK_ACCESSIBLE (object)->text;
}

static AtkObject *
get_link_parent (AtkObject *object)
{
  return RD_LINK_ACCESSIBLE (object)->page;
}

static int
get_link_index (AtkObject *object)
{
  return RD_LINK_ACCESSIBLE (object)->index;
}

static void
drop_link (gpointer link)
{
  RD_LINK_ACCESSIBLE (link)->page = NULL;
  g_object_unref (link);
}

static void
rd_link_accessible_finalize (GObject *object)
{
  g_free (RD_LINK_ACCESSIBLE (object)->text);
  g_free (RD_LINK_ACCESSIBLE (object)->target);
  G_OBJECT_CLASS (rd_link_accessible_parent_class)->finalize (object);
}

static void
rd_link_accessible_class_init (RdLinkAccessibleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_link_accessible_finalize;
  ATK_OBJECT_CLASS (klass)->ref_state_set = ref_link_states;
  ATK_OBJECT_CLASS (klass)->get_name = get_link_name;
  ATK_OBJECT_CLASS (klass)->get_parent = get_link_parent;
  ATK_OBJECT_CLASS (klass)->get_index_in_parent = get_link_index;
}

static void
rd_link_accessible_init (RdLinkAccessible *self)
{
  ATK_OBJECT (self)->role = ATK_ROLE_LINK;
}

struct _RdHelpAccessible
{
  GtkTextViewAccessible parent_instance;

  GPtrArray *links;
};

G_DEFINE_FINAL_TYPE (RdHelpAccessible, rd_help_accessible, GTK_TYPE_TEXT_VIEW_ACCESSIBLE)

static int
get_n_children (AtkObject *object)
{
  return (int) RD_HELP_ACCESSIBLE (object)->links->len;
}

static AtkObject *
ref_child (AtkObject *object, int index)
{
  const GPtrArray *links = RD_HELP_ACCESSIBLE (object)->links;

  return index >= 0 && index < (int) links->len ? g_object_ref (links->pdata[index]) : NULL;
}

/* Clients keep no list of the children of such an object, so they need no event for each link. */
static AtkStateSet *
ref_state_set (AtkObject *object)
{
  AtkStateSet *states = ATK_OBJECT_CLASS (rd_help_accessible_parent_class)->ref_state_set (object);

  atk_state_set_add_state (states, ATK_STATE_MANAGES_DESCENDANTS);
  return states;
}

static GtkTextBuffer *
get_buffer (RdHelpAccessible *self)
{
  return gtk_text_view_get_buffer (
      GTK_TEXT_VIEW (gtk_accessible_get_widget (GTK_ACCESSIBLE (self))));
}

void
rd_help_accessible_begin_page (RdHelpAccessible *self)
{
  g_ptr_array_set_size (self->links, 0);
  g_signal_handlers_block_matched (get_buffer (self), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

void
rd_help_accessible_end_page (RdHelpAccessible *self, const GArray *links)
{
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter cursor;

  for (guint i = 0; i < links->len; i++)
    {
      const RdHelpLink *link = &g_array_index (links, RdHelpLink, i);
      GtkTextIter start;
      GtkTextIter end;

      gtk_text_buffer_get_iter_at_offset (buffer, &start, link->start);
      gtk_text_buffer_get_iter_at_offset (buffer, &end, link->end);

      RdLinkAccessible *child = g_object_new (rd_link_accessible_get_type (), NULL);

      child->page = ATK_OBJECT (self);
      child->index = (int) i;
      child->text = gtk_text_iter_get_text (&start, &end);
      child->target = g_strdup (link->target);
      g_ptr_array_add (self->links, child);
    }

  g_signal_handlers_unblock_matched (buffer, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  g_signal_emit_by_name (self, "text-changed::insert", 0, gtk_text_buffer_get_char_count (buffer));
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  gtk_text_buffer_place_cursor (buffer, &cursor);
}

void
rd_help_accessible_focus_link (RdHelpAccessible *self, guint index)
{
  for (guint i = 0; i < self->links->len; i++)
    RD_LINK_ACCESSIBLE (self->links->pdata[i])->focused = i == index;
  atk_object_notify_state_change (self->links->pdata[index], ATK_STATE_FOCUSED, TRUE);
}

static void
rd_help_accessible_finalize (GObject *object)
{
  GPtrArray *links = RD_HELP_ACCESSIBLE (object)->links;

  G_OBJECT_CLASS (rd_help_accessible_parent_class)->finalize (object);
  g_ptr_array_unref (links);
}

static void
rd_help_accessible_class_init (RdHelpAccessibleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_help_accessible_finalize;
  ATK_OBJECT_CLASS (klass)->ref_state_set = ref_state_set;
  ATK_OBJECT_CLASS (klass)->get_n_children = get_n_children;
  ATK_OBJECT_CLASS (klass)->ref_child = ref_child;
}

static void
rd_help_accessible_init (RdHelpAccessible *self)
{
  self->links = g_ptr_array_new_with_free_func (drop_link);
}
