/* Pattern tables: lower bounds on the clicks that a board of up to 4×4 needs.
 *
 * A click along the hole's row changes neither that row's number, called the line, nor the order
 * in which the tiles are read. So the boards that share a line and an order are one node, and a
 * tile's place in the order is its slot. Choosing the hole's column turns to another node, that of
 * the clicks along that column, which is described in the same way with rows and columns
 * exchanged. A solution is a walk with one node for each click.
 *
 * A pattern is a few tiles, and its key is their slots, four bits each. Its table holds the
 * distance from each node to the goal's row node. The solutions that end along a column are those
 * of the mirrored board, so they need no tables of their own. */

#pragma once

#include "rd-puzzle-board.h"

#include <gio/gio.h>

enum
{
  RD_PUZZLE_MAX_PROVEN_SIZE = 4,
  RD_PUZZLE_MAX_PATTERNS = 8,
  /* Keys are turned by look-up, in a low part of this many bits and a high part of the rest. */
  RD_PUZZLE_KEY_LOW_BITS = 12,
  RD_PUZZLE_KEY_HIGH_BITS = 8,
  RD_PUZZLE_CHECKSUM_LENGTH = 32,
};

typedef struct
{
  guint16 low[1 << RD_PUZZLE_KEY_LOW_BITS];
  guint8 high[1 << RD_PUZZLE_KEY_HIGH_BITS];
} RdPuzzleTurn;

/* The fields are here for the inline functions. Finished tables never change, so threads may
 * share them. */
typedef struct
{
  int size;
  int n_patterns;
  int key_bits;
  /* By the line, and the place along it at which the hole stops, which is the next line. */
  RdPuzzleTurn turns[RD_PUZZLE_MAX_PROVEN_SIZE][RD_PUZZLE_MAX_PROVEN_SIZE];
  /* Four bits an entry. Row nodes lie at even distances and column nodes at odd ones, so half
   * the distance is enough. */
  guint8 *entries;
  gsize n_bytes;
} RdPuzzleTables;

/* Is told the share of the work that is done, from 0 to 1, in the thread that does it. */
typedef void (*RdPuzzleProgressFunc) (double fraction, gpointer user_data);

/* Returns tables whose entries are yet to be built or read. */
RdPuzzleTables *rd_puzzle_tables_new (int size);
RdPuzzleTables *rd_puzzle_tables_ref (RdPuzzleTables *self);
void rd_puzzle_tables_unref (RdPuzzleTables *self);

/* Works out the entries, and returns FALSE if it was cancelled. All but @self may be NULL. */
gboolean rd_puzzle_tables_build (RdPuzzleTables *self,
                                 RdPuzzleProgressFunc progress,
                                 gpointer user_data,
                                 GCancellable *cancellable);

/* Returns a checksum of the entries and of the patterns that they are for, in hex digits. */
char *rd_puzzle_tables_compute_checksum (const RdPuzzleTables *self);

/* Returns a pattern's key in the row node of a board. */
guint32
rd_puzzle_tables_get_key (const RdPuzzleTables *self, int pattern, const RdPuzzleBoard *board);

/* Returns what @key becomes in the next node. */
static inline guint32
rd_puzzle_turn_key (const RdPuzzleTurn *turn, guint32 key)
{
  return turn->low[key % G_N_ELEMENTS (turn->low)] |
         (guint32) turn->high[key >> RD_PUZZLE_KEY_LOW_BITS] << RD_PUZZLE_KEY_LOW_BITS;
}

/* Returns the number of a node's entry. @axis is 0 for a row node and 1 for a column node. */
static inline guint32
rd_puzzle_tables_index (const RdPuzzleTables *self, int pattern, int axis, int line, guint32 key)
{
  return (guint32) ((pattern * 2 + axis) * RD_PUZZLE_MAX_PROVEN_SIZE + line) << self->key_bits |
         key;
}

/* Has the processor start fetching an entry that will be wanted soon. */
static inline void
rd_puzzle_tables_prefetch (const RdPuzzleTables *self, guint32 index)
{
  __builtin_prefetch (&self->entries[index / 2]);
}

/* Returns half of a node's distance from the goal, rounded down. */
static inline int
rd_puzzle_tables_get (const RdPuzzleTables *self, guint32 index)
{
  return self->entries[index / 2] >> (index % 2 * 4) & 0xf;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdPuzzleTables, rd_puzzle_tables_unref)
