#include "rd-daleks-state.h"

#define DALEKS_PER_LEVEL 5

static void
start_level (RdDaleksState *self, int level)
{
  RdDaleksBoard *board = &self->board;
  int wanted = MIN (DALEKS_PER_LEVEL * (level + 1), RD_DALEKS_MAX_DALEKS);

  self->level = level;
  self->random = rd_random_seeded ((guint64) level << 32 | self->number);
  *board = (RdDaleksBoard){
    .player = { RD_DALEKS_WIDTH / 2, RD_DALEKS_HEIGHT / 2 },
    .screwdriver = TRUE,
  };

  while (board->n_daleks < wanted)
    {
      const RdDaleksSquare square =
          rd_daleks_square_from_index ((int) rd_random_below (&self->random, RD_DALEKS_N_SQUARES));

      if (rd_daleks_square_distance (square, board->player) > 1 &&
          !rd_daleks_set_has (&board->daleks, square))
        {
          rd_daleks_set_add (&board->daleks, square);
          board->n_daleks++;
        }
    }
}

void
rd_daleks_state_init (RdDaleksState *self, guint32 number, int randomness, int level)
{
  *self = (RdDaleksState){ .number = number, .randomness = randomness };
  start_level (self, level);
}

gboolean
rd_daleks_state_is_legal (const RdDaleksState *self, RdDaleksMove move)
{
  return !self->dead && rd_daleks_board_is_legal (&self->board, move);
}

static void
teleport (RdDaleksState *self)
{
  RdDaleksSet landings = rd_daleks_board_get_landings (&self->board);
  guint32 index = rd_random_below (&self->random, (guint32) rd_daleks_set_count (&landings));

  self->board.player = rd_daleks_set_nth (&landings, (int) index);
  self->dead = !rd_daleks_board_is_safe (&self->board, self->board.player);
}

static void
take_turn (RdDaleksState *self, RdDaleksMove move, RdDaleksTurn *turn)
{
  RdDaleksBoard *board = &self->board;

  *turn = (RdDaleksTurn){ .move = move, .outcome = RD_DALEKS_OUTCOME_DEAD, .before = *self };

  if (move == RD_DALEKS_MOVE_TELEPORT)
    teleport (self);
  else if (move != RD_DALEKS_MOVE_WAIT)
    rd_daleks_board_move_player (board, move);

  if (!self->dead)
    {
      turn->n_zapped = turn->before.board.n_daleks - board->n_daleks;
      turn->n_steps = board->n_daleks;
      rd_daleks_choose_steps (board, self->randomness, &self->random, turn->steps);
      turn->n_crashed = rd_daleks_board_advance_by (board, turn->steps);
      turn->points = RD_DALEKS_POINTS_PER_DALEK * turn->n_crashed;
      turn->outcome = board->n_daleks > 0 ? RD_DALEKS_OUTCOME_PLAYING : RD_DALEKS_OUTCOME_CLEARED;
    }
  turn->after = *board;

  if (turn->outcome == RD_DALEKS_OUTCOME_CLEARED)
    {
      turn->points += RD_DALEKS_POINTS_PER_HEAP * board->n_heaps;
      start_level (self, self->level + 1);
    }
  self->score += turn->points;
}

RdDaleksOutcome
rd_daleks_state_play (RdDaleksState *self,
                      RdDaleksMove move,
                      RdDaleksTurnFunc func,
                      gpointer user_data)
{
  RdDaleksTurn turn;

  if (!rd_daleks_state_is_legal (self, move))
    return RD_DALEKS_OUTCOME_REFUSED;

  do
    {
      take_turn (self, move, &turn);
      if (func != NULL)
        func (&turn, user_data);
    }
  while (move == RD_DALEKS_MOVE_WAIT && turn.outcome == RD_DALEKS_OUTCOME_PLAYING &&
         rd_daleks_state_is_legal (self, move));

  return turn.outcome;
}
