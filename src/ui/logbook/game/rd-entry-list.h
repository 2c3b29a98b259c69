/* One game's entries as a table, which a click on a heading sorts. A screen reader gets each figure
 * with its heading.
 *
 * ::stale ()  The order changed or other rows are needed, so the entries should be set again.
 */
#pragma once

#include "rd-column.h"
#include "rd-logbook.h"

#include <gtk/gtk.h>

#define RD_TYPE_ENTRY_LIST (rd_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (RdEntryList, rd_entry_list, RD, ENTRY_LIST, GtkTreeView)

/* Gives the list the columns of @kind. Call it once. */
void rd_entry_list_set_up (RdEntryList *self, RdLogbook *logbook, const RdGameKind *kind);

/* Shows @entries, which point to RdEntry and come oldest first, and selects the entry @wanted. If
 * that is 0, the selection stays where it can. */
void rd_entry_list_set_entries (RdEntryList *self, const GPtrArray *entries, gint64 wanted);

/* The selected entry, or NULL. */
const RdEntry *rd_entry_list_get_selected (RdEntryList *self);

/* The column that the list is sorted by, and in which order. */
const RdColumn *rd_entry_list_get_sort_column (RdEntryList *self);
RdOrder rd_entry_list_get_order (RdEntryList *self);
