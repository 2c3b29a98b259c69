#include "rd-score-dialog.h"

#include "rd-access.h"
#include "rd-dialog.h"

#include <glib/gi18n.h>

enum
{
  COLUMN_RANK = RD_SCORE_MAX_COLUMNS, /* After the game's own */
  COLUMN_NAME,
  COLUMN_DATE,
  N_COLUMNS
};

enum
{
  RESPONSE_RENAME = 1,
  RESPONSE_LOGBOOK,
};

struct _RdScoreDialog
{
  GtkDialog parent_instance;

  RdScoreTable *table;
  const RdScoreLayout *layout;
  GtkTreeView *list;
  GtkCellRenderer *name_cell;
};

G_DEFINE_FINAL_TYPE (RdScoreDialog, rd_score_dialog, GTK_TYPE_DIALOG)

static GtkCellRenderer *
add_column (GtkTreeView *list, const char *heading, int column, float xalign)
{
  GtkCellRenderer *cell =
      g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", xalign, "xpad", 6, "ypad", 1, NULL);
  GtkTreeViewColumn *added =
      gtk_tree_view_column_new_with_attributes (heading, cell, "text", column, NULL);

  g_object_set (added, "alignment", xalign, "expand", column == COLUMN_NAME, NULL);
  gtk_tree_view_append_column (list, added);
  return cell;
}

static void
add_row (GtkListStore *rows, int rank, const RdScore *score, const RdScoreLayout *layout)
{
  g_autofree char *date = rd_score_format_date (score);
  GtkTreeIter row;

  gtk_list_store_insert_with_values (rows, &row, rank, COLUMN_RANK, rank + 1, COLUMN_NAME,
                                     score->name, COLUMN_DATE, date, -1);
  for (int i = 0; i < RD_SCORE_MAX_COLUMNS && layout->headings[i] != NULL; i++)
    {
      g_autofree char *text = layout->format (score, i);

      gtk_list_store_set (rows, &row, i, text, -1);
    }
}

/* The rank of the selected row, or else of the first. */
static int
get_selected (RdScoreDialog *self)
{
  GtkTreeIter row;
  GtkTreeModel *rows;
  int place = 1;

  if (gtk_tree_selection_get_selected (gtk_tree_view_get_selection (self->list), &rows, &row))
    gtk_tree_model_get (rows, &row, COLUMN_RANK, &place, -1);
  return place - 1;
}

static void
on_name_edited (RdScoreDialog *self, const char *path, const char *text)
{
  g_autofree char *name = g_strstrip (g_strdup (text));
  GtkTreeModel *rows = gtk_tree_view_get_model (self->list);
  GtkTreeIter row;
  int place;

  if (*name == '\0' || !gtk_tree_model_get_iter_from_string (rows, &row, path))
    return;
  gtk_tree_model_get (rows, &row, COLUMN_RANK, &place, -1);
  rd_score_table_rename (self->table, place - 1, name);
  gtk_list_store_set (GTK_LIST_STORE (rows), &row, COLUMN_NAME,
                      rd_score_table_get (self->table, place - 1)->name, -1);
}

static void
on_editing_started (RdScoreDialog *self, GtkEntry *entry)
{
  gtk_entry_set_max_length (entry, RD_SCORE_MAX_NAME_CHARS);
  rd_access_set_name (entry, _ ("Name"));
}

static void
rd_score_dialog_response (GtkDialog *dialog, int response)
{
  RdScoreDialog *self = RD_SCORE_DIALOG (dialog);
  const int rank = get_selected (self);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (dialog));

  if (GTK_IS_CELL_EDITABLE (focus))
    gtk_cell_editable_editing_done (GTK_CELL_EDITABLE (focus));
  if (response == RESPONSE_RENAME)
    {
      g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (rank, -1);

      /* If it stayed editable, a stray Enter or click would start to change a name. */
      g_object_set (self->name_cell, "editable", TRUE, NULL);
      gtk_tree_view_set_cursor (self->list, path, gtk_tree_view_get_column (self->list, 1), TRUE);
      g_object_set (self->name_cell, "editable", FALSE, NULL);
      return;
    }
  if (response == RESPONSE_LOGBOOK)
    rd_window_activate_app_action (RD_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (dialog))),
                                   "logbook-entry",
                                   g_variant_new ("(sx)", self->layout->game,
                                                  rd_score_table_get (self->table, rank)->attempt));
  gtk_widget_destroy (GTK_WIDGET (dialog));
}

