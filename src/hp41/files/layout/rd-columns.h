#pragma once

#include "rd-listing-entry.h"

/* The @entries of @rows in order, where columns are read downwards. */
GArray *rd_entries_order (GArray *entries, const GArray *rows);
