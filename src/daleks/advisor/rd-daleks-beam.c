#include "rd-daleks-beam.h"

#include <stdlib.h>

/* The nine steps, and then the screwdriver. */
#define N_CHOICES RD_DALEKS_MOVE_SCREWDRIVER

#define COST_OF_BEING_STUCK 100000
#define WIDTH_WHEN_SPENT 4
#define MAX_EXITS (2 * RD_DALEKS_MAX_PLAN)

/* These set how many points are worth how much risk. */
#define POINTS_OF_LATER_LEVELS 390
#define POINTS_PER_LIVE_DALEK 1.8
#define POINTS_OF_SCREWDRIVER 2
#define POINTS_LOST_PER_MOVE 0.03

/* A line of the next layer, before it is known to be worth building. */
typedef struct
{
  guint64 rank; /* the cost, then a hash: sorting brings twins together and shuffles ties */
  int parent;
  RdDaleksMove move;
} Candidate;

/* A line that ends in a teleport, and the points that it is expected to lead to. */
typedef struct
{
  RdDaleksLine line;
  double worth;
} Exit;

struct _RdDaleksBeam
{
  RdDaleksLine *layer;
  RdDaleksLine *next;
  Candidate *candidates;
  int budget;

  RdDaleksAim aim;
  RdDaleksLine win; /* its points are negative until there is one */

  /* The best for each length, with and without the screwdriver, so that they differ in kind. */
  Exit exits[MAX_EXITS];
};

RdDaleksBeam *
rd_daleks_beam_new (int budget)
{
  RdDaleksBeam *self = g_new0 (RdDaleksBeam, 1);

  self->layer = g_new (RdDaleksLine, RD_DALEKS_WIDE);
  self->next = g_new (RdDaleksLine, RD_DALEKS_WIDE);
  self->candidates = g_new (Candidate, (gsize) RD_DALEKS_WIDE * N_CHOICES);
  self->budget = budget;
  return self;
}

void
rd_daleks_beam_free (RdDaleksBeam *self)
{
  g_free (self->layer);
  g_free (self->next);
  g_free (self->candidates);
  g_free (self);
}

double
rd_daleks_guess_teleport (const RdDaleksBoard *board, double risk)
{
  RdDaleksOdds odds = rd_daleks_board_get_odds (board);
  double risk_per_dalek = board->screwdriver ? risk / 2 : risk;

  /* A last Dalek with nothing to run into can be fled from, but never beaten. */
  if (board->n_daleks == 1 && board->n_heaps == 0 && !board->screwdriver)
    return 0;
  return (double) odds.safe / odds.total / (1 + risk_per_dalek * board->n_daleks);
}

double
rd_daleks_guess_stake (const RdDaleksLine *line)
{
  return POINTS_OF_LATER_LEVELS + line->points + POINTS_PER_LIVE_DALEK * line->end.n_daleks +
         POINTS_OF_SCREWDRIVER * line->end.screwdriver - POINTS_LOST_PER_MOVE * line->length;
}

static guint32
hash_board (const RdDaleksBoard *board)
{
  guint64 hash = rd_daleks_square_to_index (board->player) * 2 + board->screwdriver;

  for (int y = 0; y < RD_DALEKS_HEIGHT; y++)
    hash = (hash ^ hash >> 32 ^ board->daleks.rows[y] ^ board->heaps.rows[y] << 29) *
           G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return (guint32) (hash >> 32);
}

/* The weights were found by trial.  A Dalek that is still alive counts for more than its one point,
 * as it may yet make half a heap. */
static int
get_cost (const RdDaleksLine *line, RdDaleksAim aim)
{
  const RdDaleksBoard *board = &line->end;
  int steps = rd_daleks_board_count_steps (board);
  int cost = steps == 0 && !board->screwdriver ? COST_OF_BEING_STUCK : 0;

  if (aim == RD_DALEKS_AIM_ESCAPE)
    return cost + 10 * board->n_daleks - 30 * board->screwdriver - 2 * steps;
  return cost - 10 * line->points - 11 * board->n_daleks - 10 * board->screwdriver - 2 * steps;
}

static void
make_child (const RdDaleksLine *parent, RdDaleksMove move, RdDaleksLine *child)
{
  RdDaleksBoard *board = &child->end;

  *child = *parent;
  child->moves[child->length++] = move;
  rd_daleks_board_move_player (board, move);
  child->points += RD_DALEKS_POINTS_PER_DALEK * rd_daleks_board_advance (board);
  child->points += RD_DALEKS_POINTS_PER_HEAP * (board->n_heaps - parent->end.n_heaps);
}

