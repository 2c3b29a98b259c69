#include "rd-entry-list.h"

#include "rd-entry-list-accessible.h"
#include "rd-entry-rows.h"
#include "rd-presenter.h"

#include <glib/gi18n.h>

/* A GtkTreeView is slow to take a hundred thousand rows, so it gets a stretch round the cursor. */
#define MOST_ROWS 5000
#define CELL_PADDING 6
#define SORT_ARROW_WIDTH 20

struct _RdEntryList
{
  GtkTreeView parent_instance;

  RdLogbook *logbook;
  const RdColumn *columns[RD_MAX_COLUMNS + 3];
  RdEntryRows *rows; /* NULL until the entries are set, and again once their order has changed */
  int first;         /* The place in the whole list of the first row */
  int length;        /* Of the whole list */
  int goal;          /* The place that the cursor is on its way to, or -1 */
  int sort_column;
  RdOrder order;
};

G_DEFINE_FINAL_TYPE (RdEntryList, rd_entry_list, GTK_TYPE_TREE_VIEW)

static guint stale_signal;

/* NULL for a row that is about to go. */
static const RdEntry *
get_entry (RdEntryList *self, GtkTreeModel *model, const GtkTreeIter *iter)
{
  return rd_logbook_get_entry (self->logbook,
                               rd_entry_rows_get_iter_id (RD_ENTRY_ROWS (model), iter));
}

const RdEntry *
rd_entry_list_get_selected (RdEntryList *self)
{
  GtkTreeSelection *selection = gtk_tree_view_get_selection (GTK_TREE_VIEW (self));
  GtkTreeModel *model;
  GtkTreeIter iter;

  if (selection == NULL || !gtk_tree_selection_get_selected (selection, &model, &iter))
    return NULL;
  return get_entry (self, model, &iter);
}

const RdColumn *
rd_entry_list_get_sort_column (RdEntryList *self)
{
  return self->columns[self->sort_column];
}

RdOrder
rd_entry_list_get_order (RdEntryList *self)
{
  return self->order;
}

static int
get_cursor_row (RdEntryList *self)
{
  g_autoptr (GtkTreePath) cursor = NULL;

  gtk_tree_view_get_cursor (GTK_TREE_VIEW (self), &cursor, NULL);
  return cursor != NULL ? gtk_tree_path_get_indices (cursor)[0] : -1;
}

/* The place of the entry @id among the @sorted ones, or else 0. */
static int
find_place (RdEntryList *self, GPtrArray *sorted, gint64 id)
{
  guint place = 0;

  g_ptr_array_find (sorted, rd_logbook_get_entry (self->logbook, id), &place);
  return (int) place;
}

/* The place among the @sorted entries that the cursor should have. */
static int
follow_cursor (RdEntryList *self, GPtrArray *sorted)
{
  const int row = self->rows != NULL ? get_cursor_row (self) : -1;

  if (self->goal >= 0)
    return self->goal;
  /* Whoever is looking at the newest game is shown a newer one. */
  if (row < 0 || (self->first + row == 0 && self->sort_column == 0 && self->order == RD_MOST_FIRST))
    return 0;

  const gint64 id = rd_entry_rows_get_id (self->rows, row);

  return rd_logbook_get_entry (self->logbook, id) != NULL ? find_place (self, sorted, id)
                                                          : self->first + row;
}

static void
show_order (RdEntryList *self)
{
  for (int i = 0; self->columns[i] != NULL; i++)
    g_object_set (gtk_tree_view_get_column (GTK_TREE_VIEW (self), i), "sort-indicator",
                  i == self->sort_column, "sort-order",
                  self->order == RD_MOST_FIRST ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING, NULL);
}

