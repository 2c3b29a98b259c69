/* Everything is priced in turns. A discovery, which is learning what a square holds, earns what one
 * usually costs at that stage of the game, so an ordinary step gains nothing. The search compares
 * the gains of the next two. The prices were fitted to the wins in some hundred thousand games.
 */
#include "rd-zot-search.h"

#include "rd-zot-routes.h"

#include <math.h>

#define LONGEST_WALK 5  /* Between two discoveries, in turns */
#define SLACK 2.0       /* Choices that start worse than the best by more are not followed up */
#define LAST_TURN 87    /* When the Wizard comes, on average */
#define AMPLE_SHIELDS 3 /* With so many shields, a walk may lead past demons */

/* A smaller chance of the Orb is not given as the reason for trying a warp. */
#define WORTH_NAMING 0.01

/* The worth of a square */
#define FIRST_WORTH 0.65   /* Of an unknown one at the start */
#define WORTH_GROWTH 0.38  /* … and how much more when nearly all are known */
#define CROWDING 0.04      /* Less for each unknown neighbour: take lone squares while passing */
#define ENCLOSURE 0.15     /* More for each warp beside it, which makes it hard to come back to */
#define OPENNESS 0.076     /* More for each unknown square two steps from it */
#define FAR_OPENNESS 0.028 /* … and three steps */
#define ORB_SHARE 0.88     /* The Orb counts for less than the staff, as teleports can find it */
#define SUSPECT_CAP 230    /* A likely square can wait: at most this over the turns left */
#define GEMS_WORTH 0.72    /* As a share of a step's risk */
#define SPARE_FLARES_WORTH 1.7

/* The worth of where a choice leaves the player */
#define STRANDED 2.9             /* The cost of having nothing near */
#define JUMP 0.87                /* The gain from being thrown somewhere by a warp */
#define STEPS_AFTER_TELEPORT 1.9 /* Those taken at risk, having lost gems and amulets */

/* Risks */
#define STAKE 1.39                  /* The cost of death, for each turn left */
#define STAKE_WITH_ORB 1.75         /* … once the Orb is located */
#define STEPS_AFTER_LAST_SHIELD 0.5 /* Those taken at risk, having lost it */
#define FLARE_RISK 1.5              /* The risk from which a flare should go first */

/* The cost of a flare */
#define FLARE_PRICE 0.64
#define FLARE_SAVING 0.02 /* More for each turn that each flare has to last */
#define SECOND_LOOK 1.85  /* More for its showing what may be a disguise */
#define RESERVE 2.5       /* More where demons are many and shields few */

typedef struct
{
  RdZotEventKind deed;
  RdZotRoute route;
  double gain;
} Choice;

typedef struct
{
  const RdZotMap *map;
  const RdZotOdds *odds;
  int orb; /* Where it is likely to be, or RD_ZOT_NOWHERE */
  RdZotRoutes routes;

  double worth[RD_ZOT_SQUARES];
  gboolean wanted[RD_ZOT_SQUARES];
  int flares;

  double stake; /* The cost of death */
  double flare_cost;
  double teleport_cost; /* Of losing all gems and amulets */
  double stranded;
} Search;

static gboolean
is_unknown (const Search *self, int square)
{
  return self->wanted[square] && self->map->marks[square].thing == RD_ZOT_UNKNOWN;
}

static double
get_worth (const Search *self, int square)
{
  double worth = self->worth[square];

  for (int i = 0; i < RD_ZOT_N_DIRECTIONS; i++)
    worth +=
        CROWDING * (0.5 - is_unknown (self, rd_zot_neighbour (square, rd_zot_direction_at (i))));
  return worth;
}

static double
get_risk (const Search *self, int square)
{
  const RdZotOdds *odds = self->odds;
  const double aftermath = odds->shields == 1 ? STEPS_AFTER_LAST_SHIELD * odds->unknown_demon : 0;

  return odds->demon[square] * (odds->exposure + aftermath) * self->stake;
}

/* Lists what could be done from @start, each with its first gain, and returns their number. */
static int
list_choices (const Search *self, int start, int max_turns, Choice *choices)
{
  RdZotRoute routes[RD_ZOT_SQUARES];
  const int n_routes = rd_zot_routes_find (&self->routes, start, max_turns, routes);
  int n_choices = 0;

  for (const RdZotRoute *route = routes; route < routes + n_routes; route++)
    if (self->wanted[route->goal])
      {
        const gboolean can_flare = self->flares > 0 && is_unknown (self, route->goal);
        const double gain = get_worth (self, route->goal) - route->turns;
        const double risk = get_risk (self, route->goal);

        choices[n_choices++] =
            (Choice){ RD_ZOT_DID_MOVE, *route, gain - (can_flare ? MIN (risk, FLARE_RISK) : risk) };
        if (can_flare && rd_zot_neighbour (start, route->first_move) == route->goal)
          choices[n_choices++] = (Choice){ RD_ZOT_DID_FLARE, *route, gain - self->flare_cost };
      }
  return n_choices;
}

