/* Keeps models in the files of one folder: loads them, and writes them back soon after a change.
 *
 * Files are replaced atomically by a thread of their own, and no timer runs while nothing is
 * unsaved. A file that could not be loaded is never overwritten.
 *
 * ::trouble (const char *message) tells of a file set aside, and once of a failure to save.
 */
#pragma once

#include "rd-saveable.h"

/* How long changes are gathered. The rest of the promised half second is left to the disk. */
#define RD_STORE_DELAY (200 * G_TIME_SPAN_MILLISECOND)

/* A monotonic time in microseconds, such as g_get_monotonic_time(). */
typedef gint64 (*RdClockFunc) (void);

#define RD_TYPE_STORE (rd_store_get_type ())
G_DECLARE_FINAL_TYPE (RdStore, rd_store, RD, STORE, GObject)

/* A store in @folder, which is made when it is first needed. Disposing of it flushes it. */
RdStore *rd_store_new (const char *folder, RdClockFunc clock);

/* Loads @model from its file and saves it from now on. Returns whether a state was loaded.
 * Models that change together are written in the order in which they were kept. */
gboolean rd_store_keep (RdStore *self, RdSaveable *model);

/* Writes all that is unsaved, and returns when it is on the disk or has failed. */
void rd_store_flush (RdStore *self);
