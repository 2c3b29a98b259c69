/* What the Logbook keeps of one attempt. */
#pragma once

#include "rd-game-kind.h"

/* What the advisor makes of a start. Its outcome is RD_OUTCOME_PLAYING until it is known. */
typedef struct
{
  RdOutcome outcome;
  int score;
  gboolean proven; /* Nothing better is possible */
} RdPar;

/* An entry's long parts, packed into one block. They are counted references, and never change. */
typedef struct
{
  char *code;
  char *saved; /* An unfinished game as rd_saveable_to_text() gave it, or NULL */

  /*< private >*/
  gatomicrefcount references;
  guint n_times;
  guint8 bytes[]; /* The pauses between the times, and then the two texts */
} RdEntryDetails;

typedef struct
{
  gint64 id;      /* The attempt's, and the entry's date, in microseconds since 1970 */
  gint64 updated; /* The moment of its last change */
  const RdGameKind *kind;
  const char *name; /* In the top ten, or NULL. It is interned, and never markup. */
  RdEntryDetails *details;

  /* The outcome is RD_OUTCOME_PLAYING while it is under way, and RD_OUTCOME_SET_ASIDE after. */
  RdResult result;
  gboolean practice;
  gboolean was_ranked; /* At its first move */
  int day;             /* YYYYMMDD if it is that day's attempt, or 0 */
  RdPar par;

  /* As in RdFigures */
  int variant;
  int tiles;
  gint64 milliseconds;
} RdEntry;

/* Whether the game was played to its end. Any other can be continued. */
gboolean rd_entry_is_finished (const RdEntry *self);

/* How its game ends at best, and whether it did. Only such an entry can be a best game. */
RdOutcome rd_entry_get_goal (const RdEntry *self);
gboolean rd_entry_reached_goal (const RdEntry *self);

/* An empty array of RdEntry that holds their details, and the way to copy @entry into one. */
GArray *rd_entries_new (guint room);
void rd_entries_append (GArray *entries, const RdEntry *entry);

/* The index of the first of @entries, oldest first, whose id is at least @id. */
guint rd_entries_search (const GArray *entries, gint64 id);

/* Takes all three. @times is the clock at each move, as guint32 milliseconds, or NULL. */
RdEntryDetails *rd_entry_details_new (char *code, GArray *times, char *saved);

/* A new array of those times, or NULL if there are none. */
GArray *rd_entry_details_get_times (const RdEntryDetails *self);

RdEntryDetails *rd_entry_details_ref (RdEntryDetails *self);
void rd_entry_details_unref (RdEntryDetails *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdEntryDetails, rd_entry_details_unref)
