/* Everything is priced in turns. A discovery earns what one usually costs at that stage of the
 * game, so an ordinary step gains nothing, and the search compares the gains of the next few
 * discoveries. The prices were fitted to the wins in some hundred thousand games.
 */
#include "rd-zot-search.h"

#include "rd-zot-routes.h"

#include <math.h>

#define DEPTH 2      /* The discoveries to look ahead */
#define NEAR 3       /* The longest walk between them, in turns */
#define SLACK 1.6    /* Choices that start worse than the best by more are not followed up */
#define LAST_TURN 87 /* When the Wizard comes, on average */
#define PLENTY 3     /* With so many shields, a walk may lead past demons */

/* The worth of a square */
#define FIRST_WORTH 0.85  /* Of an unknown one at the start */
#define WORTH_GROWTH 0.75 /* … and how much more when nearly all are known */
#define CROWDING 0.04     /* Less for each unknown neighbour: take lone squares while passing */
#define ENCLOSURE 0.17    /* More for each warp beside it, which makes it hard to come back to */
#define OPENNESS 0.08     /* More for each unknown square two steps from it */
#define ORB_SHARE 0.78    /* The Orb counts for less than the staff, as teleports can find it */
#define PATIENCE 390      /* A suspect can wait: it is worth at most this over the turns left */
#define SHELTER 0.53      /* Of gems, as a share of a step's risk */
#define SPARE_FLARES_WORTH 2.4

/* The worth of where a choice leaves the player */
#define STRANDED 2.85 /* The cost of having nothing near */
#define JUMP 0.78     /* The gain from being thrown somewhere by a warp */
#define LEAP 0.28     /* The gain from being set down by a teleport */
#define POVERTY 2.2   /* The risky steps that follow a teleport */

/* Risks */
#define STAKE 1.25          /* The cost of death, for each turn left */
#define STAKE_WITH_ORB 1.54 /* … once the Orb is located */
#define LAST_SHIELD 0.5     /* The risky steps that follow its loss */
#define LOOK 1.66           /* The risk from which a flare should go first */

/* The cost of a flare */
#define FLARE_PRICE 0.43
#define FLARE_SAVING 0.023 /* More for each turn that each flare has to last */
#define SECOND_LOOK 1.7    /* More for its showing what may be a disguise */
#define RESERVE 5.4        /* More where demons are many and shields few */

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
  double poverty;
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
  const double aftermath = odds->shields == 1 ? LAST_SHIELD * odds->unknown_demon : 0;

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
            (Choice){ RD_ZOT_DID_MOVE, *route, gain - (can_flare ? MIN (risk, LOOK) : risk) };
        if (can_flare && rd_zot_neighbour (start, route->first_move) == route->goal)
          choices[n_choices++] = (Choice){ RD_ZOT_DID_FLARE, *route, gain - self->flare_cost };
      }
  return n_choices;
}

static Choice choose (Search *self, int start, const Choice *choices, int n_choices, int depth);

/* The gain from the next @depth discoveries. */
static double
look_ahead (Search *self, int start, int depth)
{
  Choice choices[RD_ZOT_SQUARES + RD_ZOT_N_DIRECTIONS];

  if (depth == 0)
    return 0;

  const int n_choices = list_choices (self, start, NEAR, choices);

  return fmax (choose (self, start, choices, n_choices, depth).gain, -self->stranded);
}

/* The gain that follows @choice. Behind a warp there is no planning ahead. */
static double
follow_up (Search *self, int start, const Choice *choice, int depth)
{
  const int goal = choice->route.goal;
  const gboolean flare = choice->deed == RD_ZOT_DID_FLARE;
  const gboolean was_open = self->routes.open[goal];
  const double warp = is_unknown (self, goal) && !flare ? self->odds->unknown_warp : 0;

  if (self->map->marks[goal].thing == RD_ZOT_WARP)
    return JUMP;

  self->wanted[goal] = FALSE;
  self->routes.open[goal] = TRUE;
  self->flares -= flare;

  const double gain = look_ahead (self, flare ? start : goal, depth);

  self->wanted[goal] = TRUE;
  self->routes.open[goal] = was_open;
  self->flares += flare;
  return warp * JUMP + (1 - warp) * gain;
}

