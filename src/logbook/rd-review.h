/* The par of a start and the review of a game, for any game. The rules must allow the code.
 *
 * Each _find() blocks, and each _find_async() does the same in a thread. They give NULL only if
 * they are cancelled, and _finish() does so if that happened at any time before it.
 */
#pragma once

#include "rd-code.h"
#include "rd-entry.h"

/* What the advisor makes of a start. */
typedef struct
{
  RdCode *code;
  RdPar par;
} RdParGame;

RdParGame *rd_par_game_find (const RdCode *code, GCancellable *cancellable);
void rd_par_game_find_async (const RdGameKind *kind,
                             const char *start,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data);
RdParGame *rd_par_game_find_finish (GAsyncResult *result);

void rd_par_game_free (RdParGame *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdParGame, rd_par_game_free)

typedef struct
{
  RdCode *code;
  RdResult result;
  RdFindings findings; /* With at most RD_MAX_TURNING_POINTS, the one that cost most first */
} RdReview;

RdReview *rd_review_find (const RdCode *code, GCancellable *cancellable);
void rd_review_find_async (RdCode *code,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer data);
RdReview *rd_review_find_finish (GAsyncResult *result);

void rd_review_free (RdReview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdReview, rd_review_free)

/* The player's moves up to @point, and then the better line. */
RdCode *rd_review_get_line (const RdReview *self, const RdTurningPoint *point);

/* What there is to say of a game with no turning point. */
const char *rd_review_get_verdict (const RdReview *self);
