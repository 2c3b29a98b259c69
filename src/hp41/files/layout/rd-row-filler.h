#pragma once

#include "rd-listing-entry.h"

/* Gives the unnumbered steps in @rows their own entries, if the rows' numbers tell their order. */
void rd_entries_fill_rows (RdBuilder *builder, GArray *entries, GArray *rows);
