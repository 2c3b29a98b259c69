/* A suggestion in words. */
#include "rd-zot-advisor.h"

#include <glib/gi18n.h>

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
  const int goal = self->goal;
  const int percent = to_percent (self->chance);

  switch (self->reason)
    {
    case RD_ZOT_REASON_PAY_ENOUGH:
      return g_strdup (_ ("No demon asks for more than nine gems, so ten always buy it off."));
    case RD_ZOT_REASON_PAY_ALL:
      return g_strdup_printf (
          _ ("Offer all that you have, as each gem adds one chance in ten: that makes %d%%."),
          percent);
    case RD_ZOT_REASON_LOOK_FIRST:
      return g_strdup_printf (_ ("Without ten gems or an amulet a demon can be fatal, so look at "
                                 "%02d before you step there."),
                              goal);
    case RD_ZOT_REASON_SPARE_SHIELD:
      return g_strdup_printf (
          _ ("One more demon would use up your protection, so look at %02d before you step there."),
          goal);
    case RD_ZOT_REASON_GET_GEMS:
      return g_strdup_printf (
          _ ("The gems on %02d are safe to take, and ten gems buy off any demon."), goal);
    case RD_ZOT_REASON_GET_AMULET:
      return g_strdup_printf (_ ("The amulet on %02d will shield you from five demons."), goal);
    case RD_ZOT_REASON_GET_FLARES:
      return g_strdup_printf (
          _ ("The eight flares on %02d will save you risks now and steps later."), goal);
    case RD_ZOT_REASON_EXPLORE:
      return g_strdup_printf (_ ("No demon can harm you on %02d, and a step tells more than a "
                                 "flare: it also shows where a warp leads."),
                              goal);
    case RD_ZOT_REASON_EXPLORE_AT_RISK:
      return g_strdup_printf (_ ("A step to %02d has a %d%% risk of a demon that you can’t pay, "
                                 "but only new squares bring gems and amulets."),
                              goal, percent);
    case RD_ZOT_REASON_WALK_ON:
      return g_strdup_printf (_ ("Every turn on your own tracks is lost, so take the shortest way "
                                 "to the unknown square %02d."),
                              goal);
    case RD_ZOT_REASON_RIDE_WARP:
      return g_strdup_printf (_ ("A warp that you know is free transport, and this one is the "
                                 "quickest way to the unknown square %02d."),
                              goal);
    case RD_ZOT_REASON_TRY_WARP:
      return g_strdup_printf (_ ("The warp on %02d may drop you on new ground, which beats a walk "
                                 "over your own tracks."),
                              goal);
    case RD_ZOT_REASON_LOOK_ASIDE:
      return g_strdup_printf (
          _ ("A flare shows %02d without leading you away from the other unknown squares."), goal);
    case RD_ZOT_REASON_MAYBE_STAFF:
      return g_strdup_printf (_ ("A flare shows the staff as a demon, so the one on %02d has a "
                                 "%d%% chance of being the staff."),
                              goal, percent);
    case RD_ZOT_REASON_MAYBE_ORB:
      return g_strdup_printf (_ ("The warp on %02d has a %d%% chance of being the Orb. If you "
                                 "slide straight through it, it probably is."),
                              goal, percent);
    case RD_ZOT_REASON_TELEPORT_TO_SEARCH:
      return g_strdup_printf (_ ("The staff tries %02d for the Orb in one turn. That is worth your "
                                 "gems and amulets, and the %d%% risk of a demon."),
                              goal, percent);
    case RD_ZOT_REASON_LAST_CHANCE:
      return g_strdup_printf (_ ("There is no time left to find the Orb on foot. No square is "
                                 "likelier than %02d, at %d%%."),
                              goal, percent);
    case RD_ZOT_REASON_STUCK:
      return g_strdup (
          _ ("The warps wall you in, and the staff lies beyond them, so this maze can’t be won."));
    case RD_ZOT_REASON_CHECK_ORB:
      return g_strdup_printf (_ ("%02d is the Orb with a chance of %d%%. Walk into it to make "
                                 "sure: only the Orb lets you straight through from every side."),
                              goal, percent);
    case RD_ZOT_REASON_TRY_ORB:
      return g_strdup_printf (
          _ ("%02d is the Orb with a chance of %d%%, and a teleport is the quickest test."), goal,
          percent);
    case RD_ZOT_REASON_TAKE_ORB:
      return g_strdup_printf (
          _ ("The Orb is on %02d. A step slides through it, so only a teleport can take it."),
          goal);
    case RD_ZOT_REASON_FIGHT:
      return g_strdup (_ ("The win is safe and there are turns to spare. A blow kills six times in "
                          "ten, and a miss costs only a charge."));
    case RD_ZOT_REASON_HUNT:
      return g_strdup_printf (_ ("The win is safe, so spend your amulets on the demon on %02d. A "
                                 "teleport would lose them."),
                              goal);
    case RD_ZOT_REASON_SEEK_DEMON:
      return g_strdup_printf (_ ("The win is safe and you can still strike, so look for a demon on "
                                 "%02d. Slain demons are the score."),
                              goal);
    case RD_ZOT_REASON_SEEK_AMULET:
      return g_strdup_printf (_ ("With the Orb no demon can harm you. Look for an amulet on %02d, "
                                 "to score with until turn 85."),
                              goal);
    case RD_ZOT_REASON_LEAVE_IN_TIME:
      return g_strdup (
          _ ("The Wizard may be home at the end of this turn, and leaving takes none."));
    case RD_ZOT_REASON_LEAVE_CONTENT:
      return g_strdup (_ ("You have the Orb, and there is little hope of slaying another demon in "
                          "the turns that are left."));
    default:
      g_return_val_if_reached (NULL);
    }
}
