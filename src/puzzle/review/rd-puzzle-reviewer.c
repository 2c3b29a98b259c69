/* The solver is asked how many clicks were still needed along the way: after every click where it
 * can prove that, and after every few on a large board or in a very long solve. A turning point is
 * the start of a stretch of clicks that brought the player little nearer. */
#include "rd-puzzle-reviewer.h"

#include "rd-puzzle-cache.h"
#include "rd-puzzle-game.h"
#include "rd-puzzle-suggestion.h"

#include <glib/gi18n.h>

typedef struct
{
  gint64 par_work;
  gint64 review_work; /* For all the samples together */
  guint max_samples;
} Effort;

static const Effort PROVING = { 60000000, 30000000, 200 };
static const Effort SEARCHING = { 4000000, 3000000, 20 };

/* A stretch is at most so many clicks for each row of the board, so that it can be taken in. */
#define STRETCH_PER_ROW 4

typedef struct
{
  guint n_clicks;
  RdPuzzleBoard board;
  RdPuzzleSolution *solution;
  int needed;     /* Fewer than the solution's, if the player's next clicks did better */
  gboolean taken; /* The clicks from here to the next sample belong to a turning point */
} Sample;

static const Effort *
get_effort (const RdPuzzleBoard *board)
{
  return board->size <= RD_PUZZLE_MAX_PROVEN_SIZE ? &PROVING : &SEARCHING;
}

static RdPuzzleTables *
obtain_tables (const RdPuzzleBoard *board, GCancellable *cancellable)
{
  g_autofree char *path = rd_puzzle_cache_get_default_path ();

  return rd_puzzle_solver_wants_tables (board)
             ? rd_puzzle_cache_obtain (path, board->size, NULL, NULL, cancellable)
             : NULL;
}

static void
click_all (RdPuzzleGame *game, const RdPuzzleSolution *solution)
{
  for (guint i = 0; i < solution->tiles->len; i++)
    rd_puzzle_game_click (game, solution->tiles->data[i]);
}

static gboolean
play_par (RdGame *game, GCancellable *cancellable)
{
  const RdPuzzleBoard *board = rd_puzzle_game_get_board (RD_PUZZLE_GAME (game));
  g_autoptr (RdPuzzleTables) tables = obtain_tables (board, cancellable);
  RdPuzzleBudget budget = rd_puzzle_budget_for_work (get_effort (board)->par_work, cancellable);
  g_autoptr (RdPuzzleSolution) solution = rd_puzzle_solve (board, tables, &budget);

  click_all (RD_PUZZLE_GAME (game), solution);
  return solution->optimal;
}

static RdGame *
start_game (const RdPuzzleBoard *board)
{
  RdPuzzleGame *game = rd_puzzle_game_new (0);

  rd_puzzle_game_set_up (game, board);
  return RD_GAME (game);
}

static void
sample_clear (gpointer data)
{
  g_clear_pointer (&((Sample *) data)->solution, rd_puzzle_solution_free);
}

/* The boards at the start, at the end, and at even steps between. */
static GArray *
take_samples (const RdPuzzleBoard *start, GStrv moves, GCancellable *cancellable)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (RdGame) game = start_game (start);
  const guint n_moves = g_strv_length (moves);
  const guint step = 1 + n_moves / get_effort (start)->max_samples;

  g_array_set_clear_func (samples, sample_clear);
  for (guint i = 0; i <= n_moves && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const Sample sample = { i, *rd_puzzle_game_get_board (RD_PUZZLE_GAME (game)) };

      if (i % step == 0 || i == n_moves)
        g_array_append_val (samples, sample);
      if (i < n_moves)
        rd_game_play (game, moves[i]);
    }
  return samples;
}

/* Goes backwards, so that the easy boards near the end leave their share of work to the others. */
static void
solve_samples (Sample *samples, int n_samples, GCancellable *cancellable)
{
  g_autoptr (RdPuzzleTables) tables = obtain_tables (&samples[0].board, cancellable);
  gint64 work = get_effort (&samples[0].board)->review_work;

  for (int i = n_samples - 1; i >= 0 && !g_cancellable_is_cancelled (cancellable); i--)
    {
      Sample *sample = &samples[i];
      RdPuzzleBudget budget = rd_puzzle_budget_for_work (MAX (work, 0) / (i + 1), cancellable);

      sample->solution = rd_puzzle_solve (&sample->board, tables, &budget);
      sample->needed = (int) sample->solution->tiles->len;
      if (i < n_samples - 1)
        sample->needed =
            MIN (sample->needed, sample[1].needed + (int) (sample[1].n_clicks - sample->n_clicks));
      work -= budget.work_done;
    }
}

static int
count_wasted (const Sample *from, const Sample *to)
{
  return (int) (to->n_clicks - from->n_clicks) - (from->needed - to->needed);
}

