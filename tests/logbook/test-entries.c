#include "rd-csv.h"
#include "rd-logbook-test.h"
#include "rd-puzzle-game.h"
#include "rd-speed.h"
#include "rd-test.h"
#include "rd-totals.h"

#define UNFINISHED "puzzle:1 0 3/4 2 8/7 6 5:U2LD"

static void
test_entering (void)
{
  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  const gint64 id = rd_test_play (logbook, RD_TEST_SOLVE, 250);

  rd_test_play (logbook, UNFINISHED, 1);
  g_clear_object (&logbook);
  logbook = rd_test_open_logbook ();
  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 2);

  const RdEntry *entry = rd_logbook_get_entry (logbook, id);
  g_autoptr (GArray) times = rd_entry_details_get_times (entry->details);
  const guint32 clock[] = { 0, 250, 500, 750, 1000, 1250 };
  const RdResult result = { RD_OUTCOME_WON, FALSE, 6, 3, 6 };

  g_assert_cmpmem (&entry->result, sizeof result, &result, sizeof result);
  g_assert_cmpint (entry->milliseconds, ==, 1250);
  g_assert_cmpint (entry->tiles, ==, 7);
  g_assert_cmpstr (entry->details->code, ==, RD_TEST_SOLVE);
  g_assert_cmpmem (times->data, times->len * sizeof *clock, clock, sizeof clock);
  g_assert_false (rd_entry_is_finished (rd_test_get_last (logbook, RD_TEST_PUZZLE)));

  rd_logbook_delete (logbook, id);
  g_clear_object (&logbook);
  logbook = rd_test_open_logbook ();
  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 1);
  g_assert_null (rd_logbook_get_entry (logbook, id));
}

static void
test_any_times_are_kept (void)
{
  static const guint32 clock[] = { 0, 127, 255, 16639, 5, G_MAXUINT32, G_MAXUINT32, 0 };
  GArray *given = g_array_new (FALSE, FALSE, sizeof *clock);
  g_autoptr (RdEntryDetails) details = rd_entry_details_new (
      g_strdup ("code"), g_array_append_vals (given, clock, G_N_ELEMENTS (clock)),
      g_strdup ("saved"));
  g_autoptr (GArray) times = rd_entry_details_get_times (details);

  g_assert_cmpmem (times->data, times->len * sizeof *clock, clock, sizeof clock);
  g_assert_cmpstr (details->code, ==, "code");
  g_assert_cmpstr (details->saved, ==, "saved");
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
  const gint64 id = rd_test_play (logbook, "daleks:1993:s", 0);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      RdEntry named = *rd_logbook_get_entry (logbook, id);

      named.name = names[i][0];
      rd_logbook_put (logbook, &named);
      rd_writer_flush (rd_test_get_writer ());

      g_autoptr (RdLogbook) reader = rd_test_open_logbook ();
      const RdEntry *entry = rd_test_get_last (reader, RD_TEST_DALEKS);
      g_autofree char *csv = rd_csv_format (rd_logbook_get_entries (reader, RD_TEST_DALEKS));

      g_assert_cmpstr (entry->name, ==, names[i][0]);
      rd_assert_contains (csv, names[i][1]);
    }
}

static void
test_csv (void)
{
  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();

  rd_test_set_clock (20270304, 5, 6);
  rd_test_play (logbook, RD_TEST_SOLVE, 250);

  g_autofree char *csv = rd_csv_format (rd_logbook_get_entries (logbook, RD_TEST_PUZZLE));

  g_assert_cmpstr (csv, ==,
                   "\uFEFFdate,outcome,ranked,daily,score,level,moves,milliseconds,tiles,par,name,"
                   "code\r\n2027-03-04 05:06:00,won,yes,,6,3,6,1250,7,,,\"" RD_TEST_SOLVE "\"\r\n");
}

/* An entry for every @step-th id up to 30, each changed at @updated. */
static RdEntrySet *
make_set (int step, gint64 updated)
{
  RdEntrySet *set = rd_entry_set_new ();
  g_autoptr (RdEntryDetails) details = rd_entry_details_new (g_strdup ("zot:"), NULL, NULL);

  for (gint64 id = step; id <= 30; id += step)
    rd_entry_set_put (set, &(RdEntry){ id, updated, RD_TEST_ZOT, NULL, details, .day = 20270115 });
  return set;
}

static void
test_merging (void)
{
  for (gint64 updated = 1; updated <= 3; updated++)
    for (int step = 2; step <= 4; step += 2)
      {
        g_autoptr (RdEntrySet) set = make_set (3, 2);
        g_autoptr (RdEntrySet) news = make_set (step, updated);

        rd_entry_set_subtract (news, set);
        rd_entry_set_merge (set, make_set (step, updated));
        for (int id = 1; id <= 30; id++)
          {
            const gboolean is_new = id % step == 0 && (id % 3 != 0 || updated > 2);
            const RdEntry *entry = rd_entry_set_find (set, id);

            g_assert_cmpint (rd_entry_set_find (news, id) != NULL, ==, is_new);
            g_assert_cmpint (entry != NULL ? entry->updated : 0, ==,
                             is_new        ? updated
                             : id % 3 == 0 ? 2
                                           : 0);
          }
        g_assert_cmpint (rd_entry_set_get_claim (set, RD_TEST_ZOT, 20270115), ==, MIN (step, 3));
        g_assert_cmpint (rd_entry_set_get_claim (news, RD_TEST_ZOT, 20270115), ==,
                         step < 3 ? step : RD_DAY_OPEN);
      }
}

