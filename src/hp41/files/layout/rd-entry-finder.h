#pragma once

#include "rd-listing-entry.h"

/* Every entry of @tokens, in order. All else but comments is noted as skipped. */
GArray *rd_entries_find (RdBuilder *builder, const RdTokens *tokens);
