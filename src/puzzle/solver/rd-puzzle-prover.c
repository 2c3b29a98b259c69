/* The search is depth first, but it takes nodes a batch at a time. Nearly all of its time goes on
 * cache misses in the tables, and those of a batch overlap. */

#include "rd-puzzle-prover.h"

enum
{
  /* No 4×4 board needs more than 43 clicks. */
  MAX_CLICKS = 43,
  BATCH = 256,
};

/* Nodes, in the terms of rd-puzzle-tables.h, that are equally far from the goal. */
typedef struct
{
  guint32 keys[RD_PUZZLE_MAX_PATTERNS][BATCH];
  guint8 lines[BATCH];
  /* Where along its line the hole came in, and from which node of the batch before. */
  guint8 entries[BATCH];
  guint16 parents[BATCH];
  const RdPuzzleTurn *turns[BATCH];

  /* The nodes that no table has ruled out, and how many of those have been expanded. */
  guint16 alive[BATCH];
  int n_alive;
  int n_expanded;
} Batch;

typedef struct
{
  const RdPuzzleTables *tables;
  RdPuzzleBudget *budget;
  double share;
  gboolean out_of_budget;
  /* Indexed by the distance that is left. */
  Batch batches[MAX_CLICKS];
} Proof;

/* Fills @next with the neighbours of as many of @batch's nodes as will fit. */
static void
expand (Proof *proof, Batch *batch, Batch *next)
{
  int size = proof->tables->size;
  int count = MIN (batch->n_alive - batch->n_expanded, BATCH / (size - 1));
  int n = 0;

  for (int i = 0; i < count; i++)
    {
      int node = batch->alive[batch->n_expanded++];

      for (int other = 0; other < size - 1; other++, n++)
        {
          next->lines[n] = other + (other >= batch->entries[node]);
          next->entries[n] = batch->lines[node];
          next->parents[n] = node;
          next->turns[n] = &proof->tables->turns[next->entries[n]][next->lines[n]];
          next->alive[n] = n;
        }
    }

  next->n_alive = n;
  next->n_expanded = 0;
  proof->budget->work_done += count;
}

/* Works out one pattern's keys, and drops the nodes that it puts further off than @distance. */
static void
sift (const RdPuzzleTables *tables, int pattern, const Batch *batch, Batch *next, int distance)
{
  const guint32 *keys = batch->keys[pattern];
  guint32 *next_keys = next->keys[pattern];
  guint32 starts[RD_PUZZLE_MAX_PROVEN_SIZE];
  guint32 indexes[BATCH];
  int count = next->n_alive;
  int n_kept = 0;

  for (int line = 0; line < RD_PUZZLE_MAX_PROVEN_SIZE; line++)
    starts[line] = rd_puzzle_tables_index (tables, pattern, distance % 2, line, 0);

  for (int i = 0; i < count; i++)
    {
      int node = next->alive[i];
      guint32 key = rd_puzzle_turn_key (next->turns[node], keys[next->parents[node]]);

      next_keys[node] = key;
      indexes[i] = starts[next->lines[node]] + key;
      rd_puzzle_tables_prefetch (tables, indexes[i]);
    }

  for (int i = 0; i < count; i++)
    {
      next->alive[n_kept] = next->alive[i];
      n_kept += rd_puzzle_tables_get (tables, indexes[i]) <= distance / 2;
    }
  next->n_alive = n_kept;
}

/* Looks for a walk to the goal of exactly @length turns from that batch's node. */
static gboolean
find_walk (Proof *proof, int length)
{
  int distance = length;

  while (distance <= length && !proof->out_of_budget)
    {
      Batch *batch = &proof->batches[distance];

      if (batch->n_expanded == batch->n_alive)
        {
          distance++;
          continue;
        }
      if (distance-- == 0)
        return TRUE;

      expand (proof, batch, batch - 1);
      for (int pattern = 0; pattern < proof->tables->n_patterns; pattern++)
        sift (proof->tables, pattern, batch, batch - 1, distance);
      proof->out_of_budget = rd_puzzle_budget_get_spent (proof->budget) >= proof->share;
    }
  return FALSE;
}

/* Looks for a solution of exactly @clicks clicks, the last of them along a row. */
static gboolean
find_solution (Proof *proof, const RdPuzzleBoard *board, int clicks)
{
  const RdPuzzleTables *tables = proof->tables;
  Batch *first = &proof->batches[clicks - 1];
  int row = board->hole / board->size;
  int column = board->hole % board->size;
  int axis = (clicks - 1) % 2;

  first->lines[0] = axis == 0 ? row : column;
  first->entries[0] = axis == 0 ? column : row;
  first->alive[0] = 0;
  first->n_alive = 1;
  first->n_expanded = 0;

  for (int pattern = 0; pattern < tables->n_patterns; pattern++)
    {
      guint32 key = rd_puzzle_tables_get_key (tables, pattern, board);

      if (axis != 0)
        key = rd_puzzle_turn_key (&tables->turns[row][column], key);
      first->keys[pattern][0] = key;

      guint32 index = rd_puzzle_tables_index (tables, pattern, axis, first->lines[0], key);

      if (rd_puzzle_tables_get (tables, index) > (clicks - 1) / 2)
        return FALSE;
    }
  return find_walk (proof, clicks - 1);
}

static void
follow_walk (const Proof *proof, int clicks, gboolean mirrored, RdPuzzleRoute *route)
{
  int size = route->board.size;
  int node = proof->batches[0].alive[0];
  /* Each click ends on the line of the next, and the last ends in the corner. */
  int lines[MAX_CLICKS + 1] = { size - 1 };

  for (int distance = 0; distance < clicks; distance++)
    {
      lines[distance + 1] = proof->batches[distance].lines[node];
      node = proof->batches[distance].parents[node];
    }

  for (int distance = clicks - 1; distance >= 0; distance--)
    {
      int line = lines[distance + 1];
      int place = lines[distance];

      rd_puzzle_route_add (route,
                           distance % 2 == mirrored ? line * size + place : place * size + line);
    }
}

guint
rd_puzzle_prove (RdPuzzleRoute *route,
                 const RdPuzzleTables *tables,
                 RdPuzzleBudget *budget,
                 double share)
{
  const RdPuzzleBoard views[] = { route->board, rd_puzzle_board_mirrored (&route->board) };
  g_autofree Proof *proof = g_new0 (Proof, 1);

  g_assert (tables->size == route->board.size);

  if (rd_puzzle_board_is_solved (&route->board))
    return 0;

  proof->tables = tables;
  proof->budget = budget;
  proof->share = share;
  for (int clicks = 1; clicks <= MAX_CLICKS; clicks++)
    for (int mirrored = FALSE; mirrored <= TRUE; mirrored++)
      {
        if (find_solution (proof, &views[mirrored], clicks))
          follow_walk (proof, clicks, mirrored, route);
        else if (!proof->out_of_budget)
          continue;
        return clicks;
      }

  g_return_val_if_reached (0);
}
