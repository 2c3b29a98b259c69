/* The contents of a logbook as plain data: entries by id, and who has had each day's games. */
#pragma once

#include "rd-entry.h"

/* A day's claim is the id of its attempt, or one of these. */
#define RD_DAY_OPEN (-1)
#define RD_DAY_SEEN 0 /* The player had help with its start before the first move */

typedef struct
{
  GArray *entries[RD_N_KINDS];    /* Of RdEntry, oldest first */
  GHashTable *claims[RD_N_KINDS]; /* From YYYYMMDD to a pointer to the claim */
} RdEntrySet;

RdEntrySet *rd_entry_set_new (void);
RdEntrySet *rd_entry_set_copy (const RdEntrySet *self);
void rd_entry_set_free (RdEntrySet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdEntrySet, rd_entry_set_free)

gboolean rd_entry_set_is_empty (const RdEntrySet *self);

/* The entry @id, or NULL. It lasts until the set changes. */
const RdEntry *rd_entry_set_find (const RdEntrySet *self, gint64 id);

/* Copies @entry in, in place of any with its id, and has it claim its day. */
void rd_entry_set_put (RdEntrySet *self, const RdEntry *entry);

/* Removes the entry @id, if it is there. Its day stays claimed. */
void rd_entry_set_remove (RdEntrySet *self, gint64 id);

gint64 rd_entry_set_get_claim (const RdEntrySet *self, const RdGameKind *kind, int day);

/* Claims @day, unless an earlier attempt has. */
void rd_entry_set_claim (RdEntrySet *self, const RdGameKind *kind, int day, gint64 claim);

/* Leaves in @self only what it would add to @other: the entries that @other lacks or has an older
 * state of, and the better claims. */
void rd_entry_set_subtract (RdEntrySet *self, const RdEntrySet *other);

/* Takes @other, and moves into @self whatever it has to add. It never removes anything. */
void rd_entry_set_merge (RdEntrySet *self, RdEntrySet *other);
