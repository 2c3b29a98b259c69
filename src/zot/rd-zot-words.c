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

/* Where the player is, and what is known of the four squares around. */
static void
add_surroundings (GString *text, const RdZotMap *map)
{
  static const RdZotDirection order[] = { RD_ZOT_NORTH, RD_ZOT_EAST, RD_ZOT_SOUTH, RD_ZOT_WEST };
  g_autofree char *here = rd_zot_describe_square (map, map->player);

  g_string_append_printf (text, " %s", here);
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      const int square = rd_zot_neighbour (map->player, order[i]);
      g_autofree char *contents = describe_mark (&map->marks[square]);

      g_string_append_c (text, ' ');
      /* Translators: a direction, a square and what it holds, as in “North, 24: gems.” */
      g_string_append_printf (text, _ ("%s, %02d: %s."), rd_zot_name_direction (order[i]), square,
                              contents);
    }
}

char *
rd_zot_count (RdZotThing thing, int count)
{
  switch (thing)
    {
    case RD_ZOT_GEMS:
      return g_strdup_printf (ngettext ("%d gem", "%d gems", count), count);
    case RD_ZOT_FLARES:
      return g_strdup_printf (ngettext ("%d flare", "%d flares", count), count);
    case RD_ZOT_AMULET:
      return g_strdup_printf (ngettext ("%d amulet", "%d amulets", count), count);
    default:
      return g_strdup_printf (ngettext ("%d demon slain", "%d demons slain", count), count);
    }
}

char *
rd_zot_describe_amulet (const RdZotInventory *has, int amulet)
{
  const int energy = has->energy[amulet];

  return g_strdup_printf (
      ngettext ("Amulet %d, with %d charge", "Amulet %d, with %d charges", energy), amulet, energy);
}

/* Appends @words as a sentence, and frees them. */
static void
add_item (GString *text, char *words)
{
  g_string_append_printf (text, " %s.", words);
  g_free (words);
}

char *
rd_zot_describe_inventory (const RdZotInventory *has)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Turn %d of %d to %d."), has->turns_taken, RD_ZOT_FEWEST_TURNS,
                   RD_ZOT_MOST_TURNS);
  add_item (text, rd_zot_count (RD_ZOT_GEMS, has->gems));
  add_item (text, rd_zot_count (RD_ZOT_FLARES, has->flares));
  for (int amulet = 1; amulet <= RD_ZOT_AMULETS; amulet++)
    if (has->energy[amulet] > 0)
      add_item (text, rd_zot_describe_amulet (has, amulet));
  add_item (text, g_strdup (has->has_orb     ? _ ("You have the staff and the Orb")
                            : has->has_staff ? _ ("You have the staff")
                                             : _ ("No staff yet")));
  if (has->demons_slain > 0)
    add_item (text, rd_zot_count (RD_ZOT_DEMON, has->demons_slain));
  return g_string_free (text, FALSE);
}

char *
rd_zot_describe_game (RdZotGame *game, const RdZotMap *map)
{
  if (map->player == RD_ZOT_NOWHERE)
    return g_strdup (_ ("You have not entered the maze yet."));

  g_autofree char *inventory = rd_zot_describe_inventory (rd_zot_game_get_inventory (game));
  GString *text = g_string_new (inventory);

  add_surroundings (text, map);
  for (int square = 0; square < RD_ZOT_SQUARES && !map->revealed; square++)
    if (map->marks[square].thing != RD_ZOT_UNKNOWN && !map->marks[square].cleared &&
        square != map->player && rd_zot_map_direction_to (map, square) == 0)
      {
        g_autofree char *known = rd_zot_describe_square (map, square);

        g_string_append_printf (text, " %s", known);
      }
  return g_string_free (text, FALSE);
}

const char *
rd_zot_ask (RdZotPrompt prompt)
{
  static const char *const questions[] = {
    [RD_ZOT_PROMPT_SEED] = N_ ("Which seed?"),
    [RD_ZOT_PROMPT_LEVEL] = N_ ("Which level?"),
    [RD_ZOT_PROMPT_WELL] = N_ ("What now?"),
    [RD_ZOT_PROMPT_MOVE] = N_ ("Which way?"),
    [RD_ZOT_PROMPT_WEAPON] = N_ ("Which amulet?"),
    [RD_ZOT_PROMPT_POS] = N_ ("To which square?"),
    [RD_ZOT_PROMPT_FLARE] = N_ ("Which way is the flare to go?"),
    [RD_ZOT_PROMPT_BRIBE] = N_ ("How many gems do you offer?"),
  };

  return prompt != RD_ZOT_PROMPT_OVER ? _ (questions[prompt]) : "";
}

const char *
rd_zot_describe_refusal (RdZotPrompt prompt)
{
  switch (prompt)
    {
    case RD_ZOT_PROMPT_SEED:
      return _ ("First type a seed below 1, or none, and press Enter.");
    case RD_ZOT_PROMPT_LEVEL:
      return _ ("First type a level from 1 to 10, or none, and press Enter.");
    case RD_ZOT_PROMPT_WELL:
      return _ ("No number is asked for. Press an arrow key, or A to E.");
    case RD_ZOT_PROMPT_WEAPON:
      return _ ("An amulet is a number from 1 to 7.");
    case RD_ZOT_PROMPT_POS:
      return _ ("A square is a number from 0 to 99.");
    case RD_ZOT_PROMPT_BRIBE:
      return _ ("The demon bars the way. Type a number of gems, and press Enter.");
    case RD_ZOT_PROMPT_OVER:
      return _ ("The game is over. Ctrl+N deals a new maze.");
    default:
      return _ ("A direction is an arrow key, or 8, 2, 4 or 6.");
    }
}
