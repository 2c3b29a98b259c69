#pragma once

#include "rd-entry.h"

/* Reads a numbered listing from its @entries, which are of RdEntry and in order. */
void rd_numbered_read (RdBuilder *builder, GArray *entries);
