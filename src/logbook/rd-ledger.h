/* The logbook's entries in memory, and the thread that keeps the database in step with them.
 *
 * A change shows in memory at once. One that can't be written stays there, and is tried again with
 * the next.
 *
 * ::read ()  The entries have been read, or were lost with a file that had to be set aside.
 * ::trouble (const char *message)
 */
#pragma once

#include "rd-logbook-file.h"

#define RD_TYPE_LEDGER (rd_ledger_get_type ())
G_DECLARE_FINAL_TYPE (RdLedger, rd_ledger, RD, LEDGER, GObject)

RdLedger *rd_ledger_new (const char *path, gboolean may_write);

/* Begins the reading, if that has not been done. Returns whether it is complete. */
gboolean rd_ledger_prepare (RdLedger *self);
gboolean rd_ledger_is_read (RdLedger *self);

/* Returns once the reading is complete. Every function below needs that. */
void rd_ledger_wait (RdLedger *self);

const GArray *rd_ledger_get_entries (RdLedger *self, const RdGameKind *kind);
const RdEntry *rd_ledger_find (RdLedger *self, gint64 id);
const RdAttempt *rd_ledger_get_attempt (RdLedger *self, const RdGameKind *kind);
RdEntryDetails *rd_ledger_read_details (RdLedger *self, gint64 id, GError **error);
GHashTable *rd_ledger_read_codes (RdLedger *self, const RdGameKind *kind, GError **error);

/* Adds @entry with its @details, or without them replaces the entry of the same id. */
void rd_ledger_put (RdLedger *self, const RdEntry *entry, RdEntryDetails *details);
void rd_ledger_delete (RdLedger *self, gint64 id);
void rd_ledger_set_attempt (
    RdLedger *self, const RdGameKind *kind, const char *start, int day, gint64 replaces);

/* Has the changes so far written, in one transaction. */
void rd_ledger_commit (RdLedger *self);

/* Commits, and returns when that is on the disk or has failed. */
void rd_ledger_flush (RdLedger *self);
