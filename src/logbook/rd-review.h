/* The par of a start and the review of a game, for any game.
 *
 * The functions that work one out block, and return NULL only if they are cancelled. The rules
 * must allow the code that they are given.
 */
#pragma once

#include "rd-code.h"

/* What the advisor makes of a start. */
typedef struct
{
  RdCode *code;
  RdResult result;
  gboolean proven; /* That nobody can do better */
} RdParGame;

RdParGame *rd_par_game_find (const RdCode *code, GCancellable *cancellable);

void rd_par_game_free (RdParGame *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdParGame, rd_par_game_free)

typedef struct
{
  RdCode *code;
  RdResult result;
  RdFindings findings; /* With at most RD_MAX_TURNING_POINTS, the one that cost most first */
} RdReview;

RdReview *rd_review_find (const RdCode *code, GCancellable *cancellable);

void rd_review_free (RdReview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdReview, rd_review_free)

/* The player's moves up to @point, and then the better line. */
RdCode *rd_review_get_line (const RdReview *self, const RdTurningPoint *point);

/* What there is to say of a game with no turning point. */
const char *rd_review_get_verdict (const RdReview *self);
