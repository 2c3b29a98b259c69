#include "rd-logbook-window.h"

#include "rd-draw.h"
#include "rd-game-look.h"
#include "rd-game-page.h"
#include "rd-keys.h"
#include "rd-notices.h"
#include "rd-resources.h"
#include "rd-settings.h"
#include "rd-style.h"
#include "rd-today-page.h"
#include "rd-window-geometry.h"

#include <glib/gi18n.h>

#define TODAY "today"
#define ICON_SIZE 64
#define REMARK_SECONDS 5
#define BUTTON_ROW_HEIGHT 60

struct _RdLogbookWindow
{
  GtkApplicationWindow parent_instance;

  /* Each of its children is a box, which gets its page when it is first shown. */
  GtkStack *stack;
  GtkWidget *overlay;
  RdNotices *notices;
  GMenuModel *menu;

  RdLogbook *logbook;
  GSettings *settings;
  guint update_source;
  guint remark_source;
};

G_DEFINE_FINAL_TYPE (RdLogbookWindow, rd_logbook_window, GTK_TYPE_APPLICATION_WINDOW)

static gboolean
on_remark_read (gpointer data)
{
  RdLogbookWindow *self = data;

  self->remark_source = 0;
  rd_notices_clear (self->notices, TRUE);
  return G_SOURCE_REMOVE;
}

/* A warning stays until it is closed. A mere remark goes by itself. */
static void
show_notice (RdLogbookWindow *self, GtkMessageType type, const char *message)
{
  AtkObject *accessible = gtk_widget_get_accessible (GTK_WIDGET (self->notices));

  g_clear_handle_id (&self->remark_source, g_source_remove);
  if (type != GTK_MESSAGE_WARNING)
    self->remark_source = g_timeout_add_seconds (REMARK_SECONDS, on_remark_read, self);
  rd_notices_clear (self->notices, TRUE);
  rd_notices_add (self->notices, type, message, NULL);
  atk_object_set_role (accessible, ATK_ROLE_NOTIFICATION);
  atk_object_set_name (accessible, message);
  atk_object_notify_state_change (accessible, ATK_STATE_SHOWING, TRUE);
}

void
rd_logbook_window_show_notice (RdLogbookWindow *self, const char *message)
{
  show_notice (self, GTK_MESSAGE_WARNING, message);
}

static GtkWidget *
get_page (RdLogbookWindow *self)
{
  GtkContainer *box = GTK_CONTAINER (gtk_stack_get_visible_child (self->stack));
  const RdGameKind *kind = rd_game_kind_find (gtk_stack_get_visible_child_name (self->stack));
  g_autoptr (GList) children = gtk_container_get_children (box);

  if (children != NULL)
    return children->data;

  GtkWidget *page =
      kind != NULL ? rd_game_page_new (self->logbook, kind) : rd_today_page_new (self->logbook);

  if (kind != NULL)
    g_signal_connect_swapped (page, "notice", G_CALLBACK (show_notice), self);
  gtk_box_pack_start (GTK_BOX (box), page, TRUE, TRUE, 0);
  return page;
}

static void
update_page (RdLogbookWindow *self)
{
  GtkWidget *page = get_page (self);

  if (RD_IS_GAME_PAGE (page))
    rd_game_page_update (RD_GAME_PAGE (page));
  else
    rd_today_page_update (RD_TODAY_PAGE (page));
  g_clear_handle_id (&self->update_source, g_source_remove);
}

static gboolean
on_idle (gpointer self)
{
  update_page (self);
  return G_SOURCE_REMOVE;
}

/* The game that made the change is drawn first. */
static void
queue_update (RdLogbookWindow *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add (on_idle, self);
}

static void
on_active_changed (RdLogbookWindow *self)
{
  rd_logbook_check_day (self->logbook);
}

void
rd_logbook_window_show (RdLogbookWindow *self, const RdGameKind *kind, const RdEntry *entry)
{
  gtk_stack_set_visible_child_name (self->stack, kind->name);
  if (entry != NULL)
    rd_game_page_select (RD_GAME_PAGE (get_page (self)), entry);
}

