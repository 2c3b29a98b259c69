#include "rd-game-page.h"

#include "rd-chart.h"
#include "rd-csv.h"
#include "rd-entry-list.h"
#include "rd-file.h"
#include "rd-game-look.h"
#include "rd-keys.h"
#include "rd-resources.h"
#include "rd-totals-bar.h"

#include <glib/gi18n.h>

#define ALL_VARIANTS (-2)
#define NO_VARIANT_YET (-3)
/* Degrees go highest. */
#define LAST_VARIANT 360

/* In the order of their menu. */
typedef enum
{
  SHOW_ALL,
  SHOW_RANKED,
  SHOW_DAILY,
  SHOW_PRACTICE,
  SHOW_UNFINISHED,
} Standing;

struct _RdGamePage
{
  GtkStack parent_instance;

  GtkLabel *empty_page;
  GtkActionable *first_game;
  GtkLabel *title;
  GtkComboBox *variants;
  GtkComboBox *standings;
  GtkBox *totals;
  GtkLabel *chart_title;
  GtkLabel *legend;
  RdChart *chart;
  RdEntryList *list;
  GtkWidget *no_match;
  GMenuModel *menu;

  RdLogbook *logbook;
  const RdGameKind *kind;
  GActionMap *actions;
  GtkNativeDialog *chooser;
  gint64 id_to_delete; /* The entry that the player is being asked about */
  guint figures_source;
  int variant;
  gboolean offered[LAST_VARIANT + 2]; /* The variants in the menu, from RD_ENTRY_PLAIN on */
};

G_DEFINE_FINAL_TYPE (RdGamePage, rd_game_page, GTK_TYPE_STACK)

static guint notice_signal;

static gboolean
has_standing (const RdEntry *entry, Standing standing)
{
  switch (standing)
    {
    case SHOW_RANKED:
      return !entry->practice;
    case SHOW_DAILY:
      return entry->day != 0;
    case SHOW_PRACTICE:
      return entry->practice;
    case SHOW_UNFINISHED:
      return !rd_entry_is_finished (entry);
    default:
      return TRUE;
    }
}

static GPtrArray *
filter (RdGamePage *self)
{
  const GArray *all = rd_logbook_get_entries (self->logbook, self->kind);
  const Standing standing = gtk_combo_box_get_active (self->standings);
  GPtrArray *entries = g_ptr_array_sized_new (all->len);

  for (guint i = 0; i < all->len; i++)
    {
      RdEntry *entry = &g_array_index (all, RdEntry, i);

      if ((self->variant == ALL_VARIANTS || entry->variant == self->variant) &&
          has_standing (entry, standing))
        g_ptr_array_add (entries, entry);
    }
  return entries;
}

static void
on_variant_chosen (RdGamePage *self)
{
  self->variant = (int) g_ascii_strtoll (gtk_combo_box_get_active_id (self->variants), NULL, 10);
  rd_game_page_update (self);
}

static void
offer_variant (RdGamePage *self, int variant)
{
  const RdGameLook *look = rd_game_look_get (self->kind);
  g_autofree char *id = g_strdup_printf ("%d", variant);
  g_autofree char *name =
      variant == ALL_VARIANTS ? g_strdup (_ (look->all_variants)) : look->name_variant (variant);

  gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (self->variants), id, name);
}

static gboolean
choose_variant (RdGamePage *self, int variant)
{
  g_autofree char *id = g_strdup_printf ("%d", variant);

  self->variant = variant;
  return gtk_combo_box_set_active_id (self->variants, id);
}

/* The menu has the levels, modes or sizes that were played. */
static void
offer_variants (RdGamePage *self, const GArray *all)
{
  gboolean played[G_N_ELEMENTS (self->offered)] = { FALSE };

  for (guint i = 0; i < all->len; i++)
    played[MIN (g_array_index (all, RdEntry, i).variant, LAST_VARIANT) - RD_ENTRY_PLAIN] = TRUE;

  g_signal_handlers_block_by_func (self->variants, on_variant_chosen, self);
  if (memcmp (played, self->offered, sizeof played) != 0)
    {
      memcpy (self->offered, played, sizeof played);
      gtk_combo_box_text_remove_all (GTK_COMBO_BOX_TEXT (self->variants));
      for (int variant = ALL_VARIANTS; variant <= LAST_VARIANT; variant++)
        if (variant == ALL_VARIANTS || played[variant - RD_ENTRY_PLAIN])
          offer_variant (self, variant);
    }
  /* Times on boards of different sizes don't compare, so a race opens at its latest. */
  if (all->len > 0 && !choose_variant (self, self->variant))
    choose_variant (self, self->kind->is_race ? g_array_index (all, RdEntry, all->len - 1).variant
                                              : ALL_VARIANTS);
  g_signal_handlers_unblock_by_func (self->variants, on_variant_chosen, self);
}

