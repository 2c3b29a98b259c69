/* What a careful player would do next in the Orb of Zot, and why.
 *
 * The advisor is given what the player has been shown and nothing else, and remembers nothing, so
 * the same sights always get the same advice.
 */
#pragma once

#include "rd-zot-map.h"
#include "rd-zot-rules.h"
#include "rd-zot-suggestion.h"

/* The next deed in a game under way at @level. @haggling says that a demon waits for its bribe. */
RdZotSuggestion
rd_zot_advise (const RdZotMap *map, const RdZotInventory *inventory, int level, gboolean haggling);
