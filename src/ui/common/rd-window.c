#include "rd-window.h"

#include "rd-dialog.h"
#include "rd-keys.h"
#include "rd-menu-bar.h"
#include "rd-notices.h"
#include "rd-resources.h"
#include "rd-settings.h"
#include "rd-style.h"
#include "rd-watcher.h"
#include "rd-window-geometry.h"

#include <glib/gi18n.h>

typedef struct
{
  GSettings *settings;
  RdStore *store;
  RdLogbook *logbook;
  GPtrArray *models;
  GHashTable *troubles; /* Those that have been shown */
  RdGame *game;
  GMenu *menu;
  GtkWidget *menu_bar;
  GtkWidget *overlay;
  RdNotices *notices; /* Made on first need */
  GtkWidget *announcer;

  gboolean watching;
  RdWatcher *watcher;
  const RdWatchStyle *watch_style;

  guint16 held_keycode;
  gboolean key_is_repeat;
} RdWindowPrivate;

static void action_group_init (GActionGroupInterface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (RdWindow,
                                  rd_window,
                                  GTK_TYPE_APPLICATION_WINDOW,
                                  G_ADD_PRIVATE (RdWindow)
                                      G_IMPLEMENT_INTERFACE (G_TYPE_ACTION_GROUP,
                                                             action_group_init))

static const GActionGroupInterface *parent_action_group;
static GParamSpec *watching_property;
static guint announced_signal;
static guint show_game_signal;

GSettings *
rd_window_get_settings (RdWindow *self)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (priv->settings == NULL)
    priv->settings = rd_settings_new (RD_WINDOW_GET_CLASS (self)->name);
  return priv->settings;
}

gboolean
rd_window_keep (RdWindow *self, RdSaveable *model)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  g_ptr_array_add (priv->models, g_object_ref (model));
  return rd_store_keep (priv->store, model);
}

gboolean
rd_window_set_game (RdWindow *self, RdGame *game)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);

  priv->game = game;

  const gboolean loaded = rd_window_keep (self, RD_SAVEABLE (game));

  rd_logbook_follow (priv->logbook, game);
  for (guint i = 0; i < priv->models->len; i++)
    if (RD_IS_SCORE_TABLE (priv->models->pdata[i]))
      rd_logbook_follow_scores (priv->logbook, rd_game_kind_of (game), priv->models->pdata[i]);
  return loaded;
}

RdLogbook *
rd_window_get_logbook (RdWindow *self)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  return priv->logbook;
}

gboolean
rd_window_open_code (RdWindow *self, const char *text)
{
  if (text == NULL || !rd_code_is_meant (text))
    return FALSE;
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "open-code",
                                  g_variant_new_string (text));
  return TRUE;
}

RdGame *
rd_window_get_game (RdWindow *self)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  return priv->game;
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

static GtkWidget *
make_menu_bar (RdWindow *self, const char *name)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);
  g_autofree char *path = g_strdup_printf (RD_RESOURCES "/%s/menus.ui", name);
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  g_autoptr (GtkBuilder) own = gtk_builder_new_from_resource (path);
  GMenu *const parts[] = { gtk_application_get_menu_by_id (application, "desk"),
                           G_MENU (gtk_builder_get_object (own, "menubar")),
                           gtk_application_get_menu_by_id (application, "help") };
  GtkWidget *bar = gtk_menu_bar_new ();

  priv->menu_bar = bar;
  priv->menu = g_menu_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_menu_append_section (priv->menu, NULL, G_MENU_MODEL (parts[i]));
      rd_menu_bar_append (GTK_MENU_BAR (bar), G_MENU_MODEL (parts[i]));
    }
  return bar;
}

GtkWidget *
rd_window_wrap (RdWindow *self, GtkWidget *content)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);
  const char *name = RD_WINDOW_GET_CLASS (self)->name;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  rd_style_apply (GTK_WIDGET (self), name);
  gtk_container_add (GTK_CONTAINER (box), make_menu_bar (self, name));
  gtk_container_add (GTK_CONTAINER (box), priv->announcer);
  gtk_box_pack_start (GTK_BOX (box), priv->overlay, TRUE, TRUE, 0);
  gtk_widget_show (priv->announcer);
  gtk_widget_show (priv->overlay);
  gtk_widget_show_all (priv->menu_bar);
  gtk_widget_show (box);
  gtk_container_add (GTK_CONTAINER (priv->overlay), content);
  return box;
}

/* Watching */

void
rd_window_set_watch_style (RdWindow *self, const RdWatchStyle *style)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);

  priv->watch_style = style;
}

gboolean
rd_window_is_watching (RdWindow *self)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  return priv->watching;
}

RdPlayback *
rd_window_get_playback (RdWindow *self)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  return priv->watcher != NULL ? rd_watcher_get_playback (priv->watcher) : NULL;
}

