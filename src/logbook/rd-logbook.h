/* Every game that was played: it follows the games' models, and enters each game as it ends.
 *
 * The database is read on first need and written by a thread, so a move never waits for it. The
 * functions that answer from it wait for that first reading.
 *
 * ::entered (const RdEntry *entry)  A game has been entered: during its ::ended, or as soon after
 *                                   as the database has been read.
 * ::changed ()                      Follows that and any other change.
 * ::trouble (const char *message)   Tells of a file set aside, and once of a failure to save.
 */
#pragma once

#include "rd-clock.h"
#include "rd-entry.h"
#include "rd-score-table.h"

#define RD_LOGBOOK_FILE "logbook.sqlite"

#define RD_TYPE_LOGBOOK (rd_logbook_get_type ())
G_DECLARE_FINAL_TYPE (RdLogbook, rd_logbook, RD, LOGBOOK, GObject)

/* The logbook of @folder, which it does not touch yet. Unless it @may_write, new entries last only
 * as long as it does. @clock counts from 1970. Disposing of it flushes it. */
RdLogbook *rd_logbook_new (const char *folder, gboolean may_write, RdClockFunc clock);

/* Begins the first reading without waiting for it. ::changed follows it. */
void rd_logbook_prepare (RdLogbook *self);

/* Whether that reading is over, so that nothing would wait for it. */
gboolean rd_logbook_is_read (RdLogbook *self);

/* Writes all that is unsaved, and returns when it is on the disk or has failed. */
void rd_logbook_flush (RdLogbook *self);

/* The player knows already that the folder can't be saved in, so ::trouble is not to say it again.
 */
void rd_logbook_expect_failure (RdLogbook *self);

/* Playing */

/* Enters the games of @game from now on, except while it is paused. Call it after loading. */
void rd_logbook_follow (RdLogbook *self, RdGame *game);
void rd_logbook_set_paused (RdLogbook *self, RdGame *game, gboolean paused);

/* Gives the entries of @kind the names that they have in @scores, whose first column is the score,
 * from now on. Call it after loading. */
void rd_logbook_follow_scores (RdLogbook *self, const RdGameKind *kind, RdScoreTable *scores);

/* Gives up the present @game and brings back the unfinished entry @id, which that game's next entry
 * will replace. Does nothing if it is back already. A failure changes nothing. */
gboolean rd_logbook_continue (RdLogbook *self, gint64 id, RdGame *game, GError **error);

/* Today, as YYYYMMDD. */
int rd_logbook_get_today (RdLogbook *self);

/* Puts the daily game of @day on @game. Today's first attempt is ranked, and is gone on with while
 * it is unfinished. Any other is practice. Fails for a day that has not come. */
gboolean rd_logbook_play_day (RdLogbook *self, int day, RdGame *game, GError **error);

/* The day whose first attempt is in progress in the game of @kind, or 0. */
int rd_logbook_get_day_in_progress (RdLogbook *self, const RdGameKind *kind);

/* Reading. Entries last until the logbook changes. */

/* The RdEntry of @kind, oldest first. */
const GArray *rd_logbook_get_entries (RdLogbook *self, const RdGameKind *kind);

/* Each of these returns NULL if there is no such entry. */
const RdEntry *rd_logbook_get_entry (RdLogbook *self, gint64 id);
/* The result of the daily game of @day. */
const RdEntry *rd_logbook_find_day (RdLogbook *self, const RdGameKind *kind, int day);
/* The ranked game behind a top-ten score of @date, in seconds since 1970. */
const RdEntry *rd_logbook_find_score (RdLogbook *self, const RdGameKind *kind, gint64 date);
/* The first ranked solve of @size in @clicks or, if that is 0, in @milliseconds. */
const RdEntry *rd_logbook_find_record (RdLogbook *self, int size, int clicks, gint64 milliseconds);

/* The code and times of entry @id, or NULL with the reason. */
RdEntryDetails *rd_logbook_read_details (RdLogbook *self, gint64 id, GError **error);

/* The codes of all entries of @kind, by a pointer to their id, or NULL with the reason. */
GHashTable *rd_logbook_read_codes (RdLogbook *self, const RdGameKind *kind, GError **error);

void rd_logbook_delete (RdLogbook *self, gint64 id);
