#include "rd-help-window.h"

#include "rd-help-placement.h"
#include "rd-help-sidebar.h"
#include "rd-help-view.h"
#include "rd-keys.h"
#include "rd-resources.h"
#include "rd-settings.h"
#include "rd-style.h"
#include "rd-window-geometry.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 10
#define NARROWEST 420
#define NARROWEST_WITH_LIST 720
#define BUTTON_BACK 8
#define BUTTON_FORWARD 9

typedef struct
{
  const RdHelpPage *page;
  guint position;
} Visit;

struct _RdHelpWindow
{
  GtkApplicationWindow parent_instance;

  GtkToggleButton *list_button;
  GtkWidget *list_pane;
  GtkWidget *page_pane;
  GtkEntry *search;
  GtkListBox *sidebar;
  RdHelpView *view;
  GMenuModel *menu;

  GSettings *settings;
  RdHelpManual *manual;
  /* What is being searched for. */
  GStrv words;
  GArray *history;
  guint current;
};

G_DEFINE_FINAL_TYPE (RdHelpWindow, rd_help_window, GTK_TYPE_APPLICATION_WINDOW)

static Visit *
get_visit (RdHelpWindow *self)
{
  return self->history->len > 0 ? &g_array_index (self->history, Visit, self->current) : NULL;
}

const char *
rd_help_window_get_page (RdHelpWindow *self)
{
  return get_visit (self)->page->name;
}

