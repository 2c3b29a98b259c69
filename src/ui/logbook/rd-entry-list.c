#include "rd-entry-list.h"

#include "rd-game-look.h"

#include <glib/gi18n.h>

/* A GtkTreeView is slow to take a hundred thousand rows, so it gets them as they are scrolled to.
 */
#define ROWS_AT_A_TIME 250
#define CELL_PADDING 8
#define SORT_ARROW_WIDTH 22

struct _RdEntryList
{
  GtkTreeView parent_instance;

  RdLogbook *logbook;
  const RdGameLook *look;
  GtkListStore *ids;
  guint most_rows;
  int sort_column;
  gboolean descending;
};

G_DEFINE_FINAL_TYPE (RdEntryList, rd_entry_list, GTK_TYPE_TREE_VIEW)

static guint stale_signal;

/* NULL for a row that is about to go. */
static const RdEntry *
get_entry (RdEntryList *self, GtkTreeIter *iter)
{
  gint64 id;

  gtk_tree_model_get (GTK_TREE_MODEL (self->ids), iter, 0, &id, -1);
  return rd_logbook_get_entry (self->logbook, id);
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

static int
compare (gconstpointer a, gconstpointer b, gpointer data)
{
  const RdEntryList *self = data;
  const int order =
      rd_entry_column_compare (self->look->columns[self->sort_column], *(const RdEntry *const *) a,
                               *(const RdEntry *const *) b);

  return self->descending ? -order : order;
}

static void
keep_first (RdEntryList *self, GPtrArray *entries, guint count)
{
  g_ptr_array_sort_with_data (entries, compare, self);
  g_ptr_array_set_size (entries, (int) MIN (entries->len, count));
}

GPtrArray *
rd_entry_list_sort (RdEntryList *self, const GPtrArray *entries, guint count)
{
  const gboolean oldest_first = self->sort_column == 0 && !self->descending;
  GPtrArray *first = g_ptr_array_new ();
  gpointer last = NULL;

  /* Most entries cost only one comparison, with the last that is still in the running. */
  for (guint i = 0; i < entries->len; i++)
    {
      gpointer entry = entries->pdata[oldest_first ? i : entries->len - 1 - i];

      if (last == NULL || compare (&entry, &last, self) < 0)
        g_ptr_array_add (first, entry);
      if (first->len / 2 == count)
        {
          keep_first (self, first, count);
          last = first->pdata[count - 1];
        }
    }
  keep_first (self, first, count);
  return first;
}

/* Keeps the rows that stay, so that the view keeps its place. */
static void
set_rows (RdEntryList *self, const GPtrArray *rows)
{
  GtkTreeModel *model = GTK_TREE_MODEL (self->ids);
  GtkTreeIter iter;
  gboolean has_row = gtk_tree_model_get_iter_first (model, &iter);

  for (guint i = 0; i < rows->len; i++)
    {
      const RdEntry *entry = rows->pdata[i];

      while (has_row && get_entry (self, &iter) == NULL)
        has_row = gtk_list_store_remove (self->ids, &iter);
      if (has_row && get_entry (self, &iter) == entry)
        has_row = gtk_tree_model_iter_next (model, &iter);
      else
        gtk_list_store_insert_with_values (self->ids, NULL, (int) i, 0, entry->id, -1);
    }
  /* From the end, or the cursor would visit every one. */
  for (int row = gtk_tree_model_iter_n_children (model, NULL); row-- > (int) rows->len;)
    if (gtk_tree_model_iter_nth_child (model, &iter, NULL, row))
      gtk_list_store_remove (self->ids, &iter);
}

/* How many of @entries come before @entry, or 0 if it is not one of them. */
static guint
find_row (RdEntryList *self, const GPtrArray *entries, const RdEntry *entry)
{
  guint row = 0;

  if (entry == NULL || !g_ptr_array_find ((GPtrArray *) entries, entry, NULL))
    return 0;
  for (guint i = 0; i < entries->len; i++)
    row += compare (&entries->pdata[i], &entry, self) < 0;
  return row;
}

void
rd_entry_list_set_entries (RdEntryList *self, const GPtrArray *entries, const RdEntry *wanted)
{
  GtkTreeView *view = GTK_TREE_VIEW (self);
  const RdEntry *selected = rd_entry_list_get_selected (self);
  g_autoptr (GtkTreePath) cursor = NULL;

  gtk_tree_view_get_cursor (view, &cursor, NULL);

  const int old_row = cursor != NULL ? gtk_tree_path_get_indices (cursor)[0] : 0;
  /* Whoever is looking at the newest game is shown a newer one. */
  const gboolean follows = old_row == 0 && self->sort_column == 0 && self->descending;
  guint row = find_row (self, entries, wanted != NULL || follows ? wanted : selected);

  if (wanted == NULL && selected == NULL && entries->len > 0)
    row = MIN ((guint) old_row, entries->len - 1);
  self->most_rows = MAX (self->most_rows, (row / ROWS_AT_A_TIME + 1) * ROWS_AT_A_TIME);

  g_autoptr (GPtrArray) rows = rd_entry_list_sort (self, entries, self->most_rows);
  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices ((int) row, -1);

  set_rows (self, rows);
  if (row < rows->len && (wanted != NULL || rd_entry_list_get_selected (self) != rows->pdata[row]))
    {
      gtk_tree_view_set_cursor (view, path, NULL, FALSE);
      gtk_tree_view_scroll_to_cell (view, path, NULL, wanted != NULL || row == 0, 0.5F, 0);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
ask_for_rows (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  g_signal_emit (widget, stale_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
on_scrolled (RdEntryList *self, GtkAdjustment *scroll)
{
  const double left = gtk_adjustment_get_upper (scroll) - gtk_adjustment_get_value (scroll);

  if (gtk_adjustment_get_value (scroll) > 0 && left < 2 * gtk_adjustment_get_page_size (scroll) &&
      gtk_tree_model_iter_n_children (GTK_TREE_MODEL (self->ids), NULL) == (int) self->most_rows)
    {
      self->most_rows *= 2;
      /* This may be the middle of a layout. */
      gtk_widget_add_tick_callback (GTK_WIDGET (self), ask_for_rows, NULL, NULL);
    }
}

/* End goes to the last entry, which may not have a row yet. */
static gboolean
rd_entry_list_move_cursor (GtkTreeView *view, GtkMovementStep step, int count)
{
  if (step == GTK_MOVEMENT_BUFFER_ENDS && count > 0)
    {
      RD_ENTRY_LIST (view)->most_rows = G_MAXINT;
      g_signal_emit (view, stale_signal, 0);
    }
  return GTK_TREE_VIEW_CLASS (rd_entry_list_parent_class)->move_cursor (view, step, count);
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
  self->most_rows = ROWS_AT_A_TIME;
  gtk_tree_view_set_model (GTK_TREE_VIEW (self), NULL);
  gtk_list_store_clear (self->ids);
  gtk_tree_view_set_model (GTK_TREE_VIEW (self), GTK_TREE_MODEL (self->ids));
  g_signal_emit (self, stale_signal, 0);
}

static void
fill_cell (GtkTreeViewColumn *heading,
           GtkCellRenderer *cell,
           GtkTreeModel *model,
           GtkTreeIter *iter,
           gpointer column)
{
  RdEntryList *self = RD_ENTRY_LIST (gtk_tree_view_column_get_tree_view (heading));
  const RdEntry *entry = get_entry (self, iter);
  g_autofree char *text = entry != NULL ? rd_entry_column_format (column, entry) : NULL;
  const gboolean unfinished = entry != NULL && !rd_entry_is_finished (entry);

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
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self)), "value-changed",
                           G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
rd_entry_list_finalize (GObject *object)
{
  g_object_unref (RD_ENTRY_LIST (object)->ids);
  g_clear_object (&RD_ENTRY_LIST (object)->logbook);
  G_OBJECT_CLASS (rd_entry_list_parent_class)->finalize (object);
}

static void
rd_entry_list_class_init (RdEntryListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_entry_list_finalize;
  GTK_TREE_VIEW_CLASS (klass)->move_cursor = rd_entry_list_move_cursor;
  stale_signal = g_signal_new ("stale", RD_TYPE_ENTRY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
rd_entry_list_init (RdEntryList *self)
{
  self->descending = TRUE;
  self->ids = gtk_list_store_new (1, G_TYPE_INT64);
  gtk_tree_view_set_model (GTK_TREE_VIEW (self), GTK_TREE_MODEL (self->ids));
  gtk_tree_view_set_fixed_height_mode (GTK_TREE_VIEW (self), TRUE);
  gtk_tree_view_set_enable_search (GTK_TREE_VIEW (self), FALSE);
}
