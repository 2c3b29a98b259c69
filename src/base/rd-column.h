/* Something that can be told of an entry: what it is called, how it is measured and written, and
 * which way is better. Lists, totals and charts are all made from columns. */
#pragma once

#include "rd-entry.h"

/* The value of an entry that has none. */
#define RD_NO_VALUE G_MININT64

/* How the numbers of a column are written. */
typedef struct
{
  char *(*format) (gint64 value);
  char *(*format_round) (gint64 value); /* On a chart's axis */
  /* Optional: the first round numbers, up to a 0. They go on as 2, 5 and 10 times the last. */
  const int *steps;
} RdUnit;

extern const RdUnit rd_unit_count;

typedef enum
{
  RD_MOST_FIRST,
  RD_LEAST_FIRST,
} RdOrder;

typedef struct
{
  const char *title; /* To be translated */
  int width;         /* In digits */
  RdOrder order;     /* That which puts the best or the newest first */

  /* The value, or RD_NO_VALUE. A column without this function is sorted by the entries' names. */
  gint64 (*get) (const RdEntry *entry);
  /* A number has a unit, and anything else a function that gives its words or NULL. */
  const RdUnit *unit;
  char *(*describe) (const RdEntry *entry);

  /* Optional: whether the value can be compared with others. If not, it is sorted last. */
  gboolean (*compares) (const RdEntry *entry);
  gboolean is_self_evident; /* Its cells can be read out without the title */
} RdColumn;

extern const RdColumn rd_column_date, rd_column_standing, rd_column_level, rd_column_moves,
    rd_column_name, rd_column_par;

/* Accessors for the games' own columns. */
gint64 rd_entry_get_score (const RdEntry *entry);
gint64 rd_entry_get_variant (const RdEntry *entry);

/* The cell of @entry, as plain text or NULL. */
char *rd_column_format (const RdColumn *self, const RdEntry *entry);

/* The first ranked entry with the best value among @entries, which point to RdEntry, or NULL. */
const RdEntry *rd_column_find_best (const RdColumn *self, const GPtrArray *entries);

/* Such @entries, which come oldest first, in @order. Equal ones go by their dates. */
GPtrArray *rd_column_sort (const RdColumn *self, RdOrder order, const GPtrArray *entries);

/* The day of the entry @id, such as "26 Dec 2026". */
char *rd_format_entry_day (gint64 id);
