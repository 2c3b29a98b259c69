/* The segments of a cell of the display, a bit each. The first fourteen are the bars a to n:
 *
 *      ---a---
 *     f l i k b
 *      -g- -h-
 *     e n j m c
 *      ---d---
 */

#pragma once

#include "rd-hp41-display.h"

#define RD_HP41_N_BARS 14
#define RD_HP41_SEGMENT_DOT (1U << 14)
#define RD_HP41_SEGMENT_COMMA_TAIL (1U << 15)
#define RD_HP41_SEGMENT_UPPER_DOT (1U << 16)

typedef guint32 RdHp41Segments;

/* Returns the segments that are lit to show @cell. */
RdHp41Segments rd_hp41_segments_from_cell (RdHp41Cell cell);
