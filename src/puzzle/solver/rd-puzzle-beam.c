/* After each click the search keeps only the boards of the lowest cost. Clicks alternate between
 * rows and columns, since two along one line are never better than one. If the cost stops
 * falling, one line is finished as the tutor would, and the search goes on in the smaller region.
 */

#include "rd-puzzle-beam.h"

#include "rd-puzzle-aim.h"
#include "rd-puzzle-heuristic.h"

#include <string.h>

enum
{
  MIN_WIDTH = 48,
  MAX_WIDTH = 16384,
  /* A region is never narrowed below this: two rows leave too little room to be efficient. */
  MIN_SIDE = 3,
  /* Clicks without progress, for each row of the board, after which the search has stalled. */
  PATIENCE = 10,
  SEEN_SLOTS = 1 << 19,
  N_BUCKETS = 1024,
  /* The handicap's weights, in units of cost. */
  PER_OPEN_LINE = 500,
  PER_STEP_FROM_CORNER = 50,
};

/* The search plans to leave this share of the budget, for a finish that comes late. */
#define RESERVE 0.08

typedef struct
{
  guint64 hash;
  int cost;
  RdPuzzleRegion region;
  guint8 goes_by_column;
  RdPuzzleBoard board;
  guint8 tile_spots[RD_PUZZLE_MAX_CELLS];
} State;

/* A click, and the index in the previous level of the state that it was made in. */
typedef struct
{
  guint16 parent;
  guint8 cell;
} Link;

typedef struct
{
  int cost;
  /* The cost plus the handicap of the state that the click was made in. */
  int rank;
  Link link;
} Candidate;

typedef struct
{
  RdPuzzleHeuristic *heuristic;
  State *states;
  State *next_states;
  int n_states;
  Candidate *candidates;
  int n_candidates;
  /* Of the candidates. */
  int lowest_rank, highest_rank, least_cost;
  /* For each level, the Link of each state. */
  GPtrArray *levels;
  /* Part of the hash of recent states. Forgetting or mistaking one costs only a few clicks. */
  guint32 *seen;
  /* Zobrist keys, by tile and cell. The hole's first stands for going by column. */
  guint64 keys[RD_PUZZLE_MAX_CELLS][RD_PUZZLE_MAX_CELLS];

  RdPuzzleBudget *budget;
  double spent_at_start;
  gint64 work_at_start;
} Beam;

static Beam *
beam_new (int size, RdPuzzleBudget *budget)
{
  Beam *beam = g_new0 (Beam, 1);
  RdRandom random = rd_random_seeded (0);

  beam->heuristic = rd_puzzle_heuristic_new (size);
  beam->states = g_new (State, MAX_WIDTH);
  beam->next_states = g_new (State, MAX_WIDTH);
  beam->candidates = g_new0 (Candidate, (gsize) MAX_WIDTH * size);
  beam->levels = g_ptr_array_new_with_free_func (g_free);
  beam->seen = g_new (guint32, SEEN_SLOTS);
  for (int tile = 0; tile < size * size; tile++)
    for (int cell = 0; cell < size * size; cell++)
      {
        guint64 high = rd_random_next (&random);

        beam->keys[tile][cell] = high << 32 | rd_random_next (&random);
      }

  beam->budget = budget;
  beam->spent_at_start = rd_puzzle_budget_get_spent (budget);
  beam->work_at_start = budget->work_done;
  return beam;
}

static void
beam_free (Beam *beam)
{
  g_free (beam->heuristic);
  g_free (beam->states);
  g_free (beam->next_states);
  g_free (beam->candidates);
  g_ptr_array_unref (beam->levels);
  g_free (beam->seen);
  g_free (beam);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Beam, beam_free)

/* The first level is the board twice, to be left along its row and along its column. */
static void
start_from (Beam *beam, const RdPuzzleBoard *board)
{
  State *first = &beam->states[0];

  *first = (State){ .board = *board };
  first->cost = rd_puzzle_heuristic_measure (beam->heuristic, board, first->tile_spots);
  rd_puzzle_region_shrink (&first->region, board, MIN_SIDE);

  beam->states[1] = *first;
  beam->states[1].goes_by_column = TRUE;
  beam->states[1].hash = beam->keys[RD_PUZZLE_HOLE][0];
  beam->n_states = 2;
  g_ptr_array_set_size (beam->levels, 0);
  memset (beam->seen, 0, SEEN_SLOTS * sizeof *beam->seen);
}

