/* What every game is to the scores, the logbook and the command line: a start, moves and a result.
 *
 * ::leaving ()  A new start or a load is about to replace this game, which still stands.
 * ::started ()  The position was replaced: by a new game, by loading, or by going back.
 * ::moved ()    A move has been made.
 * ::ended (const RdResult *result)  Follows the ::moved that won or lost. Loading ends nothing.
 * ::changed ()  Follows the last three, and any other change, once it is complete.
 *
 * A game does not know whether it counts. That is for its RdAttempt.
 */
#pragma once

#include "rd-saveable.h"

typedef enum
{
  RD_OUTCOME_PLAYING,
  RD_OUTCOME_WON,
  RD_OUTCOME_LOST,
  RD_OUTCOME_SET_ASIDE,
} RdOutcome;

typedef struct
{
  RdOutcome outcome;
  gboolean dealt; /* The game drew its start by chance */
  int score;      /* Points, demons slain or clicks */
  int level;      /* The level, or the board's size */
  int moves;
} RdResult;

#define RD_TYPE_GAME (rd_game_get_type ())
G_DECLARE_INTERFACE (RdGame, rd_game, RD, GAME, RdSaveable)

/* A start and a move are written as in a game code: "1993@23" and "t", "0.35455565@2" and "A8",
 * "1 0 3/4 2 8/7 6 5" and "U2". */
struct _RdGameInterface
{
  GTypeInterface parent;

  /* Begins the game at @start, or fails with the cause and changes nothing. */
  gboolean (*start) (RdGame *self, const char *start, GError **error);
  /* Makes @move, in either letter case. Returns FALSE, having changed nothing, if it can't. */
  gboolean (*play) (RdGame *self, const char *move);
  /* The start, or NULL while there is no game yet. */
  char *(*get_start) (RdGame *self);
  /* The moves that lead from the start to the present position. */
  GStrv (*get_moves) (RdGame *self);
  /* Optional: the same as one text, for a game that may have a million. */
  char *(*join_moves) (RdGame *self);
  /* How the game stands now, which is never set aside. */
  RdResult (*get_result) (RdGame *self);
  /* Optional: the clock at each move, as guint32 milliseconds. */
  GArray *(*get_times) (RdGame *self);
};

gboolean rd_game_start (RdGame *self, const char *start, GError **error);
gboolean rd_game_play (RdGame *self, const char *move);
char *rd_game_get_start (RdGame *self);
GStrv rd_game_get_moves (RdGame *self);
RdResult rd_game_get_result (RdGame *self);
/* NULL for a game without a clock. */
GArray *rd_game_get_times (RdGame *self);

/* The untranslated word for @outcome: "playing", "won", "lost" or "unfinished". */
const char *rd_outcome_get_word (RdOutcome outcome);

/* For the games themselves. Each of the last three also marks the game as unsaved. */
void rd_game_emit_leaving (RdGame *self);
void rd_game_emit_started (RdGame *self);
/* Emits ::moved, and ::ended if that was the last move. */
void rd_game_emit_moved (RdGame *self);
void rd_game_emit_changed (RdGame *self);
