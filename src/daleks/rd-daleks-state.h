/* A game of Daleks at one moment, and the rules of a turn.
 *
 * Game numbers are permanent, so nothing here may ever change what it draws from the generator, or
 * in what order.  The generator starts afresh at each level, from the number and the level, so a
 * number gives the same levels however they are played.
 */
#pragma once

#include "rd-daleks-swerve.h"

typedef struct
{
  guint32 number;
  int randomness; /* 0 for the deterministic game */
  int level;
  int score;
  gboolean dead;
  RdDaleksBoard board;
  RdRandom random;
} RdDaleksState;

typedef enum
{
  RD_DALEKS_OUTCOME_REFUSED,
  RD_DALEKS_OUTCOME_PLAYING,
  RD_DALEKS_OUTCOME_CLEARED,
  RD_DALEKS_OUTCOME_DEAD,
} RdDaleksOutcome;

/* What happened in one turn: enough to draw it or to tell it. */
typedef struct
{
  RdDaleksMove move;
  RdDaleksOutcome outcome;
  RdDaleksState before;
  RdDaleksBoard after; /* of the same level as @before, even if that is now clear */
  int points;
  int n_zapped;  /* by the screwdriver */
  int n_crashed; /* into each other or into heaps */
  int n_steps;   /* none on a fatal turn */
  RdDaleksStep steps[RD_DALEKS_MAX_DALEKS];
} RdDaleksTurn;

typedef void (*RdDaleksTurnFunc) (const RdDaleksTurn *turn, gpointer user_data);

/* Sets @self to the start of @level in game @number, with no score. */
void rd_daleks_state_init (RdDaleksState *self, guint32 number, int randomness, int level);

/* Tells whether @move would be accepted. */
gboolean rd_daleks_state_is_legal (const RdDaleksState *self, RdDaleksMove move);

/* Plays @move if it is legal, and calls @func, unless NULL, after each turn; Wait takes several. */
RdDaleksOutcome rd_daleks_state_play (RdDaleksState *self,
                                      RdDaleksMove move,
                                      RdDaleksTurnFunc func,
                                      gpointer user_data);