/* The chance that @choice throws the player somewhere else, where there is no planning ahead. */
static double
get_jump_chance (const Search *self, const Choice *choice)
{
  const int goal = choice->route.goal;

  if (is_unknown (self, goal) && choice->deed != RD_ZOT_DID_FLARE)
    return self->odds->unknown_warp;
  return self->map->marks[goal].thing == RD_ZOT_WARP;
}

/* The gain from the best discovery that could follow @choice. */
static double
follow_up (Search *self, const Choice *choice)
{
  const int goal = choice->route.goal;
  const gboolean flare = choice->deed == RD_ZOT_DID_FLARE;
  const gboolean was_open = self->routes.open[goal];
  Choice next[RD_ZOT_SQUARES + RD_ZOT_N_DIRECTIONS];
  double gain = -self->stranded;

  self->wanted[goal] = FALSE;
  self->routes.open[goal] = TRUE;
  self->flares -= flare;
  for (int i = list_choices (self, flare ? self->map->player : goal, LONGEST_WALK, next); i-- > 0;)
    gain = fmax (gain, next[i].gain + get_jump_chance (self, &next[i]) * JUMP);
  self->wanted[goal] = TRUE;
  self->routes.open[goal] = was_open;
  self->flares += flare;
  return gain;
}

static Choice
choose (Search *self, const Choice *choices, int n_choices)
{
  Choice best = { .gain = -INFINITY };
  double best_first = -INFINITY;

  for (int i = 0; i < n_choices; i++)
    best_first = MAX (best_first, choices[i].gain);
  for (int i = 0; i < n_choices; i++)
    if (choices[i].gain >= best_first - SLACK)
      {
        Choice choice = choices[i];
        const double jump = get_jump_chance (self, &choice);

        choice.gain += jump * JUMP + (1 - jump) * follow_up (self, &choice);
        if (choice.gain > best.gain)
          best = choice;
      }
  return best;
}

/* What the surroundings of @square add to its worth. */
static double
weigh_surroundings (const RdZotMap *map, int square)
{
  const int reach = 3;
  double worth = 0;

  for (int down = -reach; down <= reach; down++)
    for (int across = ABS (down) - reach; across <= reach - ABS (down); across++)
      {
        const int steps = ABS (down) + ABS (across);
        const int other = (square + down * RD_ZOT_SIDE + across + RD_ZOT_SQUARES) % RD_ZOT_SQUARES;
        const RdZotThing thing = map->marks[other].thing;

        if (steps == 1 && thing == RD_ZOT_WARP)
          worth += ENCLOSURE;
        else if (steps > 1)
          worth += (steps == 2 ? OPENNESS : FAR_OPENNESS) * ((thing == RD_ZOT_UNKNOWN) - 0.5);
      }
  return worth;
}

static void
set_prices (Search *self, const RdZotInventory *inventory)
{
  const RdZotOdds *odds = self->odds;
  const double turns_left = MAX (LAST_TURN - inventory->turns_taken, 1);
  const double known = 1 - (double) odds->n_unknown / RD_ZOT_SQUARES;
  const double usual = FIRST_WORTH + WORTH_GROWTH * known * known;
  /* What an unknown square promises, and the share of that which a flare shows in disguise. */
  const double promise = fmax (odds->unknown_staff + ORB_SHARE * odds->unknown_orb, 1e-6);
  const double disguise = (odds->unknown_staff * odds->unknown_demon +
                           ORB_SHARE * odds->unknown_orb * odds->unknown_warp) /
                          promise;

  self->stake = turns_left * (self->orb != RD_ZOT_NOWHERE ? STAKE_WITH_ORB : STAKE);
  self->flare_cost = FLARE_PRICE + FLARE_SAVING * turns_left / MAX (self->flares, 1) +
                     SECOND_LOOK * disguise +
                     RESERVE * odds->unknown_demon / (1 + odds->shields * odds->shields);
  self->teleport_cost =
      STEPS_AFTER_TELEPORT * (1 - odds->exposure) * odds->unknown_demon * self->stake;
  self->stranded = STRANDED;
  if (inventory->has_staff)
    self->stranded =
        fmin (STRANDED, 1 - usual + odds->unknown_demon * self->stake + self->teleport_cost);

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    {
      const RdZotMark *mark = &self->map->marks[square];
      const double orb = square != self->orb ? odds->orb[square] : 0;
      const double gems_worth = GEMS_WORTH * odds->exposure * odds->unknown_demon * self->stake;
      double *worth = &self->worth[square];

      *worth = fmin (usual * (odds->staff[square] + ORB_SHARE * orb) / promise,
                     SUSPECT_CAP / turns_left);
      if (mark->thing == RD_ZOT_GEMS && !mark->entered)
        *worth = gems_worth;
      else if (mark->thing == RD_ZOT_AMULET && !mark->entered)
        *worth = 2 * gems_worth;
      else if (mark->thing == RD_ZOT_FLARES && !mark->entered)
        *worth = SPARE_FLARES_WORTH;
      self->wanted[square] = *worth > 0 || (mark->thing == RD_ZOT_WARP && !mark->entered);
      if (self->wanted[square])
        *worth += weigh_surroundings (self->map, square);
    }
}

