/* Where to look next for the staff and the Orb. */
#pragma once

#include "rd-zot-odds.h"
#include "rd-zot-suggestion.h"

/* The walk, flare or teleport that promises the most discoveries for its turns and its risk. */
RdZotSuggestion
rd_zot_search (const RdZotMap *map, const RdZotInventory *inventory, const RdZotOdds *odds);
