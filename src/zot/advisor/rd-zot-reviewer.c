/* The advisor wins from most early moves of most mazes, so that alone teaches nothing. The deeds
 * that were mistakes by what the player had been shown are therefore tried first, the gravest
 * first, and the latest of each kind from which the advisor does better is a turning point. */
#include "rd-zot-reviewer.h"

#include "rd-zot-advisor.h"
#include "rd-zot-game.h"
#include "rd-zot-odds.h"

#include <glib/gi18n.h>

/* The gravest first. */
typedef enum
{
  MISTAKE_STAYED,
  MISTAKE_OVERBID,
  MISTAKE_UNDERBID,
  MISTAKE_LEFT_ORB,
  MISTAKE_LEFT_EARLY,
  MISTAKE_MET_DEMON,
  MISTAKE_TELEPORTED,
  MISTAKE_SPARED_DEMON,
  MISTAKE_DID_NOT_LOOK,
  MISTAKE_OLD_GROUND,
  MISTAKE_DUMB,
  MISTAKE_OTHER_CHOICE,
  MISTAKE_NONE,
} Mistake;

static const char *const mistakes[MISTAKE_NONE] = {
  /* Translators: in these, keep {square}, {offer}, {gems} and {turn} as they are. */
  [MISTAKE_STAYED] = N_ ("You held the Orb in turn {turn}, and stayed."),
  [MISTAKE_OVERBID] = N_ ("You offered {offer}, but your purse held only {gems}."),
  [MISTAKE_UNDERBID] = N_ ("You offered only {offer}, though your purse held {gems}."),
  [MISTAKE_LEFT_ORB] =
      N_ ("You had slid through {square} and held the staff, so it was time to teleport."),
  [MISTAKE_LEFT_EARLY] =
      N_ ("You left in turn {turn}, but the Wizard is never home before turn 85."),
  [MISTAKE_MET_DEMON] = N_ ("You stepped to {square}, where you had to expect a demon, with no "
                            "amulet and fewer than ten gems."),
  [MISTAKE_TELEPORTED] = N_ ("You teleported too soon, and a teleport costs all gems and amulets."),
  [MISTAKE_SPARED_DEMON] = N_ ("You stood by a demon with a charged amulet, and let it live."),
  [MISTAKE_DID_NOT_LOOK] =
      N_ ("You stepped blindly to {square} and met a demon, though you still had a flare."),
  [MISTAKE_OLD_GROUND] = N_ ("You spent a turn on {square}, which you knew already."),
  [MISTAKE_DUMB] = N_ ("You lost a turn to a deed that was DUMB."),
  [MISTAKE_OTHER_CHOICE] = N_ ("The advisor would have chosen otherwise here."),
};

/* One of the player's deeds, and the game just before it. */
typedef struct
{
  RdZotState state;
  guint n_events;
  RdZotEvent deed;
  RdZotSuggestion advice;
  gboolean met_demon; /* The deed led to one that wanted a bribe */
  Mistake mistake;
  int square; /* That the mistake names */
} Moment;

/* Only @events and what follows from them reach the advisor. */
static RdZotSuggestion
advise (const RdZotState *state, const GArray *events, int level, RdZotMap *map)
{
  rd_zot_map_read (map, (const RdZotEvent *) events->data, events->len);
  return rd_zot_advise (map, &state->inventory, level, state->phase == RD_ZOT_HAGGLING);
}

/* Has the advisor play @state to its end, after the @n_events that led there. Returns its deeds. */
static GStrv
play_on (RdZotState *state, const RdZotEvent *shown, guint n_events, int level)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (RdZotEvent));
  g_autoptr (GPtrArray) deeds = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  RdZotMap map;

  g_array_append_vals (events, shown, n_events);
  while (state->phase < RD_ZOT_WON)
    {
      const RdZotSuggestion advice = advise (state, events, level, &map);

      rd_zot_state_play (state, advice.deed, advice.value, events);
      g_ptr_array_add (deeds,
                       rd_zot_event_format_deed (&(RdZotEvent){ advice.deed, advice.value }));
    }
  return (GStrv) g_ptr_array_steal (deeds, NULL);
}

