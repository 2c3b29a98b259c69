/* The games' models as one table, for whatever handles any game by its name. */
#pragma once

#include "rd-game.h"

typedef struct
{
  const char *name; /* In codes and in the database, and the kind of the model's saved file */
  RdGame *(*create) (void);

  /* The start of the daily game of @day, which is YYYYMMDD. It is the same for ever. */
  char *(*get_daily_start) (int day);

  /* The bytes that the first of @moves takes in a code, and what is written between two moves. */
  gsize (*measure_move) (const char *moves);
  const char *separator;

  /* How @game stands, in the untranslated words of `retrodesk-cli replay`. */
  char *(*describe) (RdGame *game);

  gboolean can_be_won;
  gboolean is_race; /* The best result is the shortest time, and not the highest score */
} RdGameKind;

enum
{
  RD_KIND_ZOT,
  RD_KIND_DALEKS,
  RD_KIND_PUZZLE,
  RD_N_KINDS,
};

extern const RdGameKind rd_game_kinds[RD_N_KINDS];

/* The kind called @name, in either letter case, or NULL. */
const RdGameKind *rd_game_kind_find (const char *name);

/* The kind of @game. */
const RdGameKind *rd_game_kind_of (RdGame *game);

/* The row of @self in the table. */
int rd_game_kind_get_index (const RdGameKind *self);

/* The untranslated word for @outcome: "playing", "won", "lost" or "unfinished". */
const char *rd_outcome_get_word (RdOutcome outcome);
