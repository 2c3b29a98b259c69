#include "rd-daleks-presenter.h"
#include "rd-daleks-reviewer.h"
#include "rd-daleks-scores.h"
#include "rd-game-kind.h"

#include <glib/gi18n.h>

static RdGame *
create (guint64 seed)
{
  return RD_GAME (rd_daleks_game_new ((guint32) seed));
}

static char *
get_daily_start (int day)
{
  return g_strdup_printf ("%d", day);
}

static gsize
measure_move (const char *text)
{
  return rd_daleks_move_from_letter (g_ascii_tolower (*text)) != RD_DALEKS_MOVE_NONE;
}

static char *
describe (RdGame *game)
{
  const RdResult result = rd_game_get_result (game);

  return g_strdup_printf ("%s level=%d score=%d",
                          result.outcome == RD_OUTCOME_LOST ? "dead" : "playing", result.level,
                          result.score);
}

static RdFigures
measure (RdGame *game)
{
  RdDaleksGame *self = RD_DALEKS_GAME (game);

  return (RdFigures){ rd_daleks_game_is_probabilistic (self)
                          ? rd_daleks_game_get_state (self)->randomness
                          : RD_ENTRY_PLAIN };
}

const RdGameKind rd_daleks_kind = {
  .name = "daleks",
  .title = N_ ("Daleks"),
  .create = create,
  .get_daily_start = get_daily_start,
  .separator = "",
  .measure_move = measure_move,
  .presenter = &rd_daleks_presenter,
  .reviewer = &rd_daleks_reviewer,
  .describe = describe,
  .measure = measure,
  .scores = { rd_daleks_scores_new, rd_daleks_scores_enter, rd_score_table_link },
  .window = { "daleks", "_Daleks", N_ ("Open Daleks") },
};