static gboolean
play_par (RdGame *game, GCancellable *cancellable)
{
  const RdZotSetup *setup = rd_zot_game_get_setup (RD_ZOT_GAME (game));
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (RdZotEvent));
  RdZotState state;

  rd_zot_state_start (&state, setup->seed, setup->level, events);

  g_auto (GStrv) deeds = play_on (&state, (RdZotEvent *) events->data, events->len, setup->level);

  for (GStrv deed = deeds; *deed != NULL; deed++)
    rd_game_play (game, *deed);
  return FALSE;
}

/* A move or a flare, at the neighbouring square of @moment. */
static Mistake
judge_aim (const Moment *moment, const RdZotMap *map, const RdZotOdds *odds)
{
  const RdZotMark *mark = &map->marks[moment->square];
  const RdZotSuggestion *advice = &moment->advice;
  const gboolean moved = moment->deed.kind == RD_ZOT_DID_MOVE;
  const gboolean could_learn = advice->goal != RD_ZOT_NOWHERE &&
                               rd_zot_map_direction_to (map, advice->goal) != 0 &&
                               !map->marks[advice->goal].entered;

  if (moved && moment->met_demon && odds->exposure > 0 &&
      odds->demon[moment->square] > RD_ZOT_LIKELY)
    return MISTAKE_MET_DEMON;
  if (moved && moment->met_demon && mark->thing == RD_ZOT_UNKNOWN &&
      advice->reason == RD_ZOT_REASON_LOOK_FIRST)
    return MISTAKE_DID_NOT_LOOK;
  if (could_learn && (moved ? mark->entered && !mark->unsure : mark->thing != RD_ZOT_UNKNOWN))
    return MISTAKE_OLD_GROUND;
  return MISTAKE_OTHER_CHOICE;
}

/* Compares the deed with the advice. @answer is the first message that followed the deed. */
static Mistake
judge (Moment *moment, const RdZotMap *map, int level, RdZotEventKind answer)
{
  const RdZotSuggestion *advice = &moment->advice;
  const RdZotEvent *deed = &moment->deed;
  const RdZotInventory *inventory = &moment->state.inventory;
  RdZotOdds odds;

  /* A win by a blind guess in the last turn would be luck, and no lesson. */
  if ((deed->kind == advice->deed && deed->value == advice->value) ||
      advice->reason == RD_ZOT_REASON_LAST_CHANCE)
    return MISTAKE_NONE;
  if (advice->deed == RD_ZOT_DID_QUIT)
    return inventory->has_orb ? MISTAKE_STAYED : MISTAKE_NONE;
  if (deed->kind == RD_ZOT_DID_BRIBE && deed->value > inventory->gems)
    return MISTAKE_OVERBID;
  if (answer == RD_ZOT_SAID_NOT_ENOUGH)
    return MISTAKE_UNDERBID;
  if (deed->kind == RD_ZOT_DID_QUIT && inventory->turns_taken + 1 < RD_ZOT_FEWEST_TURNS)
    return MISTAKE_LEFT_EARLY;
  if (advice->reason == RD_ZOT_REASON_TAKE_ORB || advice->reason == RD_ZOT_REASON_TRY_ORB)
    {
      const RdZotMark *mark = &map->marks[moment->square = advice->goal];

      if (mark->thing == RD_ZOT_ORB || rd_zot_mark_is_likely_orb (mark))
        return MISTAKE_LEFT_ORB;
    }
  if (answer == RD_ZOT_SAID_DUMB)
    return MISTAKE_DUMB;
  if (deed->kind == RD_ZOT_DID_TELEPORT && advice->deed != RD_ZOT_DID_TELEPORT &&
      !inventory->has_orb && rd_zot_inventory_is_protected (inventory))
    return MISTAKE_TELEPORTED;
  if (advice->deed == RD_ZOT_DID_FIGHT && deed->kind != RD_ZOT_DID_FIGHT)
    return MISTAKE_SPARED_DEMON;
  if (deed->kind != RD_ZOT_DID_MOVE && deed->kind != RD_ZOT_DID_FLARE)
    return MISTAKE_OTHER_CHOICE;

  moment->square = rd_zot_neighbour (map->player, deed->value);
  rd_zot_odds_weigh (&odds, map, inventory, level);
  return judge_aim (moment, map, &odds);
}

