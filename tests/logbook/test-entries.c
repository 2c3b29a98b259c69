#include "rd-csv.h"
#include "rd-daleks-scores.h"
#include "rd-logbook-test.h"
#include "rd-puzzle-game.h"
#include "rd-speed.h"
#include "rd-test.h"
#include "rd-totals.h"

#define UNFINISHED "puzzle:1 0 3/4 2 8/7 6 5:U2LD"

static void
move (RdGame *game, const char *moves)
{
  for (; *moves != '\0'; moves++)
    g_assert_true (rd_game_play (game, (char[]){ *moves, '\0' }));
}

static void
replace (RdGame *game)
{
  g_autofree char *start = rd_game_kind_of (game)->get_daily_start (19900101);

  rd_test_pass_seconds (10);
  g_assert_true (rd_game_start (game, start, FALSE, NULL));
}

static void
test_entering (void)
{
  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  g_autoptr (RdGame) game = rd_test_follow (logbook, RD_TEST_PUZZLE);

  replace (game);
  rd_test_play (game, RD_TEST_SOLVE, 250);

  const gint64 id = rd_test_clock ();

  replace (game);
  rd_logbook_set_paused (logbook, game, TRUE);
  rd_test_play (game, RD_TEST_SOLVE, 1);
  rd_logbook_set_paused (logbook, game, FALSE);
  rd_test_play (game, UNFINISHED, 1);
  replace (game);
  g_clear_object (&logbook);

  logbook = rd_test_open_logbook ();

  const RdEntry *entry = rd_logbook_get_entry (logbook, id);
  g_autoptr (RdEntryDetails) details = rd_logbook_read_details (logbook, id, NULL);
  const guint32 times[] = { 0, 250, 500, 750, 1000, 1250 };
  const RdResult result = { RD_OUTCOME_WON, FALSE, 6, 3, 6 };

  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 2);
  g_assert_cmpmem (&entry->result, sizeof result, &result, sizeof result);
  g_assert_cmpint (entry->milliseconds, ==, 1250);
  g_assert_cmpint (entry->tiles, ==, 7);
  g_assert_cmpstr (details->code, ==, RD_TEST_SOLVE);
  g_assert_cmpmem (details->times->data, details->times->len * sizeof *times, times, sizeof times);
  g_assert_true (rd_logbook_find_record (logbook, 3, 6, 0) == entry);
  g_assert_true (rd_logbook_find_record (logbook, 3, 0, 1250) == entry);
  g_assert_null (rd_logbook_find_record (logbook, 3, 3, 0));
  g_assert_true (rd_test_get_last (logbook, RD_TEST_PUZZLE)->can_continue);

  rd_logbook_delete (logbook, id);
  g_clear_object (&logbook);
  logbook = rd_test_open_logbook ();
  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 1);
  g_assert_null (rd_logbook_read_details (logbook, id, NULL));
}

static void
test_par (void)
{
  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  g_autoptr (RdGame) game = rd_test_follow (logbook, RD_TEST_PUZZLE);

  rd_test_play (game, RD_TEST_SOLVE, 250);
  rd_puzzle_game_set_par (RD_PUZZLE_GAME (game), (RdPuzzlePar){ 6, TRUE });
  g_clear_object (&logbook);
  logbook = rd_test_open_logbook ();
  g_assert_cmpint (rd_test_get_last (logbook, RD_TEST_PUZZLE)->par, ==, 6);
}

static void
test_continuing (void)
{
  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  g_autoptr (RdGame) game = rd_test_follow (logbook, RD_TEST_PUZZLE);

  rd_test_play (game, UNFINISHED, 700);
  replace (game);

  const gint64 id = rd_test_get_last (logbook, RD_TEST_PUZZLE)->id;

  g_assert_true (rd_logbook_continue (logbook, id, game, NULL));
  move (game, "R");
  /* A second Continue must not turn the game back. */
  g_assert_true (rd_logbook_continue (logbook, id, game, NULL));
  g_assert_cmpint (rd_game_get_result (game).moves, ==, 4);

  g_clear_object (&logbook);
  logbook = rd_test_open_logbook ();
  rd_logbook_follow (logbook, game);
  rd_test_pass_seconds (60);
  move (game, "UL");

  const RdEntry *entry = rd_test_get_last (logbook, RD_TEST_PUZZLE);

  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 1);
  g_assert_cmpint (entry->result.outcome, ==, RD_OUTCOME_WON);
  g_assert_false (entry->result.practice);
  g_assert_cmpint (entry->milliseconds, ==, 1400);
  g_assert_false (rd_logbook_continue (logbook, id, game, NULL));
  g_assert_false (rd_logbook_continue (logbook, entry->id, game, NULL));
}