static void
on_page (GSimpleAction *action, GVariant *name, gpointer data)
{
  RdLogbookWindow *self = data;
  GtkWidget *box = gtk_stack_get_child_by_name (self->stack, g_variant_get_string (name, NULL));

  if (box == NULL)
    return;
  gtk_stack_set_visible_child (self->stack, box);
  if (RD_IS_GAME_PAGE (get_page (self)))
    gtk_widget_grab_focus (get_page (self));
  else if (gtk_container_get_focus_child (GTK_CONTAINER (box)) == NULL)
    gtk_widget_child_focus (box, GTK_DIR_TAB_FORWARD);
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

static gboolean
rd_logbook_window_key_press_event (GtkWidget *widget, GdkEventKey *event)
{
  RdLogbookWindow *self = RD_LOGBOOK_WINDOW (widget);
  GtkWidget *page = get_page (self);

  if (rd_key_matches (event, "Escape") && gtk_widget_get_visible (GTK_WIDGET (self->notices)))
    {
      rd_notices_clear (self->notices, FALSE);
      return GDK_EVENT_STOP;
    }
  return rd_notices_take_key (self->notices, event) ||
         rd_key_activate_menu_item (event, self->menu, widget) ||
         (RD_IS_GAME_PAGE (page) && rd_game_page_take_key (RD_GAME_PAGE (page), event)) ||
         GTK_WIDGET_CLASS (rd_logbook_window_parent_class)->key_press_event (widget, event);
}

static void
rd_logbook_window_destroy (GtkWidget *widget)
{
  RdLogbookWindow *self = RD_LOGBOOK_WINDOW (widget);

  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_handle_id (&self->remark_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->logbook, self);
  g_signal_handlers_disconnect_by_func (self, on_active_changed, NULL);
  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->stack), self);
  GTK_WIDGET_CLASS (rd_logbook_window_parent_class)->destroy (widget);
}

static void
rd_logbook_window_finalize (GObject *object)
{
  g_object_unref (RD_LOGBOOK_WINDOW (object)->settings);
  g_object_unref (RD_LOGBOOK_WINDOW (object)->logbook);
  G_OBJECT_CLASS (rd_logbook_window_parent_class)->finalize (object);
}

static void
rd_logbook_window_class_init (RdLogbookWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_logbook_window_finalize;
  widget_class->destroy = rd_logbook_window_destroy;
  widget_class->key_press_event = rd_logbook_window_key_press_event;

  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/logbook/window.ui");
  gtk_widget_class_bind_template_child (widget_class, RdLogbookWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, RdLogbookWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, RdLogbookWindow, menu);
}

static void
add_page (RdLogbookWindow *self, const char *name, const char *title)
{
  gtk_stack_add_titled (self->stack, g_object_new (GTK_TYPE_BOX, "visible", TRUE, NULL), name,
                        title);
}

static void
rd_logbook_window_init (RdLogbookWindow *self)
{
  static const GActionEntry actions[] = { { "page", on_page, "s" }, { "close", on_close } };
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  g_autoptr (GdkPixbuf) icon = rd_draw_icon (ICON_SIZE, 100, rd_emblem_draw_book);

  /* Its dialogs hold up no game, and no game's dialog holds it up. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  rd_style_apply (GTK_WIDGET (self), "logbook");
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_show_all (gtk_window_get_titlebar (GTK_WINDOW (self)));
  gtk_widget_show_all (self->overlay);
  self->notices = rd_notices_new (GTK_OVERLAY (self->overlay), TRUE);
  gtk_widget_set_margin_bottom (GTK_WIDGET (self->notices), BUTTON_ROW_HEIGHT);
  gtk_window_set_icon (GTK_WINDOW (self), icon);

  add_page (self, TODAY, _ ("Today"));
  for (int i = 0; i < RD_N_KINDS; i++)
    add_page (self, rd_game_kinds[i]->name, _ (rd_game_look_get (rd_game_kinds[i])->title));
  self->settings = rd_settings_new ("logbook");
  rd_window_geometry_bind (GTK_WINDOW (self), self->settings);
}

GtkWindow *
rd_logbook_window_new (GtkApplication *application, RdLogbook *logbook)
{
  /* The database is read while the window is built. */
  rd_logbook_prepare (logbook);

  RdLogbookWindow *self = g_object_new (RD_TYPE_LOGBOOK_WINDOW, "application", application, NULL);

  self->logbook = g_object_ref (logbook);
  g_signal_connect_swapped (logbook, "changed", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (update_page), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  /* Measuring loads the fonts and icons, which need not wait for the database either. */
  get_page (self);
  gtk_widget_get_preferred_size (GTK_WIDGET (self), NULL, &(GtkRequisition){ 0 });
  rd_logbook_wait (logbook);
  update_page (self);
  return GTK_WINDOW (self);
}
