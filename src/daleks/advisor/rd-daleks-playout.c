#include "rd-daleks-playout.h"

#include "rd-daleks-beam.h"
#include "rd-daleks-swerve.h"

#define MAX_TURNS 60

/* A unit of work is one Dalek's swerve. The pars that players have seen depend on these. */
#define BUDGET 1500000
#define WORK_PER_BOARD 10

/* Each turn costs a little, or the advisor would dawdle once it was safe. */
#define DISCOUNT_PER_TURN 0.9999

typedef struct
{
  RdDaleksMove move;
  double total;
} Option;

/* The step that would wreck the most Daleks if none swerved, with ties settled by chance. */
static RdDaleksMove
choose_quickly (const RdDaleksBoard *board, RdRandom *random, int *work)
{
  RdDaleksMove best = board->screwdriver ? RD_DALEKS_MOVE_SCREWDRIVER : RD_DALEKS_MOVE_TELEPORT;
  int best_worth = -1;
  int wrecks[RD_DALEKS_LAST_STEP + 1];

  rd_daleks_board_count_wrecks (board, wrecks);
  for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= RD_DALEKS_LAST_STEP; move++)
    if (wrecks[move] >= 0)
      {
        const int worth = wrecks[move] << 8 | (int) (rd_random_next (random) >> 24);

        *work += WORK_PER_BOARD;
        if (worth > best_worth)
          {
            best = move;
            best_worth = worth;
          }
      }
  return best;
}

/* Returns the chance of finishing the level, as one playout that begins with @move sees it. */
static double
play_out (RdDaleksBoard board, RdDaleksMove move, int randomness, guint seed, int *work)
{
  RdDaleksStep steps[RD_DALEKS_MAX_DALEKS];
  RdRandom random = rd_random_seeded (seed);
  double worth = 1;

  for (int turn = 0; turn < MAX_TURNS && move != RD_DALEKS_MOVE_TELEPORT; turn++)
    {
      rd_daleks_board_move_player (&board, move);
      rd_daleks_choose_steps (&board, randomness, &random, steps);
      *work += WORK_PER_BOARD + board.n_daleks;
      rd_daleks_board_advance_by (&board, steps);
      worth *= DISCOUNT_PER_TURN;
      if (board.n_daleks == 0)
        return worth;
      move = choose_quickly (&board, &random, work);
    }
  return worth * rd_daleks_guess_teleport (&board, RD_DALEKS_SWERVING_RISK);
}

RdDaleksMove
rd_daleks_playout_choose (const RdDaleksBoard *board, int randomness)
{
  Option options[RD_DALEKS_MOVE_TELEPORT];
  int count = 0;
  int best = 0;
  int work = 0;

  for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= RD_DALEKS_MOVE_TELEPORT; move++)
    if (rd_daleks_board_is_legal (board, move))
      options[count++] = (Option){ move, 0 };

  /* The options of a round share a seed, so that luck does less to tell them apart. */
  for (guint round = 0; count > 1 && work < BUDGET; round++)
    for (int i = 0; i < count; i++)
      options[i].total += play_out (*board, options[i].move, randomness, round, &work);

  for (int i = 1; i < count; i++)
    if (options[i].total > options[best].total)
      best = i;
  return options[best].move;
}
