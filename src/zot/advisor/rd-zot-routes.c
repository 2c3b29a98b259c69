#include "rd-zot-routes.h"

static int
travel (const RdZotMap *map, int orb, int start, RdZotDirection direction)
{
  int square = rd_zot_neighbour (start, direction);

  for (int i = 0; i < RD_ZOT_SQUARES && square != RD_ZOT_NOWHERE; i++)
    {
      const RdZotMark *mark = &map->marks[square];

      if (square == orb)
        square = rd_zot_neighbour (square, direction);
      else if (mark->thing != RD_ZOT_WARP || !mark->entered ||
               (mark->unsure && mark->number != RD_ZOT_NOWHERE &&
                mark->number != rd_zot_neighbour (square, direction)))
        return square;
      else
        square = mark->number;
    }
  /* A loop throws the player back. */
  return start;
}

void
rd_zot_routes_init (RdZotRoutes *self, const RdZotMap *map, int orb, gboolean past_demons)
{
  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    {
      const RdZotMark *mark = &map->marks[square];

      if (mark->thing == RD_ZOT_DEMON)
        self->open[square] = past_demons || mark->cleared;
      else
        self->open[square] = mark->thing != RD_ZOT_UNKNOWN && mark->thing != RD_ZOT_WARP;
      for (int i = 0; i < RD_ZOT_N_DIRECTIONS; i++)
        self->ends[square][i] = travel (map, orb, square, rd_zot_direction_at (i));
    }
}

int
rd_zot_routes_find (const RdZotRoutes *self,
                    int start,
                    int max_turns,
                    RdZotRoute routes[RD_ZOT_SQUARES])
{
  guint8 reached[RD_ZOT_SQUARES] = { FALSE };
  int n_routes = 0;

  reached[start] = TRUE;
  for (int next = -1; next < n_routes; next++)
    {
      const RdZotRoute from = next < 0 ? (RdZotRoute){ .goal = start } : routes[next];

      if (from.turns == max_turns)
        break;
      if (next >= 0 && !self->open[from.goal])
        continue;
      for (int i = 0; i < RD_ZOT_N_DIRECTIONS; i++)
        {
          const int end = self->ends[from.goal][i];

          if (!reached[end])
            routes[n_routes++] =
                (RdZotRoute){ end, from.turns + 1,
                              next < 0 ? rd_zot_direction_at (i) : from.first_move };
          reached[end] = TRUE;
        }
    }
  return n_routes;
}
