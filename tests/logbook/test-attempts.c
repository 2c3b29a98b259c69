/* The rules of attempts, in all three games, through the store and the logbook. */
#include "rd-daleks-scores.h"
#include "rd-daleks-test.h"
#include "rd-day.h"
#include "rd-logbook-test.h"
#include "rd-playback.h"
#include "rd-puzzle-records.h"
#include "rd-puzzle-test.h"
#include "rd-store.h"
#include "rd-test-zot.h"

#define TODAY 20270115
#define STEPS 700

static RdLogbook *logbook;
static RdStore *store;
static RdAttempt *attempt;
static RdGame *game;
static const RdGameKind *kind;
static RdRandom dice;

static void
launch (void)
{
  logbook = rd_test_open_logbook ();
  store = rd_store_new (rd_test_get_writer ());
  attempt = rd_attempt_new (kind, logbook, rd_random_next (&dice));
  game = rd_attempt_get_game (attempt);
  rd_store_keep (store, rd_attempt_get_scores (attempt));
  rd_store_keep (store, RD_SAVEABLE (attempt));
  rd_attempt_resume (attempt);
}

static void
quit (void)
{
  rd_attempt_suspend (attempt);
  g_clear_object (&store);
  g_clear_object (&attempt);
  g_clear_object (&logbook);
}

static void
restart (void)
{
  quit ();
  launch ();
  rd_logbook_wait (logbook);
}

