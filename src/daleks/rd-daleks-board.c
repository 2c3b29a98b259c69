#include "rd-daleks-board.h"

#include <string.h>

#define BIT(x) (G_GUINT64_CONSTANT (1) << (x))
#define WHOLE_ROW (BIT (RD_DALEKS_WIDTH) - 1)

/* In the order of RdDaleksMove. */
static const char LETTERS[] = "?123456789stw";

/* Returns @row with the squares to the left and right of its members added. */
static guint64
widen (guint64 row)
{
  return row | row << 1 | row >> 1;
}

RdDaleksMove
rd_daleks_move_from_letter (char letter)
{
  const char *found = letter != '\0' ? strchr (LETTERS, letter) : NULL;

  return found != NULL ? (RdDaleksMove) (found - LETTERS) : RD_DALEKS_MOVE_NONE;
}

char
rd_daleks_move_to_letter (RdDaleksMove move)
{
  return LETTERS[move];
}

int
rd_daleks_square_distance (RdDaleksSquare a, RdDaleksSquare b)
{
  return MAX (ABS (a.x - b.x), ABS (a.y - b.y));
}

gboolean
rd_daleks_set_has (const RdDaleksSet *set, RdDaleksSquare square)
{
  return (set->rows[square.y] & BIT (square.x)) != 0;
}

void
rd_daleks_set_add (RdDaleksSet *set, RdDaleksSquare square)
{
  set->rows[square.y] |= BIT (square.x);
}

int
rd_daleks_set_count (const RdDaleksSet *set)
{
  int count = 0;

  for (int y = 0; y < RD_DALEKS_HEIGHT; y++)
    count += __builtin_popcountll (set->rows[y]);
  return count;
}

RdDaleksSquare
rd_daleks_set_nth (const RdDaleksSet *set, int index)
{
  int y = 0;

  for (; index >= __builtin_popcountll (set->rows[y]); y++)
    index -= __builtin_popcountll (set->rows[y]);

  guint64 row = set->rows[y];

  for (; index > 0; index--)
    row &= row - 1;
  return (RdDaleksSquare){ __builtin_ctzll (row), y };
}

/* Returns a word whose bit y is set if row y has members. */
static guint32
get_occupied_rows (const RdDaleksSet *set)
{
  guint32 occupied = 0;

  for (int y = 0; y < RD_DALEKS_HEIGHT; y++)
    occupied |= (guint32) (set->rows[y] != 0) << y;
  return occupied;
}

int
rd_daleks_set_list (const RdDaleksSet *set, RdDaleksSquare *squares)
{
  int count = 0;

  for (guint32 rest = get_occupied_rows (set); rest != 0; rest &= rest - 1)
    {
      const int y = __builtin_ctz (rest);

      for (guint64 row = set->rows[y]; row != 0; row &= row - 1)
        squares[count++] = (RdDaleksSquare){ __builtin_ctzll (row), y };
    }
  return count;
}

gboolean
rd_daleks_board_equal (const RdDaleksBoard *a, const RdDaleksBoard *b)
{
  return a->player.x == b->player.x && a->player.y == b->player.y &&
         a->screwdriver == b->screwdriver &&
         memcmp (&a->daleks, &b->daleks, sizeof a->daleks) == 0 &&
         memcmp (&a->heaps, &b->heaps, sizeof a->heaps) == 0;
}

/* Returns the squares of row @y that hold or touch a Dalek. */
static guint64
get_threatened (const RdDaleksBoard *self, int y)
{
  const guint64 *rows = self->daleks.rows;

  return widen (rows[MAX (y - 1, 0)] | rows[y] | rows[MIN (y + 1, RD_DALEKS_HEIGHT - 1)]);
}

gboolean
rd_daleks_board_is_safe (const RdDaleksBoard *self, RdDaleksSquare square)
{
  return rd_daleks_square_is_on_board (square) &&
         ((get_threatened (self, square.y) | self->heaps.rows[square.y]) & BIT (square.x)) == 0;
}

gboolean
rd_daleks_board_is_legal (const RdDaleksBoard *self, RdDaleksMove move)
{
  switch (move)
    {
    case RD_DALEKS_MOVE_NONE:
      return FALSE;
    case RD_DALEKS_MOVE_TELEPORT:
      return TRUE;
    case RD_DALEKS_MOVE_SCREWDRIVER:
      return self->screwdriver;
    case RD_DALEKS_MOVE_WAIT:
      return rd_daleks_board_is_safe (self, self->player);
    default:
      return rd_daleks_board_is_safe (self, rd_daleks_square_step (self->player, move));
    }
}

int
rd_daleks_board_count_steps (const RdDaleksBoard *self)
{
  guint64 columns = widen (BIT (self->player.x)) & WHOLE_ROW;
  int count = 0;

  for (int y = MAX (self->player.y - 1, 0); y <= MIN (self->player.y + 1, RD_DALEKS_HEIGHT - 1);
       y++)
    count += __builtin_popcountll (columns & ~(get_threatened (self, y) | self->heaps.rows[y]));
  return count;
}

RdDaleksSet
rd_daleks_board_get_landings (const RdDaleksBoard *self)
{
  RdDaleksSet landings;

  for (int y = 0; y < RD_DALEKS_HEIGHT; y++)
    landings.rows[y] = WHOLE_ROW & ~(self->daleks.rows[y] | self->heaps.rows[y]);
  landings.rows[self->player.y] &= ~BIT (self->player.x);
  return landings;
}

