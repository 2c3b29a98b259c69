/* Everything is priced in turns. A discovery earns what one usually costs at that stage of the
 * game, so an ordinary step gains nothing, and the search compares the gains of the next few
 * discoveries. The prices were fitted to the wins in some hundred thousand games.
 */
#include "rd-zot-search.h"

#include "rd-zot-routes.h"

#include <math.h>

#define NEAR 3       /* The longest walk between them, in turns */
#define SLACK 1.6    /* Choices that start worse than the best by more are not followed up */
#define LAST_TURN 87 /* When the Wizard comes, on average */

#define FIRST_WORTH 1.0  /* Of an unknown square at the start */
#define WORTH_GROWTH 1.2 /* … and how much more when nearly all are known */
#define CROWDING 0.15    /* Less for each unknown neighbour: take lone squares while passing */
#define ENCLOSURE 0.05   /* More for each warp beside it */
#define ORB_SHARE 0.7    /* The Orb counts for less than the staff, as teleports can find it */
#define PATIENCE 400.0   /* A suspect can wait: it is worth at most this over the turns left */
#define STRANDED 2.5     /* The cost of having nothing near */
#define JUMP 0.3         /* The gain from being thrown somewhere by a warp */
#define JUMP_GROWTH 0.0
#define STAKE 1.2 /* The cost of death, for each turn left */
#define STAKE_WITH_STAFF 1.2
#define POVERTY 1.5 /* The risky steps that follow a teleport */
#define LOOK 1.6    /* The risk from which a flare should go first */
#define SHELTER 0.8 /* The worth of gems, as a share of a step's risk */
#define FLARE_PRICE 0.1
#define FLARE_SAVING 0.03 /* More for each turn that each flare has to last */
#define SECOND_LOOK 1.2   /* The cost of a flare's showing what may be a disguise */
#define SPARE_FLARES_WORTH 3.0
#define PLENTY 3
#define PLENTY2 3
#define DEPTH 3
#define THIN 0.0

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
  RdZotRoutes routes;

  double worth[RD_ZOT_SQUARES];
  gboolean wanted[RD_ZOT_SQUARES];
  int flares;

  double stake; /* The cost of death */
  double jump;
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
    {
      const int neighbour = rd_zot_neighbour (square, rd_zot_direction_at (i));

      worth += CROWDING * (0.5 - is_unknown (self, neighbour));
      if (self->map->marks[neighbour].thing == RD_ZOT_WARP)
        worth += ENCLOSURE;
    }
  return worth;
}

static double
get_risk (const Search *self, int square)
{
  const RdZotOdds *odds = self->odds;
  const double thin = self->map->marks[square].thing == RD_ZOT_DEMON && odds->shields == 1
                          ? THIN * odds->unknown_demon
                          : 0;

  return odds->demon[square] * (odds->exposure + thin) * self->stake;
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
        if (can_flare && self->odds->shields >= PLENTY2 &&
            rd_zot_neighbour (start, route->first_move) == route->goal)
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
    return self->jump;

  self->wanted[goal] = FALSE;
  self->routes.open[goal] = TRUE;
  self->flares -= flare;

  const double gain = look_ahead (self, flare ? start : goal, depth);

  self->wanted[goal] = TRUE;
  self->routes.open[goal] = was_open;
  self->flares += flare;
  return warp * self->jump + (1 - warp) * gain;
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

  self->stake = turns_left * (inventory->has_staff ? STAKE_WITH_STAFF : STAKE);
  self->jump = JUMP + JUMP_GROWTH * (known - 0.5);
  self->flare_cost =
      FLARE_PRICE + FLARE_SAVING * turns_left / MAX (self->flares, 1) + SECOND_LOOK * disguise;
  self->poverty = POVERTY * (1 - odds->exposure) * odds->unknown_demon * self->stake;
  self->stranded = STRANDED;
  if (inventory->has_staff)
    self->stranded = fmin (STRANDED, 1 - usual + odds->unknown_demon * self->stake + self->poverty);

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    {
      const RdZotMark *mark = &self->map->marks[square];
      const double orb = square != odds->likeliest_orb || odds->orb[square] < RD_ZOT_LIKELY
                             ? odds->orb[square]
                             : 0;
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
        get_worth (self, square) - 1 - self->odds->demon[square] * self->stake - self->poverty,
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
          walk.reason = RD_ZOT_REASON_LOOK_FIRST;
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
  Search search = { map, odds, .flares = inventory->flares };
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
    return (RdZotSuggestion){ best.deed, best.route.first_move, RD_ZOT_REASON_LOOK_ASIDE, goal };
  return suggest_walk (&search, best.route);
}
