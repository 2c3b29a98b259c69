#include "rd-zot-story.h"

#include "rd-zot-words.h"

#include <glib/gi18n.h>

const char *
rd_zot_tell_premise (void)
{
  return _ ("You are a hobbit thief in the maze of a Wizard who will soon be home. Find his "
            "staff, use it to teleport onto the Orb of Zot, and get out. Warps will fling you "
            "about, and demons must be bribed or fought.\n"
            "The calculator tells you what happens, and the map draws itself as you go. "
            "F1 has the rules.");
}

RdZotTurn
rd_zot_find_turn (const RdZotEvent *events, gsize n_events, gsize index)
{
  RdZotTurn turn = { &events[index], &events[index + 1] };

  while (turn.first > events && !rd_zot_event_is_deed (turn.first))
    turn.first--;
  while (turn.end < events + n_events && !rd_zot_event_is_deed (turn.end))
    turn.end++;
  return turn;
}

char *
rd_zot_turn_name_deed (const RdZotTurn *self)
{
  const RdZotEvent *deed = self->first;
  static const char *const flares[] = {
    N_ ("Flare"),
    [RD_ZOT_NORTH] = N_ ("Flare north"),
    [RD_ZOT_SOUTH] = N_ ("Flare south"),
    [RD_ZOT_WEST] = N_ ("Flare west"),
    [RD_ZOT_EAST] = N_ ("Flare east"),
  };

  switch (deed->kind)
    {
    case RD_ZOT_DID_MOVE:
      return g_strdup (rd_zot_name_direction (deed->value));
    case RD_ZOT_DID_FLARE:
      return g_strdup (_ (flares[deed->value]));
    case RD_ZOT_DID_FIGHT:
      return deed->value != 0 ? g_strdup_printf (_ ("Fight with amulet %d"), deed->value)
                              : g_strdup (_ ("Fight"));
    case RD_ZOT_DID_TELEPORT:
      return g_strdup (_ ("Teleport"));
    case RD_ZOT_DID_BRIBE:
      return g_strdup_printf (ngettext ("Offer %d gem", "Offer %d gems", deed->value), deed->value);
    case RD_ZOT_DID_QUIT:
      return g_strdup (_ ("Leave the maze"));
    default:
      return g_strdup (_ ("Enter the maze"));
    }
}

/* The square that a turn ends on needs no words, as the next message says what is there. */
static const char *
explain_position (const RdZotTurn *self, const RdZotEvent *event)
{
  const RdZotEventKind next = event + 1 < self->end ? event[1].kind : RD_ZOT_REVEALED;

  if (event > self->first && event[-1].kind == RD_ZOT_SAID_WARP_LOOP)
    return _ ("back where you began");
  if (next == RD_ZOT_SAID_POS && self->first->kind == RD_ZOT_DID_MOVE &&
      event[1].value == rd_zot_neighbour (event->value, self->first->value))
    return _ ("you slide straight through");
  return next == RD_ZOT_SAID_POS || next == RD_ZOT_SAID_WARP_LOOP ? _ ("a warp") : NULL;
}

static const char *
explain_dumb (const RdZotTurn *self, RdZotDumb why)
{
  if (why == RD_ZOT_DUMB_NO_AMULET)
    return _ ("you have no such amulet, and lose the turn");
  if (why == RD_ZOT_DUMB_LAST_CHARGE)
    return _ ("an amulet’s last charge strikes no blow");
  if (self->first->kind == RD_ZOT_DID_FIGHT)
    return _ ("no demon is here, and you lose the turn");
  return self->first->kind == RD_ZOT_DID_TELEPORT ? _ ("you have no staff, and lose the turn")
                                                  : _ ("you have no flare left, and lose the turn");
}

static char *
explain_demon (int shield)
{
  if (shield == RD_ZOT_SHIELD_NONE)
    return g_strdup (_ ("it wants a bribe"));
  if (shield == RD_ZOT_SHIELD_ORB)
    return g_strdup (_ ("the Orb keeps it off"));
  return g_strdup_printf (_ ("amulet %d spends a charge to keep it off"), shield);
}

