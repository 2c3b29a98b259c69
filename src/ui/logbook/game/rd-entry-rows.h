/* A sorted list of entries, as a model with no columns. It holds only their ids, so a hundred
 * thousand rows cost little. */
#pragma once

#include "rd-column.h"

#include <gtk/gtk.h>

#define RD_TYPE_ENTRY_ROWS (rd_entry_rows_get_type ())
G_DECLARE_FINAL_TYPE (RdEntryRows, rd_entry_rows, RD, ENTRY_ROWS, GObject)

/* Sorts @entries, which point to RdEntry and come oldest first. Equal ones go by their dates. */
RdEntryRows *rd_entry_rows_new (const GPtrArray *entries, const RdColumn *column, RdOrder order);

/* Makes @self like @other and tells its view, if they differ in no more than a few rows. */
gboolean rd_entry_rows_follow (RdEntryRows *self, RdEntryRows *other);

int rd_entry_rows_count (RdEntryRows *self);

/* The id in @row, or that of @iter. */
gint64 rd_entry_rows_get_id (RdEntryRows *self, int row);
gint64 rd_entry_rows_get_iter_id (RdEntryRows *self, const GtkTreeIter *iter);

/* The row of @id, or -1. */
int rd_entry_rows_find (RdEntryRows *self, gint64 id);
