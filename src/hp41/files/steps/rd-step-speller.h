/* How our own listings spell a step. */
#pragma once

#include "rd-hp41-step.h"
#include "rd-program-file.h"

/* The word that opens a comment with a step's exact bytes. */
#define RD_STEP_BYTES_WORD "BYTES"

/* @step in UTF-8. A synthetic step may be spelt like an ordinary one, and then need that comment.
 */
char *rd_step_spell (const RdHp41Step *step, RdListingFlags flags);
