/* The fewest clicks and the best time for each size, saved as "puzzle-records". */
#pragma once

#include "rd-puzzle-game.h"

/* The two may come from different games. */
typedef struct
{
  guint clicks;
  gint64 milliseconds;
} RdPuzzleRecord;

typedef struct
{
  gboolean fewest_clicks;
  gboolean best_time;
} RdPuzzleNewRecords;

#define RD_TYPE_PUZZLE_RECORDS (rd_puzzle_records_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleRecords, rd_puzzle_records, RD, PUZZLE_RECORDS, GObject)

RdPuzzleRecords *rd_puzzle_records_new (void);

/* Returns the record for a size, or NULL if there is none yet. */
const RdPuzzleRecord *rd_puzzle_records_get (RdPuzzleRecords *self, int size);

/* Enters each game that @game wins without help from now on. */
void rd_puzzle_records_follow (RdPuzzleRecords *self, RdPuzzleGame *game);

/* Says which records the last game to end has broken. */
RdPuzzleNewRecords rd_puzzle_records_get_broken (RdPuzzleRecords *self);
