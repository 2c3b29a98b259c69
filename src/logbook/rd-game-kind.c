#include "rd-game-kind.h"

#include "rd-daleks-game.h"
#include "rd-puzzle-game.h"
#include "rd-puzzle-position.h"
#include "rd-zot-game.h"
#include "rd-zot-maze.h"

#include <string.h>

#define DAILY_ZOT_LEVEL 3
#define DAILY_PUZZLE_SIZE 4

static RdGame *
create_zot (void)
{
  return RD_GAME (rd_zot_game_new (0));
}

static RdGame *
create_daleks (void)
{
  return RD_GAME (rd_daleks_game_new (1));
}

static RdGame *
create_puzzle (void)
{
  return RD_GAME (rd_puzzle_game_new (0));
}

static char *
get_daily_zot (int day)
{
  RdRandom random = rd_random_seeded (day);
  g_autofree char *seed = rd_zot_seed_format (rd_zot_seed_pick (&random, DAILY_ZOT_LEVEL));

  return g_strdup_printf ("%s@%d", seed, DAILY_ZOT_LEVEL);
}

static char *
get_daily_daleks (int day)
{
  return g_strdup_printf ("%d", day);
}

static char *
get_daily_puzzle (int day)
{
  RdRandom random = rd_random_seeded (day);
  const RdPuzzleBoard board = rd_puzzle_board_scrambled (DAILY_PUZZLE_SIZE, &random);

  return rd_puzzle_position_format (&board);
}

static gsize
measure_character (const char *moves)
{
  return g_utf8_next_char (moves) - moves;
}

static gsize
measure_letter_and_number (const char *moves)
{
  const gsize letter = measure_character (moves);

  return letter + strspn (moves + letter, "0123456789");
}

static char *
describe_zot (RdGame *game)
{
  const RdResult result = rd_game_get_result (game);

  return g_strdup_printf ("%s score=%d", rd_outcome_get_word (result.outcome), result.score);
}

static char *
describe_daleks (RdGame *game)
{
  const RdResult result = rd_game_get_result (game);

  return g_strdup_printf ("%s level=%d score=%d",
                          result.outcome == RD_OUTCOME_LOST ? "dead" : "playing", result.level,
                          result.score);
}

static char *
describe_puzzle (RdGame *game)
{
  const RdResult result = rd_game_get_result (game);

  return g_strdup_printf ("%s clicks=%d tiles=%d",
                          result.outcome == RD_OUTCOME_WON ? "solved" : "playing", result.moves,
                          rd_puzzle_game_count_tiles_moved (RD_PUZZLE_GAME (game)));
}

const RdGameKind rd_game_kinds[RD_N_KINDS] = {
  [RD_KIND_ZOT] = { "zot", create_zot, get_daily_zot, measure_letter_and_number, " ", describe_zot,
                    .can_be_won = TRUE },
  [RD_KIND_DALEKS] = { "daleks", create_daleks, get_daily_daleks, measure_character, "",
                       describe_daleks },
  [RD_KIND_PUZZLE] = { "puzzle", create_puzzle, get_daily_puzzle, measure_letter_and_number, "",
                       describe_puzzle, .can_be_won = TRUE, .is_race = TRUE },
};

const RdGameKind *
rd_game_kind_find (const char *name)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    if (g_ascii_strcasecmp (name, rd_game_kinds[i].name) == 0)
      return &rd_game_kinds[i];
  return NULL;
}

const RdGameKind *
rd_game_kind_of (RdGame *game)
{
  return rd_game_kind_find (rd_saveable_get_kind (RD_SAVEABLE (game)));
}

int
rd_game_kind_get_index (const RdGameKind *self)
{
  return (int) (self - rd_game_kinds);
}

const char *
rd_outcome_get_word (RdOutcome outcome)
{
  static const char *const words[] = {
    [RD_OUTCOME_PLAYING] = "playing",
    [RD_OUTCOME_WON] = "won",
    [RD_OUTCOME_LOST] = "lost",
    [RD_OUTCOME_GIVEN_UP] = "unfinished",
  };

  return words[outcome];
}
