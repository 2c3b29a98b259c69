/* How our own listings spell a step. */
#pragma once

#include "rd-program-file.h"

/* The word that opens a comment with a step's exact bytes. */
#define RD_STEP_BYTES_WORD "BYTES"
