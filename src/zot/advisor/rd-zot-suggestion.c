#include "rd-zot-suggestion.h"

#include <glib/gi18n.h>

static const char *const reasons[RD_ZOT_N_REASONS] = {
  /* Translators: in these reasons, keep {square} and {chance} as they are. */
  [RD_ZOT_REASON_PAY_ENOUGH] =
      N_ ("No demon asks for more than nine gems, so ten always buy it off."),
  [RD_ZOT_REASON_PAY_ALL] =
      N_ ("Offer all that you have, as each gem adds one chance in ten: that makes {chance}."),
  [RD_ZOT_REASON_LOOK_FIRST] = N_ ("Without ten gems or an amulet a demon can be fatal, so look at "
                                   "{square} before you step there."),
  [RD_ZOT_REASON_SPARE_SHIELD] = N_ (
      "One more demon would use up your protection, so look at {square} before you step there."),
  [RD_ZOT_REASON_GET_GEMS] =
      N_ ("The gems on {square} are safe to take, and ten gems buy off any demon."),
  [RD_ZOT_REASON_GET_AMULET] = N_ ("The amulet on {square} will shield you from five demons."),
  [RD_ZOT_REASON_GET_FLARES] =
      N_ ("The eight flares on {square} will save you risks now and steps later."),
  [RD_ZOT_REASON_EXPLORE] = N_ ("No demon can harm you on {square}, and a step tells more than a "
                                "flare: it also shows where a warp leads."),
  [RD_ZOT_REASON_EXPLORE_AT_RISK] =
      N_ ("A step to {square} has a {chance} risk of a demon that you can’t pay, but only new "
          "squares bring gems and amulets."),
  [RD_ZOT_REASON_WALK_ON] = N_ ("Every turn on your own tracks is lost, so take the shortest way "
                                "to the unknown square {square}."),
  [RD_ZOT_REASON_RIDE_WARP] = N_ ("A warp that you know is free transport, and this one is the "
                                  "quickest way to the unknown square {square}."),
  [RD_ZOT_REASON_TRY_WARP] = N_ (
      "The warp on {square} may drop you on new ground, which beats a walk over your own tracks."),
  [RD_ZOT_REASON_LOOK_ASIDE] =
      N_ ("A flare shows {square} without leading you away from the other unknown squares."),
  [RD_ZOT_REASON_MAYBE_STAFF] = N_ ("A flare shows the staff as a demon, so the one on {square} "
                                    "has a {chance} chance of being the staff."),
  [RD_ZOT_REASON_MAYBE_ORB] = N_ ("The warp on {square} has a {chance} chance of being the Orb. If "
                                  "you slide straight through it, it probably is."),
  [RD_ZOT_REASON_TELEPORT_TO_SEARCH] =
      N_ ("The staff tries {square} for the Orb in one turn. That is worth your gems and amulets, "
          "and the {chance} risk of a demon."),
  [RD_ZOT_REASON_LAST_CHANCE] = N_ ("There is no time left to find the Orb on foot. No square is "
                                    "likelier than {square}, at {chance}."),
  [RD_ZOT_REASON_STUCK] =
      N_ ("The warps wall you in, and the staff lies beyond them, so this maze can’t be won."),
  [RD_ZOT_REASON_CHECK_ORB] =
      N_ ("Square {square} is the Orb with a chance of {chance}. Walk into it to make sure: only "
          "the Orb lets you straight through from every side."),
  [RD_ZOT_REASON_TRY_ORB] = N_ (
      "Square {square} is the Orb with a chance of {chance}, and a teleport is the quickest test."),
  [RD_ZOT_REASON_TAKE_ORB] =
      N_ ("The Orb is on {square}. A step slides through it, so only a teleport can take it."),
  [RD_ZOT_REASON_FIGHT] = N_ ("The win is safe and there are turns to spare. A blow kills six "
                              "times in ten, and a miss costs only a charge."),
  [RD_ZOT_REASON_HUNT] = N_ ("The win is safe, so spend your amulets on the demon on {square}. A "
                             "teleport would lose them."),
  [RD_ZOT_REASON_SEEK_DEMON] =
      N_ ("The win is safe and you can still strike. Square {square} is unexplored and may hold a "
          "demon, and slain demons are the score."),
  [RD_ZOT_REASON_SEEK_AMULET] =
      N_ ("With the Orb no demon can harm you. Square {square} is unexplored, and may hold an "
          "amulet to score with until turn 85."),
  [RD_ZOT_REASON_LEAVE_IN_TIME] =
      N_ ("The Wizard may be home at the end of this turn, and leaving takes none."),
  [RD_ZOT_REASON_LEAVE_CONTENT] = N_ ("You have the Orb, and there is little hope of slaying "
                                      "another demon in the turns that are left."),
};

char *
rd_zot_suggestion_describe (const RdZotSuggestion *self)
{
  static const char *const moves[] = {
    [RD_ZOT_SOUTH] = N_ ("Move south"),
    [RD_ZOT_WEST] = N_ ("Move west"),
    [RD_ZOT_EAST] = N_ ("Move east"),
    [RD_ZOT_NORTH] = N_ ("Move north"),
  };
  static const char *const flares[] = {
    [RD_ZOT_SOUTH] = N_ ("Throw a flare south"),
    [RD_ZOT_WEST] = N_ ("Throw a flare west"),
    [RD_ZOT_EAST] = N_ ("Throw a flare east"),
    [RD_ZOT_NORTH] = N_ ("Throw a flare north"),
  };

  switch (self->deed)
    {
    case RD_ZOT_DID_MOVE:
      return g_strdup (_ (moves[self->value]));
    case RD_ZOT_DID_FLARE:
      return g_strdup (_ (flares[self->value]));
    case RD_ZOT_DID_FIGHT:
      return g_strdup_printf (_ ("Strike with amulet %d"), self->value);
    case RD_ZOT_DID_TELEPORT:
      return g_strdup_printf (_ ("Teleport to square %02d"), self->value);
    case RD_ZOT_DID_BRIBE:
      return g_strdup_printf (
          ngettext ("Offer the demon %d gem", "Offer the demon %d gems", self->value), self->value);
    default:
      return g_strdup (_ ("Leave the maze"));
    }
}

/* Rounding never makes a chance look impossible or certain. */
static int
to_percent (double chance)
{
  const int percent = (int) (100 * chance + 0.5);

  return chance > 0 && chance < 1 ? CLAMP (percent, 1, 99) : percent;
}

char *
rd_zot_suggestion_explain (const RdZotSuggestion *self)
{
  GString *text = g_string_new (_ (reasons[self->reason]));
  g_autofree char *square = g_strdup_printf ("%02d", self->goal);
  g_autofree char *chance = g_strdup_printf (_ ("%d%%"), to_percent (self->chance));

  g_string_replace (text, "{square}", square, 0);
  g_string_replace (text, "{chance}", chance, 0);
  return g_string_free (text, FALSE);
}
