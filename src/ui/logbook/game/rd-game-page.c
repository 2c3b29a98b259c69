#include "rd-game-page.h"

#include "rd-access.h"
#include "rd-emblem.h"
#include "rd-entry-list.h"
#include "rd-keys.h"
#include "rd-presenter.h"
#include "rd-resources.h"
#include "rd-summary.h"
#include "rd-wrap-row.h"

#include <glib/gi18n.h>

#define ALL_VARIANTS G_MININT
#define NO_VARIANT_YET G_MAXINT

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
  RdSummary *summary;
  RdEntryList *list;
  GtkWidget *no_match;
  GMenuModel *menu;

  RdLogbook *logbook;
  const RdGameKind *kind;
  RdEmblemFunc *emblem;
  RdTransfer *transfer;
  GActionMap *actions;
  gint64 id_to_delete; /* The entry that the player is being asked about */
  guint summary_source;
  int variant;
  GHashTable *offered; /* The variants in the menu */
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
filter (RdGamePage *self, int variant)
{
  const GArray *all = rd_logbook_get_entries (self->logbook, self->kind);
  const Standing standing = gtk_combo_box_get_active (self->standings);
  GPtrArray *entries = g_ptr_array_sized_new (all->len);

  for (guint i = 0; i < all->len; i++)
    {
      RdEntry *entry = &g_array_index (all, RdEntry, i);

      if ((variant == ALL_VARIANTS || entry->variant == variant) && has_standing (entry, standing))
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
  const RdPresenter *presenter = self->kind->presenter;
  g_autofree char *id = g_strdup_printf ("%d", variant);
  g_autofree char *name = variant == ALL_VARIANTS ? g_strdup (_ (presenter->variants.all))
                                                  : presenter->variants.name (variant);

  gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (self->variants), id, name);
}

static gboolean
choose_variant (RdGamePage *self, int variant)
{
  g_autofree char *id = g_strdup_printf ("%d", variant);

  self->variant = variant;
  return gtk_combo_box_set_active_id (self->variants, id);
}

static int
compare_variants (gconstpointer a, gconstpointer b)
{
  return (GPOINTER_TO_INT (a) > GPOINTER_TO_INT (b)) - (GPOINTER_TO_INT (a) < GPOINTER_TO_INT (b));
}

/* The menu has the variants that were played since the page was made. */
static void
offer_variants (RdGamePage *self, const GArray *all)
{
  gboolean has_grown = g_hash_table_add (self->offered, GINT_TO_POINTER (ALL_VARIANTS));
  int latest = ALL_VARIANTS;

  for (guint i = 0; i < all->len; i++)
    if (g_array_index (all, RdEntry, i).variant != latest)
      {
        latest = g_array_index (all, RdEntry, i).variant;
        has_grown |= g_hash_table_add (self->offered, GINT_TO_POINTER (latest));
      }

  g_signal_handlers_block_by_func (self->variants, on_variant_chosen, self);
  if (has_grown)
    {
      g_autoptr (GList) variants =
          g_list_sort (g_hash_table_get_keys (self->offered), compare_variants);

      gtk_combo_box_text_remove_all (GTK_COMBO_BOX_TEXT (self->variants));
      for (const GList *variant = variants; variant != NULL; variant = variant->next)
        offer_variant (self, GPOINTER_TO_INT (variant->data));
    }
  if (all->len > 0 && !choose_variant (self, self->variant))
    choose_variant (self, self->kind->presenter->variants.apart ? latest : ALL_VARIANTS);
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
  enable (self, "review", entry != NULL && rd_entry_is_finished (entry));
  enable (self, "copy-result", entry != NULL && rd_entry_is_finished (entry));
  enable (self, "copy", entry != NULL);
  enable (self, "delete", entry != NULL && entry->result.outcome != RD_OUTCOME_PLAYING);
  rd_summary_set_selected (self->summary, entry != NULL ? entry->id : 0);
}

/* Where the variants do not compare, the summary of them all is that of the latest. */
static gboolean
update_summary (gpointer data)
{
  RdGamePage *self = data;
  g_autoptr (GPtrArray) entries = filter (self, self->variant);
  g_autofree char *scope = NULL;

  if (self->kind->presenter->variants.apart && self->variant == ALL_VARIANTS && entries->len > 0)
    {
      const RdEntry *latest = entries->pdata[entries->len - 1];

      g_ptr_array_unref (entries);
      entries = filter (self, latest->variant);
      scope = rd_entry_name_variant (latest);
    }
  rd_summary_show (self->summary, entries, rd_logbook_get_entries (self->logbook, self->kind),
                   scope);
  self->summary_source = 0;
  return G_SOURCE_REMOVE;
}

static void
queue_summary (RdGamePage *self)
{
  if (self->summary_source == 0)
    self->summary_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update_summary, self, NULL);
}