static int
list_teleports (const Search *self, Choice *choices)
{
  int n_choices = 0;

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    if (self->wanted[square] && self->odds->orb[square] > 0)
      choices[n_choices++] = (Choice){
        RD_ZOT_DID_TELEPORT,
        { .goal = square, .turns = 1 },
        self->worth[square] - 1 - self->odds->demon[square] * self->stake - self->teleport_cost,
      };
  return n_choices;
}

static RdZotSuggestion
suggest_walk (const Search *self, RdZotRoute route)
{
  const int next = rd_zot_neighbour (self->map->player, route.first_move);
  RdZotSuggestion walk = { RD_ZOT_DID_MOVE, route.first_move, .goal = route.goal };

  switch (self->map->marks[route.goal].thing)
    {
    case RD_ZOT_GEMS:
      walk.reason = RD_ZOT_REASON_GET_GEMS;
      break;
    case RD_ZOT_AMULET:
      walk.reason = RD_ZOT_REASON_GET_AMULET;
      break;
    case RD_ZOT_FLARES:
      walk.reason = RD_ZOT_REASON_GET_FLARES;
      break;
    case RD_ZOT_DEMON:
      walk.reason = RD_ZOT_REASON_MAYBE_STAFF;
      walk.chance = self->odds->staff[route.goal];
      break;
    case RD_ZOT_WARP:
      walk.chance = self->odds->orb[route.goal];
      walk.reason = walk.chance >= WORTH_NAMING ? RD_ZOT_REASON_MAYBE_ORB : RD_ZOT_REASON_TRY_WARP;
      break;
    default:
      walk.chance = self->odds->unknown_demon * self->odds->exposure;
      if (next != route.goal)
        walk.reason = self->routes.open[next] && self->map->marks[next].thing != RD_ZOT_ORB
                          ? RD_ZOT_REASON_WALK_ON
                          : RD_ZOT_REASON_RIDE_WARP;
      else if (self->flares > 0 && get_risk (self, next) > FLARE_RISK)
        {
          walk.deed = RD_ZOT_DID_FLARE;
          walk.reason = walk.chance > 0 ? RD_ZOT_REASON_LOOK_FIRST : RD_ZOT_REASON_SPARE_SHIELD;
        }
      else
        walk.reason = walk.chance > 0 ? RD_ZOT_REASON_EXPLORE_AT_RISK : RD_ZOT_REASON_EXPLORE;
    }
  return walk;
}

RdZotSuggestion
rd_zot_search (const RdZotMap *map, const RdZotInventory *inventory, const RdZotOdds *odds)
{
  const int orb =
      odds->orb[odds->likeliest_orb] >= RD_ZOT_LIKELY ? odds->likeliest_orb : RD_ZOT_NOWHERE;
  Search search = { map, odds, orb, .flares = inventory->flares };
  Choice choices[2 * RD_ZOT_SQUARES + RD_ZOT_N_DIRECTIONS];
  int n_choices = 0;

  set_prices (&search, inventory);
  if (inventory->has_staff)
    n_choices = list_teleports (&search, choices);

  /* Without protection, the way leads past a demon only if there is no other. */
  for (int past_demons = odds->shields >= AMPLE_SHIELDS; past_demons <= TRUE; past_demons++)
    {
      rd_zot_routes_init (&search.routes, map, orb, past_demons);
      n_choices += list_choices (&search, map->player, RD_ZOT_SQUARES, choices + n_choices);
      if (n_choices > 0)
        break;
    }
  if (n_choices == 0)
    return (RdZotSuggestion){ RD_ZOT_DID_QUIT, 0, RD_ZOT_REASON_STUCK, RD_ZOT_NOWHERE };

  const Choice best = choose (&search, choices, n_choices);
  const int goal = best.route.goal;

  if (best.deed == RD_ZOT_DID_TELEPORT)
    return (RdZotSuggestion){ best.deed, goal, RD_ZOT_REASON_TELEPORT_TO_SEARCH, goal,
                              odds->demon[goal] };
  if (best.deed == RD_ZOT_DID_FLARE)
    return (RdZotSuggestion){ best.deed, best.route.first_move,
                              odds->exposure > 0 ? RD_ZOT_REASON_LOOK_FIRST
                                                 : RD_ZOT_REASON_LOOK_ASIDE,
                              goal };
  return suggest_walk (&search, best.route);
}