static void
enable_action (RdHelpWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

/* A narrow window shows either the list or the page, and has a button to change between them. */
static gboolean
arrange_panes (RdHelpWindow *self)
{
  const gboolean listing = gtk_toggle_button_get_active (self->list_button);
  int width;

  gtk_window_get_size (GTK_WINDOW (self), &width, NULL);

  const gboolean narrow = width < NARROWEST_WITH_LIST;

  gtk_widget_set_visible (GTK_WIDGET (self->list_button), narrow);
  gtk_widget_set_visible (self->list_pane, !narrow || listing);
  gtk_widget_set_visible (self->page_pane, !narrow || !listing);
  gtk_widget_set_hexpand (self->list_pane, narrow);
  return GDK_EVENT_PROPAGATE;
}

static void
show_page_pane (RdHelpWindow *self)
{
  gtk_toggle_button_set_active (self->list_button, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
show_visit (RdHelpWindow *self)
{
  const Visit *visit = get_visit (self);
  /* Translators: the help window's title; %s is the title of a page. */
  g_autofree char *title = g_strdup_printf (_ ("Help: %s"), visit->page->title);

  gtk_window_set_title (GTK_WINDOW (self), title);
  show_page_pane (self);
  rd_help_view_show (self->view, self->manual, visit->page, visit->position,
                     (const char *const *) self->words);
  rd_help_sidebar_select (self->sidebar, visit->page);
  enable_action (self, "back", self->current > 0);
  enable_action (self, "forward", self->current + 1 < self->history->len);
}

static void
go_to (RdHelpWindow *self, const RdHelpPage *page, guint position)
{
  Visit *last = get_visit (self);

  if (last != NULL)
    last->position = rd_help_view_get_position (self->view);
  if (last == NULL || last->page != page || last->position != position)
    {
      self->current += last != NULL;
      g_array_set_size (self->history, self->current);
      g_array_append_vals (self->history, &(Visit){ page, position }, 1);
    }
  show_visit (self);
}

static void
follow_link (RdHelpWindow *self, const char *target)
{
  if (g_uri_peek_scheme (target) != NULL)
    {
      gtk_show_uri_on_window (GTK_WINDOW (self), target, GDK_CURRENT_TIME, NULL);
      return;
    }

  const char *hash = strchr (target, '#');
  const RdHelpPage *page = hash == target && get_visit (self) != NULL
                               ? get_visit (self)->page
                               : rd_help_manual_get_page (self->manual, target);

  if (page == NULL)
    page = rd_help_manual_get_page (self->manual, "index");

  const int heading = hash != NULL ? rd_help_manual_find_heading (page, hash + 1) : -1;

  go_to (self, page, (guint) MAX (heading, 0));
}

/* The window that asked for help, or whose dialog did, or NULL. */
static GtkWindow *
find_subject (RdHelpWindow *self)
{
  GtkWindow *subject = NULL;

  for (GList *l = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       l != NULL && subject == NULL; l = l->next)
    if (gtk_widget_get_mapped (l->data))
      subject = l->data;
  while (subject != NULL && gtk_window_get_transient_for (subject) != NULL)
    subject = gtk_window_get_transient_for (subject);
  return subject != GTK_WINDOW (self) ? subject : NULL;
}

/* A new window keeps the width that the user gave it last time. */
static void
keep_clear (RdHelpWindow *self, GtkWindow *subject)
{
  const gboolean showing = gtk_widget_get_mapped (GTK_WIDGET (self));
  int width;
  int x;
  int y;

  g_settings_get (self->settings, "window-size", "(ii)", &width, NULL);
  rd_help_place_beside (GTK_WINDOW (self),
                        showing || rd_window_geometry_get_position (self->settings, &x, &y),
                        subject, showing ? NARROWEST : CLAMP (width, NARROWEST, G_MAXINT16));
}

void
rd_help_window_open (RdHelpWindow *self, const char *place)
{
  GtkWindow *subject = find_subject (self);

  if (subject != NULL)
    keep_clear (self, subject);
  gtk_entry_set_text (self->search, "");
  follow_link (self, g_uri_peek_scheme (place) == NULL ? place : "index");
}

static void
on_row_activated (RdHelpWindow *self, GtkListBoxRow *row)
{
  const RdHelpPage *page = rd_help_sidebar_get_page (row);

  go_to (self, page, rd_help_page_find_words (page, (const char *const *) self->words));
}

static void
on_search_changed (RdHelpWindow *self)
{
  g_auto (GStrv) parts = g_strsplit (gtk_entry_get_text (self->search), " ", -1);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (gsize i = 0; parts[i] != NULL; i++)
    if (parts[i][0] != '\0')
      g_strv_builder_add (words, parts[i]);
  g_strfreev (self->words);
  self->words = g_strv_builder_end (words);

  rd_help_sidebar_fill (self->sidebar, self->manual, (const char *const *) self->words);
  if (get_visit (self) != NULL && self->words[0] == NULL)
    rd_help_sidebar_select (self->sidebar, get_visit (self)->page);
}

static void
on_search_activated (RdHelpWindow *self)
{
  GtkListBoxRow *best = gtk_list_box_get_row_at_index (self->sidebar, 0);

  if (best == NULL)
    return;
  on_row_activated (self, best);
  if (gtk_widget_get_visible (self->list_pane))
    gtk_widget_grab_focus (GTK_WIDGET (best));
}

static void
on_travel (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHelpWindow *self = data;

  get_visit (self)->position = rd_help_view_get_position (self->view);
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "back"))
    self->current--;
  else
    self->current++;
  show_visit (self);
}

static void
on_search (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHelpWindow *self = data;

  gtk_toggle_button_set_active (self->list_button, !gtk_widget_get_visible (self->list_pane) ||
                                                       !gtk_widget_get_visible (self->page_pane));
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
on_zoom (GSimpleAction *action, GVariant *steps, gpointer data)
{
  GSettings *settings = RD_HELP_WINDOW (data)->settings;
  const int zoom = g_settings_get_int (settings, "zoom") + ZOOM_STEP * g_variant_get_int32 (steps);

  if (g_variant_get_int32 (steps) == 0)
    g_settings_reset (settings, "zoom");
  else
    g_settings_set_int (settings, "zoom", CLAMP (zoom, 50, 300));
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

static gboolean
rd_help_window_key_press_event (GtkWidget *widget, GdkEventKey *event)
{
  RdHelpWindow *self = RD_HELP_WINDOW (widget);

  if (rd_key_matches (event, "Escape"))
    {
      if (self->words[0] != NULL)
        gtk_entry_set_text (self->search, "");
      else
        show_page_pane (self);
      return GDK_EVENT_STOP;
    }
  if (rd_key_matches (event, "<Control>v") && !gtk_widget_is_focus (GTK_WIDGET (self->search)))
    {
      g_action_group_activate_action (gtk_widget_get_action_group (widget, "app"), "paste-code",
                                      NULL);
      return GDK_EVENT_STOP;
    }
  return rd_key_activate_menu_item (event, self->menu, widget) ||
         GTK_WIDGET_CLASS (rd_help_window_parent_class)->key_press_event (widget, event);
}

static gboolean
rd_help_window_button_press_event (GtkWidget *widget, GdkEventButton *event)
{
  if (event->type != GDK_BUTTON_PRESS ||
      (event->button != BUTTON_BACK && event->button != BUTTON_FORWARD))
    return GDK_EVENT_PROPAGATE;
  g_action_group_activate_action (G_ACTION_GROUP (widget),
                                  event->button == BUTTON_BACK ? "back" : "forward", NULL);
  return GDK_EVENT_STOP;
}

static void
rd_help_window_finalize (GObject *object)
{
  RdHelpWindow *self = RD_HELP_WINDOW (object);

  g_object_unref (self->settings);
  rd_help_manual_free (self->manual);
  g_strfreev (self->words);
  g_array_unref (self->history);
  G_OBJECT_CLASS (rd_help_window_parent_class)->finalize (object);
}

static void
rd_help_window_class_init (RdHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_help_window_finalize;
  widget_class->key_press_event = rd_help_window_key_press_event;
  widget_class->button_press_event = rd_help_window_button_press_event;

  g_type_ensure (RD_TYPE_HELP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/help/window.ui");
  gtk_widget_class_bind_template_child (widget_class, RdHelpWindow, list_button);
  gtk_widget_class_bind_template_child (widget_class, RdHelpWindow, list_pane);
  gtk_widget_class_bind_template_child (widget_class, RdHelpWindow, page_pane);
  gtk_widget_class_bind_template_child (widget_class, RdHelpWindow, search);
  gtk_widget_class_bind_template_child (widget_class, RdHelpWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, RdHelpWindow, view);
  gtk_widget_class_bind_template_child (widget_class, RdHelpWindow, menu);
  gtk_widget_class_bind_template_callback (widget_class, arrange_panes);
  gtk_widget_class_bind_template_callback (widget_class, follow_link);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
}

static void
rd_help_window_init (RdHelpWindow *self)
{
  static const GActionEntry actions[] = {
    { "back", on_travel },    { "forward", on_travel }, { "search", on_search },
    { "zoom", on_zoom, "i" }, { "close", on_close },
  };
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* Help stays usable beside any modal dialog. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  rd_style_apply (GTK_WIDGET (self), "help");
  gtk_widget_init_template (GTK_WIDGET (self));
  g_menu_prepend_section (G_MENU (self->menu), NULL,
                          G_MENU_MODEL (gtk_application_get_menu_by_id (
                              GTK_APPLICATION (g_application_get_default ()), "desk")));

  self->manual = rd_help_manual_new (g_get_language_names ());
  self->history = g_array_new (FALSE, FALSE, sizeof (Visit));
  self->settings = rd_settings_new ("help");
  g_settings_bind (self->settings, "zoom", self->view, "zoom", G_SETTINGS_BIND_GET);
  rd_window_geometry_bind (GTK_WINDOW (self), self->settings);
  on_search_changed (self);
}