RdDaleksSet
rd_daleks_board_get_safe_landings (const RdDaleksBoard *self)
{
  RdDaleksSet landings = rd_daleks_board_get_landings (self);

  for (int y = 0; y < RD_DALEKS_HEIGHT; y++)
    landings.rows[y] &= ~get_threatened (self, y);
  return landings;
}

RdDaleksOdds
rd_daleks_board_get_odds (const RdDaleksBoard *self)
{
  RdDaleksSet safe = rd_daleks_board_get_safe_landings (self);

  return (RdDaleksOdds){
    .safe = rd_daleks_set_count (&safe),
    .total = RD_DALEKS_N_SQUARES - self->n_daleks - self->n_heaps - 1,
  };
}

void
rd_daleks_board_move_player (RdDaleksBoard *self, RdDaleksMove move)
{
  RdDaleksSquare at = self->player;

  if (move != RD_DALEKS_MOVE_SCREWDRIVER)
    {
      self->player = rd_daleks_square_step (at, move);
      return;
    }

  self->screwdriver = FALSE;
  for (int y = MAX (at.y - 1, 0); y <= MIN (at.y + 1, RD_DALEKS_HEIGHT - 1); y++)
    {
      guint64 destroyed = self->daleks.rows[y] & widen (BIT (at.x));

      self->daleks.rows[y] &= ~destroyed;
      self->n_daleks -= __builtin_popcountll (destroyed);
    }
}

typedef struct
{
  int n_destroyed;
  int n_new_heaps;
} Wreckage;

/* Puts @arrivals down on a row that holds @heaps, and the @daleks that have arrived already. */
static inline void
land (guint64 arrivals, guint64 *daleks, guint64 *heaps, Wreckage *wreckage)
{
  const guint64 collisions = arrivals & *daleks;
  const guint64 wrecked = collisions | (arrivals & *heaps);

  *daleks = (*daleks | arrivals) & ~wrecked;
  if (wrecked != 0)
    {
      const int n_collisions = __builtin_popcountll (collisions);

      *heaps |= collisions;
      wreckage->n_new_heaps += n_collisions;
      wreckage->n_destroyed += __builtin_popcountll (wrecked) + n_collisions;
    }
}

/* The same for a whole @row of Daleks, each a step nearer to column @x. */
static inline void
land_nearer (guint64 row, int x, guint64 *daleks, guint64 *heaps, Wreckage *wreckage)
{
  const guint64 left = BIT (x) - 1;

  land ((row & left) << 1, daleks, heaps, wreckage);
  land (row & BIT (x), daleks, heaps, wreckage);
  land (row >> 1 & ~left, daleks, heaps, wreckage);
}

static int
note_wreckage (RdDaleksBoard *self, Wreckage wreckage)
{
  self->n_daleks -= wreckage.n_destroyed;
  self->n_heaps += wreckage.n_new_heaps;
  return wreckage.n_destroyed;
}

int
rd_daleks_board_advance (RdDaleksBoard *self)
{
  const RdDaleksSet lifted = self->daleks;
  Wreckage wreckage = { 0 };

  self->daleks = (RdDaleksSet){ 0 };
  for (int y = 0; y < RD_DALEKS_HEIGHT; y++)
    if (lifted.rows[y] != 0)
      {
        const int to = y + CLAMP (self->player.y - y, -1, 1);

        land_nearer (lifted.rows[y], self->player.x, &self->daleks.rows[to], &self->heaps.rows[to],
                     &wreckage);
      }
  return note_wreckage (self, wreckage);
}

int
rd_daleks_board_advance_by (RdDaleksBoard *self, const RdDaleksStep *steps)
{
  Wreckage wreckage = { 0 };

  self->daleks = (RdDaleksSet){ 0 };
  for (const RdDaleksStep *step = steps; step < steps + self->n_daleks; step++)
    land (BIT (step->to.x), &self->daleks.rows[step->to.y], &self->heaps.rows[step->to.y],
          &wreckage);
  return note_wreckage (self, wreckage);
}

/* Only the player's row is entered from several, so no other needs to be remembered. */
static int
count_wrecks_from (const RdDaleksBoard *self, guint32 occupied_rows, RdDaleksSquare player)
{
  guint64 daleks = 0;
  guint64 heaps = self->heaps.rows[player.y];
  Wreckage wreckage = { 0 };

  for (guint32 rest = occupied_rows; rest != 0; rest &= rest - 1)
    {
      const int y = __builtin_ctz (rest);
      const int to = y + CLAMP (player.y - y, -1, 1);

      if (to == player.y)
        land_nearer (self->daleks.rows[y], player.x, &daleks, &heaps, &wreckage);
      else
        land_nearer (self->daleks.rows[y], player.x, &(guint64){ 0 },
                     &(guint64){ self->heaps.rows[to] }, &wreckage);
    }
  return wreckage.n_destroyed;
}

void
rd_daleks_board_count_wrecks (const RdDaleksBoard *self, int wrecks[RD_DALEKS_LAST_STEP + 1])
{
  const guint32 occupied_rows = get_occupied_rows (&self->daleks);

  for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= RD_DALEKS_LAST_STEP; move++)
    {
      const RdDaleksSquare player = rd_daleks_square_step (self->player, move);

      wrecks[move] = rd_daleks_board_is_safe (self, player)
                         ? count_wrecks_from (self, occupied_rows, player)
                         : -1;
    }
}
