#include "rd-id-model.h"

#define MOST_ROWS_TO_UPDATE 64

struct _RdIdModel
{
  GObject parent_instance;

  GArray *ids;
};

static void implement_tree_model (GtkTreeModelIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdIdModel,
                               rd_id_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_TREE_MODEL, implement_tree_model))

static int
get_row (const GtkTreeIter *iter)
{
  return GPOINTER_TO_INT (iter->user_data);
}

gint64
rd_id_model_get_id (RdIdModel *self, const GtkTreeIter *iter)
{
  return g_array_index (self->ids, gint64, get_row (iter));
}

int
rd_id_model_find (RdIdModel *self, gint64 id)
{
  for (guint row = 0; row < self->ids->len; row++)
    if (g_array_index (self->ids, gint64, row) == id)
      return (int) row;
  return -1;
}

static GtkTreeModelFlags
get_flags (GtkTreeModel *model)
{
  return GTK_TREE_MODEL_LIST_ONLY;
}

/* The view's cells look their entries up, so the model has no columns. */
static int
get_n_columns (GtkTreeModel *model)
{
  return 0;
}

static int
iter_n_children (GtkTreeModel *model, GtkTreeIter *parent)
{
  return parent == NULL ? (int) RD_ID_MODEL (model)->ids->len : 0;
}

static gboolean
iter_nth_child (GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *parent, int row)
{
  iter->user_data = GINT_TO_POINTER (row);
  return row >= 0 && row < iter_n_children (model, parent);
}

static gboolean
get_iter (GtkTreeModel *model, GtkTreeIter *iter, GtkTreePath *path)
{
  return iter_nth_child (model, iter, NULL, gtk_tree_path_get_indices (path)[0]);
}

static GtkTreePath *
get_path (GtkTreeModel *model, GtkTreeIter *iter)
{
  return gtk_tree_path_new_from_indices (get_row (iter), -1);
}

static gboolean
iter_next (GtkTreeModel *model, GtkTreeIter *iter)
{
  return iter_nth_child (model, iter, NULL, get_row (iter) + 1);
}

static gboolean
iter_children (GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *parent)
{
  return iter_nth_child (model, iter, parent, 0);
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

static void
implement_tree_model (GtkTreeModelIface *iface)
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

gboolean
rd_id_model_update (RdIdModel *self, const GArray *ids)
{
  const gint64 *from = (const gint64 *) self->ids->data;
  const gint64 *to = (const gint64 *) ids->data;
  guint first = 0;
  guint from_end = self->ids->len;
  guint to_end = ids->len;

  while (first < MIN (from_end, to_end) && from[first] == to[first])
    first++;
  for (; first < MIN (from_end, to_end) && from[from_end - 1] == to[to_end - 1]; to_end--)
    from_end--;
  if (MAX (from_end, to_end) - first > MOST_ROWS_TO_UPDATE)
    return FALSE;

  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices ((int) first, -1);

  for (guint row = first; row < from_end; row++)
    {
      g_array_remove_index (self->ids, first);
      gtk_tree_model_row_deleted (GTK_TREE_MODEL (self), path);
    }
  for (guint row = first; row < to_end; row++, gtk_tree_path_next (path))
    {
      GtkTreeIter iter = { .user_data = GUINT_TO_POINTER (row) };

      g_array_insert_vals (self->ids, row, &to[row], 1);
      gtk_tree_model_row_inserted (GTK_TREE_MODEL (self), path, &iter);
    }
  return TRUE;
}

static void
rd_id_model_finalize (GObject *object)
{
  g_array_unref (RD_ID_MODEL (object)->ids);
  G_OBJECT_CLASS (rd_id_model_parent_class)->finalize (object);
}

static void
rd_id_model_class_init (RdIdModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_id_model_finalize;
}

static void
rd_id_model_init (RdIdModel *self)
{
}

RdIdModel *
rd_id_model_new (GArray *ids)
{
  RdIdModel *self = g_object_new (RD_TYPE_ID_MODEL, NULL);

  self->ids = g_array_ref (ids);
  return self;
}
