#include "rd-window.h"

#include "rd-announcement.h"
#include "rd-click-guard.h"
#include "rd-keys.h"
#include "rd-notices.h"
#include "rd-resources.h"
#include "rd-settings.h"
#include "rd-style.h"

#include <glib/gi18n.h>

typedef struct
{
  GSettings *settings;
  GMenuModel *desk_menu;
  GMenuModel *help_menu;
  GMenu *menu;
  GtkWidget *menu_bar;
  GtkWidget *overlay;
  RdNotices *notices; /* Made on first need */
  gboolean menu_is_acting;

  guint16 held_keycode;
  gboolean key_is_repeat;
} RdWindowPrivate;

enum
{
  PROP_DESK_MENU = 1,
  PROP_HELP_MENU,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RdWindow, rd_window, GTK_TYPE_APPLICATION_WINDOW)

static guint announced_signal;

GSettings *
rd_window_get_settings (RdWindow *self)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (priv->settings == NULL)
    priv->settings = rd_settings_new (RD_WINDOW_GET_CLASS (self)->name);
  return priv->settings;
}

void
rd_window_activate_app_action (RdWindow *self, const char *name, GVariant *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (gtk_window_get_application (GTK_WINDOW (self))),
                                  name, parameter);
}

void
rd_window_add_settings_actions (RdWindow *self, const char *const *keys)
{
  for (gsize i = 0; keys[i] != NULL; i++)
    {
      g_autoptr (GAction) action =
          g_settings_create_action (rd_window_get_settings (self), keys[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
}

void
rd_window_enable_action (RdWindow *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), name);

  /* The actions are gone once the window has been destroyed. */
  if (action != NULL)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

/* A menu closes, activates its item, and is then done. */
static void
on_menu_closed (RdWindowPrivate *priv)
{
  priv->menu_is_acting = TRUE;
}

static void
on_menu_done (RdWindowPrivate *priv)
{
  priv->menu_is_acting = FALSE;
}

gboolean
rd_window_is_regaining_focus (RdWindow *self)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  return priv->menu_is_acting || !gtk_window_is_active (GTK_WINDOW (self));
}

GtkWidget *
rd_window_wrap (RdWindow *self, GtkWidget *content)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);
  const char *name = RD_WINDOW_GET_CLASS (self)->name;
  g_autofree char *path = g_strdup_printf (RD_RESOURCES "/%s/menus.ui", name);
  g_autoptr (GtkBuilder) own = gtk_builder_new_from_resource (path);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  rd_style_apply (GTK_WIDGET (self), name);
  priv->menu = g_menu_new ();
  g_menu_append_section (priv->menu, NULL, priv->desk_menu);
  g_menu_append_section (priv->menu, NULL, G_MENU_MODEL (gtk_builder_get_object (own, "menubar")));
  g_menu_append_section (priv->menu, NULL, priv->help_menu);
  priv->menu_bar = gtk_menu_bar_new_from_model (G_MENU_MODEL (priv->menu));
  g_signal_connect_swapped (priv->menu_bar, "deactivate", G_CALLBACK (on_menu_closed), priv);
  g_signal_connect_swapped (priv->menu_bar, "selection-done", G_CALLBACK (on_menu_done), priv);
  gtk_container_add (GTK_CONTAINER (box), priv->menu_bar);
  gtk_box_pack_start (GTK_BOX (box), content, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (priv->overlay), box);
  gtk_widget_show (priv->menu_bar);
  gtk_widget_show (box);
  gtk_widget_show (priv->overlay);
  return priv->overlay;
}

GtkContainer *
rd_window_get_column (RdWindow *self)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  return GTK_CONTAINER (gtk_bin_get_child (GTK_BIN (priv->overlay)));
}

void
rd_window_enable_menus (RdWindow *self, gboolean enabled)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);
  g_autoptr (GList) menus = gtk_container_get_children (GTK_CONTAINER (priv->menu_bar));

  for (const GList *l = menus->next; l->next != NULL; l = l->next)
    gtk_widget_set_sensitive (l->data, enabled);
}

/* Notices */

static void
add_notice (RdWindow *self, GtkMessageType type, const char *text, GMenuModel *buttons)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (priv->overlay == NULL)
    return;
  if (priv->notices == NULL)
    priv->notices = g_object_ref (rd_notices_new (GTK_WINDOW (self), GTK_OVERLAY (priv->overlay),
                                                  RD_WINDOW_GET_CLASS (self)->notices_below));
  rd_notices_add (priv->notices, type, text, buttons);
  rd_announce (GTK_WIDGET (self), text);
}

void
rd_window_show_notice (RdWindow *self, GtkMessageType type, const char *text)
{
  add_notice (self, type, text, NULL);
}

void
rd_window_offer_choice (RdWindow *self, const char *text, GMenuModel *buttons)
{
  add_notice (self, GTK_MESSAGE_QUESTION, text, buttons);
}

void
rd_window_offer (RdWindow *self, const char *text, const char *button, const char *action)
{
  g_autoptr (GMenu) buttons = g_menu_new ();

  g_menu_append (buttons, button, action);
  rd_window_offer_choice (self, text, G_MENU_MODEL (buttons));
}

void
rd_window_withdraw_notice (RdWindow *self, const char *text)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (priv->notices != NULL)
    rd_notices_remove (priv->notices, text);
}

void
rd_window_clear_notices (RdWindow *self)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (priv->notices != NULL)
    rd_notices_clear (priv->notices, TRUE);
}

void
rd_announce (GtkWidget *widget, const char *text)
{
  GtkWidget *window = gtk_widget_get_toplevel (widget);

  if (GTK_IS_WINDOW (window))
    rd_announcement_send (GTK_WINDOW (window), text);
  if (RD_IS_WINDOW (window))
    g_signal_emit (window, announced_signal, 0, text);
}

