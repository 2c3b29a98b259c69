/* The Daleks board, and the rules that involve no chance.
 *
 * A board is a plain value, and holds only what the player can see.  Each row is a word of bits,
 * so the advisor can copy a board and move all its Daleks in a few dozen instructions a row.
 */
#pragma once

#include <glib.h>

#define RD_DALEKS_WIDTH 35
#define RD_DALEKS_HEIGHT 20
#define RD_DALEKS_N_SQUARES (RD_DALEKS_WIDTH * RD_DALEKS_HEIGHT)
#define RD_DALEKS_MAX_DALEKS 200
#define RD_DALEKS_POINTS_PER_DALEK 1
#define RD_DALEKS_POINTS_PER_HEAP 2

/* Steps have the numbers of their keys on the keypad. */
typedef enum
{
  RD_DALEKS_MOVE_NONE,
  RD_DALEKS_MOVE_DOWN_LEFT,
  RD_DALEKS_MOVE_DOWN,
  RD_DALEKS_MOVE_DOWN_RIGHT,
  RD_DALEKS_MOVE_LEFT,
  RD_DALEKS_MOVE_STAY,
  RD_DALEKS_MOVE_RIGHT,
  RD_DALEKS_MOVE_UP_LEFT,
  RD_DALEKS_MOVE_UP,
  RD_DALEKS_MOVE_UP_RIGHT,
  RD_DALEKS_MOVE_SCREWDRIVER,
  RD_DALEKS_MOVE_TELEPORT,
  RD_DALEKS_MOVE_WAIT,

  RD_DALEKS_FIRST_STEP = RD_DALEKS_MOVE_DOWN_LEFT,
  RD_DALEKS_LAST_STEP = RD_DALEKS_MOVE_UP_RIGHT,
} RdDaleksMove;

/* Counted from 0 at the top left. */
typedef struct
{
  int x;
  int y;
} RdDaleksSquare;

/* A set of squares: bit x of rows[y]. */
typedef struct
{
  guint64 rows[RD_DALEKS_HEIGHT];
} RdDaleksSet;

typedef struct
{
  RdDaleksSet daleks;
  RdDaleksSet heaps;
  int n_daleks;
  int n_heaps;
  RdDaleksSquare player;
  gboolean screwdriver;
} RdDaleksBoard;

typedef struct
{
  RdDaleksSquare from;
  RdDaleksSquare to;
} RdDaleksStep;

/* A teleport is survived in @safe cases out of @total. */
typedef struct
{
  int safe;
  int total;
} RdDaleksOdds;

/* Squares are numbered from 0, in reading order. */
static inline int
rd_daleks_square_to_index (RdDaleksSquare square)
{
  return square.y * RD_DALEKS_WIDTH + square.x;
}

static inline RdDaleksSquare
rd_daleks_square_from_index (int index)
{
  return (RdDaleksSquare){ index % RD_DALEKS_WIDTH, index / RD_DALEKS_WIDTH };
}

/* Returns the move written as @letter (1 to 9, s, t or w), or RD_DALEKS_MOVE_NONE. */
RdDaleksMove rd_daleks_move_from_letter (char letter);

/* Returns the letter that @move is written as. */
char rd_daleks_move_to_letter (RdDaleksMove move);

/* Returns the direct step from @from towards @to, which is to stay put if they are the same. */
static inline RdDaleksMove
rd_daleks_move_towards (RdDaleksSquare from, RdDaleksSquare to)
{
  return RD_DALEKS_MOVE_STAY + CLAMP (to.x - from.x, -1, 1) - 3 * CLAMP (to.y - from.y, -1, 1);
}

/* Returns where the step @move leads from @square, which may be off the board. */
static inline RdDaleksSquare
rd_daleks_square_step (RdDaleksSquare square, RdDaleksMove move)
{
  const guint key = move - RD_DALEKS_FIRST_STEP;

  return (RdDaleksSquare){ square.x + (int) (key % 3) - 1, square.y + 1 - (int) (key / 3) };
}

static inline gboolean
rd_daleks_square_is_on_board (RdDaleksSquare square)
{
  return square.x >= 0 && square.x < RD_DALEKS_WIDTH && square.y >= 0 &&
         square.y < RD_DALEKS_HEIGHT;
}

/* Returns the number of steps between two squares. */
int rd_daleks_square_distance (RdDaleksSquare a, RdDaleksSquare b);

/* Tells whether @square, which must be on the board, is in @set. */
gboolean rd_daleks_set_has (const RdDaleksSet *set, RdDaleksSquare square);

void rd_daleks_set_add (RdDaleksSet *set, RdDaleksSquare square);

int rd_daleks_set_count (const RdDaleksSet *set);

/* Returns the member at @index in reading order; @index must be less than the count. */
RdDaleksSquare rd_daleks_set_nth (const RdDaleksSet *set, int index);

/* Writes the members to @squares in reading order, and returns how many there are. */
int rd_daleks_set_list (const RdDaleksSet *set, RdDaleksSquare *squares);

gboolean rd_daleks_board_equal (const RdDaleksBoard *a, const RdDaleksBoard *b);

/* Tells whether @square is on the board, holds no heap, and neither holds nor touches a Dalek. */
gboolean rd_daleks_board_is_safe (const RdDaleksBoard *self, RdDaleksSquare square);

/* Tells whether a living player may make @move. */
gboolean rd_daleks_board_is_legal (const RdDaleksBoard *self, RdDaleksMove move);

/* Returns how many of the nine steps are legal. */
int rd_daleks_board_count_steps (const RdDaleksBoard *self);

/* Returns the squares that a teleport can land on. */
RdDaleksSet rd_daleks_board_get_landings (const RdDaleksBoard *self);

/* Returns the landings that no Dalek touches. */
RdDaleksSet rd_daleks_board_get_safe_landings (const RdDaleksBoard *self);

RdDaleksOdds rd_daleks_board_get_odds (const RdDaleksBoard *self);

/* Makes the player's half of a turn: @move is a legal step, or the screwdriver. */
void rd_daleks_board_move_player (RdDaleksBoard *self, RdDaleksMove move);

/* Has every Dalek take its direct step, and returns how many are destroyed. */
int rd_daleks_board_advance (RdDaleksBoard *self);

/* Has the Daleks take @steps, one for each, and returns how many are destroyed. */
int rd_daleks_board_advance_by (RdDaleksBoard *self, const RdDaleksStep *steps);

/* Gives, for each step, what rd_daleks_board_advance() would return after it, or -1 if it is not
 * legal. This is far quicker than trying each on a copy of the board. */
void rd_daleks_board_count_wrecks (const RdDaleksBoard *self, int wrecks[RD_DALEKS_LAST_STEP + 1]);
