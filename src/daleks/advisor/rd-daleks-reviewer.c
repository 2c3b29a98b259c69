#include "rd-daleks-reviewer.h"

#include "rd-daleks-advisor.h"
#include "rd-daleks-game.h"
#include "rd-daleks-suggestion.h"

#include <glib/gi18n.h>
#include <string.h>

#define BUDGET 1000000  /* The positions that may be searched for each level */
#define MAX_MOMENTS 200 /* Of a longer level, only the last 200 to 400 moves are reviewed */
#define MAX_LEVELS 12   /* Of a longer game, only so many of the last levels are reviewed */

/* More than any chance, so that the fatal level's turning point comes first. */
#define FATAL_COST 2

/* One of the player's moves, and the game just before it. */
typedef struct
{
  RdDaleksState state;
  RdDaleksMove move;
  guint number;
} Moment;

/* A way to the end of a level, and how it destroys the Daleks. */
typedef struct
{
  int length;
  guint8 moves[2 * RD_DALEKS_MAX_PLAN];
  int n_zapped;
  int n_collided;
  int n_on_heaps;
} Escape;

static gboolean
play_par (RdGame *game, GCancellable *cancellable)
{
  const RdDaleksState *state = rd_daleks_game_get_state (RD_DALEKS_GAME (game));
  RdDaleksPlan plan = { 0 };

  while (!state->dead && !g_cancellable_is_cancelled (cancellable))
    rd_daleks_game_play (RD_DALEKS_GAME (game),
                         rd_daleks_advise (&state->board, state->randomness, &plan));
  return FALSE;
}

static void
count_wrecks (const RdDaleksTurn *turn, gpointer data)
{
  Escape *escape = data;
  const int n_collided = 2 * (turn->after.n_heaps - turn->before.board.n_heaps);

  escape->n_zapped += turn->n_zapped;
  escape->n_collided += n_collided;
  escape->n_on_heaps += turn->n_crashed - n_collided;
}

