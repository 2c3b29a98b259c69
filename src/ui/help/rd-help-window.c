#include "rd-help-window.h"

#include "rd-frame.h"
#include "rd-help-controls.h"
#include "rd-help-placement.h"
#include "rd-help-sidebar.h"
#include "rd-help-view.h"
#include "rd-keys.h"
#include "rd-resources.h"
#include "rd-settings.h"
#include "rd-style.h"
#include "rd-window-geometry.h"

#include <glib/gi18n.h>

/* In per cent. */
#define LEAST_ZOOM 50
#define MOST_ZOOM 300
#define ZOOM_STEP 10
/* A pixel font has no sizes between its multiples. */
#define PIXEL_ZOOM_STEP 100
#define USUAL_WIDTH 1000
/* The old looks start with the page alone, as their originals did. */
#define USUAL_PIXEL_WIDTH 716
#define USUAL_HEIGHT 720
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

  GtkWidget *list_pane;
  GtkWidget *page_pane;
  GtkEntry *search;
  GtkListBox *sidebar;
  RdHelpView *view;
  GMenuModel *menu;

  GSettings *settings;
  RdHelpManual *manual;
  RdHelpSearch *found;
  /* The list stands in place of the page, as it does on request in a narrow window. */
  gboolean listing;
  GArray *history;
  guint current;
};

G_DEFINE_FINAL_TYPE (RdHelpWindow, rd_help_window, GTK_TYPE_APPLICATION_WINDOW)

static Visit *
get_visit (RdHelpWindow *self)
{
  return self->history->len > 0 ? &g_array_index (self->history, Visit, self->current) : NULL;
}