/* Finds the stretch, not yet taken, in which the wasted clicks most outnumber the useful ones. */
static gboolean
find_worst_stretch (Sample *samples, int n_samples, Sample **first, Sample **last)
{
  const guint longest = STRETCH_PER_ROW * samples[0].board.size;
  int worst = G_MININT;

  for (Sample *from = samples; from < samples + n_samples - 1; from++)
    for (Sample *to = from + 1; to < samples + n_samples && !to[-1].taken &&
                                (to == from + 1 || to->n_clicks - from->n_clicks <= longest);
         to++)
      {
        const int badness = count_wasted (from, to) - (from->needed - to->needed);

        if (count_wasted (from, from + 1) > 0 && badness > worst)
          {
            worst = badness;
            *first = from;
            *last = to;
          }
      }
  return worst > G_MININT;
}

static char *
describe_stretch (const Sample *from, const Sample *to)
{
  const guint first = from->n_clicks + 1;
  const int nearer = from->needed - to->needed;

  if (first == to->n_clicks)
    return g_strdup_printf (nearer < 0 ? _ ("Click %u took you further from the goal.")
                                       : _ ("Click %u brought you no nearer."),
                            first);
  if (nearer < 0)
    return g_strdup_printf (_ ("Clicks %u to %u took you %d further from the goal."), first,
                            to->n_clicks, -nearer);
  if (nearer == 0)
    return g_strdup_printf (_ ("Clicks %u to %u brought you no nearer."), first, to->n_clicks);
  return g_strdup_printf (_ ("Clicks %u to %u brought you only %d nearer."), first, to->n_clicks,
                          nearer);
}

static gboolean
is_along_row (const char *move)
{
  return *move == 'L' || *move == 'R';
}

static char *
make_sentence (GStrv moves, const Sample *from, const Sample *to, const RdPuzzleSolution *better)
{
  g_autofree char *stretch = describe_stretch (from, to);
  g_autofree char *reason = rd_puzzle_explain_solution (better);
  GString *text = g_string_new (NULL);

  if (from->solution->optimal && to->solution->optimal)
    g_string_printf (text, "%s %s", stretch, reason);
  else
    /* Translators: “Clicks 12 to 25 brought you only 3 nearer.”, and then the better move. */
    g_string_printf (text, _ ("%s That is the solver’s estimate. %s"), stretch, reason);
  for (guint i = from->n_clicks; i < to->n_clicks && moves[i + 1] != NULL; i++)
    if (is_along_row (moves[i]) == is_along_row (moves[i + 1]))
      {
        g_string_append_c (text, ' ');
        g_string_append_printf (
            text, _ ("Two clicks along one line, like %u and %u, do no more than one."), i + 1,
            i + 2);
        break;
      }
  return g_string_free (text, FALSE);
}

/* Between two samples, the player may have gone some of the solver's way. */
static void
add_point (GArray *points, GStrv moves, const Sample *from, const Sample *to)
{
  g_autoptr (RdGame) game = start_game (&from->board);

  click_all (RD_PUZZLE_GAME (game), from->solution);

  g_auto (GStrv) line = rd_game_get_moves (game);
  GStrv played = moves + from->n_clicks;
  guint shared = 0;

  while (played[shared] != NULL && g_strcmp0 (line[shared], played[shared]) == 0)
    shared++;
  if (from->n_clicks + shared >= to->n_clicks)
    return;

  Sample parting = *from;

  parting.n_clicks += shared;
  parting.needed -= (int) shared;
  g_byte_array_remove_range (parting.solution->tiles, 0, shared);

  const RdTurningPoint point = { parting.n_clicks, g_strdupv (line + shared),
                                 make_sentence (moves, &parting, to, parting.solution),
                                 count_wasted (from, to) };

  g_array_append_val (points, point);
}

static void
review (RdGame *game, RdFindings *findings, GCancellable *cancellable)
{
  g_auto (GStrv) moves = rd_game_get_moves (game);
  g_autoptr (GArray) array =
      take_samples (rd_puzzle_game_get_start (RD_PUZZLE_GAME (game)), moves, cancellable);
  Sample *samples = (Sample *) array->data;
  const int n_samples = (int) array->len;
  Sample *from = NULL;
  Sample *to = NULL;

  if (n_samples > 1)
    solve_samples (samples, n_samples, cancellable);
  if (n_samples <= 1 || g_cancellable_is_cancelled (cancellable))
    return;

  for (int i = 0; i < n_samples; i++)
    g_array_append_vals (findings->distances,
                         &(RdDistance){ samples[i].n_clicks, samples[i].needed }, 1);
  while (findings->points->len < RD_MAX_TURNING_POINTS &&
         find_worst_stretch (samples, n_samples, &from, &to))
    {
      add_point (findings->points, moves, from, to);
      while (from < to)
        from++->taken = TRUE;
    }
}

static int
rate (RdOutcome outcome, int score)
{
  return outcome == RD_OUTCOME_WON ? -score : G_MININT;
}

static char *
describe (RdOutcome outcome, int score)
{
  return g_strdup_printf (ngettext ("%u click", "%u clicks", score), (guint) score);
}

static char *
describe_par (int score, gboolean proven)
{
  return g_strdup_printf (
      proven ? _ ("Par: %u, the fewest possible") : _ ("Par: %u, the best found"), (guint) score);
}

const RdReviewer rd_puzzle_reviewer = { play_par, review, rate, describe, describe_par };
