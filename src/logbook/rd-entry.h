/* One game in the logbook. */
#pragma once

#include "rd-game-kind.h"

/* What lists and figures need. All of a logbook's are in memory, so it stays small. */
typedef struct
{
  gint64 id; /* The moment of its end, in microseconds since 1970 */
  const RdGameKind *kind;
  const char *name;    /* In the top ten, or NULL. It is interned, and never markup. */
  gint64 milliseconds; /* The Puzzle's clock */
  RdResult result;
  int variant; /* What the player chose: Daleks' degrees, Zot's level or the Puzzle's size */
  int day;     /* YYYYMMDD if it is the result of that day's game, or 0 */
  int tiles;   /* That the Puzzle's clicks moved */
  int par;     /* 0 until it is known */
  gboolean can_continue;
} RdEntry;

/* The rest, which is read when it is asked for. */
typedef struct
{
  char *code;
  GArray *times; /* The clock at each move, as guint32 milliseconds. Only the Puzzle has any. */
  char *saved;   /* An unfinished game as rd_saveable_to_text() gave it, or "" */
} RdEntryDetails;

/* Describes @game, which has just ended with @result. The id and day are left at 0. */
RdEntry rd_entry_from_game (RdGame *game, const RdResult *result);
RdEntryDetails *rd_entry_details_from_game (RdGame *game, const RdResult *result);

/* The index of the first of @entries, oldest first, whose id is at least @id. */
guint rd_entries_search (const GArray *entries, gint64 id);

/* What a game is judged by: its time if its kind is a race, or else its score. */
gint64 rd_entry_get_figure (const RdEntry *self);

/* Whether the figure can be compared with others: the game was won, or can only be lost. */
gboolean rd_entry_has_figure (const RdEntry *self);

/* Details with no code and no times yet. They are counted references. */
RdEntryDetails *rd_entry_details_new (void);
RdEntryDetails *rd_entry_details_ref (RdEntryDetails *self);
void rd_entry_details_unref (RdEntryDetails *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdEntryDetails, rd_entry_details_unref)
