#include "rd-zot-log.h"

#include "rd-zot-words.h"

#include <glib/gi18n.h>

/* A deed and its messages. The first turn has no deed, and begins with its POS. */
typedef struct
{
  const RdZotEvent *first;
  const RdZotEvent *end;
} Turn;

static char *
describe_deed (const RdZotEvent *deed)
{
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
explain_position (const Turn *turn, const RdZotEvent *event)
{
  const RdZotEventKind next = event + 1 < turn->end ? event[1].kind : RD_ZOT_REVEALED;

  if (event > turn->first && event[-1].kind == RD_ZOT_SAID_WARP_LOOP)
    return _ ("back where you began");
  if (next == RD_ZOT_SAID_POS && turn->first->kind == RD_ZOT_DID_MOVE &&
      event[1].value == rd_zot_neighbour (event->value, turn->first->value))
    return _ ("you slide straight through");
  return next == RD_ZOT_SAID_POS || next == RD_ZOT_SAID_WARP_LOOP ? _ ("a warp") : NULL;
}

static const char *
explain_dumb (const Turn *turn, RdZotDumb why)
{
  if (why == RD_ZOT_DUMB_NO_AMULET)
    return _ ("you have no such amulet, and lose the turn");
  if (why == RD_ZOT_DUMB_LAST_CHARGE)
    return _ ("an amulet’s last charge strikes no blow");
  if (turn->first->kind == RD_ZOT_DID_FIGHT)
    return _ ("no demon is here, and you lose the turn");
  return turn->first->kind == RD_ZOT_DID_TELEPORT ? _ ("you have no staff, and lose the turn")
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

/* What the message @event means, or NULL if it says so itself. */
static char *
explain (const Turn *turn, const RdZotEvent *event)
{
  static const char *const sights[RD_ZOT_TRACKS + 1] = {
    [RD_ZOT_GEMS] = N_ ("gems"),
    [RD_ZOT_WARP] = N_ ("a warp, or the Orb in disguise"),
    [RD_ZOT_AMULET] = N_ ("an amulet"),
    [RD_ZOT_DEMON] = N_ ("a demon, or the staff in disguise"),
    [RD_ZOT_FLARES] = N_ ("spare flares"),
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
      return event + 1 < turn->end &&
                     (event[1].kind == RD_ZOT_SAID_NOT_ENOUGH || event[1].kind == RD_ZOT_SAID_TACKY)
                 ? NULL
                 : g_strdup (_ ("the demon takes the bribe, and lets you by"));
    case RD_ZOT_SAID_POS:
      return g_strdup (explain_position (turn, event));
    case RD_ZOT_SAID_GEMS:
      return g_strdup_printf (
          ngettext ("%d gem found, %d in all", "%d gems found, %d in all", event->detail),
          event->detail, event->value);
    case RD_ZOT_SAID_DEMON:
      return explain_demon (event->detail);
    case RD_ZOT_SAID_DUMB:
      return g_strdup (explain_dumb (turn, event->detail));
    case RD_ZOT_SAID_SIGHT:
      return g_strdup (_ (sights[event->value]));
    default:
      return meanings[event->kind] != NULL ? g_strdup (_ (meanings[event->kind])) : NULL;
    }
}

/* Appends @text, unless it is NULL, in a span with @attributes, and frees it. */
static void
append_span (GString *markup, const char *before, const char *attributes, char *text)
{
  g_autofree char *escaped = text != NULL ? g_markup_escape_text (text, -1) : NULL;

  if (text != NULL)
    g_string_append_printf (markup, "%s<span %s>%s</span>", before, attributes, escaped);
  g_free (text);
}

static void
append_turn (GString *markup, const Turn *turn)
{
  const gboolean latest = markup->len == 0;

  g_string_append (markup, latest ? "<span>" : "\n<span alpha='70%'>");
  append_span (markup, "", "weight='bold'", describe_deed (turn->first));
  for (const RdZotEvent *event = turn->first; event < turn->end; event++)
    {
      append_span (
          markup, "  ",
          "face='monospace' size='90%' allow_breaks='false' background='#8a9a70' bgalpha='28%'",
          rd_zot_event_format (event));
      append_span (markup, " ", "", explain (turn, event));
    }
  g_string_append (markup, "</span>");
}

char *
rd_zot_describe_history (const RdZotEvent *events, gsize n_events)
{
  GString *markup = g_string_new (NULL);

  for (gsize end = n_events, i = n_events; i-- > 0;)
    if (i == 0 || rd_zot_event_is_deed (&events[i]))
      {
        append_turn (markup, &(Turn){ &events[i], &events[end] });
        end = i;
      }
  return g_string_free (markup, FALSE);
}