/* Plays @state through the rules to the end of its level, and plans afresh after any swerve. */
static gboolean
find_escape (RdDaleksBeam *beam, RdDaleksState state, Escape *escape)
{
  RdDaleksPlan plan = { 0 };

  *escape = (Escape){ 0 };
  while (escape->length < (int) G_N_ELEMENTS (escape->moves))
    {
      if (rd_daleks_plan_find (&plan, &state.board) < 0)
        {
          if (!rd_daleks_beam_escape (beam, &state.board))
            return FALSE;
          plan = (RdDaleksPlan){ state.board, *rd_daleks_beam_get_win (beam) };
        }

      const RdDaleksMove move = rd_daleks_plan_look_up (&plan, &state.board);

      escape->moves[escape->length++] = move;
      if (rd_daleks_state_play (&state, move, count_wrecks, escape) == RD_DALEKS_OUTCOME_CLEARED)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_at_edge (RdDaleksSquare square)
{
  return square.x % (RD_DALEKS_WIDTH - 1) == 0 || square.y % (RD_DALEKS_HEIGHT - 1) == 0;
}

static const char *
name_tactic (const Moment *moment, const Moment *teleport, const Escape *escape)
{
  if (escape->n_zapped > 0 && moment->move == RD_DALEKS_MOVE_SCREWDRIVER)
    return _ ("Save the screwdriver for when it counts.");
  if (escape->n_zapped > 0 && escape->n_zapped >= MAX (escape->n_on_heaps, escape->n_collided))
    return _ ("The screwdriver destroys every Dalek that is next to you.");
  if (moment->move == RD_DALEKS_MOVE_WAIT)
    return _ ("Wait only when every Dalek is heading for a crash.");
  if (moment == teleport)
    return _ ("Only a teleport can kill you, so make it your last resort.");
  if (is_at_edge (teleport->state.board.player) && !is_at_edge (moment->state.board.player))
    return _ ("Don’t just run: at the edge you have no room left.");
  if (escape->n_on_heaps > escape->n_collided)
    return _ ("Keep a junk heap between you and the Daleks.");
  return _ ("Draw the Daleks into one row or column, where they collide.");
}

static char *
describe_teleport (const Moment *moment, const Moment *teleport)
{
  const int later = (int) (teleport->number - moment->number);
  const int percent = rd_daleks_get_teleport_percent (&teleport->state.board);

  if (later == 0)
    return g_strdup_printf (_ ("You teleported instead, with a chance of %d%%."), percent);
  return g_strdup_printf (ngettext ("You teleported %d move later, with a chance of %d%%.",
                                    "You teleported %d moves later, with a chance of %d%%.", later),
                          later, percent);
}

static RdTurningPoint
make_point (const Moment *moment, const Moment *teleport, const Escape *escape, double risk)
{
  g_autofree char *better =
      rd_daleks_explain_clearing (&moment->state, escape->moves[0], escape->length);
  g_autofree char *played = describe_teleport (moment, teleport);
  GStrv line = g_new0 (char *, escape->length + 1);

  for (int i = 0; i < escape->length; i++)
    line[i] = g_strnfill (1, rd_daleks_move_to_letter (escape->moves[i]));
  return (RdTurningPoint){
    moment->number, line,
    g_strjoin (" ", better, played, name_tactic (moment, teleport, escape), NULL), risk
  };
}

/* Goes back from the end of a level's @moments.  The cost is the risk of the teleports that would
 * have been saved, and FATAL_COST more if one of them was @fatal. */
static void
review_level (const GArray *moments, gboolean fatal, GArray *points, GCancellable *cancellable)
{
  g_autoptr (RdDaleksBeam) beam = rd_daleks_beam_new (BUDGET);
  const Moment *teleport = NULL;
  double survival = 1;

  for (guint i = moments->len; i-- > 0 && !g_cancellable_is_cancelled (cancellable);)
    {
      const Moment *moment = &g_array_index (moments, Moment, i);
      Escape escape;

      if (moment->move == RD_DALEKS_MOVE_TELEPORT)
        {
          teleport = moment;
          survival *= rd_daleks_get_teleport_percent (&moment->state.board) / 100.0;
        }
      if (teleport != NULL && find_escape (beam, moment->state, &escape))
        {
          /* The search is not exhaustive, so it may have missed the rest of this line before. */
          for (; escape.moves[0] == moment->move; moment++)
            memmove (escape.moves, escape.moves + 1, --escape.length);

          const RdTurningPoint point =
              make_point (moment, teleport, &escape, FATAL_COST * fatal + 1 - survival);

          g_array_append_val (points, point);
          return;
        }
    }
}

/* A review that opens on an earlier level than the fatal one should say why. */
static void
excuse_last_level (GArray *points, int level)
{
  RdTurningPoint *worst = (RdTurningPoint *) points->data;

  for (guint i = 1; i < points->len; i++)
    if (g_array_index (points, RdTurningPoint, i).cost > worst->cost)
      worst = &g_array_index (points, RdTurningPoint, i);
  if (points->len > 0 && worst->cost < FATAL_COST)
    {
      g_autofree char *sentence = worst->sentence;

      /* Translators: %s is what is said of an earlier level. */
      worst->sentence = g_strdup_printf (
          _ ("Level %d was bad luck: the advisor would have teleported too. %s"), level, sentence);
    }
}

static void
review (RdGame *game, RdFindings *findings, GCancellable *cancellable)
{
  const RdDaleksState *end = rd_daleks_game_get_state (RD_DALEKS_GAME (game));
  g_auto (GStrv) moves = rd_game_get_moves (game);
  g_autoptr (GArray) moments = g_array_new (FALSE, FALSE, sizeof (Moment));
  RdDaleksState state;

  rd_daleks_state_init (&state, end->number, end->randomness, 0);
  for (guint i = 0; moves[i] != NULL && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const Moment moment = { state, rd_daleks_move_from_letter (*moves[i]), i };

      if (moments->len == 2 * MAX_MOMENTS)
        g_array_remove_range (moments, 0, MAX_MOMENTS);
      g_array_append_val (moments, moment);
      if (rd_daleks_state_play (&state, moment.move, NULL, NULL) == RD_DALEKS_OUTCOME_CLEARED ||
          moves[i + 1] == NULL)
        {
          if (end->level - moment.state.level < MAX_LEVELS)
            review_level (moments, state.dead, findings->points, cancellable);
          g_array_set_size (moments, 0);
        }
    }
  if (end->dead)
    excuse_last_level (findings->points, end->level);
}

static int
rate (RdOutcome outcome, int score)
{
  return score;
}

static char *
describe (RdOutcome outcome, int score)
{
  return g_strdup_printf (ngettext ("%d point", "%d points", score), score);
}

const RdReviewer rd_daleks_reviewer = { play_par, review, rate, describe };
