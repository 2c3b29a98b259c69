#include "rd-logbook-window.h"

#include "rd-draw.h"
#include "rd-emblem.h"
#include "rd-game-page.h"
#include "rd-keys.h"
#include "rd-notices.h"
#include "rd-resources.h"
#include "rd-settings.h"
#include "rd-style.h"
#include "rd-today-page.h"
#include "rd-window-geometry.h"
#include "rd-window.h"

#include <glib/gi18n.h>

#define TODAY "today"
/* The first size, in digits and lines. */
#define COLUMNS 120
#define LINES 40
/* What the title bar and the frame take of a screen's height. */
#define FRAME_HEIGHT 40
#define ICON_SIZE 64
#define REMARK_SECONDS 5

struct _RdLogbookWindow
{
  GtkApplicationWindow parent_instance;

  /* Each of its children is a box, which gets its page when it is first shown. */
  GtkStack *stack;
  GtkContainer *switcher;
  GtkBox *column;
  GtkWidget *waiting;
  GMenuModel *menu;
  GMenu *pages_menu;
  GMenu *games_menu;
  RdNotices *notices; /* Made on first need */

  RdLogbook *logbook;
  RdEmblemFunc *const *emblems;
  RdTransfer *transfer;
  gint64 wanted; /* An entry to select once the logbook has been read, or 0 */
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

void
rd_logbook_window_show_notice (RdLogbookWindow *self, GtkMessageType type, const char *message)
{
  if (self->notices == NULL)
    self->notices = rd_notices_new_packed (self->column);
  g_clear_handle_id (&self->remark_source, g_source_remove);
  if (type == GTK_MESSAGE_INFO)
    self->remark_source = g_timeout_add_seconds (REMARK_SECONDS, on_remark_read, self);
  rd_notices_clear (self->notices, TRUE);
  rd_notices_add (self->notices, type, message, NULL);
  rd_announce (GTK_WIDGET (self), message);
}

static GtkWidget *
make_page (RdLogbookWindow *self, const RdGameKind *kind)
{
  if (kind == NULL)
    return rd_today_page_new (self->logbook, self->emblems);

  GtkWidget *page = rd_game_page_new (self->logbook, kind,
                                      self->emblems[rd_game_kind_get_index (kind)], self->transfer);

  g_signal_connect_swapped (page, "notice", G_CALLBACK (rd_logbook_window_show_notice), self);
  return page;
}

static GtkWidget *
get_page (RdLogbookWindow *self)
{
  GtkBox *box = GTK_BOX (gtk_stack_get_visible_child (self->stack));
  g_autoptr (GList) children = gtk_container_get_children (GTK_CONTAINER (box));

  if (children != NULL)
    return children->data;

  GtkWidget *page =
      make_page (self, rd_game_kind_find (gtk_stack_get_visible_child_name (self->stack)));

  gtk_box_pack_start (box, page, TRUE, TRUE, 0);
  return page;
}

static void
select_wanted (RdLogbookWindow *self, RdGamePage *page)
{
  const RdEntry *entry = rd_logbook_get_entry (self->logbook, self->wanted);

  self->wanted = 0;
  if (entry != NULL)
    rd_game_page_select (page, entry);
  else
    rd_logbook_window_show_notice (self, GTK_MESSAGE_ERROR, _ ("That game is not in the Logbook."));
}

/* Until the logbook has been read, a page would tell of no games and no streak. */
static void
update_page (RdLogbookWindow *self)
{
  GtkWidget *page = get_page (self);
  const gboolean was_waiting = gtk_widget_get_visible (self->waiting);

  g_clear_handle_id (&self->update_source, g_source_remove);
  if (!rd_logbook_is_read (self->logbook))
    return;
  if (RD_IS_GAME_PAGE (page))
    rd_game_page_update (RD_GAME_PAGE (page));
  else
    rd_today_page_update (RD_TODAY_PAGE (page));
  gtk_widget_hide (self->waiting);
  gtk_widget_show (GTK_WIDGET (self->stack));
  if (RD_IS_GAME_PAGE (page) && self->wanted != 0)
    select_wanted (self, RD_GAME_PAGE (page));
  if (was_waiting)
    gtk_widget_grab_focus (get_page (self));
}

static gboolean
on_idle (gpointer self)
{
  update_page (self);
  return G_SOURCE_REMOVE;
}

/* The game that made the change is drawn first, but the window does not draw its waiting again. */
static void
queue_update (RdLogbookWindow *self)
{
  const int priority =
      gtk_widget_get_visible (self->waiting) ? G_PRIORITY_HIGH_IDLE : G_PRIORITY_DEFAULT_IDLE;

  if (self->update_source == 0)
    self->update_source = g_idle_add_full (priority, on_idle, self, NULL);
}

static void
on_active_changed (RdLogbookWindow *self)
{
  rd_logbook_check_day (self->logbook);
}

static void
on_tab_toggled (RdLogbookWindow *self, GtkWidget *tab)
{
  rd_logbook_window_show (self, rd_game_kind_find (gtk_widget_get_name (tab)), 0);
}

void
rd_logbook_window_show (RdLogbookWindow *self, const RdGameKind *kind, gint64 id)
{
  const char *name = kind != NULL ? kind->name : TODAY;
  g_autoptr (GList) tabs = gtk_container_get_children (self->switcher);

  for (const GList *tab = tabs; tab != NULL; tab = tab->next)
    {
      g_signal_handlers_block_by_func (tab->data, on_tab_toggled, self);
      gtk_toggle_button_set_active (tab->data, g_str_equal (gtk_widget_get_name (tab->data), name));
      g_signal_handlers_unblock_by_func (tab->data, on_tab_toggled, self);
    }
  self->wanted = id;
  gtk_stack_set_visible_child_name (self->stack, name);
  update_page (self);
  if (rd_logbook_is_read (self->logbook))
    gtk_widget_grab_focus (get_page (self));
}

static void
on_page (GSimpleAction *action, GVariant *name, gpointer self)
{
  rd_logbook_window_show (self, rd_game_kind_find (g_variant_get_string (name, NULL)), 0);
}

static void
on_import (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_transfer_import (RD_LOGBOOK_WINDOW (self)->transfer);
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

/* Even a hidden item has the theme load its check mark, which would be a tenth of the start-up. */
static void
fill_popup (RdLogbookWindow *self, GtkMenuShell *popup)
{
  g_signal_handlers_disconnect_by_func (popup, fill_popup, self);
  gtk_menu_shell_bind_model (popup, self->menu, NULL, TRUE);
}

static gboolean
take_notice_key (RdLogbookWindow *self, GdkEventKey *event)
{
  if (self->notices == NULL || !gtk_widget_get_visible (GTK_WIDGET (self->notices)))
    return FALSE;
  if (!rd_key_matches (event, "Escape"))
    return rd_notices_take_key (self->notices, event);
  rd_notices_clear (self->notices, FALSE);
  return TRUE;
}

static gboolean
rd_logbook_window_key_press_event (GtkWidget *widget, GdkEventKey *event)
{
  RdLogbookWindow *self = RD_LOGBOOK_WINDOW (widget);
  GtkWidget *page = get_page (self);

  if (rd_key_matches (event, "<Shift>Insert"))
    {
      g_action_group_activate_action (gtk_widget_get_action_group (widget, "app"), "paste-code",
                                      NULL);
      return GDK_EVENT_STOP;
    }
  return take_notice_key (self, event) || rd_key_activate_menu_item (event, self->menu, widget) ||
         (RD_IS_GAME_PAGE (page) && gtk_widget_get_mapped (page) &&
          rd_game_page_take_key (RD_GAME_PAGE (page), event)) ||
         GTK_WIDGET_CLASS (rd_logbook_window_parent_class)->key_press_event (widget, event);
}

static void
rd_logbook_window_destroy (GtkWidget *widget)
{
  RdLogbookWindow *self = RD_LOGBOOK_WINDOW (widget);

  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_handle_id (&self->remark_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->logbook, self);
  g_object_run_dispose (G_OBJECT (self->transfer));
  g_signal_handlers_disconnect_by_func (self, on_active_changed, NULL);
  GTK_WIDGET_CLASS (rd_logbook_window_parent_class)->destroy (widget);
}

static void
rd_logbook_window_finalize (GObject *object)
{
  g_object_unref (RD_LOGBOOK_WINDOW (object)->settings);
  g_object_unref (RD_LOGBOOK_WINDOW (object)->transfer);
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
  gtk_widget_class_bind_template_child (widget_class, RdLogbookWindow, column);
  gtk_widget_class_bind_template_child (widget_class, RdLogbookWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, RdLogbookWindow, waiting);
  gtk_widget_class_bind_template_child (widget_class, RdLogbookWindow, pages_menu);
  gtk_widget_class_bind_template_child (widget_class, RdLogbookWindow, games_menu);
  gtk_widget_class_bind_template_child (widget_class, RdLogbookWindow, menu);
  gtk_widget_class_bind_template_callback (widget_class, fill_popup);
}

static void
add_page (RdLogbookWindow *self, const char *name, const char *title)
{
  const int number = g_menu_model_get_n_items (G_MENU_MODEL (self->pages_menu)) + 1;
  g_autoptr (GMenuItem) item = g_menu_item_new (title, NULL);
  GtkWidget *tab =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "label", title, "visible", TRUE, NULL);

  g_signal_connect_swapped (tab, "toggled", G_CALLBACK (on_tab_toggled), self);
  gtk_container_add (self->switcher, tab);
  gtk_stack_add_named (self->stack, g_object_new (GTK_TYPE_BOX, "visible", TRUE, NULL), name);
  g_menu_item_set_action_and_target (item, "win.page", "s", name);
  g_menu_item_set_attribute_value (item, "accel", g_variant_new_printf ("<Alt>%d", number));
  g_menu_append_item (self->pages_menu, item);
}

static void
set_default_size (GtkWindow *window)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (window), "0");
  GtkRequisition digit;
  GdkRectangle area;

  pango_layout_get_pixel_size (layout, &digit.width, &digit.height);
  gdk_monitor_get_workarea (gdk_display_get_monitor (gdk_display_get_default (), 0), &area);
  gtk_window_set_default_size (window, MIN (COLUMNS * digit.width, area.width - FRAME_HEIGHT / 4),
                               MIN (LINES * digit.height, area.height - FRAME_HEIGHT));
}

