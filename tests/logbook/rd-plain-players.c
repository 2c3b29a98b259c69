#include "rd-plain-players.h"

#include "rd-daleks-test.h"
#include "rd-puzzle-aim.h"
#include "rd-puzzle-game.h"
#include "rd-zot-advisor.h"
#include "rd-zot-game.h"

static void
move_in_daleks (RdDaleksGame *game)
{
  rd_daleks_game_play (game,
                       rd_daleks_test_choose_greedily (&rd_daleks_game_get_state (game)->board));
}

/* One deed in three is a whim. */
static void
move_in_zot (RdZotGame *game, RdRandom *random)
{
  const gboolean haggling = rd_zot_game_get_prompt (game) == RD_ZOT_PROMPT_BRIBE;
  const RdZotSuggestion advice =
      rd_zot_advise (rd_zot_game_get_map (game), rd_zot_game_get_inventory (game),
                     rd_zot_game_get_setup (game)->level, haggling);
  const RdZotEvent whim = { haggling ? RD_ZOT_DID_BRIBE : RD_ZOT_DID_MOVE,
                            2 + 2 * (int) rd_random_below (random, 4) };
  g_autofree char *deed = rd_zot_event_format_deed (
      rd_random_below (random, 3) == 0 ? &whim : &(RdZotEvent){ advice.deed, advice.value });

  rd_game_play (RD_GAME (game), deed);
}

/* Row by row, with a stray click now and then. */
static void
move_in_puzzle (RdPuzzleGame *game, RdPuzzleAim *aim, RdRandom *random)
{
  const RdPuzzleBoard *board = rd_puzzle_game_get_board (game);

  rd_puzzle_aim_update (aim, board);
  rd_puzzle_game_click (game, rd_random_below (random, 10) == 0
                                  ? rd_puzzle_board_reach (board, rd_random_below (random, 4), 1)
                                  : rd_puzzle_aim_get_click (aim, board));
}

RdCode *
rd_test_play_plainly (const RdGameKind *kind, guint32 seed)
{
  g_autoptr (RdGame) game = kind->create (0);
  g_autofree char *start = kind->get_daily_start ((int) seed);
  RdRandom random = rd_random_seeded (seed);
  RdPuzzleAim aim = { 0 };

  rd_game_start (game, start, NULL);
  while (rd_game_get_result (game).outcome == RD_OUTCOME_PLAYING)
    if (RD_IS_DALEKS_GAME (game))
      move_in_daleks (RD_DALEKS_GAME (game));
    else if (RD_IS_ZOT_GAME (game))
      move_in_zot (RD_ZOT_GAME (game), &random);
    else
      move_in_puzzle (RD_PUZZLE_GAME (game), &aim, &random);
  return rd_code_from_game (game);
}
