/* How our own listings spell a step. */
#pragma once

#include "rd-hp41-step.h"

/* The word that opens a comment with a step's exact bytes. */
#define RD_STEP_BYTES_WORD "BYTES"

typedef enum
{
  RD_LISTING_PLAIN = 0,
  RD_LISTING_NAMES = 1 << 0, /* The CX's and the printer's functions by name, not as XROM numbers */
  RD_LISTING_ASCII = 1 << 1, /* As hp41uc and lifutils spell the steps */
  RD_LISTING_UNNUMBERED = 1 << 2,
} RdListingFlags;

/* @step as a listing spells it, in UTF-8. A synthetic step may be spelt like an ordinary one. */
char *rd_step_spell (const RdHp41Step *step, RdListingFlags flags);

/* The last line of the comment of @step, which stands beside it and may be empty. */
const char *rd_step_get_comment_beside (const RdHp41Step *step);
