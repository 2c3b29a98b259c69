/* The owner of a game in play. It alone decides which attempt the game is, whether that ranks, and
 * whether it is a day's attempt; and it keeps the attempt's one entry and enters its one score.
 *
 * It follows the game, so the rules hold whoever starts it, plays it or takes a move back:
 *
 * - An attempt gets its id and its entry at its first move. Any new start sets it aside.
 * - It ranks if the program dealt its start, or if it is the first on today's daily start.
 * - Help with a start, or a further attempt on it, makes its unfinished attempts practice for good.
 * - Going back after the end begins a new attempt, as practice.
 *
 * It is saved in place of its game, as the game's own file with the group [Attempt] added.
 *
 * ::changed ()    Its id, its standing or its par may differ.
 * ::set-aside ()  An unfinished attempt is being replaced. See rd_attempt_get_set_aside().
 */
#pragma once

#include "rd-logbook.h"

/* What help would cost. */
typedef enum
{
  RD_STAKE_NONE,
  RD_STAKE_RANK,
  RD_STAKE_DAY, /* The rank of a daily game */
} RdStake;

#define RD_TYPE_ATTEMPT (rd_attempt_get_type ())
G_DECLARE_FINAL_TYPE (RdAttempt, rd_attempt, RD, ATTEMPT, GObject)

/* Makes a game of @kind, dealt from @seed, and its empty scores. */
RdAttempt *rd_attempt_new (const RdGameKind *kind, RdLogbook *logbook, guint64 seed);

/* Call it once the scores and the attempt have been loaded, or have been found missing. */
void rd_attempt_resume (RdAttempt *self);

/* Brings the entry up to date, which otherwise follows the moves within two seconds, and follows
 * the game no more. */
void rd_attempt_suspend (RdAttempt *self);

RdGame *rd_attempt_get_game (RdAttempt *self);
RdSaveable *rd_attempt_get_scores (RdAttempt *self);
RdLogbook *rd_attempt_get_logbook (RdAttempt *self);

/* The id, or 0 before the first move. */
gint64 rd_attempt_get_id (RdAttempt *self);

gboolean rd_attempt_is_ranked (RdAttempt *self);

/* The day whose attempt this is, or will be from its first move, or 0. */
int rd_attempt_get_day (RdAttempt *self);

/* Whether this is a finished game from an earlier day, and today's is still to be played. */
gboolean rd_attempt_awaits_today (RdAttempt *self);

RdPar rd_attempt_get_par (RdAttempt *self);

/* Notes the par of the attempt @id, which may have been replaced meanwhile. */
void rd_attempt_set_par (RdAttempt *self, gint64 id, RdPar par);

/* What help with @start would cost. NULL stands for the start of the game. */
RdStake rd_attempt_get_stake (RdAttempt *self, const char *start);

/* The player has had help with @start, likewise. */
void rd_attempt_take_help (RdAttempt *self, const char *start);

/* Goes on with the unfinished attempt on @start that ranks or is a day's, or else begins one. Fails
 * for a start that the rules refuse, and then changes nothing. */
gboolean rd_attempt_open (RdAttempt *self, const char *start, GError **error);

/* Brings back the unfinished attempt @id. A failure changes nothing. */
gboolean rd_attempt_continue (RdAttempt *self, gint64 id, GError **error);

/* The id of the attempt that was set aside last, while it can be brought back, or 0. */
gint64 rd_attempt_get_set_aside (RdAttempt *self);
