/* Keeps models in the files of one folder: loads them, and writes them back soon after a change.
 *
 * A thread does the writing, and no timer runs while nothing is unsaved. Only a file that the store
 * itself last read or wrote is ever replaced; any other is set aside first, or left alone.
 *
 * ::trouble (RdSaveable *model, const char *message) tells of a file that was set aside or left
 * alone, and once for each model that it can't be saved. ::failed () follows the latter.
 */
#pragma once

#include "rd-saveable.h"

#define RD_TYPE_STORE (rd_store_get_type ())
G_DECLARE_FINAL_TYPE (RdStore, rd_store, RD, STORE, GObject)

/* A store in @folder, which it makes and locks. If another copy of the program holds the lock, it
 * loads but never saves. Disposing of it flushes it. */
RdStore *rd_store_new (const char *folder);

/* Loads @model from its file and saves it from now on. Returns whether a state was loaded.
 * Models that change together are written in the order in which they were kept. */
gboolean rd_store_keep (RdStore *self, RdSaveable *model);

/* While @model is paused, its file keeps the state that it had before. */
void rd_store_set_paused (RdStore *self, RdSaveable *model, gboolean paused);

/* Whether another copy of the program holds the lock. */
gboolean rd_store_is_second (RdStore *self);

/* Flushes the store, and saves @model no longer. */
void rd_store_release (RdStore *self, RdSaveable *model);

/* Writes all that is unsaved, and returns when it is on the disk or has failed. */
void rd_store_flush (RdStore *self);
