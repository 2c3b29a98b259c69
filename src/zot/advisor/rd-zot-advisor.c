#include "rd-zot-advisor.h"

#include "rd-zot-routes.h"
#include "rd-zot-search.h"

#define LONGEST_CHECK 4  /* Turns that it is worth walking to make sure of the Orb */
#define LAST_SPARE 1     /* With no more turns to spare, there is no time to find the Orb on foot */
#define SHORTEST_QUEST 4 /* Turns to find an amulet, then a demon, and strike */

typedef struct
{
  const RdZotMap *map;
  const RdZotInventory *inventory;
  RdZotOdds odds;
  int spare_turns; /* That can be ended without any fear of the Wizard */
} Situation;

static RdZotSuggestion
offer_bribe (int gems)
{
  const int offer = MIN (gems, RD_ZOT_PRICES);

  return (RdZotSuggestion){ RD_ZOT_DID_BRIBE, offer,
                            offer == RD_ZOT_PRICES ? RD_ZOT_REASON_PAY_ENOUGH
                                                   : RD_ZOT_REASON_PAY_ALL,
                            RD_ZOT_NOWHERE, (double) offer / RD_ZOT_PRICES };
}

static RdZotSuggestion
teleport_to_orb (const Situation *self, RdZotReason reason)
{
  const int orb = self->odds.likeliest_orb;

  return (RdZotSuggestion){ RD_ZOT_DID_TELEPORT, orb, reason, orb, self->odds.orb[orb] };
}

/* Looks for the nearest of the @goals, and if it is within @max_turns, suggests the first move. */
static gboolean
head_for (const Situation *self,
          const gboolean *goals,
          int max_turns,
          RdZotReason reason,
          RdZotSuggestion *suggestion)
{
  const int orb = self->odds.likeliest_orb;
  RdZotRoutes routes;
  RdZotRoute found[RD_ZOT_SQUARES];

  rd_zot_routes_init (&routes, self->map, self->odds.orb[orb] == 1 ? orb : RD_ZOT_NOWHERE,
                      self->inventory->has_orb);

  const int n_found = rd_zot_routes_find (&routes, self->map->player, MAX (max_turns, 0), found);

  for (const RdZotRoute *route = found; route < found + n_found; route++)
    if (goals[route->goal])
      {
        *suggestion = (RdZotSuggestion){ RD_ZOT_DID_MOVE, route->first_move, reason, route->goal,
                                         self->odds.orb[route->goal] };
        return TRUE;
      }
  return FALSE;
}

/* Heads for a square that is marked as @thing, and has not been cleared. */
static gboolean
head_for_thing (const Situation *self,
                RdZotThing thing,
                int max_turns,
                RdZotReason reason,
                RdZotSuggestion *suggestion)
{
  gboolean goals[RD_ZOT_SQUARES];

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    goals[square] = self->map->marks[square].thing == thing && !self->map->marks[square].cleared;
  return head_for (self, goals, max_turns, reason, suggestion);
}

/* The highest amulet that can strike, or 0. The lowest is the one that demons drain. */
static int
pick_weapon (const RdZotInventory *inventory)
{
  int amulet = RD_ZOT_AMULETS;

  while (amulet > 0 && inventory->energy[amulet] < 2)
    amulet--;
  return amulet;
}

/* Whether a blow is left after a demon has been met. */
static gboolean
can_hunt (const RdZotInventory *inventory)
{
  const int shield = rd_zot_inventory_get_shield (inventory);
  RdZotInventory after = *inventory;

  if (shield > 0)
    after.energy[shield]--;
  return pick_weapon (&after) > 0;
}

/* With the win in hand, spends the spare turns on demons. That risks nothing: whoever can strike is
 * protected, and so is whoever has the Orb. */
static gboolean
hunt (const Situation *self, int turns, RdZotSuggestion *suggestion)
{
  const int weapon = pick_weapon (self->inventory);

  if (turns <= 0 || self->odds.living_demons == 0)
    return FALSE;
  if (weapon > 0 && rd_zot_map_has_demon_here (self->map))
    {
      *suggestion =
          (RdZotSuggestion){ RD_ZOT_DID_FIGHT, weapon, RD_ZOT_REASON_FIGHT, self->map->player };
      return TRUE;
    }
  if (can_hunt (self->inventory))
    return head_for_thing (self, RD_ZOT_DEMON, turns - 1, RD_ZOT_REASON_HUNT, suggestion) ||
           (self->odds.unknown_demon > 0 &&
            head_for_thing (self, RD_ZOT_UNKNOWN, turns - 1, RD_ZOT_REASON_SEEK_DEMON, suggestion));

  turns -= SHORTEST_QUEST - 1;
  return self->inventory->has_orb && self->odds.amulets_left > 0 &&
         (head_for_thing (self, RD_ZOT_AMULET, turns, RD_ZOT_REASON_SEEK_AMULET, suggestion) ||
          head_for_thing (self, RD_ZOT_UNKNOWN, turns, RD_ZOT_REASON_SEEK_AMULET, suggestion));
}

/* A teleport onto a true warp would cost all protection, so a short walk is the better test. */
static gboolean
check_orb (const Situation *self, RdZotSuggestion *suggestion)
{
  gboolean goals[RD_ZOT_SQUARES] = { FALSE };

  goals[self->odds.likeliest_orb] = TRUE;
  return self->odds.exposure == 0 &&
         head_for (self, goals, MIN (LONGEST_CHECK, self->spare_turns - 1), RD_ZOT_REASON_CHECK_ORB,
                   suggestion);
}

RdZotSuggestion
rd_zot_advise (const RdZotMap *map, const RdZotInventory *inventory, int level, gboolean haggling)
{
  Situation self = { map, inventory,
                     .spare_turns = RD_ZOT_FEWEST_TURNS - 1 - inventory->turns_taken };
  RdZotSuggestion suggestion;

  if (haggling)
    return offer_bribe (inventory->gems);
  rd_zot_odds_weigh (&self.odds, map, inventory, level);

  const double best_chance = self.odds.orb[self.odds.likeliest_orb];

  if (inventory->has_orb)
    {
      const RdZotReason reason =
          self.spare_turns > 0 ? RD_ZOT_REASON_LEAVE_CONTENT : RD_ZOT_REASON_LEAVE_IN_TIME;

      return hunt (&self, self.spare_turns, &suggestion)
                 ? suggestion
                 : (RdZotSuggestion){ RD_ZOT_DID_QUIT, 0, reason, RD_ZOT_NOWHERE };
    }
  if (inventory->has_staff && best_chance == 1)
    return hunt (&self, self.spare_turns - 1, &suggestion)
               ? suggestion
               : teleport_to_orb (&self, RD_ZOT_REASON_TAKE_ORB);
  if (inventory->has_staff && best_chance >= RD_ZOT_LIKELY)
    return check_orb (&self, &suggestion) ? suggestion
                                          : teleport_to_orb (&self, RD_ZOT_REASON_TRY_ORB);
  if (inventory->has_staff && self.spare_turns <= LAST_SPARE)
    return teleport_to_orb (&self, RD_ZOT_REASON_LAST_CHANCE);
  return rd_zot_search (map, inventory, &self.odds);
}
