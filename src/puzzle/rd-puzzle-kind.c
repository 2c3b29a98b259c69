#include "rd-game-kind.h"
#include "rd-puzzle-finder.h"
#include "rd-puzzle-game.h"
#include "rd-puzzle-position.h"
#include "rd-puzzle-presenter.h"
#include "rd-puzzle-records.h"
#include "rd-puzzle-reviewer.h"

#include <glib/gi18n.h>
#include <string.h>

#define DAILY_SIZE 4

static RdGame *
create (guint64 seed)
{
  return RD_GAME (rd_puzzle_game_new (seed));
}

static char *
get_daily_start (int day)
{
  RdRandom random = rd_random_seeded (day);
  const RdPuzzleBoard board = rd_puzzle_board_scrambled (DAILY_SIZE, &random);

  return rd_puzzle_position_format (&board);
}

static gsize
measure_move (const char *text)
{
  if (*text == '\0' || strchr ("UDLR", g_ascii_toupper (*text)) == NULL)
    return 0;
  return g_ascii_isdigit (text[1]) ? 2 : 1;
}

static char *
describe (RdGame *game)
{
  const RdResult result = rd_game_get_result (game);

  return g_strdup_printf ("%s clicks=%d tiles=%d",
                          result.outcome == RD_OUTCOME_WON ? "solved" : "playing", result.moves,
                          rd_puzzle_game_count_tiles_moved (RD_PUZZLE_GAME (game)));
}

static RdFigures
measure (RdGame *game)
{
  RdPuzzleGame *self = RD_PUZZLE_GAME (game);

  return (RdFigures){ rd_puzzle_game_get_size (self), rd_puzzle_game_get_milliseconds (self),
                      rd_puzzle_game_count_tiles_moved (self) };
}

const RdGameKind rd_puzzle_kind = {
  .name = "puzzle",
  .title = N_ ("Puzzle"),
  .create = create,
  .get_daily_start = get_daily_start,
  .separator = "",
  .measure_move = measure_move,
  .find_start = rd_puzzle_find_position,
  .presenter = &rd_puzzle_presenter,
  .reviewer = &rd_puzzle_reviewer,
  .describe = describe,
  .measure = measure,
  .can_be_won = TRUE,
  .scores = { rd_puzzle_records_new, rd_puzzle_records_enter, rd_puzzle_records_link },
  .window = { "puzzle", "_Puzzle", N_ ("Open Puzzle") },
};
