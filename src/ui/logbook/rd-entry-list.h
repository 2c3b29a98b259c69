/* One game's entries as a table, which a click on a heading sorts.
 *
 * ::sorted ()  The player chose another order, so the entries should be set again.
 */
#pragma once

#include "rd-logbook.h"

#include <gtk/gtk.h>

#define RD_TYPE_ENTRY_LIST (rd_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (RdEntryList, rd_entry_list, RD, ENTRY_LIST, GtkTreeView)

/* Gives the list the columns of @kind. Call it once. */
void rd_entry_list_set_up (RdEntryList *self, RdLogbook *logbook, const RdGameKind *kind);

/* Puts @entries, which point to RdEntry and come oldest first, in the list's order. */
void rd_entry_list_sort (RdEntryList *self, GPtrArray *entries);

/* Shows the sorted @entries. The selected one stays so, or else the first is selected. */
void rd_entry_list_set_entries (RdEntryList *self, const GPtrArray *entries);

/* The selected entry, or NULL. */
const RdEntry *rd_entry_list_get_selected (RdEntryList *self);

/* Selects the entry @id and scrolls to it, if it is in the list. */
void rd_entry_list_select (RdEntryList *self, gint64 id);