void
rd_entry_list_set_entries (RdEntryList *self, const GPtrArray *entries, gint64 wanted)
{
  GtkTreeView *view = GTK_TREE_VIEW (self);
  g_autoptr (GPtrArray) sorted =
      rd_column_sort (self->columns[self->sort_column], self->order, entries);
  const int found = wanted != 0 ? find_place (self, sorted, wanted) : follow_cursor (self, sorted);
  const int count = MIN ((int) sorted->len, MOST_ROWS);
  const int place = MIN (found, (int) sorted->len - 1);

  self->length = (int) sorted->len;
  if (self->goal >= 0 || place < self->first || place >= self->first + count)
    self->first = place - count / 2;
  self->first = CLAMP (self->first, 0, self->length - count);
  self->goal = -1;

  g_autoptr (RdEntryRows) rows = rd_entry_rows_new (sorted, self->first, count);
  const gboolean is_new = self->rows == NULL || !rd_entry_rows_follow (self->rows, rows);
  const int row = place - self->first;

  if (is_new)
    {
      g_set_object (&self->rows, rows);
      gtk_tree_view_set_model (view, GTK_TREE_MODEL (rows));
      /* A new model takes the arrow away. */
      show_order (self);
    }
  if (count == 0 || (wanted == 0 && row == get_cursor_row (self)))
    return;

  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (row, -1);

  gtk_tree_view_set_cursor (view, path, NULL, FALSE);
  gtk_tree_view_scroll_to_cell (view, path, NULL, is_new || wanted != 0 || row == 0, 0.5F, 0);
}

/* Has the stretch of rows moved to @place, unless that is beyond the list's ends. */
static gboolean
slide_to (RdEntryList *self, int place)
{
  if (place < 0 || place >= self->length || self->length <= MOST_ROWS)
    return FALSE;
  self->goal = place;
  g_signal_emit (self, stale_signal, 0);
  return TRUE;
}

static gboolean
rd_entry_list_move_cursor (GtkTreeView *view, GtkMovementStep step, int count)
{
  RdEntryList *self = RD_ENTRY_LIST (view);
  const gboolean is_vertical = step == GTK_MOVEMENT_DISPLAY_LINES || step == GTK_MOVEMENT_PAGES;
  const int row = get_cursor_row (self);

  if (step == GTK_MOVEMENT_BUFFER_ENDS && slide_to (self, count < 0 ? 0 : self->length - 1))
    return TRUE;
  if (is_vertical && row == (count < 0 ? 0 : MOST_ROWS - 1) &&
      slide_to (self, self->first + row + count))
    return TRUE;
  return GTK_TREE_VIEW_CLASS (rd_entry_list_parent_class)->move_cursor (view, step, count);
}

static gboolean
rd_entry_list_scroll_event (GtkWidget *widget, GdkEventScroll *event)
{
  RdEntryList *self = RD_ENTRY_LIST (widget);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self));
  const double top = gtk_adjustment_get_value (scroll);

  if (top + gtk_adjustment_get_page_size (scroll) >= gtk_adjustment_get_upper (scroll))
    return slide_to (self, self->first + MOST_ROWS);
  return top <= 0 && slide_to (self, self->first - 1);
}

static void
on_heading_clicked (RdEntryList *self, GtkTreeViewColumn *clicked)
{
  const RdOrder opposite = self->order == RD_MOST_FIRST ? RD_LEAST_FIRST : RD_MOST_FIRST;
  int index = 0;

  while (gtk_tree_view_get_column (GTK_TREE_VIEW (self), index) != clicked)
    index++;
  self->order = index == self->sort_column ? opposite : self->columns[index]->order;
  self->sort_column = index;
  g_clear_object (&self->rows);
  g_signal_emit (self, stale_signal, 0);
}

/* Orca reads a row's cells without their headings, so each has its own, in letters of no size. */
static void
fill_cell (GtkTreeViewColumn *heading,
           GtkCellRenderer *cell,
           GtkTreeModel *model,
           GtkTreeIter *iter,
           gpointer data)
{
  const RdColumn *column = data;
  const RdEntry *entry =
      get_entry (RD_ENTRY_LIST (gtk_tree_view_column_get_tree_view (heading)), model, iter);
  g_autofree char *value = entry != NULL ? rd_column_format (column, entry) : NULL;
  g_autoptr (GString) text = g_string_new (value);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (value != NULL && !column->is_self_evident)
    {
      const PangoRectangle nothing = { 0 };
      PangoAttribute *hidden = pango_attr_shape_new (&nothing, &nothing);

      g_string_printf (text, "%s %s", _ (column->title), value);
      hidden->end_index = text->len - strlen (value);
      pango_attr_list_insert (attributes, hidden);
    }
  if (entry != NULL && !rd_entry_is_finished (entry))
    pango_attr_list_insert (attributes, pango_attr_style_new (PANGO_STYLE_ITALIC));
  g_object_set (cell, "text", text->str, "attributes", attributes, NULL);
}

