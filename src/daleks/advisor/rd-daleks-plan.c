#include "rd-daleks-plan.h"

#define BUDGET 150000

#define N_EXITS 8
#define N_SAMPLES 32
/* The multiples of 2^32 over the golden ratio are spread evenly, however few are taken. */
#define SAMPLE_STRIDE 0x9e3779b9U

/* Returns the chance of finishing the level by a teleport from @board, if the safe square that it
 * lands on is the one picked by @draw. */
static double
try_teleport (RdDaleksBeam *beam, const RdDaleksBoard *board, guint32 draw)
{
  RdDaleksSet safe = rd_daleks_board_get_safe_landings (board);
  RdDaleksOdds odds = rd_daleks_board_get_odds (board);
  double survival = (double) odds.safe / odds.total;
  RdDaleksBoard landed = *board;
  RdDaleksLine line;

  if (odds.safe == 0)
    return 0;

  landed.player = rd_daleks_set_nth (&safe, (int) ((guint64) draw * odds.safe >> 32));
  rd_daleks_board_advance (&landed);
  if (landed.n_daleks == 0 ||
      rd_daleks_beam_search (beam, &landed, RD_DALEKS_AIM_ESCAPE, RD_DALEKS_NARROW))
    return survival;

  rd_daleks_beam_get_exits (beam, &line, 1);
  return survival * rd_daleks_guess_teleport (&line.end, RD_DALEKS_DIRECT_RISK);
}

/* Picks, of the places to teleport from that a failed search found, the one that samples best. */
static void
choose_exit (RdDaleksBeam *beam, RdDaleksLine *line)
{
  RdDaleksLine exits[N_EXITS];
  double totals[N_EXITS] = { 0 };
  int count = rd_daleks_beam_get_exits (beam, exits, N_EXITS);
  int best = 0;

  for (guint32 round = 1; count > 1 && round <= N_SAMPLES && !rd_daleks_beam_is_spent (beam);
       round++)
    for (int i = 0; i < count; i++)
      totals[i] += try_teleport (beam, &exits[i].end, round * SAMPLE_STRIDE) *
                   rd_daleks_guess_stake (&exits[i]);

  for (int i = 1; i < count; i++)
    if (totals[i] > totals[best])
      best = i;
  *line = exits[best];
}

void
rd_daleks_plan_make (RdDaleksPlan *self, const RdDaleksBoard *board)
{
  g_autoptr (RdDaleksBeam) beam = rd_daleks_beam_new (BUDGET);

  self->start = *board;
  if (!rd_daleks_beam_escape (beam, board))
    {
      choose_exit (beam, &self->line);
      return;
    }

  self->line = *rd_daleks_beam_get_win (beam);
  if (rd_daleks_beam_search (beam, board, RD_DALEKS_AIM_POINTS, RD_DALEKS_WIDE) &&
      rd_daleks_beam_get_win (beam)->points > self->line.points)
    self->line = *rd_daleks_beam_get_win (beam);
}

int
rd_daleks_plan_find (const RdDaleksPlan *self, const RdDaleksBoard *board)
{
  RdDaleksBoard expected = self->start;
  int n_made = 0;

  for (; !rd_daleks_board_equal (&expected, board); n_made++)
    {
      if (n_made == self->line.length)
        return -1;
      rd_daleks_board_move_player (&expected, self->line.moves[n_made]);
      rd_daleks_board_advance (&expected);
    }
  return n_made;
}

RdDaleksMove
rd_daleks_plan_look_up (const RdDaleksPlan *self, const RdDaleksBoard *board)
{
  const int n_made = rd_daleks_plan_find (self, board);

  if (n_made < 0)
    return RD_DALEKS_MOVE_NONE;
  return n_made < self->line.length ? self->line.moves[n_made] : RD_DALEKS_MOVE_TELEPORT;
}
