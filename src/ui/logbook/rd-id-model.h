/* A list of entries' ids for a GtkTreeView. It costs eight bytes a row, where a GtkListStore would
 * take too long to fill with a hundred thousand. */
#pragma once

#include <gtk/gtk.h>

#define RD_TYPE_ID_MODEL (rd_id_model_get_type ())
G_DECLARE_FINAL_TYPE (RdIdModel, rd_id_model, RD, ID_MODEL, GObject)

/* A model of @ids, which are gint64. It keeps the array. */
RdIdModel *rd_id_model_new (GArray *ids);

/* Changes the rows to @ids, row by row, so that a view keeps its place. Returns FALSE, having done
 * nothing, if they differ so much that a new model would be quicker. */
gboolean rd_id_model_update (RdIdModel *self, const GArray *ids);

gint64 rd_id_model_get_id (RdIdModel *self, const GtkTreeIter *iter);

/* The row of @id, or -1. */
int rd_id_model_find (RdIdModel *self, gint64 id);
