/* The speed solver's averages, as slidysim's players reckon them.
 *
 * An average of N is the mean time of N solves in a row without their best and their worst, to the
 * nearest millisecond. It can't span an abandoned solve. Practice games are passed over.
 */
#pragma once

#include "rd-entry.h"

#define RD_SPEED_N_AVERAGES 3
#define RD_SPEED_NONE (-1)

typedef struct
{
  int of;         /* 5, 12 or 100 */
  gint64 current; /* Milliseconds, or RD_SPEED_NONE */
  gint64 best;
} RdAverage;

typedef struct
{
  guint in_a_row;   /* Solves since the last abandoned one */
  gint64 best_time; /* Or RD_SPEED_NONE */
  RdAverage averages[RD_SPEED_N_AVERAGES];
} RdSpeed;

/* The figures for boards of @size, from the Puzzle's rd_logbook_get_entries(). */
RdSpeed rd_speed_reckon (const GArray *entries, int size);

/* Tiles a second, or 0 if no time passed. */
double rd_speed_get_rate (int tiles, gint64 milliseconds);

/* "0:07", "1:07" or "1:01:07". */
char *rd_speed_format_clock (gint64 milliseconds);

/* "7.042", "1:07.042" or "1:01:07.042" with the locale's decimal mark, and "–" for none. */
char *rd_speed_format_time (gint64 milliseconds);
