#include "rd-entry-list.h"

#include "rd-game-look.h"
#include "rd-id-model.h"

#include <glib/gi18n.h>

#define CELL_PADDING 8
#define SORT_ARROW_WIDTH 22

struct _RdEntryList
{
  GtkTreeView parent_instance;

  RdLogbook *logbook;
  const RdGameLook *look;
  int sort_column;
  gboolean descending;
};

G_DEFINE_FINAL_TYPE (RdEntryList, rd_entry_list, GTK_TYPE_TREE_VIEW)

static guint sorted_signal;

static RdIdModel *
get_model (RdEntryList *self)
{
  return RD_ID_MODEL (gtk_tree_view_get_model (GTK_TREE_VIEW (self)));
}

/* NULL for a row that is about to go. */
static const RdEntry *
get_entry (RdEntryList *self, const GtkTreeIter *iter)
{
  return rd_logbook_get_entry (self->logbook, rd_id_model_get_id (get_model (self), iter));
}

const RdEntry *
rd_entry_list_get_selected (RdEntryList *self)
{
  GtkTreeSelection *selection = gtk_tree_view_get_selection (GTK_TREE_VIEW (self));
  GtkTreeIter iter;

  if (selection == NULL || !gtk_tree_selection_get_selected (selection, NULL, &iter))
    return NULL;
  return get_entry (self, &iter);
}

static void
select_row (RdEntryList *self, int row)
{
  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (row, -1);

  gtk_tree_view_set_cursor (GTK_TREE_VIEW (self), path, NULL, FALSE);
  gtk_tree_view_scroll_to_cell (GTK_TREE_VIEW (self), path, NULL, TRUE, 0.5F, 0);
}

void
rd_entry_list_select (RdEntryList *self, gint64 id)
{
  const int row = rd_id_model_find (get_model (self), id);

  if (row >= 0)
    select_row (self, row);
}

static int
compare (gconstpointer a, gconstpointer b, gpointer data)
{
  const RdEntryList *self = data;
  const int order =
      rd_entry_column_compare (self->look->columns[self->sort_column], *(const RdEntry *const *) a,
                               *(const RdEntry *const *) b);

  return self->descending ? -order : order;
}

void
rd_entry_list_sort (RdEntryList *self, GPtrArray *entries)
{
  if (self->look->columns[self->sort_column] != &rd_column_date)
    g_ptr_array_sort_with_data (entries, compare, self);
  else if (self->descending)
    for (guint i = 0; i < entries->len / 2; i++)
      {
        gpointer older = entries->pdata[i];

        entries->pdata[i] = entries->pdata[entries->len - 1 - i];
        entries->pdata[entries->len - 1 - i] = older;
      }
}

