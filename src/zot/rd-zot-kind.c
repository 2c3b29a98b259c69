#include "rd-game-kind.h"
#include "rd-zot-best-games.h"
#include "rd-zot-maze.h"
#include "rd-zot-presenter.h"
#include "rd-zot-reviewer.h"

#include <glib/gi18n.h>
#include <string.h>

#define DAILY_LEVEL 3

static RdGame *
create (guint64 seed)
{
  return RD_GAME (rd_zot_game_new (seed));
}

static char *
get_daily_start (int day)
{
  RdRandom random = rd_random_seeded (day);
  g_autofree char *seed = rd_zot_seed_format (rd_zot_seed_pick (&random, DAILY_LEVEL));

  return g_strdup_printf ("%s@%d", seed, DAILY_LEVEL);
}

static gsize
measure_move (const char *text)
{
  if (*text == '\0' || strchr ("ABCDE$", g_ascii_toupper (*text)) == NULL)
    return 0;

  const gsize digits = strspn (text + 1, "0123456789");

  return digits > 0 || g_ascii_toupper (*text) == 'D' ? 1 + digits : 0;
}

static char *
describe (RdGame *game)
{
  const RdResult result = rd_game_get_result (game);

  return g_strdup_printf ("%s score=%d", rd_outcome_get_word (result.outcome), result.score);
}

static RdFigures
measure (RdGame *game)
{
  return (RdFigures){ rd_game_get_result (game).level };
}

const RdGameKind rd_zot_kind = {
  .name = "zot",
  .title = N_ ("Orb of Zot"),
  .create = create,
  .get_daily_start = get_daily_start,
  .separator = " ",
  .measure_move = measure_move,
  .presenter = &rd_zot_presenter,
  .reviewer = &rd_zot_reviewer,
  .describe = describe,
  .measure = measure,
  .can_be_won = TRUE,
  .scores = { rd_zot_best_games_new, rd_zot_best_games_enter, rd_score_table_link },
  .window = { "hp41", "_HP-41", N_ ("Open the HP-41 and the Orb of Zot") },
};