static char *
read_saved (const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.txt", rd_test_get_folder (), name);
  char *text = NULL;

  rd_writer_flush (rd_test_get_writer ());
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
write_saved (const char *name, const char *text)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.txt", rd_test_get_folder (), name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static gboolean
is_over (void)
{
  return rd_game_get_result (game).outcome != RD_OUTCOME_PLAYING;
}

static void
deal (void)
{
  rd_test_pass_seconds (1);
  if (RD_IS_DALEKS_GAME (game))
    rd_daleks_game_deal (RD_DALEKS_GAME (game), rd_random_next (&dice));
  else if (RD_IS_PUZZLE_GAME (game))
    rd_puzzle_game_scramble (RD_PUZZLE_GAME (game), 3, rd_random_next (&dice));
  else
    {
      rd_zot_game_restart (RD_ZOT_GAME (game));
      rd_test_zot_play (RD_ZOT_GAME (game), "- -");
    }
}

/* A first move that ends no game. */
static void
begin (void)
{
  const char *move = RD_IS_DALEKS_GAME (game) ? "s" : RD_IS_ZOT_GAME (game) ? "E8" : "U";

  g_assert_true (rd_game_play (game, move) || rd_game_play (game, "D") ||
                 rd_game_play (game, "$1"));
}

static void
finish (void)
{
  if (RD_IS_PUZZLE_GAME (game) && !is_over ())
    rd_puzzle_test_finish (RD_PUZZLE_GAME (game));
  else if (RD_IS_ZOT_GAME (game) && !is_over ())
    rd_game_play (game, "D");
  while (rd_test_move_at_random (game, &dice))
    rd_test_pass_seconds (1);
}

static void
undo (void)
{
  if (RD_IS_DALEKS_GAME (game))
    rd_daleks_game_undo (RD_DALEKS_GAME (game));
  else if (RD_IS_PUZZLE_GAME (game))
    rd_puzzle_game_undo (RD_PUZZLE_GAME (game));
}

static void
open_day (int day)
{
  g_autofree char *start = kind->get_daily_start (day);

  g_assert_true (rd_attempt_open (attempt, start, NULL));
}

static void
open_today (void)
{
  open_day (rd_logbook_get_today (logbook));
}

static void
assert_standing (gboolean ranked, int day)
{
  g_assert_cmpint (rd_attempt_is_ranked (attempt), ==, ranked);
  g_assert_cmpint (rd_attempt_get_day (attempt), ==, day);
}

static const RdEntry *
get_entry (gint64 id)
{
  return rd_logbook_get_entry (logbook, id);
}

static void
test_one_entry (void)
{
  open_today ();
  /* Only to look at it is no attempt. */
  deal ();
  open_today ();
  g_assert_cmpuint (rd_test_count (logbook, kind), ==, 0);
  begin ();

  const gint64 id = rd_attempt_get_id (attempt);

  for (int i = 0; i < 3; i++)
    {
      deal ();
      g_assert_cmpint (get_entry (id)->result.outcome, ==, RD_OUTCOME_SET_ASIDE);
      g_assert_cmpint (rd_attempt_get_set_aside (attempt), ==, id);
      g_assert_true (rd_attempt_continue (attempt, id, NULL));
      restart ();
      assert_standing (TRUE, TODAY);
    }
  finish ();
  restart ();
  g_assert_cmpuint (rd_test_count (logbook, kind), ==, 1);
  g_assert_true (rd_entry_is_finished (rd_logbook_find_day (logbook, kind, TODAY)));
  g_assert_false (get_entry (id)->practice);
  g_assert_false (rd_attempt_continue (attempt, id, NULL));
}

static void
test_day_is_the_first_attempt (void)
{
  g_autofree char *start = kind->get_daily_start (TODAY);

  /* As a paste, a game number or a typed seed would. */
  g_assert_true (rd_game_start (game, start, NULL));
  open_today ();
  assert_standing (TRUE, TODAY);
  g_assert_cmpint (rd_attempt_get_stake (attempt, NULL), ==, RD_STAKE_DAY);
  begin ();
  deal ();
  open_today ();
  g_assert_cmpint (rd_game_get_result (game).moves, ==, 1);
  finish ();

  rd_logbook_delete (logbook, rd_attempt_get_id (attempt));
  restart ();
  g_assert_cmpuint (rd_test_count (logbook, kind), ==, 0);
  open_today ();
  assert_standing (FALSE, 0);
  open_day (TODAY - 1);
  assert_standing (FALSE, 0);
}

static void
test_undo_gives_no_day_back (void)
{
  open_today ();
  finish ();

  const gint64 id = rd_attempt_get_id (attempt);

  for (int moves = rd_game_get_result (game).moves; moves > 0; moves--)
    undo ();
  deal ();
  open_today ();
  assert_standing (FALSE, 0);
  g_assert_false (get_entry (id)->practice);
  g_assert_true (rd_entry_is_finished (get_entry (id)));
}

static void
test_help_reaches_a_game_set_aside (void)
{
  g_autofree char *start = kind->get_daily_start (TODAY);

  open_today ();
  begin ();
  deal ();
  restart ();
  g_assert_cmpint (rd_attempt_get_stake (attempt, start), ==, RD_STAKE_DAY);
  rd_attempt_take_help (attempt, start);
  assert_standing (TRUE, 0);
  g_assert_cmpint (rd_attempt_get_stake (attempt, start), ==, RD_STAKE_NONE);
  open_today ();
  assert_standing (FALSE, TODAY);
  g_assert_true (get_entry (rd_attempt_get_id (attempt))->was_ranked);
}

static void
test_help_before_the_first_move (void)
{
  for (int day = TODAY; day <= TODAY + 1; day++)
    {
      g_autofree char *start = kind->get_daily_start (day);

      rd_attempt_take_help (attempt, start);
    }
  for (int day = TODAY; day <= TODAY + 1; day++)
    {
      rd_test_set_clock (day, 13, 0);
      restart ();
      open_today ();
      assert_standing (FALSE, day);
    }
}

static void
test_second_go_spoils_the_first (void)
{
  deal ();
  begin ();

  const gint64 id = rd_attempt_get_id (attempt);
  g_autofree char *start = rd_game_get_start (game);

  g_assert_true (rd_game_start (game, start, NULL));
  g_assert_false (get_entry (id)->practice);
  begin ();
  g_assert_true (get_entry (id)->practice);
  assert_standing (FALSE, 0);
}

static void
test_midnight (void)
{
  rd_test_set_clock (20271231, 23, 59);
  open_today ();
  rd_test_pass_seconds (60);
  begin ();
  restart ();
  assert_standing (TRUE, 20271231);
  g_assert_false (rd_attempt_awaits_today (attempt));
  finish ();
  g_assert_true (rd_attempt_awaits_today (attempt));
  open_today ();
  assert_standing (TRUE, 20280101);
}

/* The game's file is as a kill between the files would leave it. */
static void
test_kill_after_the_end (void)
{
  deal ();
  begin ();

  const gint64 id = rd_attempt_get_id (attempt);
  g_autofree char *before = read_saved (kind->name);

  finish ();

  g_autofree char *scores = rd_saveable_to_text (rd_attempt_get_scores (attempt));

  quit ();
  write_saved (kind->name, before);
  launch ();
  rd_logbook_wait (logbook);
  finish ();

  g_autofree char *again = rd_saveable_to_text (rd_attempt_get_scores (attempt));

  g_assert_cmpstr (again, ==, scores);
  g_assert_false (get_entry (id)->practice);
  g_assert_true (rd_test_get_last (logbook, kind)->practice);
}

static void
test_par_stays (void)
{
  deal ();
  finish ();

  const gint64 id = rd_attempt_get_id (attempt);

  rd_attempt_set_par (attempt, id, (RdPar){ RD_OUTCOME_WON, 0, TRUE });
  restart ();
  g_assert_true (rd_attempt_get_par (attempt).proven);
  deal ();
  rd_attempt_set_par (attempt, id, (RdPar){ RD_OUTCOME_LOST, 7 });
  restart ();
  g_assert_cmpint (rd_attempt_get_par (attempt).outcome, ==, RD_OUTCOME_PLAYING);
  g_assert_cmpint (get_entry (id)->par.outcome, ==, RD_OUTCOME_LOST);
  g_assert_cmpint (get_entry (id)->par.score, ==, 7);
}

/* Each version opens as the same game, which gets one entry, and the latest saves as it was. */
static void
test_frozen (void)
{
  const int latest = RD_SAVEABLE_GET_IFACE (game)->version;
  g_autofree char *first = NULL;

  for (int version = 1; version <= latest; version++)
    {
      g_autofree char *name = g_strdup_printf ("tests/saved/v%d/%s.txt", version, kind->name);
      g_autofree char *text = rd_test_read_source (name);

      quit ();
      write_saved (kind->name, text);
      launch ();

      g_autofree char *again = rd_saveable_to_text (RD_SAVEABLE (attempt));
      g_autoptr (RdCode) code = rd_code_from_game (game);
      g_autofree char *line = rd_code_format (code);

      if (first == NULL)
        first = g_strdup (line);
      g_assert_cmpstr (line, ==, first);
      g_assert_cmpint (rd_attempt_is_ranked (attempt), ==, RD_IS_DALEKS_GAME (game));
      rd_logbook_wait (logbook);
      g_assert_cmpstr (get_entry (rd_attempt_get_id (attempt))->details->code, ==, first);
      if (version == latest)
        g_assert_cmpstr (again, ==, text);
      else
        g_assert_cmpuint (rd_test_count (logbook, kind), ==, 1);
    }
}

/* A game of an earlier day, in a file that has no attempt. */
static void
test_daily_game_without_an_attempt (void)
{
  g_autofree char *start = kind->get_daily_start (TODAY - 3);
  g_autoptr (RdGame) old = kind->create (0);

  quit ();
  rd_test_deal (old, start);
  game = old;
  begin ();

  g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (old));

  write_saved (kind->name, text);
  launch ();
  rd_logbook_wait (logbook);
  assert_standing (TRUE, TODAY - 3);
}