static GArray *
list_moments (const RdZotSetup *setup, const RdZotEvent *shown, gsize n_shown)
{
  GArray *moments = g_array_new (FALSE, FALSE, sizeof (Moment));
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (RdZotEvent));
  RdZotState state;
  RdZotMap map;

  rd_zot_state_start (&state, setup->seed, setup->level, events);
  while (events->len < n_shown)
    {
      Moment moment = { state, events->len, shown[events->len],
                        advise (&state, events, setup->level, &map) };

      rd_zot_state_play (&state, moment.deed.kind, moment.deed.value, events);
      moment.met_demon = state.phase == RD_ZOT_HAGGLING;
      moment.mistake = judge (&moment, &map, setup->level, shown[moment.n_events + 1].kind);
      g_array_append_val (moments, moment);
    }
  return moments;
}

static void
fill_in (GString *text, const char *name, int digits, int value)
{
  g_autofree char *number = g_strdup_printf ("%0*d", digits, value);

  g_string_replace (text, name, number, 0);
}

static char *
make_sentence (const Moment *moment)
{
  GString *text = g_string_new (_ (mistakes[moment->mistake]));
  g_autofree char *deed = rd_zot_suggestion_describe (&moment->advice);
  g_autofree char *reason = rd_zot_suggestion_explain (&moment->advice);

  fill_in (text, "{square}", 2, moment->square);
  fill_in (text, "{offer}", 1, moment->deed.value);
  fill_in (text, "{gems}", 1, moment->state.inventory.gems);
  fill_in (text, "{turn}", 1, moment->state.inventory.turns_taken);
  g_string_append_c (text, ' ');
  /* Translators: a deed, such as “Move north”, and the sentence that gives its reason. */
  g_string_append_printf (text, _ ("Better: %s. %s"), deed, reason);
  return g_string_free (text, FALSE);
}

static int
rate (RdOutcome outcome, int score)
{
  return outcome == RD_OUTCOME_WON ? score : -1;
}

static void
review (RdGame *game, RdFindings *findings, GCancellable *cancellable)
{
  const RdResult result = rd_game_get_result (game);
  gsize n_shown;
  const RdZotEvent *shown = rd_zot_game_get_events (RD_ZOT_GAME (game), &n_shown);

  if (result.outcome == RD_OUTCOME_PLAYING)
    return;

  g_autoptr (GArray) moments =
      list_moments (rd_zot_game_get_setup (RD_ZOT_GAME (game)), shown, n_shown);
  GArray *points = findings->points;

  for (Mistake mistake = 0; mistake < MISTAKE_NONE && points->len < RD_MAX_TURNING_POINTS;
       mistake++)
    for (guint i = moments->len; i-- > 0;)
      {
        const Moment *moment = &g_array_index (moments, Moment, i);
        RdZotState state = moment->state;

        if (moment->mistake != mistake || (mistake == MISTAKE_OTHER_CHOICE && points->len > 0))
          continue;

        g_auto (GStrv) line = play_on (&state, shown, moment->n_events, result.level);

        if (state.phase == RD_ZOT_WON &&
            state.inventory.demons_slain > rate (result.outcome, result.score))
          {
            const RdTurningPoint point = { i, g_steal_pointer (&line), make_sentence (moment),
                                           MISTAKE_NONE - mistake };

            g_array_append_val (points, point);
            break;
          }
      }
}

static char *
describe (RdOutcome outcome, int score)
{
  if (outcome != RD_OUTCOME_WON)
    return g_strdup (_ ("a loss"));
  return g_strdup_printf (
      ngettext ("a win with %d demon slain", "a win with %d demons slain", score), score);
}

const RdReviewer rd_zot_reviewer = { play_par, review, rate, describe };
