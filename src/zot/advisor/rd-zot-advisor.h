/* What a careful player would do next in the Orb of Zot, and why.
 *
 * The advisor is given what the player has been shown and nothing else, and remembers nothing, so
 * the same sights always get the same advice.
 */
#pragma once

#include "rd-zot-map.h"
#include "rd-zot-rules.h"

typedef enum
{
  /* Staying alive */
  RD_ZOT_REASON_PAY_ENOUGH,
  RD_ZOT_REASON_PAY_ALL,
  RD_ZOT_REASON_LOOK_FIRST,
  RD_ZOT_REASON_SPARE_SHIELD,
  RD_ZOT_REASON_GET_GEMS,
  RD_ZOT_REASON_GET_AMULET,
  RD_ZOT_REASON_GET_FLARES,

  /* Searching */
  RD_ZOT_REASON_EXPLORE,
  RD_ZOT_REASON_EXPLORE_AT_RISK,
  RD_ZOT_REASON_WALK_ON,
  RD_ZOT_REASON_RIDE_WARP,
  RD_ZOT_REASON_TRY_WARP,
  RD_ZOT_REASON_LOOK_ASIDE,
  RD_ZOT_REASON_MAYBE_STAFF,
  RD_ZOT_REASON_MAYBE_ORB,
  RD_ZOT_REASON_TELEPORT_TO_SEARCH,
  RD_ZOT_REASON_LAST_CHANCE,
  RD_ZOT_REASON_STUCK,

  /* Taking the Orb */
  RD_ZOT_REASON_CHECK_ORB,
  RD_ZOT_REASON_TRY_ORB,
  RD_ZOT_REASON_TAKE_ORB,

  /* Scoring with the turns that are left over */
  RD_ZOT_REASON_FIGHT,
  RD_ZOT_REASON_HUNT,
  RD_ZOT_REASON_SEEK_DEMON,
  RD_ZOT_REASON_SEEK_AMULET,
  RD_ZOT_REASON_LEAVE_IN_TIME,
  RD_ZOT_REASON_LEAVE_CONTENT,

  RD_ZOT_N_REASONS,
} RdZotReason;

typedef struct
{
  RdZotEventKind deed; /* With its value, as rd_zot_state_play() takes them */
  int value;
  RdZotReason reason;
  int goal;      /* The square that the deed aims at, maybe turns away, or RD_ZOT_NOWHERE */
  double chance; /* The one that the reason names, if any, from 0 to 1 */
} RdZotSuggestion;

/* The next deed in a game under way at @level. @haggling says that a demon waits for its bribe. */
RdZotSuggestion
rd_zot_advise (const RdZotMap *map, const RdZotInventory *inventory, int level, gboolean haggling);

/* The deed as a short translated order, such as "Move north". */
char *rd_zot_suggestion_describe (const RdZotSuggestion *self);

/* The reason, as a translated sentence that teaches the rule behind it. */
char *rd_zot_suggestion_explain (const RdZotSuggestion *self);
