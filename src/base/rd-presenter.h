/* What a game supplies so that its entries can be listed, totalled and charted. Its texts are still
 * to be translated, and its functions return translated ones. */
#pragma once

#include "rd-column.h"

#define RD_MAX_COLUMNS 10
#define RD_MAX_CHARTS 2

/* A chart of the finished games, by the numbers of one column. */
typedef struct
{
  const char *title;
  const RdColumn *column;
  const RdColumn *par; /* Optional: the par, in the same unit */
} RdPlot;

/* A large figure with a word above and below it. The last two may be NULL. */
typedef struct
{
  const char *title;
  char *figure;
  char *note;
} RdTotal;

struct _RdPresenter
{
  const char *daily_game; /* What the day's game is */
  const char *empty_page; /* What its page will show */
  const char *won;        /* For a game that can be won */
  const char *lost;       /* For one that can be lost */
  guint32 colour;         /* It stands out on light and dark grounds alike */

  struct
  {
    const char *title;
    const char *all;
    char *(*name) (int variant);
    gboolean apart; /* Their results do not compare, so only one is totalled and charted */
  } variants;

  /* The list has these between the outcome and the standing. */
  const RdColumn *columns[RD_MAX_COLUMNS];
  const RdColumn *best; /* What the best game is judged by */
  RdPlot plots[RD_MAX_CHARTS];

  /* The figures of @entry in a few words, such as "77 points, on level 3". */
  char *(*summarise) (const RdEntry *entry);

  /* Optional: appends the game's own RdTotal to @totals. @chosen points to the entries that are
   * totalled, of which there are some, among @all the game's RdEntry. */
  void (*add_totals) (GArray *totals, const GPtrArray *chosen, const GArray *all);
};

/* How an entry ended, and its variant, in the words of its game. */
extern const RdColumn rd_column_outcome;
char *rd_entry_name_variant (const RdEntry *entry);