/* Shares what is left of the budget, at the pace so far, among the clicks expected to remain. */
static int
choose_width (const Beam *beam, int size, guint clicks_made)
{
  double spent = rd_puzzle_budget_get_spent (beam->budget);
  double work = (double) (beam->budget->work_done - beam->work_at_start);
  double work_left = work * (1 - RESERVE - spent) / MAX (spent - beam->spent_at_start, 1e-9);
  /* A fit to the solutions of random boards: about 60 clicks at 5×5, and 430 at 10×10. */
  double usual_length = 0.42 * size * size * size + 10;
  double width = work_left / MAX (usual_length - clicks_made, usual_length / 5);

  return (int) CLAMP (width, MIN_WIDTH, MAX_WIDTH);
}

/* The cost alone lets the hole go home while a few tiles in the far corner are still wrong, and
 * then every way back to them looks worse than staying. The handicap favours the boards that have
 * finished their first lines, and those whose hole is still near the corner that is next. */
static int
get_handicap (const State *state)
{
  int size = state->board.size;
  int finished = state->region.top + state->region.left;
  int steps = state->board.hole / size + state->board.hole % size - finished;

  return PER_OPEN_LINE * (2 * size - finished) + PER_STEP_FROM_CORNER * steps;
}

/* Scores the clicks on one side of the hole. Each slides one tile more than the last. */
static void
add_candidates (Beam *beam, int index, int stride, int room)
{
  State *state = &beam->states[index];
  const RdPuzzleHeuristic *heuristic = beam->heuristic;
  Candidate *candidate = &beam->candidates[beam->n_candidates];
  int cost = state->cost;
  int handicap = get_handicap (state);
  int least = G_MAXINT, most = 0;
  int hole = state->board.hole;

  if (room == 0)
    return;

  for (int i = 0; i < room; i++, hole += stride)
    {
      int tile = state->board.cells[hole + stride];

      cost += rd_puzzle_heuristic_change (heuristic, state->tile_spots, tile, hole + stride, hole);
      state->tile_spots[tile] = heuristic->spots[hole];
      candidate[i] = (Candidate){ cost, cost + handicap, { index, hole + stride } };
      least = MIN (least, cost);
      most = MAX (most, cost);
    }
  for (int i = 0; i < room; i++, hole -= stride)
    state->tile_spots[state->board.cells[hole]] = heuristic->spots[hole];

  beam->n_candidates += room;
  beam->least_cost = MIN (beam->least_cost, least);
  beam->lowest_rank = MIN (beam->lowest_rank, least + handicap);
  beam->highest_rank = MAX (beam->highest_rank, most + handicap);
}

static void
expand (Beam *beam)
{
  beam->n_candidates = 0;
  beam->least_cost = beam->lowest_rank = G_MAXINT;
  beam->highest_rank = 0;

  for (int i = 0; i < beam->n_states; i++)
    {
      const State *state = &beam->states[i];
      int size = state->board.size;
      int stride = state->goes_by_column ? size : 1;
      int place = state->goes_by_column ? state->board.hole / size : state->board.hole % size;
      int edge = state->goes_by_column ? state->region.top : state->region.left;

      add_candidates (beam, i, -stride, place - edge);
      add_candidates (beam, i, stride, size - 1 - place);
    }
  beam->budget->work_done += beam->n_states;
}

/* Makes a candidate into a state, and says whether it is a new one. */
static gboolean
make_state (Beam *beam, const Candidate *candidate, State *state)
{
  RdPuzzleBoard *board = &state->board;
  int cell = candidate->link.cell;
  guint32 *slot;
  int stride;

  *state = beam->states[candidate->link.parent];
  stride = (state->goes_by_column ? board->size : 1) * (cell > board->hole ? 1 : -1);
  for (int to = board->hole; to != cell; to += stride)
    {
      int tile = board->cells[to + stride];

      board->cells[to] = tile;
      state->tile_spots[tile] = beam->heuristic->spots[to];
      state->hash ^= beam->keys[tile][to] ^ beam->keys[tile][to + stride];
    }
  board->cells[cell] = RD_PUZZLE_HOLE;
  board->hole = cell;
  state->goes_by_column = !state->goes_by_column;
  state->hash ^= beam->keys[RD_PUZZLE_HOLE][0];
  state->cost = candidate->cost;
  rd_puzzle_region_shrink (&state->region, board, MIN_SIDE);

  slot = &beam->seen[state->hash % SEEN_SLOTS];
  if (*slot == state->hash >> 32)
    return FALSE;
  *slot = state->hash >> 32;
  return TRUE;
}

