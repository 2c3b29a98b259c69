/* A deed that the advisor suggests, with its reason, and both in words. */
#pragma once

#include "rd-zot-event.h"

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

/* The deed as a short translated order, such as "Move north". */
char *rd_zot_suggestion_describe (const RdZotSuggestion *self);

/* The reason, as a translated sentence that teaches the rule behind it. */
char *rd_zot_suggestion_explain (const RdZotSuggestion *self);
