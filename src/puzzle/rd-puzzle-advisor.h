/* Follows a game, and gives it hints.
 *
 * Hints come from one whole solution, the plan, which is kept for as long as the player follows it.
 * That is why they always finish: two fresh searches might each advise undoing the other's click.
 *
 * ::changed follows any change in what the getters return. It has the detail "hint" when one is
 * given, and "tutoring" when that begins or ends.
 */
#pragma once

#include "rd-puzzle-aim.h"
#include "rd-puzzle-game.h"
#include "rd-puzzle-worker.h"

#define RD_TYPE_PUZZLE_ADVISOR (rd_puzzle_advisor_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleAdvisor, rd_puzzle_advisor, RD, PUZZLE_ADVISOR, GObject)

/* The 4×4 tables are cached at @cache_path. Disposing of the advisor cancels its searches. */
RdPuzzleAdvisor *rd_puzzle_advisor_new (RdPuzzleGame *game, const char *cache_path);

/* The percentage of the tables that is built, or -1 while they are not being built. */
int rd_puzzle_advisor_get_progress (RdPuzzleAdvisor *self);

/* Asks for the next tile. The answer comes at once if there is a
 * plan that is proven or had this much effort. A move withdraws the request. */
void rd_puzzle_advisor_request_hint (RdPuzzleAdvisor *self, RdPuzzleEffort effort);

/* While it is tutoring, it keeps an aim, and a hint is the next click of that. */
void rd_puzzle_advisor_set_tutoring (RdPuzzleAdvisor *self, gboolean tutoring);
gboolean rd_puzzle_advisor_is_tutoring (RdPuzzleAdvisor *self);

/* Its kind is RD_PUZZLE_AIM_NONE without the tutor, and on a solved board. */
const RdPuzzleAim *rd_puzzle_advisor_get_aim (RdPuzzleAdvisor *self);

/* The solution that the hint on show begins, or NULL if there is none or it is the tutor's. */
const RdPuzzleSolution *rd_puzzle_advisor_get_plan (RdPuzzleAdvisor *self);

/* Withdraws the request, or the hint that answered it. */
void rd_puzzle_advisor_cancel_hint (RdPuzzleAdvisor *self);

/* Whether a hint has been asked for and is still being sought. */
gboolean rd_puzzle_advisor_is_thinking (RdPuzzleAdvisor *self);

/* Returns the tile to click next, or RD_PUZZLE_HOLE if no hint is on show. */
int rd_puzzle_advisor_get_hint (RdPuzzleAdvisor *self);