static void
enable (RdGamePage *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, action)),
                               enabled);
}

static void
on_selection_changed (RdGamePage *self)
{
  const RdEntry *entry = rd_entry_list_get_selected (self->list);

  enable (self, "watch", entry != NULL);
  enable (self, "play-again", entry != NULL);
  enable (self, "continue", entry != NULL && !rd_entry_is_finished (entry));
  enable (self, "copy", entry != NULL);
  enable (self, "delete", entry != NULL && entry->result.outcome != RD_OUTCOME_PLAYING);
  rd_chart_set_selected (self->chart, entry != NULL ? entry->id : 0);
}

static gboolean
update_figures (gpointer data)
{
  RdGamePage *self = data;
  g_autoptr (GPtrArray) entries = filter (self);
  const RdTotals totals = rd_totals_count (entries);

  rd_totals_bar_fill (self->totals, self->logbook, self->kind, &totals,
                      self->kind->is_race ? MAX (self->variant, 0) : 0);
  rd_chart_set_entries (self->chart, self->kind, entries, totals.best);
  self->figures_source = 0;
  return G_SOURCE_REMOVE;
}

static void
update (RdGamePage *self, const RdEntry *wanted)
{
  const GArray *all = rd_logbook_get_entries (self->logbook, self->kind);
  const gboolean is_first = self->variant == NO_VARIANT_YET;

  offer_variants (self, all);
  /* In a large logbook, new figures and a new list in one go would cost a game a frame. */
  if (is_first)
    update_figures (self);
  else if (self->figures_source == 0)
    self->figures_source = g_idle_add (update_figures, self);

  g_autoptr (GPtrArray) entries = filter (self);

  rd_entry_list_set_entries (self->list, entries, wanted);
  gtk_widget_set_visible (self->no_match, entries->len == 0);
  enable (self, "export", entries->len > 0);
  on_selection_changed (self);
  gtk_stack_set_visible_child_name (GTK_STACK (self), all->len > 0 ? "games" : "empty");
}

void
rd_game_page_update (RdGamePage *self)
{
  update (self, NULL);
}

static void
on_picked (RdGamePage *self, gint64 id)
{
  update (self, rd_logbook_get_entry (self->logbook, id));
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

void
rd_game_page_select (RdGamePage *self, const RdEntry *entry)
{
  if (self->variant != entry->variant)
    self->variant = self->kind->is_race ? entry->variant : ALL_VARIANTS;
  gtk_combo_box_set_active (self->standings, SHOW_ALL);
  on_picked (self, entry->id);
}

/* Commands */

static GtkWindow *
get_window (RdGamePage *self)
{
  return GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (self)));
}

/* The application has an action of the same name, which takes the entry. */
static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdGamePage *self = data;
  const RdEntry *entry = rd_entry_list_get_selected (self->list);

  if (entry != NULL)
    g_action_group_activate_action (gtk_widget_get_action_group (GTK_WIDGET (self), "app"),
                                    g_action_get_name (G_ACTION (action)),
                                    g_variant_new_int64 (entry->id));
}

static void
on_row_activated (RdGamePage *self)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), "watch", NULL);
}

/* Tells @remark, unless there is an @error. */
static void
tell (RdGamePage *self, const char *remark, const GError *error)
{
  g_signal_emit (self, notice_signal, 0, error != NULL ? GTK_MESSAGE_WARNING : GTK_MESSAGE_INFO,
                 error != NULL ? error->message : remark);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdGamePage *self = data;
  const RdEntry *entry = rd_entry_list_get_selected (self->list);

  if (entry == NULL)
    return;
  gtk_clipboard_set_text (gtk_widget_get_clipboard (data, GDK_SELECTION_CLIPBOARD),
                          entry->details->code, -1);
  tell (self, _ ("The code is copied. A friend can paste it into Retrodesk."), NULL);
}

