#include "rd-hp41-find-dialog.h"

#include <glib/gi18n.h>

#include "rd-access.h"
#include "rd-dialog.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-function-search.h"
#include "rd-resources.h"

struct _RdHp41FindDialog
{
  GtkDialog parent_instance;

  GtkEntry *entry;
  GtkTreeView *list;
  GtkListStore *matches;
  GtkWidget *nothing;

  RdHp41Calculator *calculator;
  GBytes *index;
};

G_DEFINE_FINAL_TYPE (RdHp41FindDialog, rd_hp41_find_dialog, GTK_TYPE_DIALOG)

enum
{
  COLUMN_NAME,
  COLUMN_DESCRIPTION,
};

/* Returns the manual's function index in the user's language. The last of those is "C". */
static GBytes *
load_index (void)
{
  GBytes *index = NULL;

  for (const char *const *language = g_get_language_names (); index == NULL; language++)
    {
      g_autofree char *path =
          g_strdup_printf (RD_RESOURCES "/manual/%s/calculator-functions.md", *language);

      index = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    }
  return index;
}

/* Returns a column of the chosen match, or NULL if there is none. */
static char *
dup_chosen (RdHp41FindDialog *self, int column)
{
  GtkTreeIter iter;
  char *text = NULL;

  if (gtk_tree_selection_get_selected (gtk_tree_view_get_selection (self->list), NULL, &iter))
    gtk_tree_model_get (GTK_TREE_MODEL (self->matches), &iter, column, &text, -1);
  return text;
}

/* The focus stays in the entry, so a screen reader has to be told. */
static void
choose (RdHp41FindDialog *self, int row)
{
  int n_rows = gtk_tree_model_iter_n_children (GTK_TREE_MODEL (self->matches), NULL);

  if (row < 0 || row >= n_rows)
    return;

  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (row, -1);

  gtk_tree_view_set_cursor (self->list, path, NULL, FALSE);

  g_autofree char *name = dup_chosen (self, COLUMN_NAME);
  g_autofree char *description = dup_chosen (self, COLUMN_DESCRIPTION);
  g_autofree char *both = g_strjoin (": ", name, description, NULL);

  rd_announce (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), both);
}

static void
search (RdHp41FindDialog *self)
{
  g_autoptr (GArray) matches = rd_hp41_function_search (
      self->calculator, g_bytes_get_data (self->index, NULL), gtk_entry_get_text (self->entry));

  rd_access_clear_list (self->list);
  for (guint i = 0; i < matches->len; i++)
    {
      const RdHp41Match *match = &g_array_index (matches, RdHp41Match, i);

      gtk_list_store_insert_with_values (
          self->matches, NULL, -1, COLUMN_NAME, match->name, COLUMN_DESCRIPTION,
          match->description != NULL ? match->description : _ ("A program in memory."), -1);
    }
  gtk_widget_set_visible (self->nothing, matches->len == 0);
  gtk_dialog_set_response_sensitive (GTK_DIALOG (self), GTK_RESPONSE_ACCEPT, matches->len > 0);
  choose (self, 0);
}

static gboolean
on_entry_key (RdHp41FindDialog *self, const GdkEventKey *event)
{
  g_autoptr (GtkTreePath) cursor = NULL;

  if (event->keyval != GDK_KEY_Up && event->keyval != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  gtk_tree_view_get_cursor (self->list, &cursor, NULL);
  if (cursor != NULL)
    choose (self, gtk_tree_path_get_indices (cursor)[0] + (event->keyval == GDK_KEY_Up ? -1 : 1));
  return GDK_EVENT_STOP;
}

static void
accept_choice (GtkDialog *dialog)
{
  gtk_dialog_response (dialog, GTK_RESPONSE_ACCEPT);
}

static void
on_response (RdHp41FindDialog *self, int response)
{
  g_autofree char *name = dup_chosen (self, COLUMN_NAME);
  RdHp41Calculator *calculator = self->calculator;

  if (response == GTK_RESPONSE_ACCEPT && name == NULL)
    return;
  gtk_widget_destroy (GTK_WIDGET (self));
  if (response == GTK_RESPONSE_ACCEPT)
    rd_hp41_calculator_invoke (calculator, name);
}

static void
rd_hp41_find_dialog_finalize (GObject *object)
{
  g_bytes_unref (RD_HP41_FIND_DIALOG (object)->index);
  G_OBJECT_CLASS (rd_hp41_find_dialog_parent_class)->finalize (object);
}

static void
rd_hp41_find_dialog_class_init (RdHp41FindDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_hp41_find_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/hp41/find-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RdHp41FindDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, RdHp41FindDialog, list);
  gtk_widget_class_bind_template_child (widget_class, RdHp41FindDialog, matches);
  gtk_widget_class_bind_template_child (widget_class, RdHp41FindDialog, nothing);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_key);
  gtk_widget_class_bind_template_callback (widget_class, accept_choice);
}

static void
rd_hp41_find_dialog_init (RdHp41FindDialog *self)
{
  self->index = load_index ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_hp41_find_dialog_show (RdHp41Session *session)
{
  RdHp41FindDialog *self = g_object_new (RD_TYPE_HP41_FIND_DIALOG, NULL);
  GtkDialog *dialog = GTK_DIALOG (self);
  gboolean stores = rd_hp41_edit_is_in_program_mode (session->calculator);

  self->calculator = session->calculator;
  gtk_dialog_add_buttons (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL,
                          stores ? _ ("_Key In") : _ ("_Execute"), GTK_RESPONSE_ACCEPT, NULL);
  gtk_dialog_set_default_response (dialog, GTK_RESPONSE_ACCEPT);
  rd_dialog_attach (dialog, session->window, "calculator-workbench#find-function");
  g_signal_connect (self, "response", G_CALLBACK (on_response), NULL);
  search (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_window_present (GTK_WINDOW (self));
}