static void
play_out (RdGame *game)
{
  RdRandom random = rd_random_seeded (2);

  while (rd_test_move_at_random (game, &random))
    rd_test_pass_seconds (1);
}

static void
assert_streak (RdLogbook *logbook, int streak, int longest)
{
  const RdDailyTotals totals = rd_daily_totals_count (logbook);

  g_assert_cmpint (totals.streak, ==, streak);
  g_assert_cmpint (totals.longest_streak, ==, longest);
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
  g_autoptr (RdAttempt) attempt = rd_test_attempt (logbook, RD_TEST_DALEKS);

  assert_streak (logbook, 0, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_autofree char *start = RD_TEST_DALEKS->get_daily_start (days[i][0]);

      rd_test_set_clock (days[i][0], i % 2 == 0 ? 0 : 23, 0);
      rd_attempt_open (attempt, start, NULL);
      play_out (rd_attempt_get_game (attempt));
      assert_streak (logbook, days[i][1], days[i][2]);
    }
  rd_logbook_delete (logbook, rd_logbook_get_claim (logbook, RD_TEST_DALEKS, 20270331));
  rd_logbook_mark_seen (logbook, RD_TEST_DALEKS, 20270330);
  rd_test_set_clock (20270402, 23, 59);
  assert_streak (logbook, 2, 3);
  rd_test_pass_seconds (60);
  assert_streak (logbook, 0, 3);
}

#define DNF RD_SPEED_DNF

/* Each solve comes among games that must not count, and DNFs are of both kinds in turn. */
static void
assert_average (const gint64 *times, guint count, int of, gint64 current, gint64 best)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (RdEntry));

  for (guint i = 0, dnfs = 0; i < count; i++)
    {
      RdEntry games[] = {
        { .result = { RD_OUTCOME_WON },
          .was_ranked = TRUE,
          .variant = 4,
          .milliseconds = times[i] },
        { .result = { RD_OUTCOME_WON }, .was_ranked = TRUE, .variant = 5 },
        { .result = { RD_OUTCOME_WON }, .practice = TRUE, .variant = 4 },
        { .result = { RD_OUTCOME_PLAYING }, .was_ranked = TRUE, .variant = 4 },
      };

      if (times[i] == DNF)
        {
          games[0].milliseconds = 1;
          games[0].practice = dnfs++ % 2 == 1;
          games[0].result.outcome = games[0].practice ? RD_OUTCOME_WON : RD_OUTCOME_SET_ASIDE;
        }
      g_array_append_vals (entries, games, G_N_ELEMENTS (games));
    }

  const RdSpeed speed = rd_speed_reckon (entries, 4);
  const RdAverage *average = &speed.averages[(of > 5) + (of > 12)];

  g_assert_cmpint (average->of, ==, of);
  g_assert_cmpint (average->current, ==, current);
  g_assert_cmpint (average->best, ==, best);
  g_assert_cmpint (speed.recent[0], ==, times[count - 1]);
  g_assert_cmpint (speed.recent[11], ==, count >= 12 ? times[count - 12] : RD_SPEED_NONE);
}

static void
test_average_of_5 (void)
{
  static const gint64 times[] = { 9000, 7000, 30000, 8000, 10002, DNF, 6000, DNF };
  const gint64 first = (8000 + 9000 + 10002 + 1) / 3;

  assert_average (times, 4, 5, RD_SPEED_NONE, RD_SPEED_NONE);
  g_assert_cmpint (first, ==, 9001);
  assert_average (times, 5, 5, first, first);
  /* One DNF is dropped as the worst, so 30 seconds now count. */
  assert_average (times, 6, 5, (8000 + 10002 + 30000 + 1) / 3, first);
  assert_average (times, 8, 5, DNF, first);
  assert_average (times + 3, 5, 5, DNF, DNF);
}

static void
test_average_of_12 (void)
{
  static const gint64 times[] = { 100, 200, 300,  400,  500,  600, 700,
                                  800, 900, 1000, 1100, 5000, DNF, DNF };

  assert_average (times, 12, 12, 6500 / 10, 650);
  assert_average (times, 13, 12, (6500 - 200 + 5000) / 10, 650);
  assert_average (times, 14, 12, DNF, 650);
}

/* Five are dropped at each end. The mean of a run of numbers is that of its first and last. */
static void
test_average_of_100 (void)
{
  gint64 times[106];

  for (gint64 i = 0; i < 106; i++)
    times[i] = i < 100 ? 1000 * (i + 1) : DNF;

  assert_average (times, 99, 100, RD_SPEED_NONE, RD_SPEED_NONE);
  assert_average (times, 100, 100, (6000 + 95000) / 2, 50500);
  assert_average (times, 101, 100, (7000 + 96000) / 2, 50500);
  assert_average (times, 105, 100, (11000 + 100000) / 2, 50500);
  assert_average (times, 106, 100, DNF, 50500);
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
  g_test_add_data_func ("/entries/names-stay-text", test_names_stay_text, rd_test_in_folder);
  g_test_add_data_func ("/entries/csv", test_csv, rd_test_in_folder);
  g_test_add_func ("/entries/any-times-are-kept", test_any_times_are_kept);
  g_test_add_func ("/entries/merging", test_merging);
  g_test_add_data_func ("/daily/streak", test_streak, rd_test_in_folder);
  g_test_add_func ("/speed/average-of-5", test_average_of_5);
  g_test_add_func ("/speed/average-of-12", test_average_of_12);
  g_test_add_func ("/speed/average-of-100", test_average_of_100);
  g_test_add_func ("/speed/clock-format", test_clock_format);
  return g_test_run ();
}
