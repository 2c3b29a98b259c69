/* A plan for the rest of a level, against Daleks that take their direct steps. */
#pragma once

#include "rd-daleks-beam.h"

/* The line clears the level if any that was found does.  If not, it ends where a teleport gives
 * the best chance of doing so.  A plan filled with zeros is empty. */
typedef struct
{
  RdDaleksBoard start;
  RdDaleksLine line;
} RdDaleksPlan;

/* Makes a plan from @board, with a bounded amount of work. */
void rd_daleks_plan_make (RdDaleksPlan *self, const RdDaleksBoard *board);

/* Returns how many of the plan's moves lead to @board, or -1 if it does not pass through there. */
int rd_daleks_plan_find (const RdDaleksPlan *self, const RdDaleksBoard *board);

/* Returns the plan's move from @board, or RD_DALEKS_MOVE_NONE if it does not pass through there. */
RdDaleksMove rd_daleks_plan_look_up (const RdDaleksPlan *self, const RdDaleksBoard *board);