/* Leaves a game of Daleks under way, with points. */
static void
score_points (RdGame *game)
{
  RdRandom random = rd_random_seeded (1);

  for (RdResult result = { 0 }; result.score == 0 || result.outcome != RD_OUTCOME_PLAYING;)
    {
      if (result.moves == 0 || result.outcome != RD_OUTCOME_PLAYING)
        rd_test_play (game, "daleks:1993:", 0);
      rd_test_move_at_random (game, &random);
      result = rd_game_get_result (game);
    }
}

static void
test_scored_game (void)
{
  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  g_autoptr (RdGame) game = RD_TEST_DALEKS->create (0);
  g_autoptr (RdScoreTable) scores = rd_daleks_scores_new ();

  score_points (game);
  rd_logbook_follow (logbook, game);
  rd_daleks_scores_follow (scores, RD_DALEKS_GAME (game), rd_test_clock);
  replace (game);

  const gint64 date = rd_score_table_get (scores, 0)->date;
  const gint64 id = rd_logbook_find_score (logbook, RD_TEST_DALEKS, date)->id;

  g_assert_true (rd_logbook_continue (logbook, id, game, NULL));
  g_assert_true (rd_game_get_result (game).practice);
  replace (game);
  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_DALEKS), ==, 2);
  g_assert_false (rd_logbook_find_score (logbook, RD_TEST_DALEKS, date)->can_continue);
  g_assert_null (rd_logbook_find_score (logbook, RD_TEST_DALEKS, date + 10));
  g_assert_null (rd_logbook_find_score (logbook, RD_TEST_DALEKS, G_MAXINT64));
}

static void
test_names_stay_text (void)
{
  static const char *const names[][2] = {
    { "=1+1", ",\"'=1+1\",\"daleks:1993:" },
    { "'); --", ",\"');' --\"," },
    { "a;@b \"c\"", ",\"a;'@b \"\"c\"\"\"," },
    { "Jürgen", ",\"Jürgen\"," },
  };
  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  g_autoptr (RdGame) game = RD_TEST_DALEKS->create (0);
  g_autoptr (RdScoreTable) scores = rd_daleks_scores_new ();

  score_points (game);
  rd_logbook_follow (logbook, game);
  rd_daleks_scores_follow (scores, RD_DALEKS_GAME (game), rd_test_clock);
  rd_logbook_follow_scores (logbook, RD_TEST_DALEKS, scores);
  replace (game);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      rd_score_table_rename (scores, 0, names[i][0]);
      rd_logbook_flush (logbook);

      g_autoptr (RdLogbook) reader = rd_test_open_logbook ();
      g_autoptr (GPtrArray) entries = g_ptr_array_new ();
      const RdEntry *entry = rd_test_get_last (reader, RD_TEST_DALEKS);

      g_ptr_array_add (entries, (gpointer) entry);

      g_autofree char *csv = rd_csv_format (reader, RD_TEST_DALEKS, entries, NULL);

      g_assert_cmpstr (entry->name, ==, names[i][0]);
      rd_assert_contains (csv, names[i][1]);
    }
}

static void
test_csv (void)
{
  g_autoptr (RdLogbook) logbook = rd_logbook_new (rd_test_get_folder (), FALSE, rd_test_clock);
  g_autoptr (RdGame) game = rd_test_follow (logbook, RD_TEST_PUZZLE);
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  rd_test_set_clock (20270304, 5, 6);
  rd_test_play (game, RD_TEST_SOLVE, 250);
  g_ptr_array_add (entries, (gpointer) rd_test_get_last (logbook, RD_TEST_PUZZLE));

  g_autofree char *csv = rd_csv_format (logbook, RD_TEST_PUZZLE, entries, NULL);

  g_assert_cmpstr (csv, ==,
                   "\uFEFFdate,outcome,ranked,daily,score,level,moves,milliseconds,tiles,par,name,"
                   "code\r\n2027-03-04 05:06:00,won,yes,,6,3,6,1250,7,,,\"" RD_TEST_SOLVE "\"\r\n");
}

