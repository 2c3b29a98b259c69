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
  const GArray *times = entry->details->times;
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
      g_autoptr (GPtrArray) entries = g_ptr_array_new ();
      const RdEntry *entry = rd_test_get_last (reader, RD_TEST_DALEKS);

      g_ptr_array_add (entries, (gpointer) entry);

      g_autofree char *csv = rd_csv_format (entries);

      g_assert_cmpstr (entry->name, ==, names[i][0]);
      rd_assert_contains (csv, names[i][1]);
    }
}

static void
test_csv (void)
{
  g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  rd_test_set_clock (20270304, 5, 6);
  rd_test_play (logbook, RD_TEST_SOLVE, 250);
  g_ptr_array_add (entries, (gpointer) rd_test_get_last (logbook, RD_TEST_PUZZLE));

  g_autofree char *csv = rd_csv_format (entries);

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
        .result = { abandoned ? RD_OUTCOME_SET_ASIDE : RD_OUTCOME_WON },
        .practice = i % 7 == 1,
      };

      g_array_append_val (entries, entry);
      if (entry.variant == 4 && !entry.practice)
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
  g_test_add_data_func ("/entries/names-stay-text", test_names_stay_text, rd_test_in_folder);
  g_test_add_data_func ("/entries/csv", test_csv, rd_test_in_folder);
  g_test_add_data_func ("/daily/streak", test_streak, rd_test_in_folder);
  g_test_add_data_func ("/speed/averages", test_averages, rd_test_in_folder);
  g_test_add_func ("/speed/clock-format", test_clock_format);
  return g_test_run ();
}