/* The list keeps Enter to itself, which is to close the dialog. A double click opens the entry. */
static void
on_row_activated (GtkDialog *dialog)
{
  g_autoptr (GdkEvent) event = gtk_get_current_event ();
  const gboolean by_key = event != NULL && event->type == GDK_KEY_PRESS;

  gtk_dialog_response (dialog, by_key ? GTK_RESPONSE_CLOSE : RESPONSE_LOGBOOK);
}

/* If a click took the focus, the list would drop a name that is being typed. */
static GtkWidget *
add_button (GtkDialog *dialog, const char *label, int response, gboolean sensitive)
{
  GtkWidget *button = gtk_dialog_add_button (dialog, label, response);

  g_object_set (button, "focus-on-click", FALSE, "sensitive", sensitive, NULL);
  return button;
}

static void
add_columns (RdScoreDialog *self)
{
  add_column (self->list, _ ("Rank"), COLUMN_RANK, 1);
  if (self->layout->named)
    {
      self->name_cell = add_column (self->list, _ ("Name"), COLUMN_NAME, 0);
      g_signal_connect_swapped (self->name_cell, "edited", G_CALLBACK (on_name_edited), self);
      g_signal_connect_swapped (self->name_cell, "editing-started", G_CALLBACK (on_editing_started),
                                self);
    }
  for (int i = 0; i < RD_SCORE_MAX_COLUMNS && self->layout->headings[i] != NULL; i++)
    add_column (self->list, _ (self->layout->headings[i]), i, 1);
  add_column (self->list, _ ("Date"), COLUMN_DATE, 0);
}

GtkDialog *
rd_score_dialog_new (RdScoreTable *table, const RdScoreLayout *layout, int marked, const char *note)
{
  g_autoptr (GtkListStore) rows =
      gtk_list_store_new (N_COLUMNS, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING,
                          G_TYPE_INT, G_TYPE_STRING, G_TYPE_STRING);
  RdScoreDialog *self = g_object_new (RD_TYPE_SCORE_DIALOG, NULL);
  GtkDialog *dialog = GTK_DIALOG (self);
  const guint count = rd_score_table_get_count (table);

  self->table = g_object_ref (table);
  self->layout = layout;
  self->list = g_object_new (GTK_TYPE_TREE_VIEW, "model", rows, "enable-search", FALSE, "visible",
                             TRUE, "height-request", 120, NULL);
  add_columns (self);
  for (guint rank = 0; rank < count; rank++)
    add_row (rows, (int) rank, rd_score_table_get (table, rank), layout);
  g_object_new (GTK_TYPE_FRAME, "visible", TRUE, "child", self->list, "parent",
                gtk_dialog_get_content_area (dialog), NULL);
  rd_dialog_add_text (dialog, note);
  g_object_bind_property (dialog, "title", gtk_widget_get_accessible (GTK_WIDGET (self->list)),
                          "accessible-name", G_BINDING_DEFAULT);

  if (layout->named)
    add_button (dialog, _ ("_Rename"), RESPONSE_RENAME, count > 0);
  add_button (dialog, _ ("Show in _Logbook"), RESPONSE_LOGBOOK, count > 0);

  GtkWidget *close = add_button (dialog, _ ("_Close"), GTK_RESPONSE_CLOSE, TRUE);
  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (MAX (marked, 0), -1);

  gtk_tree_view_set_cursor (self->list, path, NULL, FALSE);
  gtk_widget_grab_default (close);
  gtk_widget_grab_focus (count > 0 ? GTK_WIDGET (self->list) : close);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  return dialog;
}

static void
rd_score_dialog_finalize (GObject *object)
{
  g_object_unref (RD_SCORE_DIALOG (object)->table);
  G_OBJECT_CLASS (rd_score_dialog_parent_class)->finalize (object);
}

static void
rd_score_dialog_class_init (RdScoreDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_score_dialog_finalize;
  GTK_DIALOG_CLASS (klass)->response = rd_score_dialog_response;
}

static void
rd_score_dialog_init (RdScoreDialog *self)
{
}