static void
set_watching (RdWindow *self, gboolean watching)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);
  g_autoptr (GList) menus = gtk_container_get_children (GTK_CONTAINER (priv->menu_bar));

  /* All but Desk and Help. */
  for (const GList *l = menus->next; l->next != NULL; l = l->next)
    gtk_widget_set_sensitive (l->data, !watching);
  priv->watching = watching;
  g_object_notify_by_pspec (G_OBJECT (self), watching_property);
}

void
rd_window_watch (RdWindow *self, RdCode *code, GArray *times)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (!priv->watching)
    {
      set_watching (self, TRUE);
      priv->watcher = rd_watcher_new (self, priv->store, priv->models, GTK_OVERLAY (priv->overlay));
      g_signal_emit (self, show_game_signal, 0);
    }
  rd_watcher_show (priv->watcher, code, times, priv->watch_style);
  rd_announce (GTK_WIDGET (self), _ ("Watching. Space pauses, and Escape goes back to your game."));
}

void
rd_window_stop_watching (RdWindow *self)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);
  RdWatcher *watcher = g_steal_pointer (&priv->watcher);

  if (watcher == NULL)
    return;
  rd_watcher_restore (watcher);
  rd_watcher_free (watcher);
  set_watching (self, FALSE);
}

RdGame *
rd_window_show_game (RdWindow *self)
{
  rd_window_stop_watching (self);
  g_signal_emit (self, show_game_signal, 0);
  return rd_window_get_game (self);
}

static void
on_stop_watching (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_stop_watching (self);
  rd_announce (self, _ ("The game is back."));
}

static void
on_play_on (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!rd_window_is_watching (self))
    return;

  RdGame *game = rd_window_get_game (self);
  g_autofree char *position = rd_saveable_to_text (RD_SAVEABLE (game));

  rd_game_give_up (rd_window_show_game (self));
  rd_saveable_from_text (RD_SAVEABLE (game), position, strlen (position), NULL);
  rd_announce (self, _ ("It is your move. This game is practice."));
}

/* A script, a notice or a gadget of the frame means the game in progress, never the watched one. */
static void
activate_action (GActionGroup *group, const char *name, GVariant *parameter)
{
  static const char *const harmless[] = {
    "help", "help-keys", "close", "copy-code", "play-on", NULL
  };
  const RdWindowPrivate *priv = rd_window_get_instance_private (RD_WINDOW (group));
  const char *option = priv->watch_style != NULL ? priv->watch_style->option_action : NULL;

  if (!g_strv_contains (harmless, name) &&
      (option == NULL || !g_str_equal (option + strlen ("win."), name)))
    rd_window_stop_watching (RD_WINDOW (group));
  parent_action_group->activate_action (group, name, parameter);
}

static void
action_group_init (GActionGroupInterface *iface)
{
  parent_action_group = g_type_interface_peek_parent (iface);
  iface->activate_action = activate_action;
}

/* Notices */

static void
add_notice (RdWindow *self, GtkMessageType type, const char *text, GMenuModel *buttons)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (priv->overlay == NULL)
    return;
  if (priv->notices == NULL)
    priv->notices = g_object_ref (
        rd_notices_new (GTK_OVERLAY (priv->overlay), RD_WINDOW_GET_CLASS (self)->notices_below));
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

static gboolean
close_notices (RdWindow *self)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (priv->notices == NULL || !gtk_widget_get_visible (GTK_WIDGET (priv->notices)))
    return FALSE;
  rd_notices_clear (priv->notices, FALSE);
  return TRUE;
}

void
rd_announce (GtkWidget *widget, const char *text)
{
  GtkWidget *window = gtk_widget_get_toplevel (widget);

  if (!RD_IS_WINDOW (window))
    return;

  const RdWindowPrivate *priv = rd_window_get_instance_private (RD_WINDOW (window));
  AtkObject *announcer = gtk_widget_get_accessible (priv->announcer);

  /* Orca 43 ignores ATK's ::announcement, but speaks a notification that starts showing. */
  atk_object_set_name (announcer, text);
  atk_object_notify_state_change (announcer, ATK_STATE_SHOWING, TRUE);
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

/* The keys that are the same in every window come before a subclass can take them. */
static gboolean
handle_common_key (RdWindow *self, GdkEventKey *event)
{
  GApplication *application = g_application_get_default ();
  GMenu *desk = gtk_application_get_menu_by_id (GTK_APPLICATION (application), "desk");
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (rd_key_matches (event, "<Control>v") &&
      (priv->watching || !g_action_group_has_action (G_ACTION_GROUP (self), "paste")))
    {
      g_action_group_activate_action (G_ACTION_GROUP (application), "paste-code", NULL);
      return TRUE;
    }
  if (rd_key_matches (event, "<Control>w"))
    {
      if (!rd_window_key_is_repeat (self))
        gtk_window_close (GTK_WINDOW (self));
      return TRUE;
    }
  return rd_key_activate_menu_item (event, G_MENU_MODEL (desk), GTK_WIDGET (self)) ||
         (priv->notices != NULL && rd_notices_take_key (priv->notices, event)) ||
         (priv->watcher != NULL && rd_watcher_take_key (priv->watcher, event));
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
  return event->type == GDK_KEY_PRESS && handle_common_key (self, &event->key);
}

static gboolean
rd_window_key_press_event (GtkWidget *widget, GdkEventKey *event)
{
  RdWindow *self = RD_WINDOW (widget);
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);
  const gboolean may_fire = !priv->key_is_repeat || (event->state & GDK_CONTROL_MASK) != 0;

  if (may_fire && rd_key_activate_menu_item (event, G_MENU_MODEL (priv->menu), widget))
    return GDK_EVENT_STOP;
  /* A repeating Alt+letter must not fall through to a mnemonic. */
  if (priv->key_is_repeat && (event->state & GDK_MOD1_MASK) != 0)
    return GDK_EVENT_STOP;
  if (rd_key_matches (event, "Escape") && close_notices (self))
    return GDK_EVENT_STOP;
  return GTK_WIDGET_CLASS (rd_window_parent_class)->key_press_event (widget, event);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_show_help (RD_WINDOW_GET_CLASS (self)->get_help_page (self));
}

