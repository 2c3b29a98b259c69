#include "rd-puzzle-tables.h"

#include <string.h>

enum
{
  SLOT_BITS = 4,
  SLOT_MASK = (1 << SLOT_BITS) - 1,
  MAX_PATTERN_TILES = (RD_PUZZLE_KEY_LOW_BITS + RD_PUZZLE_KEY_HIGH_BITS) / SLOT_BITS,
  /* The few nodes that are even further away keep this value, which is still a lower bound. */
  UNREACHED = 0xf,
};

typedef struct
{
  int n_patterns;
  int n_tiles;
  guint8 tiles[RD_PUZZLE_MAX_PATTERNS][MAX_PATTERN_TILES];
} PatternSet;

/* Each set covers every tile, so only the goal is at distance 0 in all of its tables. Those for
 * 4×4 were found by hill climbing on the predicted size of the search. */
static const PatternSet PATTERN_SETS[RD_PUZZLE_MAX_PROVEN_SIZE + 1] = {
  [2] = { 1, 3, { { 1, 2, 3 } } },
  [3] = { 3, 4, { { 1, 2, 3, 6 }, { 4, 5, 7, 8 }, { 1, 3, 4, 7 } } },
  [4] = { 8,
          5,
          {
              { 1, 2, 3, 4, 8 },
              { 1, 2, 3, 12, 15 },
              { 1, 5, 9, 13, 14 },
              { 2, 3, 5, 6, 9 },
              { 2, 4, 5, 9, 13 },
              { 3, 4, 7, 8, 12 },
              { 8, 11, 12, 14, 15 },
              { 9, 10, 11, 13, 15 },
          } },
};

static guint32
turn_slots (int size, guint32 key, int n_slots, int line, int place)
{
  guint32 turned = 0;

  for (int i = 0; i < n_slots; i++)
    {
      int slot = (int) (key >> (i * SLOT_BITS) & SLOT_MASK);
      int cell = slot + (slot >= line * size + place);
      int mirrored = cell % size * size + cell / size;

      slot = mirrored - (mirrored > place * size + line);
      turned |= (guint32) (slot & SLOT_MASK) << (i * SLOT_BITS);
    }
  return turned;
}

RdPuzzleTables *
rd_puzzle_tables_new (int size)
{
  const int low_slots = RD_PUZZLE_KEY_LOW_BITS / SLOT_BITS;
  RdPuzzleTables *self = g_atomic_rc_box_new0 (RdPuzzleTables);

  g_assert (size >= RD_PUZZLE_MIN_SIZE && size <= RD_PUZZLE_MAX_PROVEN_SIZE);

  self->size = size;
  self->n_patterns = PATTERN_SETS[size].n_patterns;
  self->key_bits = PATTERN_SETS[size].n_tiles * SLOT_BITS;
  self->n_bytes = rd_puzzle_tables_index (self, self->n_patterns, 0, 0, 0) / 2;
  self->entries = g_malloc (self->n_bytes);

  for (int line = 0; line < size; line++)
    for (int place = 0; place < size; place++)
      {
        RdPuzzleTurn *turn = &self->turns[line][place];

        for (guint32 key = 0; key < G_N_ELEMENTS (turn->low); key++)
          turn->low[key] = turn_slots (size, key, low_slots, line, place);
        for (guint32 key = 0; key < G_N_ELEMENTS (turn->high); key++)
          turn->high[key] =
              turn_slots (size, key, PATTERN_SETS[size].n_tiles - low_slots, line, place);
      }
  return self;
}