/* Keeps about the @width best candidates as the next level. A histogram finds them unsorted. */
static void
select_best (Beam *beam, int width)
{
  State *next = beam->next_states;
  Link *links = g_new (Link, width);
  int counts[N_BUCKETS] = { 0 };
  int shift = 0, last_bucket = 0, n_kept = 0;

  while ((beam->highest_rank - beam->lowest_rank) >> shift >= N_BUCKETS)
    shift++;
  for (int i = 0; i < beam->n_candidates; i++)
    counts[(beam->candidates[i].rank - beam->lowest_rank) >> shift]++;
  while (last_bucket < N_BUCKETS && counts[last_bucket] <= width)
    width -= counts[last_bucket++];

  for (int i = 0; i < beam->n_candidates; i++)
    {
      const Candidate *candidate = &beam->candidates[i];
      int bucket = (candidate->rank - beam->lowest_rank) >> shift;

      if (bucket > last_bucket || (bucket == last_bucket && width-- <= 0))
        continue;
      if (make_state (beam, candidate, &next[n_kept]))
        links[n_kept++] = candidate->link;
    }

  g_ptr_array_add (beam->levels, links);
  beam->next_states = beam->states;
  beam->states = next;
  beam->n_states = n_kept;
}

static Link
find_cheapest (const Beam *beam)
{
  const Candidate *candidate = beam->candidates;

  while (candidate->cost != beam->least_cost)
    candidate++;
  return candidate->link;
}

/* Adds to the route the @length clicks that end with @link. */
static void
retrace (const Beam *beam, Link link, guint length, RdPuzzleRoute *route)
{
  g_autofree guint8 *cells = g_new (guint8, length);

  for (guint i = length; i > 0; i--)
    {
      cells[i - 1] = link.cell;
      if (i > 1)
        link = ((const Link *) g_ptr_array_index (beam->levels, i - 2))[link.parent];
    }
  for (guint i = 0; i < length; i++)
    rd_puzzle_route_add (route, cells[i]);
}

/* Extends the route to the cheapest board that is found before the goal or a stall. */
static void
descend (Beam *beam, RdPuzzleRoute *route)
{
  int size = route->board.size;
  guint clicks_made = rd_puzzle_route_get_length (route);
  guint best_length = 0;
  Link best_link = { 0 };
  int best;

  start_from (beam, &route->board);
  best = beam->states[0].cost;

  while (beam->n_states > 0 && beam->levels->len < best_length + PATIENCE * size)
    {
      expand (beam);
      if (beam->least_cost < best)
        {
          best = beam->least_cost;
          best_link = find_cheapest (beam);
          best_length = beam->levels->len + 1;
        }
      if (best == 0)
        break;
      select_best (beam, choose_width (beam, size, clicks_made + beam->levels->len));
    }
  retrace (beam, best_link, best_length, route);
}

/* Extends the route by the tutor's clicks until the region is smaller, or the board solved. */
static void
finish_line (RdPuzzleRoute *route)
{
  RdPuzzleAim aim = { RD_PUZZLE_AIM_NONE };
  RdPuzzleRegion region = { 0 };

  rd_puzzle_region_shrink (&region, &route->board, MIN_SIDE);
  for (const int finished = region.top + region.left;
       region.top + region.left == finished && !rd_puzzle_board_is_solved (&route->board);
       rd_puzzle_region_shrink (&region, &route->board, MIN_SIDE))
    {
      rd_puzzle_aim_update (&aim, &route->board);
      const int tile = rd_puzzle_aim_get_click (&aim, &route->board);

      rd_puzzle_route_add (route, rd_puzzle_board_find (&route->board, tile));
    }
}

void
rd_puzzle_beam_search (RdPuzzleRoute *route, RdPuzzleBudget *budget)
{
  g_autoptr (Beam) beam = beam_new (route->board.size, budget);

  while (!rd_puzzle_board_is_solved (&route->board))
    {
      descend (beam, route);
      finish_line (route);
    }
}