static void
on_help_keys (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_show_help (RD_WINDOW_GET_CLASS (self)->keys_page);
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

static void
on_trouble (RdWindow *self, RdSaveable *model, const char *message)
{
  const RdWindowPrivate *priv = rd_window_get_instance_private (self);

  if (g_ptr_array_find (priv->models, model, NULL) &&
      g_hash_table_add (priv->troubles, g_strdup (message)))
    rd_window_show_notice (self, GTK_MESSAGE_WARNING, message);
}

/* The desktop frames and places the window while "map" handlers run and notices are built. */
static void
rd_window_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_window_parent_class)->map (widget);
  gdk_display_flush (gtk_widget_get_display (widget));
}

static void
rd_window_constructed (GObject *object)
{
  G_OBJECT_CLASS (rd_window_parent_class)->constructed (object);
  rd_window_geometry_bind (GTK_WINDOW (object), rd_window_get_settings (RD_WINDOW (object)));
}

static void
rd_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, rd_window_is_watching (RD_WINDOW (object)));
}

static void
rd_window_dispose (GObject *object)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (RD_WINDOW (object));

  /* GTK can't close a menu once its bar has left the window. */
  if (priv->menu_bar != NULL)
    gtk_menu_shell_cancel (GTK_MENU_SHELL (g_steal_pointer (&priv->menu_bar)));
  g_clear_pointer (&priv->watcher, rd_watcher_free);
  /* After the subclass, which may have changed its models as it closed. */
  for (guint i = 0; i < priv->models->len; i++)
    rd_store_release (priv->store, priv->models->pdata[i]);
  g_ptr_array_set_size (priv->models, 0);
  g_clear_object (&priv->notices);
  g_clear_object (&priv->overlay);
  G_OBJECT_CLASS (rd_window_parent_class)->dispose (object);
}

static void
rd_window_finalize (GObject *object)
{
  RdWindowPrivate *priv = rd_window_get_instance_private (RD_WINDOW (object));

  g_ptr_array_unref (priv->models);
  g_hash_table_unref (priv->troubles);
  g_clear_object (&priv->store);
  g_clear_object (&priv->logbook);
  g_clear_object (&priv->settings);
  g_clear_object (&priv->menu);
  g_clear_object (&priv->announcer);
  G_OBJECT_CLASS (rd_window_parent_class)->finalize (object);
}

static void
rd_window_class_init (RdWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = rd_window_constructed;
  G_OBJECT_CLASS (klass)->dispose = rd_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_window_finalize;
  GTK_WIDGET_CLASS (klass)->map = rd_window_map;
  GTK_WIDGET_CLASS (klass)->key_press_event = rd_window_key_press_event;
  G_OBJECT_CLASS (klass)->get_property = rd_window_get_property;

  watching_property = g_param_spec_boolean ("watching", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, watching_property);
  show_game_signal = g_signal_new ("show-game", RD_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  announced_signal = g_signal_new ("announced", RD_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rd_window_init (RdWindow *self)
{
  static const GActionEntry actions[] = {
    { "help", on_help },       { "help-keys", on_help_keys },         { "close", on_close },
    { "play-on", on_play_on }, { "stop-watching", on_stop_watching },
  };
  RdWindowPrivate *priv = rd_window_get_instance_private (self);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* A modal dialog then blocks only its own game. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  priv->overlay = g_object_ref_sink (gtk_overlay_new ());
  priv->announcer = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  atk_object_set_role (gtk_widget_get_accessible (priv->announcer), ATK_ROLE_NOTIFICATION);

  priv->models = g_ptr_array_new_with_free_func (g_object_unref);
  priv->troubles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_object_get (g_application_get_default (), "store", &priv->store, "logbook", &priv->logbook,
                NULL);
  g_signal_connect_object (priv->store, "trouble", G_CALLBACK (on_trouble), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect (self, "event", G_CALLBACK (track_keys), NULL);
  /* A menu that opens takes the release of the key that opened it. */
  g_signal_connect (self, "grab-notify", G_CALLBACK (forget_held_key), NULL);
}
