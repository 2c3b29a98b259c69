/* What is likely to lie where, from the player's map and from how many of each thing are dealt. */
#pragma once

#include "rd-zot-map.h"
#include "rd-zot-rules.h"

/* From this chance on, a square is taken to hold the Orb, or a demon. */
#define RD_ZOT_LIKELY 0.5

typedef struct
{
  /* The chance for each square */
  double orb[RD_ZOT_SQUARES];
  double staff[RD_ZOT_SQUARES]; /* All 0 once it is found */
  double demon[RD_ZOT_SQUARES]; /* That a teleport there ends at a living demon, by warp or not */
  int likeliest_orb;

  /* The same for any one of the unknown squares */
  int n_unknown;
  double unknown_orb;
  double unknown_staff;
  double unknown_demon;
  double unknown_warp;

  int living_demons;
  int amulets_left;
  int shields;     /* The demons that the player could meet for certain, by amulet or bribe */
  double exposure; /* The chance that the player would not survive the next demon */
} RdZotOdds;

/* Weighs the chances in a maze of @level. */
void rd_zot_odds_weigh (RdZotOdds *self,
                        const RdZotMap *map,
                        const RdZotInventory *inventory,
                        int level);
