/* The speed solver's arithmetic. Times are in milliseconds. */
#pragma once

#include "rd-puzzle-board.h"

/* A solve that was not finished, or an average with too many of them. It is the worst time. */
#define RD_PUZZLE_DNF G_MAXINT64
#define RD_PUZZLE_NO_TIME (-1)

/* Both are RD_PUZZLE_NO_TIME until there are enough solves. */
typedef struct
{
  gint64 current;
  gint64 best;
} RdPuzzleAverage;

/* The average of @of solves in a row, among @count @times with the oldest first. As in csTimer it
 * drops the best and the worst 5%, rounded up. The mean is rounded to the nearest millisecond. */
RdPuzzleAverage rd_puzzle_reckon_average (const gint64 *times, guint count, guint of);
