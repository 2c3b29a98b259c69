/* Keeps models in files of the data folder: loads them, and writes them back soon after a change.
 *
 * No timer runs while nothing is unsaved. Only a file that the store itself last read or wrote is
 * ever replaced; any other is set aside first, or left alone.
 *
 * ::trouble (RdSaveable *model, const char *message) tells of a file that was set aside or left
 * alone. That nothing can be saved is for the writer to tell.
 */
#pragma once

#include "rd-saveable.h"
#include "rd-writer.h"

#define RD_TYPE_STORE (rd_store_get_type ())
G_DECLARE_FINAL_TYPE (RdStore, rd_store, RD, STORE, GObject)

/* A store that saves through @writer, and that a flush of @writer flushes. So does disposing of it.
 */
RdStore *rd_store_new (RdWriter *writer);

/* Loads @model and saves it from now on. Returns whether a state was loaded. Models that change
 * together are written in the order in which they were kept. */
gboolean rd_store_keep (RdStore *self, RdSaveable *model);

/* Loads @model, of a kind that is not being kept, and does no more. Returns whether it could. */
gboolean rd_store_peek (RdStore *self, RdSaveable *model);

/* Saves @model a last time. A state that can't be written is tried again, and meanwhile is what
 * the next model of its kind loads. */
void rd_store_release (RdStore *self, RdSaveable *model);