/* Keys */

gboolean
rd_window_key_is_repeat (RdWindow *self)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  return priv->key_is_repeat;
}

gboolean
rd_window_has_key_down (RdWindow *self)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  return priv->held_keycode != 0;
}

static void
forget_held_key (RdWindow *self)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);

  priv->held_keycode = 0;
}

/* Sees each key before any handler can stop it. Only the key that was pressed last repeats, Shift
 * and its like apart, and it does so with no release in between. */
static gboolean
track_keys (RdWindow *self, GdkEvent *event)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (event->type == GDK_KEY_PRESS && !event->key.is_modifier)
    {
      priv->key_is_repeat =
          priv->held_keycode != 0 && event->key.hardware_keycode == priv->held_keycode;
      priv->held_keycode = event->key.hardware_keycode;
    }
  else if (event->type == GDK_FOCUS_CHANGE ||
           (event->type == GDK_KEY_RELEASE && event->key.hardware_keycode == priv->held_keycode))
    forget_held_key (self);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
take_common_key (RdWindow *self, GdkEventKey *event)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (rd_key_matches (event, "<Control>w"))
    {
      if (!priv->key_is_repeat)
        gtk_window_close (GTK_WINDOW (self));
      return TRUE;
    }
  return rd_key_activate_menu_item (event, priv->desk_menu, GTK_WIDGET (self)) ||
         (priv->notices != NULL && rd_notices_take_key (priv->notices, event));
}

static gboolean
take_menu_key (RdWindow *self, GdkEventKey *event)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  /* A repeating Alt+letter must not fall through to a mnemonic. */
  if (priv->key_is_repeat && (event->state & GDK_CONTROL_MASK) == 0)
    return (event->state & GDK_MOD1_MASK) != 0;
  return rd_key_activate_menu_item (event, G_MENU_MODEL (priv->menu), GTK_WIDGET (self));
}

static gboolean
take_escape (RdWindow *self, GdkEventKey *event)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (!rd_key_matches (event, "Escape") || priv->notices == NULL ||
      !gtk_widget_get_visible (GTK_WIDGET (priv->notices)))
    return FALSE;
  rd_notices_clear (priv->notices, FALSE);
  return TRUE;
}

static gboolean
pass_to_gtk (RdWindow *self, GdkEventKey *event)
{
  return GTK_WIDGET_CLASS (rd_window_parent_class)->key_press_event (GTK_WIDGET (self), event);
}

static gboolean
rd_window_key_press_event (GtkWidget *widget, GdkEventKey *event)
{
  const RdWindowClass *klass = RD_WINDOW_GET_CLASS (widget);
  gboolean (*const handlers[]) (RdWindow *, GdkEventKey *) = {
    take_common_key, klass->take_mode_key, klass->take_key,       take_menu_key,
    take_escape,     pass_to_gtk,          klass->take_spare_key,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (handlers[i] != NULL && handlers[i](RD_WINDOW (widget), event))
      return GDK_EVENT_STOP;
  return GDK_EVENT_PROPAGATE;
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_activate_app_action (
      self, "help", g_variant_new_string (RD_WINDOW_GET_CLASS (self)->get_help_page (self)));
}

static void
on_help_keys (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_activate_app_action (self, "help",
                                 g_variant_new_string (RD_WINDOW_GET_CLASS (self)->keys_page));
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

static void
rd_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (RD_WINDOW (object));

  *(id == PROP_DESK_MENU ? &priv->desk_menu : &priv->help_menu) = g_value_dup_object (value);
}

static void
rd_window_dispose (GObject *object)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (RD_WINDOW (object));

  /* GTK can't close a menu once its bar has left the window. */
  if (priv->menu_bar != NULL)
    gtk_menu_shell_cancel (GTK_MENU_SHELL (g_steal_pointer (&priv->menu_bar)));
  g_clear_object (&priv->notices);
  g_clear_object (&priv->overlay);
  G_OBJECT_CLASS (rd_window_parent_class)->dispose (object);
}

static void
rd_window_finalize (GObject *object)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (RD_WINDOW (object));

  g_clear_object (&priv->desk_menu);
  g_clear_object (&priv->help_menu);
  g_clear_object (&priv->settings);
  g_clear_object (&priv->menu);
  G_OBJECT_CLASS (rd_window_parent_class)->finalize (object);
}

static void
rd_window_class_init (RdWindowClass *klass)
{
  const GParamFlags given = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY;

  G_OBJECT_CLASS (klass)->dispose = rd_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_window_finalize;
  GTK_WIDGET_CLASS (klass)->key_press_event = rd_window_key_press_event;
  G_OBJECT_CLASS (klass)->set_property = rd_window_set_property;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_DESK_MENU,
      g_param_spec_object ("desk-menu", NULL, NULL, G_TYPE_MENU_MODEL, given));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_HELP_MENU,
      g_param_spec_object ("help-menu", NULL, NULL, G_TYPE_MENU_MODEL, given));
  announced_signal = g_signal_new ("announced", RD_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rd_window_init (RdWindow *self)
{
  static const GActionEntry actions[] = {
    { "help", on_help },
    { "help-keys", on_help_keys },
    { "close", on_close },
  };
  RdWindowPrivate *priv = rd_window_get_instance_private (self);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* A modal dialog then blocks only its own game. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  priv->overlay = g_object_ref_sink (gtk_overlay_new ());

  rd_click_guard_attach (GTK_WINDOW (self));
  g_signal_connect (self, "event", G_CALLBACK (track_keys), NULL);
  /* A menu that opens takes the release of the key that opened it. */
  g_signal_connect (self, "grab-notify", G_CALLBACK (forget_held_key), NULL);
}
