#include "rd-zot-words.h"

#include <glib/gi18n.h>

const char *
rd_zot_name_direction (RdZotDirection direction)
{
  static const char *const names[] = {
    [RD_ZOT_NORTH] = N_ ("North"),
    [RD_ZOT_SOUTH] = N_ ("South"),
    [RD_ZOT_WEST] = N_ ("West"),
    [RD_ZOT_EAST] = N_ ("East"),
  };

  return _ (names[direction]);
}

static char *
describe_warp (const RdZotMark *mark)
{
  if (mark->number == RD_ZOT_NOWHERE)
    return g_strdup (mark->unsure ? _ ("a warp, or the Orb in disguise") : _ ("a warp"));
  if (mark->unsure)
    return g_strdup (_ ("probably the Orb, as you slid straight through"));
  return g_strdup_printf (_ ("a warp to %02d"), mark->number);
}

static char *
describe_mark (const RdZotMark *mark)
{
  /* Translators: these say what a square holds, as in “Square 34: gems.” */
  static const char *const things[][2] = {
    [RD_ZOT_UNKNOWN] = { N_ ("unexplored") },
    [RD_ZOT_GEMS] = { N_ ("gems"), N_ ("your tracks") },
    [RD_ZOT_ORB] = { N_ ("the Orb"), N_ ("your tracks, where the Orb lay") },
    [RD_ZOT_AMULET] = { N_ ("an amulet"), N_ ("your tracks, where an amulet lay") },
    [RD_ZOT_DEMON] = { N_ ("a demon"), N_ ("your tracks, where you slew a demon") },
    [RD_ZOT_STAFF] = { N_ ("the staff"), N_ ("your tracks, where the staff lay") },
    [RD_ZOT_FLARES] = { N_ ("spare flares"), N_ ("your tracks, where the spare flares lay") },
  };

  if (mark->thing == RD_ZOT_WARP)
    return describe_warp (mark);
  if (mark->unsure)
    return g_strdup (_ ("a demon, or the staff in disguise"));
  if (mark->thing == RD_ZOT_AMULET && mark->number != RD_ZOT_NOWHERE && !mark->cleared)
    return g_strdup_printf (_ ("amulet %d"), mark->number);
  return g_strdup (_ (things[mark->thing][mark->cleared]));
}

char *
rd_zot_describe_square (const RdZotMap *map, int square)
{
  g_autofree char *contents = describe_mark (&map->marks[square]);

  if (square == map->player)
    return g_strdup_printf (_ ("Square %02d, where you are: %s."), square, contents);
  return g_strdup_printf (_ ("Square %02d: %s."), square, contents);
}

char *
rd_zot_describe_surroundings (const RdZotMap *map)
{
  static const RdZotDirection order[] = { RD_ZOT_NORTH, RD_ZOT_EAST, RD_ZOT_SOUTH, RD_ZOT_WEST };

  if (map->player == RD_ZOT_NOWHERE)
    return g_strdup (_ ("You have not entered the maze yet."));

  g_autofree char *here = rd_zot_describe_square (map, map->player);
  GString *text = g_string_new (here);

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      const int square = rd_zot_neighbour (map->player, order[i]);
      g_autofree char *contents = describe_mark (&map->marks[square]);

      g_string_append_c (text, ' ');
      /* Translators: a direction, a square and what it holds, as in “North, 24: gems.” */
      g_string_append_printf (text, _ ("%s, %02d: %s."), rd_zot_name_direction (order[i]), square,
                              contents);
    }
  return g_string_free (text, FALSE);
}