static void
enable_action (RdHelpWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static gboolean
has_pixel_font (RdHelpWindow *self)
{
  return rd_look_of (GTK_WINDOW (self)) != RD_LOOK_DESKTOP && rd_frame_is_drawn ();
}

/* How many times its usual size the window needs for its font. */
static int
get_scale (RdHelpWindow *self)
{
  return has_pixel_font (self) ? rd_frame_get_zoom (GTK_WIDGET (self)) : 1;
}

/* A narrow window shows either the list or the page, and win.list changes between them. */
static gboolean
arrange_panes (RdHelpWindow *self)
{
  GAction *list = g_action_map_lookup_action (G_ACTION_MAP (self), "list");
  int width;

  gtk_window_get_size (GTK_WINDOW (self), &width, NULL);

  const gboolean narrow = width < NARROWEST_WITH_LIST * get_scale (self);

  g_object_set (list, "enabled", narrow, "state", g_variant_new_boolean (self->listing), NULL);
  gtk_widget_set_visible (self->list_pane, !narrow || self->listing);
  gtk_widget_set_visible (self->page_pane, !narrow || !self->listing);
  gtk_widget_set_hexpand (self->list_pane, narrow);
  return GDK_EVENT_PROPAGATE;
}

static void
show_list (RdHelpWindow *self, gboolean listing)
{
  self->listing = listing;
  arrange_panes (self);
  gtk_widget_grab_focus (listing ? GTK_WIDGET (self->search) : GTK_WIDGET (self->view));
}

/* The page that is @step places after this one in the contents, or NULL. The page of contents
 * itself comes before the first. */
static const RdHelpPage *
get_neighbour (RdHelpWindow *self, int step)
{
  g_autoptr (GArray) entries = rd_help_manual_list (self->manual);
  int index = (int) entries->len - 1;

  while (index >= 0 && g_array_index (entries, RdHelpEntry, index).page != get_visit (self)->page)
    index--;
  index += step;
  return index >= 0 && index < (int) entries->len ? g_array_index (entries, RdHelpEntry, index).page
                                                  : NULL;
}

static void
show_visit (RdHelpWindow *self)
{
  const Visit *visit = get_visit (self);
  /* Translators: the help window's title; %s is the title of a page. */
  g_autofree char *title = g_strdup_printf (_ ("Help: %s"), visit->page->title);

  gtk_window_set_title (GTK_WINDOW (self), title);
  show_list (self, FALSE);
  rd_help_view_show (self->view, self->manual, visit->page, visit->position,
                     (const char *const *) self->found->words);
  rd_help_sidebar_select (self->sidebar, visit->page);
  enable_action (self, "back", self->current > 0);
  enable_action (self, "forward", self->current + 1 < self->history->len);
  enable_action (self, "previous-page", get_neighbour (self, -1) != NULL);
  enable_action (self, "next-page", get_neighbour (self, 1) != NULL);
}

static void
go_to (RdHelpWindow *self, const RdHelpPage *page, guint position)
{
  Visit *last = get_visit (self);

  if (last != NULL && gtk_widget_get_realized (GTK_WIDGET (self)))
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

/* A new window keeps the width that the user gave it last time. */
static void
keep_clear (RdHelpWindow *self, GtkWindow *subject)
{
  const gboolean showing = gtk_widget_get_mapped (GTK_WIDGET (self));
  const int narrowest = NARROWEST * get_scale (self);
  int width;
  int x;
  int y;

  g_settings_get (self->settings, "window-size", "(ii)", &width, NULL);
  rd_help_place_beside (GTK_WINDOW (self),
                        showing || rd_window_geometry_get_position (self->settings, &x, &y),
                        subject, showing ? narrowest : CLAMP (width, narrowest, G_MAXINT16));
}

static void
on_row_activated (RdHelpWindow *self, GtkListBoxRow *row)
{
  const GArray *hits = self->found->hits;
  const guint index = (guint) gtk_list_box_row_get_index (row);

  go_to (self, rd_help_sidebar_get_page (row),
         index < hits->len ? g_array_index (hits, RdHelpHit, index).position : 0);
}

static void
on_search_changed (RdHelpWindow *self)
{
  g_clear_pointer (&self->found, rd_help_search_free);
  self->found = rd_help_search_new (self->manual, gtk_entry_get_text (self->search));
  rd_help_sidebar_fill (self->sidebar, self->manual, self->found);
  if (get_visit (self) != NULL && self->found->words[0] == NULL)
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
on_turn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const gboolean next = g_str_equal (g_action_get_name (G_ACTION (action)), "next-page");

  go_to (self, get_neighbour (self, next ? 1 : -1), 0);
}

static void
on_search (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_list (self, TRUE);
}

static void
on_list (GSimpleAction *action, GVariant *listing, gpointer self)
{
  show_list (self, g_variant_get_boolean (listing));
}

static void
on_zoom (GSimpleAction *action, GVariant *steps, gpointer self)
{
  GSettings *settings = RD_HELP_WINDOW (self)->settings;
  const int step = has_pixel_font (self) ? PIXEL_ZOOM_STEP : ZOOM_STEP;
  const int zoom = g_settings_get_int (settings, "zoom") + step * g_variant_get_int32 (steps);

  if (g_variant_get_int32 (steps) == 0)
    g_settings_reset (settings, "zoom");
  else
    g_settings_set_int (settings, "zoom", CLAMP (zoom, MAX (step, LEAST_ZOOM), MOST_ZOOM));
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
      if (self->found->words[0] != NULL)
        gtk_entry_set_text (self->search, "");
      else
        show_list (self, FALSE);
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
  rd_help_search_free (self->found);
  g_clear_pointer (&self->manual, rd_help_manual_free);
  g_clear_pointer (&self->history, g_array_unref);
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
    { "back", on_travel },    { "forward", on_travel }, { "previous-page", on_turn },
    { "next-page", on_turn }, { "search", on_search },  { "list", NULL, NULL, "false", on_list },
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
  self->settings = rd_settings_new ("help");
}

/* A window wears one look for good, so a new one takes over the history of the @old, if any. */
static RdHelpWindow *
create (GtkApplication *application, RdLook look, RdHelpWindow *old)
{
  RdHelpWindow *self = g_object_new (RD_TYPE_HELP_WINDOW, "application", application, NULL);

  if (old != NULL)
    {
      self->current = old->current;
      self->manual = g_steal_pointer (&old->manual);
      self->history = g_steal_pointer (&old->history);
      get_visit (self)->position = rd_help_view_get_position (old->view);
      gtk_widget_destroy (GTK_WIDGET (old));
    }
  else
    {
      self->manual = rd_help_manual_new (g_get_language_names ());
      self->history = g_array_new (FALSE, FALSE, sizeof (Visit));
    }

  rd_help_add_controls (GTK_WINDOW (self), look, self->menu);
  gtk_window_set_default_size (
      GTK_WINDOW (self), has_pixel_font (self) ? USUAL_PIXEL_WIDTH * get_scale (self) : USUAL_WIDTH,
      USUAL_HEIGHT * get_scale (self));
  g_settings_bind (self->settings, "zoom", self->view, "zoom", G_SETTINGS_BIND_GET);
  rd_window_geometry_bind (GTK_WINDOW (self), self->settings);
  on_search_changed (self);
  return self;
}

void
rd_help_window_show (GtkApplication *application, const char *place)
{
  RdHelpWindow *self = NULL;
  GtkWindow *subject = NULL;

  /* The list begins with the window that had the focus last. */
  for (const GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    {
      if (subject == NULL && gtk_widget_get_mapped (l->data))
        subject = l->data;
      if (RD_IS_HELP_WINDOW (l->data))
        self = l->data;
    }
  if (self == NULL || (subject != NULL && rd_look_of (subject) != rd_look_of (GTK_WINDOW (self))))
    self = create (application, rd_look_of (subject), self);

  while (subject != NULL && gtk_window_get_transient_for (subject) != NULL)
    subject = gtk_window_get_transient_for (subject);
  if (subject != NULL && subject != GTK_WINDOW (self))
    keep_clear (self, subject);
  gtk_entry_set_text (self->search, "");
  follow_link (self, g_uri_peek_scheme (place) == NULL ? place : "index");
  gtk_window_present (GTK_WINDOW (self));
}