static void
on_delete_answered (RdGamePage *self, int response, GtkWidget *dialog)
{
  gtk_widget_destroy (dialog);
  if (response == GTK_RESPONSE_ACCEPT)
    rd_logbook_delete (self->logbook, self->id_to_delete);
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdGamePage *self = data;
  const RdEntry *entry = rd_entry_list_get_selected (self->list);

  if (entry == NULL)
    return;

  g_autofree char *day = rd_format_entry_day (entry->id);
  g_autofree char *summary = rd_game_look_get (self->kind)->summarise (entry);
  GtkWidget *dialog = gtk_message_dialog_new (
      get_window (self), GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT, GTK_MESSAGE_QUESTION,
      GTK_BUTTONS_CANCEL, _ ("Delete the game of %s?"), day);
  GtkWidget *button =
      gtk_dialog_add_button (GTK_DIALOG (dialog), _ ("_Delete"), GTK_RESPONSE_ACCEPT);

  self->id_to_delete = entry->id;
  gtk_message_dialog_format_secondary_text (
      /* Translators: a result, such as "77 points, on level 3". */
      GTK_MESSAGE_DIALOG (dialog), _ ("%s. It can’t be brought back."), summary);
  gtk_style_context_add_class (gtk_widget_get_style_context (button), "destructive-action");
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_delete_answered), self);
  gtk_widget_show (dialog);
}

static gboolean
export_to (RdGamePage *self, const char *path, GError **error)
{
  g_autoptr (GPtrArray) entries = filter (self);
  g_autoptr (GPtrArray) rows = rd_entry_list_sort (self->list, entries, G_MAXUINT);
  g_autofree char *csv = rd_csv_format (rows);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return rd_file_write (file, csv, strlen (csv), error);
}

static void
on_file_chosen (RdGamePage *self, int response)
{
  g_autoptr (GtkNativeDialog) chooser = g_steal_pointer (&self->chooser);
  g_autofree char *path = gtk_file_chooser_get_filename (GTK_FILE_CHOOSER (chooser));
  g_autoptr (GError) error = NULL;

  if (response != GTK_RESPONSE_ACCEPT || path == NULL)
    return;

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *remark = g_strdup_printf (_ ("The games are exported to “%s”."), name);

  if (!export_to (self, path, &error))
    g_prefix_error (&error, "%s ", _ ("The export failed."));
  tell (self, remark, error);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdGamePage *self = data;
  g_autofree char *name = g_strconcat (self->kind->name, ".csv", NULL);

  if (self->chooser != NULL)
    return;
  self->chooser = GTK_NATIVE_DIALOG (gtk_file_chooser_native_new (
      _ ("Export Games"), get_window (self), GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL));
  g_object_set (self->chooser, "modal", TRUE, "do-overwrite-confirmation", TRUE, NULL);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (self->chooser), name);
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (on_file_chosen), self);
  gtk_native_dialog_show (self->chooser);
}

static GtkMenu *
get_context_menu (RdGamePage *self)
{
  GList *attached = gtk_menu_get_for_attach_widget (GTK_WIDGET (self->list));
  GtkMenu *menu =
      attached != NULL ? attached->data : GTK_MENU (gtk_menu_new_from_model (self->menu));

  if (attached == NULL)
    gtk_menu_attach_to_widget (menu, GTK_WIDGET (self->list), NULL);
  return menu;
}

static gboolean
on_popup_menu (RdGamePage *self)
{
  gtk_menu_popup_at_widget (get_context_menu (self), GTK_WIDGET (self->list), GDK_GRAVITY_CENTER,
                            GDK_GRAVITY_CENTER, NULL);
  return TRUE;
}

static gboolean
on_list_pressed (RdGamePage *self, GdkEventButton *event)
{
  if (!gdk_event_triggers_context_menu ((GdkEvent *) event))
    return GDK_EVENT_PROPAGATE;

  g_autoptr (GtkTreePath) path = NULL;

  if (gtk_tree_view_get_path_at_pos (GTK_TREE_VIEW (self->list), (int) event->x, (int) event->y,
                                     &path, NULL, NULL, NULL))
    {
      gtk_tree_view_set_cursor (GTK_TREE_VIEW (self->list), path, NULL, FALSE);
      gtk_menu_popup_at_pointer (get_context_menu (self), (GdkEvent *) event);
    }
  return GDK_EVENT_STOP;
}

