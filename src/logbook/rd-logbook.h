/* Every attempt's entry, and the calendar of the daily games.
 *
 * All of it is in memory, so a file that is deleted in play can be written again. The database is
 * read on first need; until then, the functions here know only what has happened since the start.
 *
 * ::changed ()                     Follows any change, the reading of the file, and midnight.
 * ::trouble (const char *message)  Tells of a file that was set aside.
 */
#pragma once

#include "rd-clock.h"
#include "rd-entry-set.h"
#include "rd-writer.h"

#define RD_TYPE_LOGBOOK (rd_logbook_get_type ())
G_DECLARE_FINAL_TYPE (RdLogbook, rd_logbook, RD, LOGBOOK, GObject)

/* The logbook in the folder of @writer, which it does not touch yet. @clock counts from 1970. */
RdLogbook *rd_logbook_new (RdWriter *writer, RdClockFunc clock);

/* Begins the first reading without waiting for it. */
void rd_logbook_prepare (RdLogbook *self);

/* The same if the file is so large that waiting for it later would hold a window up. */
void rd_logbook_prepare_if_large (RdLogbook *self);

/* Returns when that reading is over, or has been put off because the file is locked. */
void rd_logbook_wait (RdLogbook *self);

/* Whether the file has been read. */
gboolean rd_logbook_is_read (RdLogbook *self);

/* The calendar */

/* The present moment, or the next that is no entry's id. */
gint64 rd_logbook_make_id (RdLogbook *self);

/* Today, as YYYYMMDD. */
int rd_logbook_get_today (RdLogbook *self);

/* Emits ::changed if a day has begun since the last time. A timer calls it at midnight, but that is
 * late after a suspend, so windows call it when they are activated. */
void rd_logbook_check_day (RdLogbook *self);

/* The id of the attempt of @day, or RD_DAY_OPEN or RD_DAY_SEEN. */
gint64 rd_logbook_get_claim (RdLogbook *self, const RdGameKind *kind, int day);

/* The days that are not open, in no order, as GINT_TO_POINTER(). Free it with g_list_free(). */
GList *rd_logbook_list_days (RdLogbook *self, const RdGameKind *kind);

/* Makes an open @day RD_DAY_SEEN. */
void rd_logbook_mark_seen (RdLogbook *self, const RdGameKind *kind, int day);

/* The entries. Each lasts until the logbook changes. */

/* The RdEntry of @kind, oldest first. */
const GArray *rd_logbook_get_entries (RdLogbook *self, const RdGameKind *kind);

/* The entry @id, or NULL. */
const RdEntry *rd_logbook_get_entry (RdLogbook *self, gint64 id);

/* The entry of the attempt of @day, or NULL. */
const RdEntry *rd_logbook_find_day (RdLogbook *self, const RdGameKind *kind, int day);

/* Keeps a copy of @entry, in place of any with its id. */
void rd_logbook_put (RdLogbook *self, const RdEntry *entry);

/* Deletes an entry that is not under way. Its day stays claimed. */
void rd_logbook_delete (RdLogbook *self, gint64 id);

/* Merges the logbook at @path into this one. The result is the number of games that were new or
 * newer, or -1 with the cause. */
void rd_logbook_import_async (RdLogbook *self,
                              const char *path,
                              GAsyncReadyCallback callback,
                              gpointer data);
int rd_logbook_import_finish (RdLogbook *self, GAsyncResult *result, GError **error);