/* The best of the @choices, with its whole gain, which is minus infinity if there are none. */
static Choice
choose (Search *self, int start, const Choice *choices, int n_choices, int depth)
{
  Choice best = { .gain = -INFINITY };
  double best_first = -INFINITY;

  for (int i = 0; i < n_choices; i++)
    best_first = MAX (best_first, choices[i].gain);
  for (int i = 0; i < n_choices; i++)
    if (choices[i].gain >= best_first - SLACK)
      {
        Choice choice = choices[i];

        choice.gain += follow_up (self, start, &choice, depth - 1);
        if (choice.gain > best.gain)
          best = choice;
      }
  return best;
}

/* What the surroundings of @square add to its worth. */
static double
weigh_surroundings (const RdZotMap *map, int square)
{
  static const int two_steps[] = { -20, -11, -9, -2, 2, 9, 11, 20 };
  double worth = 0;

  for (int i = 0; i < RD_ZOT_N_DIRECTIONS; i++)
    if (map->marks[rd_zot_neighbour (square, rd_zot_direction_at (i))].thing == RD_ZOT_WARP)
      worth += ENCLOSURE;
  for (gsize i = 0; i < G_N_ELEMENTS (two_steps); i++)
    {
      const int other = (square + two_steps[i] + RD_ZOT_SQUARES) % RD_ZOT_SQUARES;

      worth += OPENNESS * ((map->marks[other].thing == RD_ZOT_UNKNOWN) - 0.5);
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
  const double promise = fmax (odds->unknown_staff + ORB_SHARE * odds->unknown_orb, 1e-6);
  const double disguise = (odds->unknown_staff * odds->unknown_demon +
                           ORB_SHARE * odds->unknown_orb * odds->unknown_warp) /
                          promise;

  self->stake = turns_left * (self->orb != RD_ZOT_NOWHERE ? STAKE_WITH_ORB : STAKE);
  self->flare_cost = FLARE_PRICE + FLARE_SAVING * turns_left / MAX (self->flares, 1) +
                     SECOND_LOOK * disguise +
                     RESERVE * odds->unknown_demon / (1 + odds->shields * odds->shields);
  self->poverty = POVERTY * (1 - odds->exposure) * odds->unknown_demon * self->stake;
  self->stranded = STRANDED;
  if (inventory->has_staff)
    self->stranded = fmin (STRANDED, 1 - usual + odds->unknown_demon * self->stake + self->poverty);

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    {
      const RdZotMark *mark = &self->map->marks[square];
      const double orb = square != self->orb ? odds->orb[square] : 0;
      const double shelter = SHELTER * odds->exposure * odds->unknown_demon * self->stake;
      double *worth = &self->worth[square];

      *worth =
          fmin (usual * (odds->staff[square] + ORB_SHARE * orb) / promise, PATIENCE / turns_left);
      if (mark->thing == RD_ZOT_GEMS && !mark->entered)
        *worth = shelter;
      else if (mark->thing == RD_ZOT_AMULET && !mark->entered)
        *worth = 2 * shelter;
      else if (mark->thing == RD_ZOT_FLARES && !mark->entered)
        *worth = SPARE_FLARES_WORTH;
      self->wanted[square] = *worth > 0 || (mark->thing == RD_ZOT_WARP && !mark->entered);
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
        self->worth[square] + LEAP - 1 - self->odds->demon[square] * self->stake - self->poverty,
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
      walk.reason = walk.chance >= 0.01 ? RD_ZOT_REASON_MAYBE_ORB : RD_ZOT_REASON_TRY_WARP;
      break;
    default:
      walk.chance = self->odds->unknown_demon * self->odds->exposure;
      if (next != route.goal)
        walk.reason = self->routes.open[next] && self->map->marks[next].thing != RD_ZOT_ORB
                          ? RD_ZOT_REASON_WALK_ON
                          : RD_ZOT_REASON_RIDE_WARP;
      else if (self->flares > 0 && get_risk (self, next) > LOOK)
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
  for (int past_demons = odds->shields >= PLENTY; past_demons <= TRUE; past_demons++)
    {
      rd_zot_routes_init (&search.routes, map, orb, past_demons);
      n_choices += list_choices (&search, map->player, RD_ZOT_SQUARES, choices + n_choices);
      if (n_choices > 0)
        break;
    }
  if (n_choices == 0)
    return (RdZotSuggestion){ RD_ZOT_DID_QUIT, 0, RD_ZOT_REASON_STUCK, RD_ZOT_NOWHERE };

  const Choice best = choose (&search, map->player, choices, n_choices, DEPTH);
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