gboolean
rd_game_page_take_key (RdGamePage *self, const GdkEventKey *event)
{
  return rd_key_activate_menu_item (event, self->menu, GTK_WIDGET (self));
}

static gboolean
draw_emblem (RdGamePage *self, cairo_t *cr, GtkWidget *area)
{
  rd_emblem_paint (rd_game_look_get (self->kind)->emblem, cr, area,
                   rd_logbook_get_today (self->logbook));
  return GDK_EVENT_PROPAGATE;
}

static void
rd_game_page_grab_focus (GtkWidget *widget)
{
  RdGamePage *self = RD_GAME_PAGE (widget);
  const gboolean is_empty = rd_logbook_get_entries (self->logbook, self->kind)->len == 0;

  gtk_widget_grab_focus (is_empty ? GTK_WIDGET (self->first_game) : GTK_WIDGET (self->list));
}

static void
rd_game_page_dispose (GObject *object)
{
  RdGamePage *self = RD_GAME_PAGE (object);

  if (self->list != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->list), self);
  g_clear_handle_id (&self->figures_source, g_source_remove);
  g_clear_object (&self->chooser);
  G_OBJECT_CLASS (rd_game_page_parent_class)->dispose (object);
}

static void
rd_game_page_finalize (GObject *object)
{
  g_object_unref (RD_GAME_PAGE (object)->actions);
  g_object_unref (RD_GAME_PAGE (object)->logbook);
  G_OBJECT_CLASS (rd_game_page_parent_class)->finalize (object);
}

static void
rd_game_page_class_init (RdGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_game_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_game_page_finalize;
  widget_class->grab_focus = rd_game_page_grab_focus;
  notice_signal = g_signal_new ("notice", RD_TYPE_GAME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, GTK_TYPE_MESSAGE_TYPE, G_TYPE_STRING);

  g_type_ensure (RD_TYPE_CHART);
  g_type_ensure (RD_TYPE_ENTRY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/logbook/game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, first_game);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, variants);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, standings);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, totals);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, chart_title);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, legend);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, chart);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, list);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, no_match);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, menu);
  gtk_widget_class_bind_template_callback (widget_class, rd_game_page_update);
  gtk_widget_class_bind_template_callback (widget_class, on_variant_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_popup_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_list_pressed);
  gtk_widget_class_bind_template_callback (widget_class, draw_emblem);
}

static void
rd_game_page_init (RdGamePage *self)
{
  static const GActionEntry actions[] = {
    { "watch", on_open }, { "play-again", on_open }, { "continue", on_open },
    { "copy", on_copy },  { "delete", on_delete },   { "export", on_export },
  };

  self->variant = NO_VARIANT_YET;
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, actions, G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_show_all (GTK_WIDGET (self));
}

static void
set_legend (RdGamePage *self, const RdGameLook *look)
{
  g_autofree char *markup = g_markup_printf_escaped (
      "<span color='#%06x'>●</span> %s\u2003<span color='#%06x'>○</span> %s\u2003"
      "<span color='#%06x'>━</span> %s\u2003<span color='#e5a50a'>★</span> %s",
      look->colour, _ ("Ranked"), look->colour,
      self->kind->can_be_won && !self->kind->is_race ? _ ("Practice, or not won") : _ ("Practice"),
      look->colour, _ ("Trend"), _ ("Best"));

  gtk_label_set_markup (self->legend, markup);
}

GtkWidget *
rd_game_page_new (RdLogbook *logbook, const RdGameKind *kind)
{
  RdGamePage *self = g_object_new (RD_TYPE_GAME_PAGE, NULL);
  const RdGameLook *look = rd_game_look_get (kind);

  self->logbook = g_object_ref (logbook);
  self->kind = kind;
  gtk_label_set_text (self->empty_page, _ (look->empty_page));
  gtk_label_set_text (self->title, _ (look->title));
  gtk_label_set_text (self->chart_title, _ (look->chart));
  set_legend (self, look);
  gtk_actionable_set_action_target (self->first_game, "s", kind->name);
  gtk_actionable_set_action_name (self->first_game, "app.today");
  rd_entry_list_set_up (self->list, logbook, kind);
  gtk_combo_box_set_active (self->standings, SHOW_ALL);
  g_signal_connect_swapped (self->standings, "changed", G_CALLBACK (rd_game_page_update), self);
  return GTK_WIDGET (self);
}
