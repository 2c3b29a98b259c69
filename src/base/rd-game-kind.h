/* A game's descriptor: all that attempts, codes, the Logbook and the application know of it. Each
 * game defines one, as rd_NAME_kind. Its texts are still to be translated. */
#pragma once

#include "rd-config.h"
#include "rd-reviewer.h"

/* The variant of a game in which the player chose nothing. */
#define RD_ENTRY_PLAIN (-1)

typedef struct _RdPresenter RdPresenter;

/* What the Logbook keeps of a game beside its result. */
typedef struct
{
  int variant; /* What the player chose: Daleks' degrees, Zot's level or the Puzzle's size */
  gint64 milliseconds;
  int tiles;
} RdFigures;

typedef struct
{
  const char *name; /* In codes and in the database, and the kind of the model's saved file */
  const char *title;

  /* A game such as the program would deal from @seed. */
  RdGame *(*create) (guint64 seed);

  /* The start of the daily game of @day, which is YYYYMMDD. It is the same for ever. */
  char *(*get_daily_start) (int day);

  /* What is written between two moves of a code, and the bytes of the move that @text begins with,
   * or 0 if it has the form of none. */
  const char *separator;
  gsize (*measure_move) (const char *text);

  /* Optional: returns a start that stands in @text without the game's name, or NULL, and sets
   * @moves to the text of its moves. */
  char *(*find_start) (const char *text, const char **moves);

  const RdPresenter *presenter;
  const RdReviewer *reviewer;

  /* How @game stands, in the untranslated words of `retrodesk-cli replay`. */
  char *(*describe) (RdGame *game);

  RdFigures (*measure) (RdGame *game);

  gboolean can_be_won;

  /* Its top ten or its records. */
  struct
  {
    RdSaveable *(*create) (void);
    /* Enters @game, which has just ended, as the ranked @attempt. @date is in seconds since 1970.
     */
    void (*enter) (RdSaveable *scores, RdGame *game, gint64 attempt, gint64 date);
    /* Finds the attempts of scores that were saved without one, among the RdEntry in @entries. */
    void (*link) (RdSaveable *scores, const GArray *entries);
  } scores;

  /* The window that it is played in. The name is that of its flag, its app.* action, its schema
   * and its resources, and the title has a mnemonic. */
  struct
  {
    const char *name;
    const char *title;
    const char *flag_help;
  } window;
} RdGameKind;

#define RD_DECLARE_KIND(game, window) extern const RdGameKind rd_##game##_kind;
RD_FOR_EACH_GAME (RD_DECLARE_KIND)

/* The table of games, which the top meson.build lists. */
extern const RdGameKind *const rd_game_kinds[RD_N_KINDS];

/* The kind called @name, in either letter case, or NULL. */
const RdGameKind *rd_game_kind_find (const char *name);

/* The kind of @game. */
const RdGameKind *rd_game_kind_of (RdGame *game);

/* The row of @self in the table. */
int rd_game_kind_get_index (const RdGameKind *self);
