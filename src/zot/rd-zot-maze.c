#include "rd-zot-maze.h"

#define MULTIPLIER 997
#define MOST_DRAWS 1000
#define SEED_NUDGE (rd_hp41_number_new (314159, -9))
#define LONGEST_PLAIN_ZEROS 9

gboolean
rd_zot_seed_is_valid (RdHp41Number seed)
{
  return rd_hp41_number_is_valid (seed) && !rd_hp41_number_is_negative (seed) &&
         rd_hp41_number_compare (seed, RD_HP41_ONE) < 0;
}

gboolean
rd_zot_seed_parse (const char *text, RdHp41Number *seed)
{
  g_autofree char *plain = g_strdelimit (g_strstrip (g_strdup (text)), ",", '.');

  return rd_hp41_number_parse (plain, seed) && rd_zot_seed_is_valid (*seed);
}

char *
rd_zot_seed_format (RdHp41Number seed)
{
  const int zeros = -1 - rd_hp41_number_get_exponent (seed);
  gint64 digits = rd_hp41_number_get_mantissa (seed);
  char scientific[RD_HP41_NUMBER_STRING_SIZE];

  if (digits == 0)
    return g_strdup ("0");
  if (zeros > LONGEST_PLAIN_ZEROS)
    return g_strdup (rd_hp41_number_to_string (seed, scientific));
  while (digits % 10 == 0)
    digits /= 10;
  return g_strdup_printf ("0.%.*s%" G_GINT64_FORMAT, zeros, "000000000", digits);
}

RdHp41Number
rd_zot_seed_pick (RdRandom *random, int level)
{
  const guint32 limit = (guint32) rd_hp41_power_of_ten (RD_ZOT_PICKED_SEED_DIGITS);

  for (;;)
    {
      const guint32 digits = rd_random_below (random, limit);
      const RdHp41Number seed = rd_hp41_number_new (digits, -RD_ZOT_PICKED_SEED_DIGITS);
      RdZotMaze maze;

      /* With a last digit of 0 it would have fewer than nine. */
      if (digits % 10 == 0)
        continue;
      rd_zot_maze_deal (&maze, seed, level);
      if (rd_zot_maze_can_reach_staff (&maze))
        return seed;
    }
}

int
rd_zot_maze_draw (RdZotMaze *self, int limit)
{
  self->dice = rd_hp41_number_frc (
      rd_hp41_number_multiply (self->dice, rd_hp41_number_from_int (MULTIPLIER)));
  return (int) rd_hp41_number_to_int (
      rd_hp41_number_multiply (self->dice, rd_hp41_number_from_int (limit)));
}

/* A short seed soon repeats itself, and then never names a free square. */
typedef struct
{
  RdZotMaze *maze;
  int draws;
} Dealer;

static int
draw_square (Dealer *dealer)
{
  dealer->draws++;
  return rd_zot_maze_draw (dealer->maze, RD_ZOT_SQUARES);
}

static int
draw_free_square (Dealer *dealer, int except)
{
  int square = draw_square (dealer);

  while ((square == except || dealer->maze->squares[square].thing != RD_ZOT_GEMS) &&
         dealer->draws <= MOST_DRAWS)
    square = draw_square (dealer);
  return square;
}

static void
place (Dealer *dealer, RdZotThing thing, int number)
{
  const int square = draw_free_square (dealer, thing == RD_ZOT_WARP ? number : RD_ZOT_NOWHERE);

  /* The published program stores a warp as its destination, and gems as 0. */
  if (thing != RD_ZOT_WARP || number != 0)
    dealer->maze->squares[square] = (RdZotSquare){ thing, number };
}

static gboolean
try_to_deal (RdZotMaze *self, RdHp41Number seed, int level)
{
  Dealer dealer = { self };

  self->dice = seed;
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    self->squares[square] = (RdZotSquare){ RD_ZOT_GEMS };

  place (&dealer, RD_ZOT_ORB, 0);
  for (int i = 0; i < RD_ZOT_BASE_WARPS + level; i++)
    place (&dealer, RD_ZOT_WARP, draw_square (&dealer));
  for (int amulet = RD_ZOT_AMULETS; amulet > 0; amulet--)
    place (&dealer, RD_ZOT_AMULET, amulet);
  for (int i = 0; i < level + RD_ZOT_EXTRA_DEMONS; i++)
    place (&dealer, RD_ZOT_DEMON, 0);
  place (&dealer, RD_ZOT_STAFF, 0);
  place (&dealer, RD_ZOT_FLARES, 0);
  self->start = draw_free_square (&dealer, RD_ZOT_NOWHERE);
  self->turns =
      RD_ZOT_FEWEST_TURNS + rd_zot_maze_draw (self, RD_ZOT_MOST_TURNS - RD_ZOT_FEWEST_TURNS + 1);
  return dealer.draws <= MOST_DRAWS;
}

void
rd_zot_maze_deal (RdZotMaze *self, RdHp41Number seed, int level)
{
  while (!try_to_deal (self, seed, level))
    seed = rd_hp41_number_frc (rd_hp41_number_add (seed, SEED_NUDGE));
}

RdZotTrip
rd_zot_maze_travel (const RdZotMaze *self, int square, int direction)
{
  gboolean entered[RD_ZOT_SQUARES] = { FALSE };
  RdZotTrip trip = { 0 };

  while (!entered[square])
    {
      const RdZotSquare *here = &self->squares[square];

      entered[square] = TRUE;
      trip.squares[trip.length++] = square;
      if (here->thing == RD_ZOT_WARP)
        square = here->number;
      else if (here->thing == RD_ZOT_ORB && direction != RD_ZOT_NO_DIRECTION)
        square = rd_zot_neighbour (square, direction);
      else
        return trip;
    }
  trip.loops = TRUE;
  return trip;
}

gboolean
rd_zot_maze_can_reach_staff (const RdZotMaze *self)
{
  gboolean reached[RD_ZOT_SQUARES] = { FALSE };
  int queue[RD_ZOT_SQUARES] = { self->start };
  int length = 1;

  reached[self->start] = TRUE;
  for (int i = 0; i < length; i++)
    {
      if (self->squares[queue[i]].thing == RD_ZOT_STAFF)
        return TRUE;
      for (int direction = RD_ZOT_SOUTH; direction <= RD_ZOT_NORTH; direction += 2)
        {
          const RdZotTrip trip =
              rd_zot_maze_travel (self, rd_zot_neighbour (queue[i], direction), direction);
          const int end = trip.squares[trip.length - 1];

          if (!trip.loops && !reached[end])
            {
              reached[end] = TRUE;
              queue[length++] = end;
            }
        }
    }
  return FALSE;
}
