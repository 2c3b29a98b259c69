/* Dealing a maze from a seed, draw for draw as the published program does. */
#pragma once

#include "rd-hp41-number.h"
#include "rd-random.h"
#include "rd-zot-square.h"

#define RD_ZOT_MIN_LEVEL 1
#define RD_ZOT_MAX_LEVEL 10
#define RD_ZOT_AMULETS 7
#define RD_ZOT_BASE_WARPS 25  /* There are so many more warps than the level */
#define RD_ZOT_EXTRA_DEMONS 3 /* There are so many more demons than the level */
#define RD_ZOT_FEWEST_TURNS 85
#define RD_ZOT_MOST_TURNS 90
#define RD_ZOT_PICKED_SEED_DIGITS 9

typedef struct
{
  RdZotSquare squares[RD_ZOT_SQUARES];
  int start;
  int turns;         /* Until the Wizard returns */
  RdHp41Number dice; /* The state of the random numbers, which play goes on drawing from */
} RdZotMaze;

/* Whether @seed is a number from 0 up to but not including 1. */
gboolean rd_zot_seed_is_valid (RdHp41Number seed);

/* Reads a seed as people write one: "0.354", ".354" or "0,354". Returns FALSE if @text is none. */
gboolean rd_zot_seed_parse (const char *text, RdHp41Number *seed);

/* @seed as a decimal fraction, which rd_zot_seed_parse() reads back. */
char *rd_zot_seed_format (RdHp41Number seed);

/* A random nine-digit seed whose staff, at @level, can be reached on foot. */
RdHp41Number rd_zot_seed_pick (RdRandom *random, int level);

/* Deals the maze of a valid @seed and @level. */
void rd_zot_maze_deal (RdZotMaze *self, RdHp41Number seed, int level);

/* The next random number, from 0 up to but not including @limit. */
int rd_zot_maze_draw (RdZotMaze *self, int limit);

/* Whether some walk from the start ends on the staff. */
gboolean rd_zot_maze_can_reach_staff (const RdZotMaze *self);

/* The squares entered in one turn. */
typedef struct
{
  int squares[RD_ZOT_SQUARES];
  int length;
  gboolean loops; /* The last square leads back to an earlier one */
} RdZotTrip;

/* A trip's direction when it is no move: the Orb then stops it, and does not pass it on. */
#define RD_ZOT_NO_DIRECTION 0

/* Follows warps, and slides through the Orb in @direction, from entering @square until it ends. */
RdZotTrip rd_zot_maze_travel (const RdZotMaze *self, int square, int direction);