static void
test_what_enters_the_top_ten (void)
{
  RdDaleksGame *daleks = RD_DALEKS_GAME (game);
  RdScoreTable *scores = RD_SCORE_TABLE (rd_attempt_get_scores (attempt));

  rd_daleks_game_deal (daleks, 3);
  rd_daleks_test_play_until_doomed (daleks);

  const gint64 id = rd_attempt_get_id (attempt);

  deal ();
  g_assert_cmpuint (rd_score_table_get_count (scores), ==, 0);
  g_assert_true (rd_attempt_continue (attempt, id, NULL));
  rd_daleks_test_play (daleks, "t");
  g_assert_cmpint (rd_score_table_find (scores, id), ==, 0);
  rd_score_table_rename (scores, 0, "Ada");
  g_assert_cmpstr (get_entry (id)->name, ==, "Ada");

  undo ();
  rd_daleks_test_play (daleks, "t");
  g_assert_true (rd_game_start (game, "3", NULL));
  rd_daleks_test_play_until_doomed (daleks);
  rd_daleks_test_play (daleks, "t");
  g_assert_cmpuint (rd_score_table_get_count (scores), ==, 1);
  g_assert_cmpuint (rd_test_count (logbook, kind), ==, 3);
}

static void
test_which_mazes_rank (void)
{
  RdScoreTable *best = RD_SCORE_TABLE (rd_attempt_get_scores (attempt));

  deal ();
  finish ();
  do
    deal ();
  while (!rd_test_zot_fetch_orb (RD_ZOT_GAME (game)));
  finish ();
  g_assert_cmpint (rd_score_table_find (best, rd_attempt_get_id (attempt)), ==, 0);

  g_autofree char *start = rd_game_get_start (game);

  g_assert_true (rd_game_start (game, start, NULL));
  g_assert_true (rd_test_zot_fetch_orb (RD_ZOT_GAME (game)));
  finish ();
  g_assert_cmpuint (rd_score_table_get_count (best), ==, 1);
}

/* The property test. It keeps a book of its own, from what it did and not from what it is told. */

