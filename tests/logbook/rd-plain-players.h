/* Whole games as middling players make them, for the reviews' test and benchmark. */
#pragma once

#include "rd-code.h"

/* The code of a finished game of @kind, which @seed deals and plays. */
RdCode *rd_test_play_plainly (const RdGameKind *kind, guint32 seed);
