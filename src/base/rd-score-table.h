/* A saved top ten. Each game says which numbers a score has, and how they rank. */
#pragma once

#include "rd-saveable.h"

#define RD_SCORE_TABLE_SIZE 10
#define RD_SCORE_MAX_COLUMNS 4
#define RD_SCORE_MAX_NAME_CHARS 20

typedef enum
{
  RD_SCORE_UNRANKED,
  RD_SCORE_HIGH_FIRST,
  RD_SCORE_LOW_FIRST,
} RdScoreOrder;

typedef struct
{
  const char *key; /* In the saved file */
  RdScoreOrder order;
  gint64 min;
  gint64 max;
} RdScoreColumn;

typedef struct
{
  gint64 values[RD_SCORE_MAX_COLUMNS];
  gint64 attempt;                             /* Its id, or 0 if that is not known */
  gint64 date;                                /* In seconds since 1970 */
  char name[4 * RD_SCORE_MAX_NAME_CHARS + 1]; /* UTF-8, and never markup */
} RdScore;

#define RD_TYPE_SCORE_TABLE (rd_score_table_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreTable, rd_score_table, RD, SCORE_TABLE, GObject)

/* An empty table, saved as @kind and ranked by its earlier @columns first. Both must be static.
 * It emits ::changed when it gains, renames or loads a score, and then ::entered (int rank) for one
 * that it has gained. */
RdScoreTable *rd_score_table_new (const char *kind, const RdScoreColumn *columns, guint n_columns);

guint rd_score_table_get_count (RdScoreTable *self);

/* The score at @rank, where 0 is the best. It lasts until the table changes. */
const RdScore *rd_score_table_get (RdScoreTable *self, guint rank);

/* Enters one value for each column, below any that it ties with, and in place of any earlier score
 * of @attempt. One that is too low for the table, or has a value out of range, is left out. */
void rd_score_table_add (RdScoreTable *self, const gint64 *values, gint64 attempt, gint64 date);

/* The rank of @attempt, or -1. */
int rd_score_table_find (RdScoreTable *self, gint64 attempt);

/* The scores.link of a game whose scores are a table with its result's score in the first column.
 */
void rd_score_table_link (RdSaveable *table, const GArray *entries);

/* Gives the score at @rank another name, cut to length. */
void rd_score_table_rename (RdScoreTable *self, guint rank, const char *name);

/* The day of @score in the user's time zone and language. */
char *rd_score_format_date (const RdScore *score);
