/* Keeps a set of entries and its database alike, through the writer.
 *
 * A file that is not as it was left, because it is new to us, deleted or replaced, is merged with
 * the set before anything is written, and then gets whatever it lacks.
 */
#pragma once

#include "rd-entry-set.h"
#include "rd-writer.h"

typedef struct _RdLogbookSync RdLogbookSync;

/* Tells that the file has been merged into the set, and of any @notice for the user. */
typedef void (*RdMergedFunc) (gpointer data, const char *notice);

/* It does not touch the file yet. @set must outlive it. */
RdLogbookSync *
rd_logbook_sync_new (RdEntrySet *set, RdWriter *writer, RdMergedFunc merged, gpointer data);

/* Writes what is unsaved, if it can, and frees @self. */
void rd_logbook_sync_free (RdLogbookSync *self);

/* Begins the first reading. With @wait, it returns when that is over or has failed. */
void rd_logbook_sync_read (RdLogbookSync *self, gboolean wait);

/* Whether the file has been merged at least once. */
gboolean rd_logbook_sync_is_read (const RdLogbookSync *self);

/* Whether reading the file would take long enough to be noticed. */
gboolean rd_logbook_sync_is_large (const RdLogbookSync *self);

/* Returns the changes that are to be written soon, for the caller to add to. */
RdEntrySet *rd_logbook_sync_change (RdLogbookSync *self);

/* Has the entry @id, which has left the set, deleted from the file. */
void rd_logbook_sync_delete (RdLogbookSync *self, gint64 id);
