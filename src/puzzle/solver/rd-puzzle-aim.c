#include "rd-puzzle-aim.h"

enum
{
  /* Two rows and two columns are the least in which tiles can move round at all. */
  LAST_SIDE = 2,
  /* The tiles at the end of a row that go in together. */
  PAIR = 2,
  MAX_TRACKED = 2,
  ANYWHERE = -1,
};

/* A tile, or the hole, that a search keeps track of. All other tiles are alike to it. */
typedef struct
{
  int tile;
  int target;
  /* It may neither enter nor leave the block. */
  gboolean confined;
} Tracked;

typedef struct
{
  const RdPuzzleBoard *board;
  gboolean closed[RD_PUZZLE_MAX_CELLS];
  /* The 2×2 cells that begin with the pair's homes. */
  gboolean block[RD_PUZZLE_MAX_CELLS];
  int n_tracked;
  Tracked tracked[MAX_TRACKED];
  /* It is carried towards its home whenever that costs no click. */
  int next_tile;
} Search;

typedef struct
{
  guint8 hole;
  guint8 places[MAX_TRACKED];
  guint8 next_place;
  guint8 clicks;
  /* The tile that was clicked first on the way here. */
  guint8 opening;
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

gboolean
rd_puzzle_aim_is_in_column (const RdPuzzleAim *self)
{
  return self->second - self->first > 1;
}

gboolean
rd_puzzle_aim_has_finished (const RdPuzzleAim *self, const RdPuzzleBoard *board, int cell)
{
  return cell < self->first - 1 || cell % board->size < self->region.left;
}

/* The stride that leads away from the line in hand. */
static int
get_inwards (const RdPuzzleAim *aim, const RdPuzzleBoard *board)
{
  return rd_puzzle_aim_is_in_column (aim) ? 1 : board->size;
}

static Search
begin_search (const RdPuzzleAim *aim, const RdPuzzleBoard *board)
{
  Search search = { board, .next_tile = aim->second };
  const int inwards = get_inwards (aim, board);

  g_assert (board->size >= RD_PUZZLE_MIN_SIZE);
  for (int cell = 0; cell < board->size * board->size; cell++)
    search.closed[cell] = rd_puzzle_aim_has_finished (aim, board, cell);
  search.block[aim->first - 1] = search.block[aim->first - 1 + inwards] = TRUE;
  search.block[aim->second - 1] = search.block[aim->second - 1 + inwards] = TRUE;
  return search;
}

static void
track (Search *search, int tile, int target, gboolean confined)
{
  search->tracked[search->n_tracked++] = (Tracked){ tile, target, confined };
}

static gboolean
is_in_block (const Search *search, int tile)
{
  return search->block[rd_puzzle_board_find (search->board, tile)];
}

static gboolean
has_arrived (const Search *search, const Step *step)
{
  for (int i = 0; i < search->n_tracked; i++)
    if (search->tracked[i].target != ANYWHERE && search->tracked[i].target != step->places[i])
      return FALSE;
  return TRUE;
}

/* How far the next tile is from its home, and then the hole from it. */
static int
measure_next_task (const Search *search, const Step *step)
{
  const int size = search->board->size;

  return size * rd_puzzle_count_steps (size, step->next_place, search->next_tile - 1) +
         rd_puzzle_count_steps (size, step->hole, step->next_place);
}

/* Queues each unseen result of a click on one side of the hole. @seen has their places in the
 * queue. Of two equally short ways to a result, the one that leaves the easier next task is
 * kept. */
static void
queue_clicks (const Search *search, GArray *queue, guint16 *seen, Step step, int stride, int room)
{
  step.clicks++;
  for (; room > 0 && !search->closed[step.hole + stride]; room--)
    {
      const int cell = step.hole + stride;
      int key = cell;

      for (int i = 0; i < search->n_tracked; i++)
        {
          if (step.places[i] == step.hole)
            step.places[i] = cell;
          else if (step.places[i] == cell)
            {
              if (search->tracked[i].confined && search->block[cell] != search->block[step.hole])
                return;
              step.places[i] = step.hole;
            }
          key = key * search->board->size * search->board->size + step.places[i];
        }
      if (step.next_place == cell)
        step.next_place = step.hole;
      step.hole = cell;
      if (step.clicks == 1)
        step.opening = search->board->cells[cell];

      Step *rival = &g_array_index (queue, Step, seen[key]);

      if (seen[key] == 0)
        {
          seen[key] = queue->len;
          g_array_append_val (queue, step);
        }
      else if (rival->clicks == step.clicks &&
               measure_next_task (search, &step) < measure_next_task (search, rival))
        *rival = step;
    }
}

/* Searches breadth first, and returns the tile to click first, or the hole if there is no way. */
static int
run_search (const Search *search)
{
  const RdPuzzleBoard *board = search->board;
  const int size = board->size;
  const gsize cells = (gsize) size * size;
  /* Of two tracked tiles one is confined to the block, so the queue holds at most 40,000. */
  g_autofree guint16 *seen = g_new0 (guint16, cells * cells * (search->n_tracked > 1 ? cells : 1));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Step));
  Step step = { board->hole, .next_place = rd_puzzle_board_find (board, search->next_tile) };
  Step best = { .opening = RD_PUZZLE_HOLE };

  for (int i = 0; i < search->n_tracked; i++)
    step.places[i] = rd_puzzle_board_find (board, search->tracked[i].tile);
  g_array_append_val (queue, step);

  for (guint i = 0; i < queue->len; i++)
    {
      step = g_array_index (queue, Step, i);
      if (best.clicks > 0 && step.clicks > best.clicks)
        break;
      if (has_arrived (search, &step) &&
          (best.clicks == 0 ||
           measure_next_task (search, &step) < measure_next_task (search, &best)))
        best = step;
      queue_clicks (search, queue, seen, step, -1, step.hole % size);
      queue_clicks (search, queue, seen, step, 1, size - 1 - step.hole % size);
      queue_clicks (search, queue, seen, step, -size, step.hole / size);
      queue_clicks (search, queue, seen, step, size, size - 1 - step.hole / size);
    }
  return best.opening;
}