char *
rd_zot_turn_explain (const RdZotTurn *self, const RdZotEvent *event)
{
  static const char *const sights[RD_ZOT_TRACKS + 1] = {
    [RD_ZOT_GEMS] = N_ ("safe to take"),
    [RD_ZOT_WARP] = N_ ("a warp, or the Orb in disguise"),
    [RD_ZOT_AMULET] = N_ ("safe to take"),
    [RD_ZOT_DEMON] = N_ ("a demon, or the staff in disguise"),
    [RD_ZOT_FLARES] = N_ ("safe to take"),
    [RD_ZOT_TRACKS] = N_ ("nothing is left there"),
  };
  static const char *const meanings[RD_ZOT_REVEALED + 1] = {
    [RD_ZOT_SAID_AMULET] = N_ ("five charges against demons"),
    [RD_ZOT_SAID_STAFF] = N_ ("now you can teleport"),
    [RD_ZOT_SAID_FLARES] = N_ ("eight more flares"),
    [RD_ZOT_SAID_ORB] = N_ ("the Orb is yours"),
    [RD_ZOT_SAID_TRACKS] = N_ ("nothing is left there"),
    [RD_ZOT_SAID_WARP_LOOP] = N_ ("the warps run in a ring"),
    [RD_ZOT_SAID_GOT_HIM] = N_ ("the demon is slain, for a point"),
    [RD_ZOT_SAID_LIVED] = N_ ("you missed, and may try again"),
    [RD_ZOT_SAID_NOT_ENOUGH] = N_ ("the demon wanted more"),
    [RD_ZOT_SAID_TACKY] = N_ ("you could not pay that"),
    [RD_ZOT_SAID_TOO_BAD] = N_ ("you stayed too long with the Orb"),
    [RD_ZOT_SAID_WIZARD] = N_ ("he has come home"),
    [RD_ZOT_SAID_SCORE] = N_ ("the demons that you slew"),
  };

  switch (event->kind)
    {
    case RD_ZOT_DID_BRIBE:
      return event + 1 < self->end &&
                     (event[1].kind == RD_ZOT_SAID_NOT_ENOUGH || event[1].kind == RD_ZOT_SAID_TACKY)
                 ? NULL
                 : g_strdup (_ ("the demon takes the bribe, and lets you by"));
    case RD_ZOT_SAID_POS:
      return g_strdup (explain_position (self, event));
    case RD_ZOT_SAID_GEMS:
      return g_strdup_printf (
          ngettext ("%d gem found, %d in all", "%d gems found, %d in all", event->detail),
          event->detail, event->value);
    case RD_ZOT_SAID_DEMON:
      return explain_demon (event->detail);
    case RD_ZOT_SAID_DUMB:
      return g_strdup (explain_dumb (self, event->detail));
    case RD_ZOT_SAID_SIGHT:
      return g_strdup (_ (sights[event->value]));
    default:
      return meanings[event->kind] != NULL ? g_strdup (_ (meanings[event->kind])) : NULL;
    }
}

/* The message @event in plain words, or NULL if its explanation is all that it needs. */
static char *
translate (const RdZotEvent *event)
{
  /* Translators: these are parts of a spoken turn: “North: square 16, the staff, now you can
   * teleport.” */
  static const char *const sights[RD_ZOT_TRACKS + 1] = {
    [RD_ZOT_GEMS] = N_ ("gems"),
    [RD_ZOT_AMULET] = N_ ("an amulet"),
    [RD_ZOT_FLARES] = N_ ("spare flares"),
    [RD_ZOT_TRACKS] = N_ ("your tracks"),
  };
  static const char *const messages[RD_ZOT_REVEALED + 1] = {
    [RD_ZOT_SAID_STAFF] = N_ ("the staff"), [RD_ZOT_SAID_TRACKS] = N_ ("your tracks"),
    [RD_ZOT_SAID_DEMON] = N_ ("a demon"),   [RD_ZOT_SAID_WIZARD] = N_ ("the Wizard"),
    [RD_ZOT_SAID_YOU_WIN] = N_ ("you win"), [RD_ZOT_SAID_YOU_LOSE] = N_ ("you lose"),
  };
  const char *words =
      event->kind == RD_ZOT_SAID_SIGHT ? sights[event->value] : messages[event->kind];

  if (event->kind == RD_ZOT_SAID_POS)
    return g_strdup_printf (_ ("square %02d"), event->value);
  if (event->kind == RD_ZOT_SAID_AMULET)
    return g_strdup_printf (_ ("amulet %d"), event->value);
  return words != NULL ? g_strdup (_ (words)) : NULL;
}

char *
rd_zot_turn_tell (const RdZotTurn *self)
{
  g_autofree char *deed = rd_zot_turn_name_deed (self);
  GString *text = g_string_new (deed);

  /* The score is left to the ending's own words. */
  for (const RdZotEvent *event = self->first; event < self->end && event->kind != RD_ZOT_SAID_SCORE;
       event++)
    {
      char *parts[] = { translate (event), rd_zot_turn_explain (self, event) };

      for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
        {
          const gboolean new_square = i == 0 && event->kind == RD_ZOT_SAID_POS;

          if (parts[i] != NULL)
            g_string_append_printf (text, "%s %s",
                                    text->len == strlen (deed) ? ":"
                                    : new_square               ? ";"
                                                               : ",",
                                    parts[i]);
          g_free (parts[i]);
        }
    }
  return g_string_free (g_string_append_c (text, '.'), FALSE);
}