RdPuzzleTables *
rd_puzzle_tables_ref (RdPuzzleTables *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
free_entries (gpointer data)
{
  RdPuzzleTables *self = data;

  g_free (self->entries);
}

void
rd_puzzle_tables_unref (RdPuzzleTables *self)
{
  g_atomic_rc_box_release_full (self, free_entries);
}

guint32
rd_puzzle_tables_get_key (const RdPuzzleTables *self, int pattern, const RdPuzzleBoard *board)
{
  const PatternSet *set = &PATTERN_SETS[self->size];
  guint32 key = 0;

  for (int i = 0; i < set->n_tiles; i++)
    {
      int cell = rd_puzzle_board_find (board, set->tiles[pattern][i]);

      key |= (guint32) (cell - (cell > board->hole)) << (i * SLOT_BITS);
    }
  return key;
}

static void
set_unreached_entry (RdPuzzleTables *self, guint32 index, int distance)
{
  self->entries[index / 2] ^= (UNREACHED ^ distance / 2) << (index % 2 * 4);
}

/* Gives the next distance to the unreached neighbours of one line's nodes at @distance. Sweeping
 * the table needs no queue, and keeps to nearby memory. Returns whether there were such nodes. */
static gboolean
spread (RdPuzzleTables *self, int pattern, int line, int distance)
{
  const guint64 ones = G_GUINT64_CONSTANT (0x1111111111111111);
  const guint32 word_entries = 2 * sizeof (guint64);
  int axis = distance % 2;
  guint32 first = rd_puzzle_tables_index (self, pattern, axis, line, 0);
  gboolean found = FALSE;

  for (guint32 base = 0; base < 1U << self->key_bits; base += word_entries)
    {
      guint64 word;

      /* Leave one bit standing in each entry that holds the distance. */
      memcpy (&word, &self->entries[(first + base) / 2], sizeof word);
      word = GUINT64_FROM_LE (word) ^ ones * (distance / 2);
      word = ~(word | word >> 1 | word >> 2 | word >> 3) & ones;

      for (; word != 0; word &= word - 1, found = TRUE)
        for (int place = 0; place < self->size; place++)
          {
            guint32 key = base + __builtin_ctzll (word) / 4;
            guint32 next = rd_puzzle_tables_index (
                self, pattern, !axis, place, rd_puzzle_turn_key (&self->turns[line][place], key));

            if (rd_puzzle_tables_get (self, next) == UNREACHED)
              set_unreached_entry (self, next, distance + 1);
          }
    }
  return found;
}

/* A breadth-first search outwards from the goal. */
static gboolean
build_pattern (RdPuzzleTables *self, int pattern, GCancellable *cancellable)
{
  RdPuzzleBoard goal = rd_puzzle_board_solved (self->size);
  guint32 key = rd_puzzle_tables_get_key (self, pattern, &goal);
  gboolean growing = TRUE;

  set_unreached_entry (self, rd_puzzle_tables_index (self, pattern, 0, self->size - 1, key), 0);
  for (int distance = 0; growing && (distance + 1) / 2 < UNREACHED; distance++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;

      growing = FALSE;
      for (int line = 0; line < self->size; line++)
        growing |= spread (self, pattern, line, distance);
    }
  return TRUE;
}

gboolean
rd_puzzle_tables_build (RdPuzzleTables *self,
                        RdPuzzleProgressFunc progress,
                        gpointer user_data,
                        GCancellable *cancellable)
{
  memset (self->entries, UNREACHED << 4 | UNREACHED, self->n_bytes);

  for (int pattern = 0; pattern < self->n_patterns; pattern++)
    {
      if (progress != NULL)
        progress ((double) pattern / self->n_patterns, user_data);
      if (!build_pattern (self, pattern, cancellable))
        return FALSE;
    }
  return TRUE;
}

char *
rd_puzzle_tables_compute_checksum (const RdPuzzleTables *self)
{
  const PatternSet *set = &PATTERN_SETS[self->size];
  /* It guards against accidents only, so the fastest of GLib's sums will do. */
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  g_checksum_update (checksum, (const guchar *) set->tiles, sizeof set->tiles);
  g_checksum_update (checksum, self->entries, (gssize) self->n_bytes);
  return g_strdup (g_checksum_get_string (checksum));
}