/* Tiles that go round the block keep their order. So in "1 2 4 3" neither tile of the pair can get
 * home unless one of them leaves it first. */
static gboolean
is_wrong_way_round (const RdPuzzleAim *aim, Search search)
{
  track (&search, aim->first, aim->first - 1, TRUE);
  track (&search, aim->second, aim->second - 1, TRUE);
  return run_search (&search) == RD_PUZZLE_HOLE;
}

static void
set_aim (RdPuzzleAim *self, RdPuzzleAimKind kind, int tile, int target)
{
  self->kind = kind;
  self->tile = tile;
  self->target = target;
}

/* Parting goes on though the first tile strays, lest it be fetched straight back into the trap. */
static void
aim_at_pair (RdPuzzleAim *self, const RdPuzzleBoard *board, RdPuzzleAimKind before)
{
  const Search search = begin_search (self, board);
  const int inwards = get_inwards (self, board);
  const int corner = self->second - 1;
  const gboolean parked = board->cells[corner] == self->first;
  const gboolean joined = board->cells[corner + inwards] == self->second;
  const gboolean parted = !is_in_block (&search, self->second);

  if (parked && joined)
    set_aim (self, RD_PUZZLE_AIM_FIRST_IN, self->first, self->first - 1);
  else if (joined && board->hole == corner && board->cells[self->first - 1] == self->first)
    set_aim (self, RD_PUZZLE_AIM_SECOND_IN, self->second, corner);
  else if (!parted && (is_in_block (&search, self->first) ? is_wrong_way_round (self, search)
                                                          : before == RD_PUZZLE_AIM_PART))
    set_aim (self, RD_PUZZLE_AIM_PART, self->second, corner + 2 * inwards);
  else if (parked)
    set_aim (self, RD_PUZZLE_AIM_JOIN, self->second, corner + inwards);
  else if (parted && (before == RD_PUZZLE_AIM_PART || before == RD_PUZZLE_AIM_PARK_AGAIN))
    set_aim (self, RD_PUZZLE_AIM_PARK_AGAIN, self->first, corner);
  else
    set_aim (self, RD_PUZZLE_AIM_PARK, self->first, corner);
}

