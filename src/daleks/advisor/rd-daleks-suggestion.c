#include "rd-daleks-suggestion.h"

#include <glib/gi18n.h>

/* Translators: each begins a sentence, as in “Stepping left here clears level 4 in 9 moves.” */
static const char *const SUBJECTS[] = {
  [RD_DALEKS_MOVE_DOWN_LEFT] = N_ ("Stepping down-left"),
  [RD_DALEKS_MOVE_DOWN] = N_ ("Stepping down"),
  [RD_DALEKS_MOVE_DOWN_RIGHT] = N_ ("Stepping down-right"),
  [RD_DALEKS_MOVE_LEFT] = N_ ("Stepping left"),
  [RD_DALEKS_MOVE_STAY] = N_ ("Staying put"),
  [RD_DALEKS_MOVE_RIGHT] = N_ ("Stepping right"),
  [RD_DALEKS_MOVE_UP_LEFT] = N_ ("Stepping up-left"),
  [RD_DALEKS_MOVE_UP] = N_ ("Stepping up"),
  [RD_DALEKS_MOVE_UP_RIGHT] = N_ ("Stepping up-right"),
  [RD_DALEKS_MOVE_SCREWDRIVER] = N_ ("Using the screwdriver"),
};

int
rd_daleks_get_teleport_percent (const RdDaleksBoard *board)
{
  const RdDaleksOdds odds = rd_daleks_board_get_odds (board);

  return 100 * odds.safe / odds.total;
}

char *
rd_daleks_explain_clearing (const RdDaleksState *state, RdDaleksMove first, int n_moves)
{
  return g_strdup_printf (
      state->randomness == 0
          ? ngettext ("%s here clears level %d in %d move.", "%s here clears level %d in %d moves.",
                      n_moves)
          : ngettext ("%s here clears level %d in %d move, if the swerves allow.",
                      "%s here clears level %d in %d moves, if the swerves allow.", n_moves),
      _ (SUBJECTS[first]), state->level, n_moves);
}

char *
rd_daleks_explain_advice (const RdDaleksState *state, const RdDaleksPlan *plan, RdDaleksMove move)
{
  const int n_made = rd_daleks_plan_find (plan, &state->board);

  if (move == RD_DALEKS_MOVE_TELEPORT)
    return g_strdup_printf (_ ("No way to clear level %d on foot is in sight, and a teleport now "
                               "has a chance of %d%%."),
                            state->level, rd_daleks_get_teleport_percent (&state->board));
  if (n_made < 0)
    return g_strdup_printf (_ ("%s here did best in many trials of how the Daleks may swerve."),
                            _ (SUBJECTS[move]));
  if (plan->line.end.n_daleks == 0)
    return rd_daleks_explain_clearing (state, move, plan->line.length - n_made);
  return g_strdup_printf (_ ("No way to clear level %d on foot is in sight. %s here leads to the "
                             "best moment for a teleport, with a chance of %d%%."),
                          state->level, _ (SUBJECTS[move]),
                          rd_daleks_get_teleport_percent (&plan->line.end));
}
