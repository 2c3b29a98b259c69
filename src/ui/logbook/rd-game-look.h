/* How the Logbook presents each game: its words, colour, emblem and columns. */
#pragma once

#include "rd-emblem.h"
#include "rd-entry-column.h"

/* The strings are still to be translated. */
typedef struct
{
  const char *title;
  const char *daily_game; /* What the day's game is */
  const char *empty_page; /* What the page will show */
  const char *chart;
  const char *all_variants;
  const char *won;
  const char *lost;

  guint32 colour; /* It stands out on light and dark grounds alike */
  RdEmblemFunc emblem;
  const RdEntryColumn *columns[10]; /* Until NULL */

  char *(*name_variant) (int variant);
  /* The figures of @entry in a few words, such as "77 points, level 3". */
  char *(*summarise) (const RdEntry *entry);
} RdGameLook;

const RdGameLook *rd_game_look_get (const RdGameKind *kind);

/* How @entry ended, in a translated word. */
const char *rd_game_look_name_outcome (const RdEntry *entry);

/* A score or a time of @kind. */
char *rd_game_look_format_figure (const RdGameKind *kind, gint64 figure);