static void
play_out (RdGame *game)
{
  RdRandom random = rd_random_seeded (2);

  while (rd_test_move_at_random (game, &random))
    rd_test_pass_seconds (1);
}

static void
test_first_attempt (void)
{
  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  g_autoptr (RdGame) game = rd_test_follow (logbook, RD_TEST_DALEKS);

  rd_test_set_clock (20270115, 9, 0);
  g_assert_false (rd_logbook_play_day (logbook, 20270116, game, NULL));
  g_assert_true (rd_logbook_play_day (logbook, 20270115, game, NULL));
  /* Only to look at it is no attempt. */
  replace (game);
  g_assert_cmpint (rd_logbook_get_day_in_progress (logbook, RD_TEST_DALEKS), ==, 0);

  rd_logbook_play_day (logbook, 20270115, game, NULL);
  move (game, "s");
  rd_logbook_play_day (logbook, 20270115, game, NULL);
  replace (game);
  rd_logbook_play_day (logbook, 20270115, game, NULL);
  g_assert_cmpint (rd_game_get_result (game).moves, ==, 1);
  play_out (game);

  const RdEntry first = *rd_logbook_find_day (logbook, RD_TEST_DALEKS, 20270115);

  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_DALEKS), ==, 1);
  g_assert_false (first.result.practice);
  for (int day = 20270114; day <= 20270115; day++)
    {
      g_assert_true (rd_logbook_play_day (logbook, day, game, NULL));
      play_out (game);
      g_assert_true (rd_test_get_last (logbook, RD_TEST_DALEKS)->result.practice);
    }
  g_assert_cmpint (rd_logbook_find_day (logbook, RD_TEST_DALEKS, 20270115)->id, ==, first.id);
  g_assert_null (rd_logbook_find_day (logbook, RD_TEST_DALEKS, 20270114));
}

static void
test_midnight (void)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    {
      g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
      g_autoptr (RdGame) game = rd_test_follow (logbook, rd_game_kinds[i]);
      RdRandom random = rd_random_seeded (3);

      rd_test_set_clock (20271231, 23, 59);
      g_assert_true (rd_logbook_play_day (logbook, rd_logbook_get_today (logbook), game, NULL));
      rd_test_move_at_random (game, &random);

      g_clear_object (&logbook);
      rd_test_pass_seconds (60);
      logbook = rd_test_open_logbook ();
      rd_logbook_follow (logbook, game);
      g_assert_cmpint (rd_logbook_get_today (logbook), ==, 20280101);
      g_assert_true (rd_logbook_play_day (logbook, 20280101, game, NULL));

      g_assert_false (rd_game_get_result (game).practice);
      g_assert_cmpint (rd_test_get_last (logbook, rd_game_kinds[i])->day, ==, 20271231);
      g_assert_cmpint (rd_logbook_get_day_in_progress (logbook, rd_game_kinds[i]), ==, 20280101);
    }
}

static void
assert_streak (RdLogbook *logbook, int streak, int longest)
{
  g_autoptr (RdDailyTotals) totals = rd_daily_totals_count (logbook);

  g_assert_cmpint (totals->streak, ==, streak);
  g_assert_cmpint (totals->longest_streak, ==, longest);
  g_assert_cmpint (rd_totals_get_streak (logbook, RD_TEST_DALEKS), ==, streak);
}