static int
measure (RdEntryList *self, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* Columns of fixed width spare the view from measuring every row. Each has room for its arrow. */
static void
fit_columns (RdEntryList *self)
{
  const int digit = measure (self, "0");

  for (int i = 0; self->columns[i] != NULL; i++)
    {
      const int title = measure (self, _ (self->columns[i]->title)) * 6 / 5 + SORT_ARROW_WIDTH;

      gtk_tree_view_column_set_fixed_width (gtk_tree_view_get_column (GTK_TREE_VIEW (self), i),
                                            MAX (self->columns[i]->width * digit, title) +
                                                2 * CELL_PADDING);
    }
}

static void
add_column (RdEntryList *self, const RdColumn *column)
{
  const float align = column->unit != NULL ? 1 : 0;
  GtkCellRenderer *cell =
      g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", align, "xpad", CELL_PADDING, "ypad", 3,
                    "ellipsize", PANGO_ELLIPSIZE_END, "single-paragraph-mode", TRUE, NULL);
  GtkTreeViewColumn *heading =
      g_object_new (GTK_TYPE_TREE_VIEW_COLUMN, "title", _ (column->title), "alignment", align,
                    "sizing", GTK_TREE_VIEW_COLUMN_FIXED, "expand", TRUE, "clickable", TRUE, NULL);

  gtk_tree_view_column_pack_start (heading, cell, TRUE);
  gtk_tree_view_column_set_cell_data_func (heading, cell, fill_cell, (gpointer) column, NULL);
  g_signal_connect_swapped (heading, "clicked", G_CALLBACK (on_heading_clicked), self);
  self->columns[gtk_tree_view_append_column (GTK_TREE_VIEW (self), heading) - 1] = column;
}

void
rd_entry_list_set_up (RdEntryList *self, RdLogbook *logbook, const RdGameKind *kind)
{
  self->logbook = g_object_ref (logbook);
  add_column (self, &rd_column_date);
  add_column (self, &rd_column_outcome);
  for (int i = 0; i < RD_MAX_COLUMNS && kind->presenter->columns[i] != NULL; i++)
    add_column (self, kind->presenter->columns[i]);
  add_column (self, &rd_column_standing);
  fit_columns (self);
  g_signal_connect_after (self, "style-updated", G_CALLBACK (fit_columns), NULL);
}

static void
rd_entry_list_destroy (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (widget, fit_columns, NULL);
  GTK_WIDGET_CLASS (rd_entry_list_parent_class)->destroy (widget);
}

static void
rd_entry_list_finalize (GObject *object)
{
  g_clear_object (&RD_ENTRY_LIST (object)->rows);
  g_clear_object (&RD_ENTRY_LIST (object)->logbook);
  G_OBJECT_CLASS (rd_entry_list_parent_class)->finalize (object);
}

static void
rd_entry_list_class_init (RdEntryListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_entry_list_finalize;
  GTK_TREE_VIEW_CLASS (klass)->move_cursor = rd_entry_list_move_cursor;
  GTK_WIDGET_CLASS (klass)->scroll_event = rd_entry_list_scroll_event;
  GTK_WIDGET_CLASS (klass)->destroy = rd_entry_list_destroy;
  gtk_widget_class_set_accessible_type (GTK_WIDGET_CLASS (klass), RD_TYPE_ENTRY_LIST_ACCESSIBLE);
  stale_signal = g_signal_new ("stale", RD_TYPE_ENTRY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
rd_entry_list_init (RdEntryList *self)
{
  self->goal = -1;
  gtk_tree_view_set_fixed_height_mode (GTK_TREE_VIEW (self), TRUE);
  gtk_tree_view_set_enable_search (GTK_TREE_VIEW (self), FALSE);
}
