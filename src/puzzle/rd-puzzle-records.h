/* The fewest clicks and the best time for each size, saved as "puzzle-records". */
#pragma once

#include "rd-puzzle-game.h"

/* The two may come from different games. */
typedef struct
{
  guint clicks;
  gint64 milliseconds;
  /* The attempts that set them, or 0 where that is not known. */
  gint64 clicks_attempt;
  gint64 time_attempt;
} RdPuzzleRecord;

typedef struct
{
  gboolean fewest_clicks;
  gboolean best_time;
} RdPuzzleNewRecords;

#define RD_TYPE_PUZZLE_RECORDS (rd_puzzle_records_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleRecords, rd_puzzle_records, RD, PUZZLE_RECORDS, GObject)

/* The descriptor's scores. */
RdSaveable *rd_puzzle_records_new (void);
void rd_puzzle_records_enter (RdSaveable *records, RdGame *game, gint64 attempt, gint64 date);
void rd_puzzle_records_link (RdSaveable *records, const GArray *entries);

/* Returns the record for a size, or NULL if there is none yet. */
const RdPuzzleRecord *rd_puzzle_records_get (RdPuzzleRecords *self, int size);

/* Says which records of its size @attempt holds. */
RdPuzzleNewRecords rd_puzzle_records_get_held (RdPuzzleRecords *self, int size, gint64 attempt);