static void
test_streak (void)
{
  /* Summer time begins on the 28th. */
  static const int days[][3] = {
    { 20270327, 1, 1 }, { 20270328, 2, 2 }, { 20270329, 3, 3 },
    { 20270331, 1, 3 }, { 20270401, 2, 3 },
  };
  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  g_autoptr (RdGame) game = rd_test_follow (logbook, RD_TEST_DALEKS);

  assert_streak (logbook, 0, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (days); i++)
    {
      rd_test_set_clock (days[i][0], i % 2 == 0 ? 0 : 23, 0);
      rd_logbook_play_day (logbook, days[i][0], game, NULL);
      play_out (game);
      assert_streak (logbook, days[i][1], days[i][2]);
    }
  rd_test_set_clock (20270402, 23, 59);
  assert_streak (logbook, 2, 3);
  rd_test_pass_seconds (60);
  assert_streak (logbook, 0, 3);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* The average as the rule puts it: sort, drop the ends, take the mean. */
static gint64
reckon_slowly (const GArray *run, guint of)
{
  g_autoptr (GArray) last = g_array_new (FALSE, FALSE, sizeof (int));
  double sum = 0;

  if (run->len < of)
    return RD_SPEED_NONE;
  g_array_append_vals (last, &g_array_index (run, int, run->len - of), of);
  g_array_sort (last, compare_times);
  for (guint i = 1; i < of - 1; i++)
    sum += g_array_index (last, int, i);
  return (gint64) (sum / (of - 2) + 0.5);
}

static void
test_averages (void)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (RdEntry));
  g_autoptr (GArray) run = g_array_new (FALSE, FALSE, sizeof (int));
  gint64 best[RD_SPEED_N_AVERAGES] = { RD_SPEED_NONE, RD_SPEED_NONE, RD_SPEED_NONE };
  RdRandom random = rd_random_seeded (5);

  for (int i = 0; i < 900; i++)
    {
      const int time = 9000 + 37 * (int) rd_random_below (&random, 60);
      const gboolean abandoned = i == 3 || i == 20 || i == 33 || i % 400 == 0;
      const RdEntry entry = {
        .milliseconds = time,
        .variant = i % 9 == 8 ? 5 : 4,
        .result = { abandoned ? RD_OUTCOME_GIVEN_UP : RD_OUTCOME_WON, .practice = i % 7 == 1 },
      };

      g_array_append_val (entries, entry);
      if (entry.variant == 4 && !entry.result.practice)
        abandoned ? g_array_set_size (run, 0) : g_array_append_val (run, time);

      const RdSpeed speed = rd_speed_reckon (entries, 4);

      g_assert_cmpuint (speed.in_a_row, ==, run->len);
      for (int j = 0; j < RD_SPEED_N_AVERAGES; j++)
        {
          const gint64 current = reckon_slowly (run, speed.averages[j].of);

          if (current != RD_SPEED_NONE && (best[j] == RD_SPEED_NONE || current < best[j]))
            best[j] = current;
          g_assert_cmpint (speed.averages[j].current, ==, current);
          g_assert_cmpint (speed.averages[j].best, ==, best[j]);
        }
    }
  g_assert_cmpint (best[RD_SPEED_N_AVERAGES - 1], >, 0);
}

static void
test_clock_format (void)
{
  g_autofree char *short_time = rd_speed_format_clock (65999);
  g_autofree char *long_time = rd_speed_format_clock (3723499);

  g_assert_cmpstr (short_time, ==, "1:05");
  g_assert_cmpstr (long_time, ==, "1:02:03");
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/entries/entering", test_entering, rd_test_in_folder);
  g_test_add_data_func ("/entries/par-comes-later", test_par, rd_test_in_folder);
  g_test_add_data_func ("/entries/continuing", test_continuing, rd_test_in_folder);
  g_test_add_data_func ("/entries/scored-game-continues-as-practice", test_scored_game,
                        rd_test_in_folder);
  g_test_add_data_func ("/entries/names-stay-text", test_names_stay_text, rd_test_in_folder);
  g_test_add_data_func ("/entries/csv", test_csv, rd_test_in_folder);
  g_test_add_data_func ("/daily/first-attempt", test_first_attempt, rd_test_in_folder);
  g_test_add_data_func ("/daily/midnight", test_midnight, rd_test_in_folder);
  g_test_add_data_func ("/daily/streak", test_streak, rd_test_in_folder);
  g_test_add_data_func ("/speed/averages", test_averages, rd_test_in_folder);
  g_test_add_func ("/speed/clock-format", test_clock_format);
  return g_test_run ();
}
