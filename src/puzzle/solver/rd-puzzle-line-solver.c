#include "rd-puzzle-line-solver.h"

enum
{
  /* Two rows and two columns are the least in which tiles can move round at all. */
  LAST_SIDE = 2,
  /* The last two tiles of a line can be put in any order within 3×2 cells. */
  POCKET_DEPTH = 3,
  MAX_CARRIED = 2,
};

/* Tiles to bring to cells, with the hole kept to the open cells and all other tiles ignored. */
typedef struct
{
  gboolean open[RD_PUZZLE_MAX_CELLS];
  int n_tiles;
  int tiles[MAX_CARRIED];
  int targets[MAX_CARRIED];
} Subgoal;

typedef struct
{
  guint8 hole;
  guint8 places[MAX_CARRIED];
  guint parent;
} Step;

static gboolean
line_is_finished (const RdPuzzleBoard *board, int first, int stride, int length)
{
  for (int cell = first; length > 0; length--, cell += stride)
    if (board->cells[cell] != cell + 1)
      return FALSE;
  return TRUE;
}

void
rd_puzzle_region_shrink (RdPuzzleRegion *self, const RdPuzzleBoard *board, int keep)
{
  for (;;)
    {
      int corner = self->top * board->size + self->left;
      int height = board->size - self->top;
      int width = board->size - self->left;

      if (height > keep && line_is_finished (board, corner, 1, width))
        self->top++;
      else if (width > keep && line_is_finished (board, corner, board->size, height))
        self->left++;
      else
        return;
    }
}

static gboolean
subgoal_is_done (const Subgoal *subgoal, const Step *step)
{
  for (int i = 0; i < subgoal->n_tiles; i++)
    if ((subgoal->tiles[i] == RD_PUZZLE_HOLE ? step->hole : step->places[i]) != subgoal->targets[i])
      return FALSE;
  return TRUE;
}

/* Queues each unseen result of a click on one side of the hole. */
static void
queue_clicks (const Subgoal *subgoal, GArray *queue, guint8 *seen, guint from, int stride, int room)
{
  Step step = g_array_index (queue, Step, from);

  step.parent = from;
  for (; room > 0 && subgoal->open[step.hole + stride]; room--)
    {
      int key = step.hole + stride;

      for (int i = 0; i < subgoal->n_tiles; i++)
        {
          if (step.places[i] == step.hole + stride)
            step.places[i] = step.hole;
          key = key * RD_PUZZLE_MAX_CELLS + step.places[i];
        }
      step.hole += stride;

      if (!seen[key])
        g_array_append_val (queue, step);
      seen[key] = TRUE;
    }
}

/* A breadth-first search over the places of the hole and the subgoal's tiles. */
static void
run_subgoal (const Subgoal *subgoal, RdPuzzleRoute *route)
{
  const gsize cells = RD_PUZZLE_MAX_CELLS;
  g_autofree guint8 *seen = g_malloc0 (cells * cells * (subgoal->n_tiles == 1 ? 1 : cells));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Step));
  g_autoptr (GByteArray) backwards = g_byte_array_new ();
  Step first = { .hole = route->board.hole };
  int size = route->board.size;
  guint at = 0;

  for (int i = 0; i < subgoal->n_tiles; i++)
    first.places[i] = rd_puzzle_board_find (&route->board, subgoal->tiles[i]);
  g_array_append_val (queue, first);

  for (; !subgoal_is_done (subgoal, &g_array_index (queue, Step, at)); at++)
    {
      int hole = g_array_index (queue, Step, at).hole;

      queue_clicks (subgoal, queue, seen, at, -1, hole % size);
      queue_clicks (subgoal, queue, seen, at, 1, size - 1 - hole % size);
      queue_clicks (subgoal, queue, seen, at, -size, hole / size);
      queue_clicks (subgoal, queue, seen, at, size, size - 1 - hole / size);
      g_assert (at + 1 < queue->len);
    }

  for (; at > 0; at = g_array_index (queue, Step, at).parent)
    g_byte_array_append (backwards, &g_array_index (queue, Step, at).hole, 1);
  for (guint i = backwards->len; i > 0; i--)
    rd_puzzle_route_add (route, backwards->data[i - 1]);
}

/* Brings a tile, or the hole, to a cell. */
static void
bring (Subgoal *subgoal, RdPuzzleRoute *route, int tile, int cell)
{
  subgoal->n_tiles = 1;
  subgoal->tiles[0] = tile;
  subgoal->targets[0] = cell;
  run_subgoal (subgoal, route);
}

/* The last two tiles of a line can only go in together. Both are fetched into the pocket of
 * cells that begins with their homes, and the search for the pair stays inside it. */
static void
finish_line (Subgoal *subgoal, RdPuzzleRoute *route, int home, int along, int inwards)
{
  int end = home + along;
  Subgoal pair = { .n_tiles = 2, .tiles = { home + 1, end + 1 }, .targets = { home, end } };

  for (int depth = 0; depth < POCKET_DEPTH; depth++)
    pair.open[home + depth * inwards] = pair.open[end + depth * inwards] = TRUE;

  bring (subgoal, route, home + 1, end);
  subgoal->open[end] = FALSE;
  if (!pair.open[rd_puzzle_board_find (&route->board, end + 1)])
    bring (subgoal, route, end + 1, end + inwards);

  if (!pair.open[route->board.hole])
    {
      int second = rd_puzzle_board_find (&route->board, end + 1);
      int doorway = home + (POCKET_DEPTH - 1) * inwards;

      subgoal->open[second] = FALSE;
      bring (subgoal, route, RD_PUZZLE_HOLE, second == doorway ? doorway - inwards : doorway);
    }
  run_subgoal (&pair, route);
}

void
rd_puzzle_solve_next_line (RdPuzzleRoute *route)
{
  RdPuzzleRegion region = { 0 };
  Subgoal subgoal = { 0 };
  int size = route->board.size;
  gboolean is_row;
  int along, length, cell;

  rd_puzzle_region_shrink (&region, &route->board, LAST_SIDE);
  for (cell = 0; cell < size * size; cell++)
    subgoal.open[cell] = cell / size >= region.top && cell % size >= region.left;

  cell = region.top * size + region.left;
  if (size - MIN (region.top, region.left) == LAST_SIDE)
    {
      subgoal.n_tiles = 2;
      subgoal.tiles[0] = cell + 1;
      subgoal.targets[0] = cell;
      subgoal.tiles[1] = RD_PUZZLE_HOLE;
      subgoal.targets[1] = size * size - 1;
      run_subgoal (&subgoal, route);
      return;
    }

  is_row = region.top <= region.left;
  along = is_row ? 1 : size;
  for (length = size - MAX (region.top, region.left); length > 2; length--, cell += along)
    {
      bring (&subgoal, route, cell + 1, cell);
      subgoal.open[cell] = FALSE;
    }
  finish_line (&subgoal, route, cell, along, is_row ? size : 1);
}
