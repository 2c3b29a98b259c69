#include "rd-zot-hint.h"

#include <glib/gi18n.h>

/* No demon's price is as high as this. */
#define SURE_BRIBE 10

G_GNUC_PRINTF (2, 3)
static RdZotHint
advise (const char *headline, const char *detail, ...)
{
  va_list arguments;

  va_start (arguments, detail);
  const RdZotHint hint = { g_strdup (headline), g_strdup_vprintf (detail, arguments) };
  va_end (arguments);

  return hint;
}

/* An amulet's last charge is spent without striking. */
static int
find_best_weapon (const RdZotInventory *inventory)
{
  int best = 0;

  for (int amulet = 1; amulet <= RD_ZOT_AMULETS; amulet++)
    if (inventory->energy[amulet] > MAX (inventory->energy[best], 1))
      best = amulet;
  return best;
}

static RdZotHint
advise_on_search (const RdZotMap *map, const RdZotInventory *inventory)
{
  const int orb = rd_zot_map_find (map, RD_ZOT_ORB);

  if (inventory->has_staff && orb != RD_ZOT_NOWHERE)
    return advise (
        _ ("You know where the Orb is"),
        _ ("Click square %02d twice to teleport onto it, or press C and type its number."), orb);
  if (inventory->has_staff)
    return advise (_ ("You have the staff; now find the Orb"),
                   _ ("It acts like a warp that lets you slide straight on. "
                      "Press C and click a square to teleport onto it."));
  return advise (_ ("Press an arrow key to move"),
                 _ ("Shift with an arrow throws a flare. Look for the staff, "
                    "which by flare looks like a demon."));
}

static RdZotHint
advise_at_well (RdZotControls *controls, const RdZotMap *map, const RdZotInventory *inventory)
{
  if (rd_zot_controls_get_target (controls) != RD_ZOT_NOWHERE)
    return advise (
        _ ("Click again to teleport"),
        _ ("Going to square %02d will cost all your gems and amulets. Esc calls it off."),
        rd_zot_controls_get_target (controls));
  if (!rd_zot_controls_has_letter_keys (controls))
    return advise (
        _ ("Press F3 to get the game’s keys back"),
        _ ("USER mode is off, so A to E calculate. The arrow keys and the map still work."));
  if (inventory->has_orb)
    return advise (
        _ ("You have the Orb! Press D to win"),
        _ ("Or first hunt demons for a higher score, but leave before the Wizard is home."));
  if (rd_zot_map_has_demon_here (map) && find_best_weapon (inventory) != 0)
    return advise (_ ("A demon! Press B to fight"),
                   _ ("Or click an amulet below. Each demon slain scores a point; "
                      "an arrow key walks away."));
  if (rd_zot_map_has_demon_here (map))
    return advise (_ ("A demon! Press an arrow key to walk away"),
                   _ ("It takes an amulet with at least two charges to fight."));
  return advise_on_search (map, inventory);
}

static RdZotHint
advise_on_weapon (const RdZotInventory *inventory)
{
  if (find_best_weapon (inventory) == 0)
    return advise (_ ("You have no amulet that can fight"), _ ("Press an arrow key to walk away."));
  return advise (_ ("Type an amulet’s number, then Enter"), _ ("Amulet %d is your strongest."),
                 find_best_weapon (inventory));
}

static RdZotHint
advise_at_end (RdZotGame *game, int rank)
{
  gsize n_events = 0;
  const RdZotEvent *events = rd_zot_game_get_events (game, &n_events);
  const RdZotEventKind cause = events[n_events - RD_ZOT_SQUARES - 2].kind;
  const char *const headline = cause == RD_ZOT_SAID_YOU_WIN      ? _ ("You got away with the Orb!")
                               : cause == RD_ZOT_SAID_WIZARD     ? _ ("The Wizard has come home")
                               : cause == RD_ZOT_SAID_NOT_ENOUGH ? _ ("The demon wanted more")
                               : cause == RD_ZOT_SAID_TACKY ? _ ("You offered gems you didn’t have")
                                                            : _ ("You left without the Orb");

  if (cause == RD_ZOT_SAID_YOU_WIN && rank >= 0)
    return advise (headline, _ ("That is number %d in Best Games. Press Ctrl+N for a new maze."),
                   rank + 1);
  if (cause == RD_ZOT_SAID_YOU_WIN && !rd_zot_game_get_setup (game)->ranked)
    return advise (headline, _ ("Only a random maze, on its first play, enters Best Games. "
                                "Press Ctrl+N for a new one."));
  return advise (headline, _ ("The map now shows the whole maze. Press Ctrl+N for a new one."));
}

RdZotHint
rd_zot_get_hint (RdZotControls *controls, int rank)
{
  RdZotGame *game = rd_zot_controls_get_game (controls);
  const RdZotInventory *inventory = rd_zot_game_get_inventory (game);
  const RdZotPrompt prompt = rd_zot_game_get_prompt (game);

  if (prompt == RD_ZOT_PROMPT_OVER)
    return advise_at_end (game, rank);
  if (!rd_zot_controls_is_active (controls) && inventory == NULL)
    return advise (_ ("Press Ctrl+N for a new maze"),
                   _ ("Until then, the calculator is all yours."));
  if (!rd_zot_controls_is_active (controls) &&
      rd_zot_controls_get_target (controls) == RD_ZOT_NOWHERE)
    return advise (_ ("The game is on hold"), _ ("Choose Resume in the Game menu to go on."));

  switch (prompt)
    {
    case RD_ZOT_PROMPT_SEED:
      return advise (_ ("Press Enter for a new maze"),
                     _ ("To play a maze that you know, first type its seed, such as 0.35455565."));
    case RD_ZOT_PROMPT_LEVEL:
      return advise (_ ("Press Enter for level 1"),
                     _ ("For more warps and more demons, first type a level up to 10."));
    case RD_ZOT_PROMPT_MOVE:
    case RD_ZOT_PROMPT_FLARE:
      return advise (prompt == RD_ZOT_PROMPT_MOVE ? _ ("Press an arrow key to move")
                                                  : _ ("Press an arrow key to throw the flare"),
                     _ ("Or type 8 for north, 2 for south, 4 for west or 6 for east, then Enter."));
    case RD_ZOT_PROMPT_WEAPON:
      return advise_on_weapon (inventory);
    case RD_ZOT_PROMPT_POS:
      return advise (
          _ ("Click a square, or type its number and Enter"),
          _ ("Teleporting costs all your gems and amulets. An arrow key walks instead."));
    case RD_ZOT_PROMPT_BRIBE:
      return advise (_ ("A demon wants gems! Type an offer, then Enter"),
                     _ ("You have %d. It always takes %d and may take fewer, but too low an offer, "
                        "or one you can’t pay, ends the game."),
                     inventory->gems, SURE_BRIBE);
    default:
      return advise_at_well (controls, rd_zot_game_get_map (game), inventory);
    }
}

void
rd_zot_hint_clear (RdZotHint *self)
{
  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->detail, g_free);
}
