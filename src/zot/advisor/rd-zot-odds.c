#include "rd-zot-odds.h"

/* The last square of a loop is hardly ever the Orb, and is worth a try only when no other is. */
#define LOOP_WEIGHT 0.001

/* How many of the things that were dealt the map does not show. A disguise counts as what it seems,
 * so a count of -1 proves that one of them is a disguise. */
typedef struct
{
  int warps;
  int demons;
} Hidden;

static Hidden
count (RdZotOdds *self, const RdZotMap *map, int level)
{
  Hidden hidden = { RD_ZOT_BASE_WARPS + level, RD_ZOT_EXTRA_DEMONS + level };

  self->living_demons = hidden.demons;
  self->amulets_left = RD_ZOT_AMULETS;
  for (const RdZotMark *mark = map->marks; mark < map->marks + RD_ZOT_SQUARES; mark++)
    {
      self->n_unknown += mark->thing == RD_ZOT_UNKNOWN;
      self->living_demons -= mark->thing == RD_ZOT_DEMON && mark->cleared;
      self->amulets_left -= mark->thing == RD_ZOT_AMULET && mark->cleared;
      hidden.warps -= mark->thing == RD_ZOT_WARP;
      hidden.demons -= mark->thing == RD_ZOT_DEMON;
    }
  return hidden;
}

/* Shares out the chance of finding @thing, which a flare shows as @disguise, and returns that of an
 * unknown square. By Bayes' rule, a disguise is the likelier the rarer its kind is among the
 * unknown squares: if one in four of those is a warp, a flared warp is the Orb four times as often.
 */
static double
locate (double *chances,
        const RdZotMap *map,
        RdZotThing thing,
        RdZotThing disguise,
        int n_hidden,
        int n_unknown)
{
  const int found = rd_zot_map_find (map, thing);
  double total = 0;

  if (found != RD_ZOT_NOWHERE)
    {
      chances[found] = map->marks[found].cleared ? 0 : 1;
      return 0;
    }
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    {
      const RdZotMark *mark = &map->marks[square];

      if (mark->thing == RD_ZOT_UNKNOWN)
        chances[square] = n_hidden + 1;
      else if (mark->thing == disguise && mark->unsure)
        {
          /* Of all the squares that a true warp can lead to, only one lies straight on. */
          const double passage = mark->number != RD_ZOT_NOWHERE ? RD_ZOT_SQUARES - 1 : LOOP_WEIGHT;

          chances[square] = MAX (n_unknown, 1) * (mark->entered ? passage : 1);
        }
      total += chances[square];
    }
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    chances[square] /= total;
  return n_unknown > 0 ? (n_hidden + 1) / total : 0;
}

/* The square at the end of the known warps from @square, or RD_ZOT_NOWHERE in a loop. */
static int
follow_warps (const RdZotMap *map, int square)
{
  for (int i = 0; i < RD_ZOT_SQUARES && square != RD_ZOT_NOWHERE; i++)
    {
      if (map->marks[square].thing != RD_ZOT_WARP)
        return square;
      square = map->marks[square].number;
    }
  return RD_ZOT_NOWHERE;
}

static void
weigh_demons (RdZotOdds *self, const RdZotMap *map, int level, Hidden hidden)
{
  const double by_warp =
      (double) self->living_demons / (RD_ZOT_SQUARES - RD_ZOT_BASE_WARPS - level);
  const int n_unknown = MAX (self->n_unknown, 1);

  self->unknown_warp = CLAMP ((double) hidden.warps / n_unknown, 0, 1);
  self->unknown_demon = (double) MAX (hidden.demons, 0) / n_unknown + self->unknown_warp * by_warp;

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    {
      const RdZotMark *mark = &map->marks[square];
      const int end = follow_warps (map, square);

      if (mark->thing == RD_ZOT_UNKNOWN)
        self->demon[square] = self->unknown_demon;
      else if (mark->thing == RD_ZOT_WARP && !mark->entered)
        self->demon[square] = (1 - self->orb[square]) * by_warp;
      else if (end != RD_ZOT_NOWHERE && map->marks[end].thing == RD_ZOT_DEMON &&
               !map->marks[end].cleared)
        self->demon[square] = 1 - self->orb[square] - self->staff[square];
    }
}

void
rd_zot_odds_weigh (RdZotOdds *self, const RdZotMap *map, const RdZotInventory *inventory, int level)
{
  *self = (RdZotOdds){ .shields = inventory->gems / RD_ZOT_PRICES };
  for (int amulet = 1; amulet <= RD_ZOT_AMULETS; amulet++)
    self->shields += inventory->energy[amulet];
  if (self->shields == 0 && !inventory->has_orb)
    self->exposure = 1 - (double) inventory->gems / RD_ZOT_PRICES;

  const Hidden hidden = count (self, map, level);

  self->unknown_orb =
      locate (self->orb, map, RD_ZOT_ORB, RD_ZOT_WARP, hidden.warps, self->n_unknown);
  self->unknown_staff =
      locate (self->staff, map, RD_ZOT_STAFF, RD_ZOT_DEMON, hidden.demons, self->n_unknown);
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    if (self->orb[square] > self->orb[self->likeliest_orb])
      self->likeliest_orb = square;
  weigh_demons (self, map, level, hidden);
}
