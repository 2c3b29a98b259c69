/* A program as text to edit, with a step on each line. */

#pragma once

#include "rd-hp41-edits.h"

/* Returns the program in memory that has the bytes @code, which may be NULL, or else one without
 * steps. Among equals it is the one at @top. */
RdHp41Program rd_hp41_program_text_find (RdHp41Calculator *calculator, GBytes *code, guint top);

/* Returns a draft of the calculator's memory with the programs in @steps in the place of the one
 * that has the bytes @old, or after all others if none has. @top is where that one was, and is set
 * to where they are. Steps that stay keep their keys and breakpoints.
 */
GArray *rd_hp41_program_text_draft (RdHp41Calculator *calculator,
                                    GBytes *old,
                                    const GArray *steps,
                                    guint *top);

/* Returns the steps that @start could be the start of: functions, or calls of the global labels. */
GPtrArray *rd_hp41_program_text_complete (RdHp41Calculator *calculator, const char *start);