void
rd_entry_list_set_entries (RdEntryList *self, const GPtrArray *entries)
{
  g_autoptr (GArray) ids = g_array_sized_new (FALSE, FALSE, sizeof (gint64), entries->len);
  const RdEntry *selected = rd_entry_list_get_selected (self);
  /* Whoever is looking at the newest game is shown a newer one. */
  const gboolean follows = selected != NULL && self->sort_column == 0 && self->descending &&
                           rd_id_model_find (get_model (self), selected->id) == 0;

  for (guint i = 0; i < entries->len; i++)
    g_array_append_val (ids, ((const RdEntry *) entries->pdata[i])->id);
  if (get_model (self) == NULL || !rd_id_model_update (get_model (self), ids))
    {
      g_autoptr (RdIdModel) model = rd_id_model_new (ids);

      gtk_tree_view_set_model (GTK_TREE_VIEW (self), GTK_TREE_MODEL (model));
    }
  if (selected != NULL && rd_entry_list_get_selected (self) != selected)
    rd_entry_list_select (self, selected->id);
  if ((follows || rd_entry_list_get_selected (self) == NULL) && ids->len > 0)
    select_row (self, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
show_order (RdEntryList *self)
{
  for (int i = 0; self->look->columns[i] != NULL; i++)
    g_object_set (gtk_tree_view_get_column (GTK_TREE_VIEW (self), i), "sort-indicator",
                  i == self->sort_column, "sort-order",
                  self->descending ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING, NULL);
}

static void
on_heading_clicked (RdEntryList *self, GtkTreeViewColumn *clicked)
{
  int index = 0;

  while (gtk_tree_view_get_column (GTK_TREE_VIEW (self), index) != clicked)
    index++;

  /* The first click puts the newest or the best at the top. */
  const RdEntryColumn *column = self->look->columns[index];
  const gboolean most_first =
      column == &rd_column_date ||
      (column->is_number && column != &rd_column_time && column != &rd_column_clicks);

  self->descending = index == self->sort_column ? !self->descending : most_first;
  self->sort_column = index;
  show_order (self);
  gtk_tree_view_set_model (GTK_TREE_VIEW (self), NULL);
  g_signal_emit (self, sorted_signal, 0);
}

static void
fill_cell (GtkTreeViewColumn *heading,
           GtkCellRenderer *cell,
           GtkTreeModel *model,
           GtkTreeIter *iter,
           gpointer column)
{
  RdEntryList *self = RD_ENTRY_LIST (gtk_tree_view_column_get_tree_view (heading));
  const RdEntry *entry =
      rd_logbook_get_entry (self->logbook, rd_id_model_get_id (RD_ID_MODEL (model), iter));
  g_autofree char *text = entry != NULL ? rd_entry_column_format (column, entry) : NULL;
  const gboolean unfinished = entry != NULL && entry->result.outcome == RD_OUTCOME_GIVEN_UP;

  g_object_set (cell, "text", text, "style", unfinished ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL,
                NULL);
}

static int
measure (RdEntryList *self, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* Columns of fixed width spare the view from measuring every row. */
static void
add_column (RdEntryList *self, const RdEntryColumn *column)
{
  const float align = column->is_number ? 1 : 0;
  const int width = MAX (column->width * measure (self, "0"),
                         measure (self, _ (column->title)) * 6 / 5 + SORT_ARROW_WIDTH);
  GtkCellRenderer *cell =
      g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", align, "xpad", CELL_PADDING, "ypad", 3,
                    "ellipsize", PANGO_ELLIPSIZE_END, "single-paragraph-mode", TRUE, NULL);
  GtkTreeViewColumn *heading =
      g_object_new (GTK_TYPE_TREE_VIEW_COLUMN, "title", _ (column->title), "alignment", align,
                    "sizing", GTK_TREE_VIEW_COLUMN_FIXED, "fixed-width", width + 2 * CELL_PADDING,
                    "expand", TRUE, "clickable", TRUE, NULL);

  gtk_tree_view_column_pack_start (heading, cell, TRUE);
  gtk_tree_view_column_set_cell_data_func (heading, cell, fill_cell, (gpointer) column, NULL);
  g_signal_connect_swapped (heading, "clicked", G_CALLBACK (on_heading_clicked), self);
  gtk_tree_view_append_column (GTK_TREE_VIEW (self), heading);
}

void
rd_entry_list_set_up (RdEntryList *self, RdLogbook *logbook, const RdGameKind *kind)
{
  self->logbook = g_object_ref (logbook);
  self->look = rd_game_look_get (kind);
  for (int i = 0; self->look->columns[i] != NULL; i++)
    add_column (self, self->look->columns[i]);
  show_order (self);
}

static void
rd_entry_list_finalize (GObject *object)
{
  g_clear_object (&RD_ENTRY_LIST (object)->logbook);
  G_OBJECT_CLASS (rd_entry_list_parent_class)->finalize (object);
}

static void
rd_entry_list_class_init (RdEntryListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_entry_list_finalize;
  sorted_signal = g_signal_new ("sorted", RD_TYPE_ENTRY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
rd_entry_list_init (RdEntryList *self)
{
  self->descending = TRUE;
  gtk_tree_view_set_fixed_height_mode (GTK_TREE_VIEW (self), TRUE);
  gtk_tree_view_set_enable_search (GTK_TREE_VIEW (self), FALSE);
}
