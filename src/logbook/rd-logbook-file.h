/* The logbook's SQLite database. Each call opens it afresh and checks its version, so any thread
 * may call, and a file that was moved or replaced meanwhile is noticed.
 *
 * A file that is damaged or newer fails with RD_SAVED_ERROR, and is left as it is. A missing one
 * reads as empty.
 */
#pragma once

#include "rd-entry.h"

/* What the logbook knows of a game in progress, beyond what the game saves itself. */
typedef struct
{
  const char *code; /* Of its start, interned, or NULL if there is nothing to know */
  int day;          /* It is the first attempt at that day's game */
  gint64 replaces;  /* It continues that entry */
} RdAttempt;

typedef struct
{
  RdEntry entry;
  RdEntryDetails *details; /* For a new entry. An old one changes its name, par or can_continue. */
  gboolean is_deletion;
} RdLogbookChange;

/* Appends each kind's RdEntry to its array in @entries, and fills in its attempt. */
gboolean rd_logbook_file_read (const char *path,
                               GArray *const entries[RD_N_KINDS],
                               RdAttempt attempts[RD_N_KINDS],
                               GError **error);

/* Makes all the RdLogbookChange in @changes and stores the @attempts, or does nothing. With @check,
 * it first looks for damage throughout the file. */
gboolean rd_logbook_file_write (const char *path,
                                const GArray *changes,
                                const RdAttempt attempts[RD_N_KINDS],
                                gboolean check,
                                GError **error);

RdEntryDetails *rd_logbook_file_read_details (const char *path, gint64 id, GError **error);

/* The codes of @kind, by a pointer to their id. The table owns both. */
GHashTable *rd_logbook_file_read_codes (const char *path, const RdGameKind *kind, GError **error);