typedef struct
{
  gint64 id;
  char *start;
  char *code;
  gboolean may_rank; /* It was dealt or first on its day, and has had no help since */
  gboolean finished;
  gboolean deleted;
} Go;

static GArray *goes;
static GHashTable *known_starts; /* Those that were played or helped with */
static Go *current;              /* NULL before its first move */
static gboolean next_may_rank;

static void
clear_go (gpointer data)
{
  g_free (((Go *) data)->start);
  g_free (((Go *) data)->code);
}

static Go *
pick_go (void)
{
  return goes->len > 0 ? &g_array_index (goes, Go, rd_random_below (&dice, goes->len)) : NULL;
}

static void
note_help (const char *start)
{
  g_autofree char *own = rd_game_get_start (game);

  for (guint i = 0; i < goes->len; i++)
    {
      Go *go = &g_array_index (goes, Go, i);

      go->may_rank &= go->finished || !g_str_equal (go->start, start);
    }
  next_may_rank &= !g_str_equal (own, start);
  g_hash_table_add (known_starts, g_strdup (start));
}

static void
note_position (void)
{
  g_autoptr (RdCode) code = rd_code_from_game (game);

  if (current == NULL)
    {
      const Go go = { rd_attempt_get_id (attempt), g_strdup (code->start), NULL, next_may_rank };

      note_help (code->start);
      g_array_append_val (goes, go);
      current = &g_array_index (goes, Go, goes->len - 1);
    }
  g_free (current->code);
  current->code = rd_code_format (code);
  current->finished = is_over ();
}

/* After anything that may have brought an attempt back, or begun one on @start. */
static void
note_opening (gboolean is_today)
{
  g_autofree char *start = rd_game_get_start (game);

  current = NULL;
  for (guint i = 0; i < goes->len; i++)
    if (g_array_index (goes, Go, i).id == rd_attempt_get_id (attempt))
      current = &g_array_index (goes, Go, i);
  next_may_rank = is_today && !g_hash_table_contains (known_starts, start);
}

static void
do_deal (void)
{
  deal ();
  current = NULL;
  next_may_rank = TRUE;
}

static void
do_move (void)
{
  if (rd_test_move_at_random (game, &dice))
    note_position ();
}

static void
do_finish (void)
{
  if (is_over ())
    return;
  finish ();
  note_position ();
}

static void
do_today (void)
{
  open_today ();
  note_opening (TRUE);
}

static void
do_bring_back (void)
{
  const Go *go = pick_go ();
  const gint64 id =
      rd_random_below (&dice, 2) == 0 && go != NULL ? go->id : rd_attempt_get_set_aside (attempt);

  if (rd_attempt_continue (attempt, id, NULL))
    {
      note_opening (FALSE);
      g_assert_cmpint (current->id, ==, id);
    }
}

static void
do_play_again (void)
{
  const Go *go = pick_go ();

  if (go == NULL)
    return;
  g_assert_true (rd_game_start (game, go->start, NULL));
  note_opening (FALSE);
}

static void
do_help (void)
{
  const Go *go = pick_go ();
  const guint32 choice = rd_random_below (&dice, 3);
  g_autofree char *start = choice == 0 ? kind->get_daily_start (rd_logbook_get_today (logbook))
                           : choice == 1 && go != NULL ? g_strdup (go->start)
                                                       : rd_game_get_start (game);

  rd_attempt_take_help (attempt, start);
  note_help (start);
}

static void
do_undo (void)
{
  g_autofree char *start = rd_game_get_start (game);

  if (RD_IS_ZOT_GAME (game) || rd_game_get_result (game).moves == 0)
    return;
  if (is_over ())
    current = NULL;
  undo ();
  note_help (start);
  if (current != NULL)
    note_position ();
}

static void
do_watch (void)
{
  g_autoptr (RdPlayback) playback = rd_playback_new (rd_code_from_game (game), NULL);

  rd_playback_seek (playback, 1);
  rd_playback_seek (playback, G_MAXINT);
}

static void
do_delete (void)
{
  Go *go = pick_go ();

  if (go == NULL)
    return;
  rd_logbook_delete (logbook, go->id);
  go->deleted |= go != current || go->finished;
}

static void
do_midnight (void)
{
  rd_test_set_clock (rd_day_add (rd_logbook_get_today (logbook), 1), 0, 0);
  rd_logbook_check_day (logbook);
}