static void
note_exit (RdDaleksBeam *self, const RdDaleksLine *line)
{
  Exit *best = &self->exits[2 * line->length + line->end.screwdriver];
  double worth =
      rd_daleks_guess_teleport (&line->end, RD_DALEKS_DIRECT_RISK) * rd_daleks_guess_stake (line);

  if (worth > best->worth)
    *best = (Exit){ *line, worth };
}

/* Tries every move from the layer, and returns how many candidates that gave. */
static int
expand (RdDaleksBeam *self, int layer_size)
{
  int count = 0;

  for (int parent = 0; parent < layer_size; parent++)
    for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= N_CHOICES; move++)
      {
        RdDaleksLine child;
        guint64 cost;

        if (!rd_daleks_board_is_legal (&self->layer[parent].end, move))
          continue;

        self->budget--;
        make_child (&self->layer[parent], move, &child);
        if (child.end.n_daleks == 0)
          {
            if (child.points > self->win.points)
              self->win = child;
            continue;
          }

        cost = (guint64) (G_MAXINT16 + get_cost (&child, self->aim));
        self->candidates[count++] =
            (Candidate){ cost << 32 | hash_board (&child.end), parent, move };
      }
  return count;
}

static int
compare_candidates (const void *a, const void *b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->rank != second->rank)
    return first->rank < second->rank ? -1 : 1;
  /* qsort() may put equals in any order, and advice should be the same everywhere. */
  return (first->parent - second->parent) * N_CHOICES + (int) first->move - (int) second->move;
}

/* Makes the best candidates the new layer, and returns its size. */
static int
select_layer (RdDaleksBeam *self, int n_candidates, int width)
{
  RdDaleksLine *parents = self->layer;
  int size = 0;

  qsort (self->candidates, n_candidates, sizeof (Candidate), compare_candidates);
  for (int i = 0; i < n_candidates && size < width; i++)
    {
      const Candidate *candidate = &self->candidates[i];

      if (i == 0 || candidate->rank != candidate[-1].rank)
        make_child (&parents[candidate->parent], candidate->move, &self->next[size++]);
    }

  self->layer = self->next;
  self->next = parents;
  return size;
}

gboolean
rd_daleks_beam_search (RdDaleksBeam *self, const RdDaleksBoard *start, RdDaleksAim aim, int width)
{
  int size = 1;

  self->aim = aim;
  self->win.points = -1;
  for (int i = 0; i < MAX_EXITS; i++)
    self->exits[i].worth = -1;
  self->layer[0] = (RdDaleksLine){ .end = *start };

  for (int depth = 0; depth < RD_DALEKS_MAX_PLAN && size > 0; depth++)
    {
      if (aim == RD_DALEKS_AIM_ESCAPE)
        {
          if (self->win.points >= 0)
            break;
          for (int i = 0; i < size; i++)
            note_exit (self, &self->layer[i]);
        }
      if (rd_daleks_beam_is_spent (self))
        width = MIN (width, WIDTH_WHEN_SPENT);
      size = select_layer (self, expand (self, size), width);
    }
  return self->win.points >= 0;
}

gboolean
rd_daleks_beam_escape (RdDaleksBeam *self, const RdDaleksBoard *start)
{
  return rd_daleks_beam_search (self, start, RD_DALEKS_AIM_ESCAPE, RD_DALEKS_NARROW) ||
         rd_daleks_beam_search (self, start, RD_DALEKS_AIM_ESCAPE, RD_DALEKS_WIDE);
}

const RdDaleksLine *
rd_daleks_beam_get_win (const RdDaleksBeam *self)
{
  return &self->win;
}

int
rd_daleks_beam_get_exits (const RdDaleksBeam *self, RdDaleksLine *lines, int max)
{
  gboolean taken[MAX_EXITS] = { FALSE };
  int count;

  for (count = 0; count < max; count++)
    {
      int best = -1;

      for (int i = 0; i < MAX_EXITS; i++)
        if (!taken[i] && self->exits[i].worth > (best < 0 ? -1 : self->exits[best].worth))
          best = i;
      if (best < 0)
        break;
      taken[best] = TRUE;
      lines[count] = self->exits[best].line;
    }
  return count;
}

gboolean
rd_daleks_beam_is_spent (const RdDaleksBeam *self)
{
  return self->budget <= 0;
}
