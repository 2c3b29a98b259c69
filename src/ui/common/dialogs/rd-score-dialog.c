#include "rd-score-dialog.h"

#include "rd-dialog.h"

#include <glib/gi18n.h>

enum
{
  COLUMN_RANK = RD_SCORE_MAX_COLUMNS, /* After the game's own */
  COLUMN_NAME,
  COLUMN_DATE,
  N_COLUMNS
};

static void
add_column (GtkTreeView *list, const char *heading, int column, float xalign)
{
  GtkTreeViewColumn *added = gtk_tree_view_column_new_with_attributes (
      heading, g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", xalign, "xpad", 6, NULL),
      "text", column, NULL);

  g_object_set (added, "alignment", xalign, "expand", column == COLUMN_NAME, NULL);
  gtk_tree_view_append_column (list, added);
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

GtkDialog *
rd_score_dialog_new (RdScoreTable *table, const RdScoreLayout *layout, int marked, const char *note)
{
  g_autoptr (GtkListStore) rows =
      gtk_list_store_new (N_COLUMNS, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING,
                          G_TYPE_INT, G_TYPE_STRING, G_TYPE_STRING);
  GtkDialog *dialog = GTK_DIALOG (gtk_dialog_new ());
  GtkWidget *close = gtk_dialog_add_button (dialog, _ ("_Close"), GTK_RESPONSE_CLOSE);
  GtkTreeView *list = g_object_new (GTK_TYPE_TREE_VIEW, "model", rows, "enable-search", FALSE,
                                    "visible", TRUE, "height-request", 120, NULL);

  add_column (list, _ ("Rank"), COLUMN_RANK, 1);
  if (layout->named)
    add_column (list, _ ("Name"), COLUMN_NAME, 0);
  for (int i = 0; i < RD_SCORE_MAX_COLUMNS && layout->headings[i] != NULL; i++)
    add_column (list, _ (layout->headings[i]), i, 1);
  add_column (list, _ ("Date"), COLUMN_DATE, 0);
  for (guint rank = 0; rank < rd_score_table_get_count (table); rank++)
    add_row (rows, (int) rank, rd_score_table_get (table, rank), layout);
  g_object_new (GTK_TYPE_FRAME, "visible", TRUE, "child", list, "parent",
                gtk_dialog_get_content_area (dialog), NULL);
  rd_dialog_add_text (dialog, note);
  g_object_bind_property (dialog, "title", gtk_widget_get_accessible (GTK_WIDGET (list)),
                          "accessible-name", G_BINDING_DEFAULT);

  if (marked >= 0)
    {
      g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (marked, -1);

      gtk_tree_view_set_cursor (list, path, NULL, FALSE);
    }
  /* The list would mark its first row if it had the focus, and it keeps Enter to itself. */
  gtk_widget_grab_default (close);
  gtk_widget_grab_focus (marked >= 0 ? GTK_WIDGET (list) : close);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (gtk_button_clicked), close);
  g_signal_connect_after (dialog, "response", G_CALLBACK (gtk_widget_destroy), NULL);
  return dialog;
}
