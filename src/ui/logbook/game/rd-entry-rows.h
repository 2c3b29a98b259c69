/* A list of entries, as a model with no columns. It holds only their ids. */
#pragma once

#include "rd-entry.h"

#include <gtk/gtk.h>

#define RD_TYPE_ENTRY_ROWS (rd_entry_rows_get_type ())
G_DECLARE_FINAL_TYPE (RdEntryRows, rd_entry_rows, RD, ENTRY_ROWS, GObject)

/* @count of @entries, which point to RdEntry, from @first on. */
RdEntryRows *rd_entry_rows_new (const GPtrArray *entries, int first, int count);

/* Makes @self like @other and tells its view, if they differ in no more than a few rows. */
gboolean rd_entry_rows_follow (RdEntryRows *self, RdEntryRows *other);

/* The id in @row, or that of @iter. */
gint64 rd_entry_rows_get_id (RdEntryRows *self, int row);
gint64 rd_entry_rows_get_iter_id (RdEntryRows *self, const GtkTreeIter *iter);
