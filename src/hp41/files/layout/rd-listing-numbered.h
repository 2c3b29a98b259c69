#pragma once

#include "rd-listing-entry.h"

/* Reads a numbered listing from its @entries, which are of RdListingEntry and in order. */
void rd_numbered_read (RdBuilder *builder, GArray *entries);
