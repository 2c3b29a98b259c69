#include "rd-access.h"

/* Tells the id of a listener of ours from one of ATK's, which count up from 1. */
#define FILTERED (1U << 31)

static AtkUtilClass atk;
static GHashTable *signal_of_hook;
static GtkWidget *in_transit; /* On its way into the tree, or out of it */

/* A menu belongs to its item. Whatever else is in an item or a button only gives that its name. */
static gboolean
is_in_tree (GtkWidget *widget)
{
  for (GtkWidget *parent; (parent = gtk_widget_get_parent (widget)) != NULL; widget = parent)
    if (GTK_IS_MENU (widget) && gtk_menu_get_attach_widget (GTK_MENU (widget)) != NULL)
      parent = gtk_menu_get_attach_widget (GTK_MENU (widget));
    else if (widget == in_transit || GTK_IS_MENU_ITEM (parent) || GTK_IS_BUTTON (parent))
      return FALSE;
  return GTK_IS_WINDOW (widget) && gtk_widget_get_realized (widget) &&
         gdk_window_is_visible (gtk_widget_get_window (widget));
}

static gboolean
is_on_hidden_page (GtkWidget *widget)
{
  for (GtkWidget *parent; (parent = gtk_widget_get_parent (widget)) != NULL; widget = parent)
    if (GTK_IS_STACK (parent) && !gtk_widget_get_child_visible (widget))
      return TRUE;
  return FALSE;
}

/* Whether an event tells what the last of its kind did. GTK hides each item of a menu twice, and
 * gives the place of a pane's divider at every layout. */
static gboolean
is_repeat (GObject *source, const char *detail, const GValue *arguments)
{
  const GValue *news;

  if (g_strcmp0 (detail, "showing") == 0)
    news = &arguments[1];
  else if (g_strcmp0 (detail, "accessible-name") == 0 ||
           g_strcmp0 (detail, "accessible-value") == 0)
    news = &((AtkPropertyValues *) g_value_get_pointer (arguments))->new_value;
  else
    return FALSE;

  char *told = g_strdup_value_contents (news);
  const gboolean same = g_strcmp0 (told, g_object_get_data (source, detail)) == 0;

  g_object_set_data_full (source, detail, told, g_free);
  return same;
}

static gboolean
is_noise (const GSignalInvocationHint *hint, const GValue *values)
{
  GObject *source = g_value_get_object (values);
  GtkWidget *widget =
      GTK_IS_ACCESSIBLE (source) ? gtk_accessible_get_widget (GTK_ACCESSIBLE (source)) : NULL;

  if (widget == NULL || GTK_IS_WINDOW (widget))
    return FALSE;

  const char *detail = g_quark_to_string (hint->detail);

  /* A page leaves the tree as a whole, so its widgets may count as showing until it is back. */
  if (g_strcmp0 (detail, "showing") == 0 && is_on_hidden_page (widget))
    {
      g_object_set_data (source, detail, (gpointer) "TRUE");
      return TRUE;
    }
  /* A label's new text is told by its new name. */
  return is_repeat (source, detail, values + 1) || !is_in_tree (widget) ||
         (GTK_IS_LABEL (widget) && g_str_equal (g_signal_name (hint->signal_id), "text-changed"));
}

static gboolean
filter (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer listener)
{
  return is_noise (hint, values) || ((GSignalEmissionHook) listener) (hint, n_values, values, NULL);
}

static guint
add_listener (GSignalEmissionHook listener, const char *event)
{
  guint signal = 0;

  if (g_str_has_prefix (event, "Gtk:AtkObject:"))
    signal = g_signal_lookup (strrchr (event, ':') + 1, ATK_TYPE_OBJECT);
  else if (g_str_equal (event, "Gtk:AtkText:text-changed"))
    signal = g_signal_lookup ("text-changed", ATK_TYPE_TEXT);
  if (signal == 0)
    return atk.add_global_event_listener (listener, event);

  const guint hook = (guint) g_signal_add_emission_hook (signal, 0, filter, listener, NULL);

  g_hash_table_insert (signal_of_hook, GUINT_TO_POINTER (hook), GUINT_TO_POINTER (signal));
  return hook | FILTERED;
}

static void
remove_listener (guint id)
{
  const guint hook = id & ~FILTERED;
  gpointer signal;

  if (hook != id &&
      g_hash_table_steal_extended (signal_of_hook, GUINT_TO_POINTER (hook), NULL, &signal))
    g_signal_remove_emission_hook (GPOINTER_TO_UINT (signal), hook);
  else
    atk.remove_global_event_listener (id);
}

/* The AT-SPI bridge listens through AtkUtil, whose functions a toolkit may replace. */
void
rd_access_init (void)
{
  AtkUtilClass *klass = g_type_class_ref (ATK_TYPE_UTIL);

  atk = *klass;
  signal_of_hook = g_hash_table_new (NULL, NULL);
  klass->add_global_event_listener = add_listener;
  klass->remove_global_event_listener = remove_listener;
}

void
rd_access_add (GtkContainer *container, GtkWidget *widget)
{
  in_transit = widget;
  gtk_container_add (container, widget);
  in_transit = NULL;
}

void
rd_access_destroy (GtkWidget *widget)
{
  in_transit = widget;
  gtk_widget_destroy (widget);
  in_transit = NULL;
}

void
rd_access_clear_list (GtkTreeView *view)
{
  g_autoptr (GtkTreeModel) rows = g_object_ref (gtk_tree_view_get_model (view));

  gtk_tree_view_set_model (view, NULL);
  gtk_list_store_clear (GTK_LIST_STORE (rows));
  gtk_tree_view_set_model (view, rows);
}

void
rd_access_set_name (gpointer widget, const char *name)
{
  AtkObject *accessible = gtk_widget_get_accessible (widget);

  if (g_strcmp0 (name, accessible->name) != 0)
    atk_object_set_name (accessible, name);
}

void
rd_access_set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

void
rd_access_read_on_request (gpointer widget)
{
  atk_object_set_role (gtk_widget_get_accessible (widget), ATK_ROLE_PARAGRAPH);
}
