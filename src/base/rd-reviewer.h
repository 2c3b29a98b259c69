/* What a game supplies so that it can have a par and be reviewed. */
#pragma once

#include "rd-game.h"

#include <gio/gio.h>

#define RD_MAX_TURNING_POINTS 3

/* A move from which the advisor does better than the player did. */
typedef struct
{
  guint n_before; /* The player's moves before it */
  GStrv line;     /* The advisor's moves from there. The first is not the player's. */
  char *sentence;
  double cost; /* It only ranks the turning points of one game */
} RdTurningPoint;

/* How many moves were still needed after the player's first @n_moves. */
typedef struct
{
  guint n_moves;
  guint needed;
} RdDistance;

typedef struct
{
  GArray *points;    /* Of RdTurningPoint */
  GArray *distances; /* Of RdDistance, in the order of play, if the game has such a measure */
} RdFindings;

/* The first two block, and are called in a thread on a model of their own. Their effort is counted
 * in positions and not in seconds, so every machine gets the same answers. Once @cancellable is
 * cancelled they return soon, with anything. */
typedef struct
{
  /* Plays @game from its start to its end, knowing no more than a player would. Returns whether it
   * is proven that nobody can do better. */
  gboolean (*play_par) (RdGame *game, GCancellable *cancellable);

  /* Adds the turning points of @game, as it stands, to @findings. */
  void (*review) (RdGame *game, RdFindings *findings, GCancellable *cancellable);

  /* Of two results of one start, the better has the higher rating. */
  int (*rate) (RdOutcome outcome, int score);

  /* A result in a few translated words, such as “77 points”. */
  char *(*describe) (RdOutcome outcome, int score);

  /* Optional: the whole line for a par, in a game where it matters whether that is proven. */
  char *(*describe_par) (int score, gboolean proven);
} RdReviewer;