static void
rd_logbook_window_init (RdLogbookWindow *self)
{
  static const GActionEntry actions[] = { { "page", on_page, "s" },
                                          { "import", on_import },
                                          { "close", on_close } };
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  g_autoptr (GdkPixbuf) icon = rd_draw_icon (ICON_SIZE, 100, rd_emblem_draw_book);

  /* Its dialogs hold up no game, and no game's dialog holds it up. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  rd_style_apply (GTK_WIDGET (self), "logbook");
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_show_all (self->waiting);
  gtk_window_set_icon (GTK_WINDOW (self), icon);

  add_page (self, TODAY, _ ("Today"));
  for (int i = 0; i < RD_N_KINDS; i++)
    add_page (self, rd_game_kinds[i]->name, _ (rd_game_kinds[i]->title));
  set_default_size (GTK_WINDOW (self));
  self->settings = rd_settings_new ("logbook");
  rd_window_geometry_bind (GTK_WINDOW (self), self->settings);
}

GtkWindow *
rd_logbook_window_new (GtkApplication *application,
                       RdLogbook *logbook,
                       RdEmblemFunc *const *emblems)
{
  /* The database is read while the window is built. */
  rd_logbook_prepare (logbook);

  RdLogbookWindow *self = g_object_new (RD_TYPE_LOGBOOK_WINDOW, "application", application, NULL);

  self->logbook = g_object_ref (logbook);
  self->emblems = emblems;
  self->transfer = rd_transfer_new (GTK_WINDOW (self), logbook);
  g_menu_append_section (self->games_menu, NULL,
                         G_MENU_MODEL (gtk_application_get_menu_by_id (application, "games")));
  g_signal_connect_swapped (self->transfer, "notice", G_CALLBACK (rd_logbook_window_show_notice),
                            self);
  g_signal_connect_swapped (logbook, "changed", G_CALLBACK (queue_update), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  return GTK_WINDOW (self);
}
