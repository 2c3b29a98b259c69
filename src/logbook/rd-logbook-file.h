/* A logbook's SQLite database. Each call opens it afresh, so any thread may call.
 *
 * A file that is corrupt, empty or newer fails with RD_SAVED_ERROR, and a locked one with
 * G_IO_ERROR_BUSY. Neither is changed.
 */
#pragma once

#include "rd-entry-set.h"

/* Reads the file, passing over rows that make no sense. Returns NULL on failure. */
RdEntrySet *rd_logbook_file_read (const char *path, GError **error);

/* Writes @changes and deletes the entries whose ids are in @deletions, or does nothing at all. It
 * makes a missing file, and brings an older one up to date. */
gboolean rd_logbook_file_write (const char *path,
                                const RdEntrySet *changes,
                                const GArray *deletions,
                                GError **error);
