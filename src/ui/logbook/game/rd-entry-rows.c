#include "rd-entry-rows.h"

/* A view and a screen reader are quicker to take a new model than more changes than this. */
#define MOST_CHANGES 4

typedef struct
{
  gint64 id;
  gint64 updated;
} Row;

struct _RdEntryRows
{
  GObject parent_instance;

  GArray *rows;
};

static void rd_entry_rows_model_init (GtkTreeModelIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdEntryRows,
                               rd_entry_rows,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_TREE_MODEL,
                                                      rd_entry_rows_model_init))

static Row *
get_row (RdEntryRows *self, int row)
{
  return &g_array_index (self->rows, Row, row);
}

static int
count_rows (RdEntryRows *self)
{
  return (int) self->rows->len;
}

gint64
rd_entry_rows_get_id (RdEntryRows *self, int row)
{
  return get_row (self, row)->id;
}

gint64
rd_entry_rows_get_iter_id (RdEntryRows *self, const GtkTreeIter *iter)
{
  return rd_entry_rows_get_id (self, GPOINTER_TO_INT (iter->user_data));
}

RdEntryRows *
rd_entry_rows_new (const GPtrArray *entries, int first, int count)
{
  RdEntryRows *self = g_object_new (RD_TYPE_ENTRY_ROWS, NULL);

  g_array_set_size (self->rows, count);
  for (int row = 0; row < count; row++)
    {
      const RdEntry *entry = entries->pdata[first + row];

      *get_row (self, row) = (Row){ entry->id, entry->updated };
    }
  return self;
}

/* Following */

static void
emit (RdEntryRows *self, void (*tell) (GtkTreeModel *, GtkTreePath *, GtkTreeIter *), int row)
{
  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (row, -1);

  tell (GTK_TREE_MODEL (self), path, &(GtkTreeIter){ .user_data = GINT_TO_POINTER (row) });
}

gboolean
rd_entry_rows_follow (RdEntryRows *self, RdEntryRows *other)
{
  int first = 0;
  int old_end = count_rows (self);
  int new_end = count_rows (other);
  int changes = 0;

  while (first < MIN (old_end, new_end) && get_row (self, first)->id == get_row (other, first)->id)
    first++;
  while (first < MIN (old_end, new_end) &&
         get_row (self, old_end - 1)->id == get_row (other, new_end - 1)->id)
    old_end--, new_end--;
  if (old_end + new_end - 2 * first > MOST_CHANGES)
    return FALSE;

  for (int row = first; row < new_end; row++)
    {
      g_array_insert_vals (self->rows, row, get_row (other, row), 1);
      emit (self, gtk_tree_model_row_inserted, row);
    }
  for (int left = old_end - first; left > 0; left--)
    {
      g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (new_end, -1);

      g_array_remove_index (self->rows, new_end);
      gtk_tree_model_row_deleted (GTK_TREE_MODEL (self), path);
    }
  for (int row = 0; row < count_rows (self); row++)
    if (get_row (self, row)->updated != get_row (other, row)->updated)
      {
        if (++changes > MOST_CHANGES)
          return FALSE;
        *get_row (self, row) = *get_row (other, row);
        emit (self, gtk_tree_model_row_changed, row);
      }
  return TRUE;
}

/* GtkTreeModel, whose iterator is a row's number */

static GtkTreeModelFlags
get_flags (GtkTreeModel *model)
{
  return GTK_TREE_MODEL_LIST_ONLY;
}

static int
get_n_columns (GtkTreeModel *model)
{
  return 0;
}

static int
iter_n_children (GtkTreeModel *model, GtkTreeIter *parent)
{
  return parent == NULL ? count_rows ((RdEntryRows *) model) : 0;
}

static gboolean
iter_nth_child (GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *parent, int row)
{
  iter->user_data = GINT_TO_POINTER (row);
  return row >= 0 && row < iter_n_children (model, parent);
}

static gboolean
iter_children (GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *parent)
{
  return iter_nth_child (model, iter, parent, 0);
}

static gboolean
iter_next (GtkTreeModel *model, GtkTreeIter *iter)
{
  return iter_nth_child (model, iter, NULL, GPOINTER_TO_INT (iter->user_data) + 1);
}

static gboolean
iter_has_child (GtkTreeModel *model, GtkTreeIter *iter)
{
  return FALSE;
}

static gboolean
iter_parent (GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *child)
{
  return FALSE;
}

static gboolean
get_iter (GtkTreeModel *model, GtkTreeIter *iter, GtkTreePath *path)
{
  return iter_nth_child (model, iter, NULL, gtk_tree_path_get_indices (path)[0]);
}

static GtkTreePath *
get_path (GtkTreeModel *model, GtkTreeIter *iter)
{
  return gtk_tree_path_new_from_indices (GPOINTER_TO_INT (iter->user_data), -1);
}

static void
rd_entry_rows_model_init (GtkTreeModelIface *iface)
{
  iface->get_flags = get_flags;
  iface->get_n_columns = get_n_columns;
  iface->get_iter = get_iter;
  iface->get_path = get_path;
  iface->iter_next = iter_next;
  iface->iter_children = iter_children;
  iface->iter_has_child = iter_has_child;
  iface->iter_n_children = iter_n_children;
  iface->iter_nth_child = iter_nth_child;
  iface->iter_parent = iter_parent;
}

static void
rd_entry_rows_finalize (GObject *object)
{
  g_array_unref (RD_ENTRY_ROWS (object)->rows);
  G_OBJECT_CLASS (rd_entry_rows_parent_class)->finalize (object);
}

static void
rd_entry_rows_class_init (RdEntryRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_entry_rows_finalize;
}

static void
rd_entry_rows_init (RdEntryRows *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
}
