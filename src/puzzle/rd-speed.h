/* The speed solver's averages, as csTimer reckons them.
 *
 * An average of N is the mean time of N solves in a row, to the nearest millisecond, without the
 * best and the worst 5%, rounded up. A ranked solve that is set aside or turns into practice is a
 * DNF, which counts as the worst. A game that was practice from its first move is passed over.
 */
#pragma once

#include "rd-entry.h"

#define RD_SPEED_N_AVERAGES 3
#define RD_SPEED_N_RECENT 12

/* A time is in milliseconds, or is one of these. */
#define RD_SPEED_NONE (-1)
#define RD_SPEED_DNF G_MAXINT64

typedef struct
{
  int of;         /* 5, 12 or 100 */
  gint64 current; /* It ends with the last solve */
  gint64 best;
} RdAverage;

typedef struct
{
  guint count;                      /* Of solves, DNFs included */
  gint64 recent[RD_SPEED_N_RECENT]; /* The newest first */
  RdAverage averages[RD_SPEED_N_AVERAGES];
} RdSpeed;

/* The figures for boards of @size, from the Puzzle's rd_logbook_get_entries(). */
RdSpeed rd_speed_reckon (const GArray *entries, int size);

/* Tiles a second, or 0 if no time passed. */
double rd_speed_get_rate (int tiles, gint64 milliseconds);

/* "0:07", "1:07" or "1:01:07". */
char *rd_speed_format_clock (gint64 milliseconds);

/* "7.042", "1:07.042" or "1:01:07.042" with the locale's decimal mark, or "–" or "DNF". */
char *rd_speed_format_time (gint64 milliseconds);