static void
update (RdGamePage *self, gint64 wanted)
{
  const GArray *all = rd_logbook_get_entries (self->logbook, self->kind);

  offer_variants (self, all);
  /* In a large logbook it needs a turn of the main loop to itself. */
  queue_summary (self);

  g_autoptr (GPtrArray) entries = filter (self, self->variant);

  rd_entry_list_set_entries (self->list, entries, wanted);
  gtk_widget_set_visible (self->no_match, entries->len == 0);
  enable (self, "export", entries->len > 0);
  on_selection_changed (self);
  gtk_stack_set_visible_child_name (GTK_STACK (self), all->len > 0 ? "games" : "empty");
}

void
rd_game_page_update (RdGamePage *self)
{
  update (self, 0);
}

static void
on_picked (RdGamePage *self, gint64 id)
{
  update (self, id);
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

void
rd_game_page_select (RdGamePage *self, const RdEntry *entry)
{
  if (self->variant != entry->variant)
    self->variant = self->kind->presenter->variants.apart ? entry->variant : ALL_VARIANTS;
  if (!has_standing (entry, gtk_combo_box_get_active (self->standings)))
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

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdGamePage *self = data;
  const RdEntry *entry = rd_entry_list_get_selected (self->list);

  if (entry == NULL)
    return;
  gtk_clipboard_set_text (gtk_widget_get_clipboard (data, GDK_SELECTION_CLIPBOARD),
                          entry->details->code, -1);
  g_signal_emit (self, notice_signal, 0, GTK_MESSAGE_INFO,
                 _ ("The code is copied. A friend can paste it into Retrodesk."));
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
  g_autofree char *summary = self->kind->presenter->summarise (entry);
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

static GPtrArray *
list_entries (gpointer data)
{
  RdGamePage *self = data;

  return filter (self, self->variant);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdGamePage *self = data;

  rd_transfer_export (self->transfer, self->kind,
                      &(RdExport){ list_entries, self, rd_entry_list_get_sort_column (self->list),
                                   rd_entry_list_get_order (self->list) });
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
  rd_emblem_paint (self->emblem, cr, area, rd_logbook_get_today (self->logbook));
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
  g_clear_handle_id (&self->summary_source, g_source_remove);
  G_OBJECT_CLASS (rd_game_page_parent_class)->dispose (object);
}

static void
rd_game_page_finalize (GObject *object)
{
  g_hash_table_unref (RD_GAME_PAGE (object)->offered);
  g_object_unref (RD_GAME_PAGE (object)->transfer);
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

  g_type_ensure (RD_TYPE_SUMMARY);
  g_type_ensure (RD_TYPE_WRAP_ROW);
  g_type_ensure (RD_TYPE_ENTRY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/logbook/game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, first_game);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, variants);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, standings);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, summary);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, list);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, no_match);
  gtk_widget_class_bind_template_child (widget_class, RdGamePage, menu);
  gtk_widget_class_bind_template_callback (widget_class, rd_game_page_update);
  gtk_widget_class_bind_template_callback (widget_class, on_variant_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, queue_summary);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_popup_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_list_pressed);
  gtk_widget_class_bind_template_callback (widget_class, draw_emblem);
}

static void
rd_game_page_init (RdGamePage *self)
{
  static const GActionEntry actions[] = {
    { "watch", on_open },    { "play-again", on_open },  { "continue", on_open },
    { "review", on_open },   { "copy-result", on_open }, { "copy", on_copy },
    { "delete", on_delete }, { "export", on_export },
  };

  self->variant = NO_VARIANT_YET;
  self->offered = g_hash_table_new (NULL, NULL);
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, actions, G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_show_all (GTK_WIDGET (self));
}

GtkWidget *
rd_game_page_new (RdLogbook *logbook,
                  const RdGameKind *kind,
                  RdEmblemFunc *emblem,
                  RdTransfer *transfer)
{
  RdGamePage *self = g_object_new (RD_TYPE_GAME_PAGE, NULL);

  self->logbook = g_object_ref (logbook);
  self->kind = kind;
  self->emblem = emblem;
  self->transfer = g_object_ref (transfer);
  gtk_label_set_text (self->empty_page, _ (kind->presenter->empty_page));
  gtk_label_set_text (self->title, _ (kind->title));
  rd_access_set_name (self->variants, _ (kind->presenter->variants.title));
  gtk_actionable_set_action_target (self->first_game, "s", kind->name);
  gtk_actionable_set_action_name (self->first_game, "app.today");
  rd_summary_set_up (self->summary, kind);
  rd_entry_list_set_up (self->list, logbook, kind);
  gtk_combo_box_set_active (self->standings, SHOW_ALL);
  g_signal_connect_swapped (self->standings, "changed", G_CALLBACK (rd_game_page_update), self);
  return GTK_WIDGET (self);
}
