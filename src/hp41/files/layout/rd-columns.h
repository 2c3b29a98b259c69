#pragma once

#include "rd-entry.h"

/* The @entries of @rows in order, where columns are read downwards. */
GArray *rd_entries_order (GArray *entries, const GArray *rows);
