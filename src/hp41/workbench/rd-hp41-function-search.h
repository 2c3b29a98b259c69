/* Finds functions and global labels by their names and by what they do. */

#pragma once

#include "rd-hp41-calculator.h"

typedef struct
{
  char *name;        /* as XEQ takes it */
  char *description; /* NULL for a global label */
  int rank;          /* lower is better */
} RdHp41Match;

/* Returns an RdHp41Match for all that @calculator can execute now and that answers to each word of
 * @query, the best first. @index is the Markdown of the manual's function index, whose tables give
 * a name in backticks in their first column and what it does in their last.
 */
GArray *
rd_hp41_function_search (RdHp41Calculator *calculator, const char *index, const char *query);