void
rd_puzzle_aim_update (RdPuzzleAim *self, const RdPuzzleBoard *board)
{
  const RdPuzzleAim before = *self;
  const int size = board->size;

  *self = (RdPuzzleAim){ RD_PUZZLE_AIM_NONE };
  if (rd_puzzle_board_is_solved (board))
    return;

  rd_puzzle_region_shrink (&self->region, board, LAST_SIDE);
  const gboolean in_row = size - self->region.top > LAST_SIDE;
  const int start = self->region.top * size + self->region.left;
  int cell = start;

  while (in_row && size - cell % size > PAIR && board->cells[cell] == cell + 1)
    cell++;
  self->first = cell + 1;
  self->second = self->first + (in_row ? 1 : size);

  if (in_row && size - cell % size > PAIR)
    set_aim (self, cell == start ? RD_PUZZLE_AIM_BEGIN_ROW : RD_PUZZLE_AIM_EXTEND_ROW, self->first,
             cell);
  else if (in_row || size - self->region.left > LAST_SIDE)
    aim_at_pair (self, board, before.first == self->first ? before.kind : RD_PUZZLE_AIM_NONE);
  else
    set_aim (self, RD_PUZZLE_AIM_ROTATE, self->first, cell);
}

/* Once the pair's first tile is in the block it stays there, and the second stays inside or
 * outside. So no click undoes the parting, and the clicks always finish. */
static int
find_click (const RdPuzzleAim *self, const RdPuzzleBoard *board)
{
  Search search = begin_search (self, board);
  const int partner = self->tile == self->first ? self->second : self->first;
  const gboolean near = is_in_block (&search, self->first);
  gboolean confined = FALSE;

  switch (self->kind)
    {
    case RD_PUZZLE_AIM_PARK:
    case RD_PUZZLE_AIM_PARK_AGAIN:
      confined = near;
      G_GNUC_FALLTHROUGH;
    case RD_PUZZLE_AIM_PART:
      if (near)
        track (&search, partner, ANYWHERE, TRUE);
      break;
    case RD_PUZZLE_AIM_JOIN:
    case RD_PUZZLE_AIM_FIRST_IN:
    case RD_PUZZLE_AIM_SECOND_IN:
      search.closed[rd_puzzle_board_find (board, partner)] = TRUE;
      search.next_tile = rd_puzzle_aim_is_in_column (self) ? self->first + 1
                                                           : self->second + self->region.left + 1;
      break;
    case RD_PUZZLE_AIM_ROTATE:
      track (&search, RD_PUZZLE_HOLE, board->size * board->size - 1, FALSE);
      break;
    default:
      break;
    }
  track (&search, self->tile, self->target, confined);
  return run_search (&search);
}

/* A click that ends one aim also begins the next, if that goes on along the same line. */
int
rd_puzzle_aim_get_click (const RdPuzzleAim *self, const RdPuzzleBoard *board)
{
  const int tile = find_click (self, board);
  RdPuzzleBoard after = *board;
  RdPuzzleAim next = *self;

  rd_puzzle_board_click (&after, tile);
  rd_puzzle_aim_update (&next, &after);
  if (next.kind == RD_PUZZLE_AIM_NONE || (next.kind == self->kind && next.tile == self->tile))
    return tile;

  const int further = board->cells[rd_puzzle_board_find (&after, find_click (&next, &after))];

  return rd_puzzle_board_can_click (board, further) ? further : tile;
}