static void
check_book (void)
{
  g_autoptr (GHashTable) days = g_hash_table_new (NULL, NULL);
  RdSaveable *scores = rd_attempt_get_scores (attempt);
  guint kept = 0;
  guint scored = 0;

  g_assert_cmpint (rd_attempt_get_id (attempt), ==, current != NULL ? current->id : 0);
  g_assert_cmpint (rd_attempt_is_ranked (attempt), ==,
                   current != NULL ? current->may_rank : next_may_rank);
  for (guint i = 0; i < goes->len; i++)
    {
      const Go *go = &g_array_index (goes, Go, i);
      const RdEntry *entry = get_entry (go->id);

      if (RD_IS_SCORE_TABLE (scores) && rd_score_table_find (RD_SCORE_TABLE (scores), go->id) >= 0)
        {
          g_assert_true (go->finished && go->may_rank);
          scored++;
        }
      else if (RD_IS_PUZZLE_RECORDS (scores))
        for (int size = 3; size <= 4; size++)
          g_assert_true (
              !rd_puzzle_records_get_held (RD_PUZZLE_RECORDS (scores), size, go->id).best_time ||
              go->may_rank);
      g_assert_cmpint (entry == NULL, ==, go->deleted);
      if (entry == NULL)
        continue;
      kept++;
      g_assert_cmpint (entry->practice, ==, !go->may_rank);
      g_assert_cmpint (rd_entry_is_finished (entry), ==, go->finished);
      g_assert_cmpint (entry->result.outcome == RD_OUTCOME_PLAYING, ==,
                       go == current && !go->finished);
      g_assert_true (entry->day == 0 || g_hash_table_add (days, GINT_TO_POINTER (entry->day)));
      if (entry->result.outcome != RD_OUTCOME_PLAYING)
        g_assert_cmpstr (entry->details->code, ==, go->code);
    }
  g_assert_cmpuint (rd_test_count (logbook, kind), ==, kept);
  if (RD_IS_SCORE_TABLE (scores))
    g_assert_cmpuint (rd_score_table_get_count (RD_SCORE_TABLE (scores)), ==, scored);
}

static void
test_any_sequence (void)
{
  static const GTestFunc steps[] = {
    do_move, do_move,       do_move,       do_move,       do_move,     do_move,   do_deal,
    do_deal, do_today,      do_today,      do_finish,     do_help,     do_undo,   do_watch,
    restart, do_bring_back, do_bring_back, do_play_again, do_midnight, do_delete,
  };

  goes = g_array_sized_new (FALSE, FALSE, sizeof (Go), STEPS);
  g_array_set_clear_func (goes, clear_go);
  known_starts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  do_deal ();
  for (int step = 0; step < STEPS; step++)
    {
      rd_test_pass_seconds (1);
      steps[rd_random_below (&dice, G_N_ELEMENTS (steps))]();
      check_book ();
    }
  g_assert_cmpuint (goes->len, >, STEPS / 20);
  g_array_unref (goes);
  g_hash_table_unref (known_starts);
}

typedef struct
{
  const char *name;
  GTestFunc test;
  const char *games; /* NULL for all */
  const RdGameKind *kind;
} Case;

static const Case *running;

static void
run_launched (void)
{
  kind = running->kind;
  dice = rd_random_seeded (20);
  rd_test_set_clock (TODAY, 12, 0);
  launch ();
  running->test ();
  quit ();
}

static void
run (gconstpointer data)
{
  running = data;
  rd_test_in_folder (run_launched);
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "one-entry", test_one_entry },
    { "day-is-the-first-attempt", test_day_is_the_first_attempt },
    { "undo-gives-no-day-back", test_undo_gives_no_day_back, "daleks puzzle" },
    { "help-reaches-a-game-set-aside", test_help_reaches_a_game_set_aside },
    { "help-before-the-first-move", test_help_before_the_first_move },
    { "second-go-spoils-the-first", test_second_go_spoils_the_first },
    { "midnight", test_midnight },
    { "kill-after-the-end", test_kill_after_the_end },
    { "par-stays", test_par_stays },
    { "frozen", test_frozen },
    { "daily-game-without-an-attempt", test_daily_game_without_an_attempt },
    { "what-enters-the-top-ten", test_what_enters_the_top_ten, "daleks" },
    { "which-mazes-rank", test_which_mazes_rank, "zot" },
    { "any-sequence", test_any_sequence },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases) * RD_N_KINDS; i++)
    {
      Case each = cases[i / RD_N_KINDS];

      each.kind = rd_game_kinds[i % RD_N_KINDS];

      g_autofree char *path = g_strdup_printf ("/attempts/%s/%s", each.kind->name, each.name);

      if (each.games == NULL || strstr (each.games, each.kind->name) != NULL)
        g_test_add_data_func_full (path, g_memdup2 (&each, sizeof each), run, g_free);
    }
  return g_test_run ();
}
