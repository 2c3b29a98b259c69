#include "rd-day.h"
#include "rd-logbook-test.h"
#include "rd-test.h"

#define GAMES 60
#define MOST_MOVES 50

static char *
make_start (const RdGameKind *kind, RdRandom *random)
{
  const guint32 number = rd_random_below (random, 1000000);

  if (kind == RD_TEST_ZOT)
    return g_strdup_printf ("0.%06u7@%u", number, 1 + number % 10);
  if (kind == RD_TEST_DALEKS)
    return g_strdup_printf (number % 2 == 0 ? "%u" : "%u@23", number + 1);
  return number % 2 == 0 ? kind->get_daily_start ((int) number) : g_strdup ("0 1/3 2");
}

static char *
get_state (RdGame *game)
{
  g_autofree char *saved = rd_saveable_to_text (RD_SAVEABLE (game));
  g_autofree char *standing = rd_game_kind_of (game)->describe (game);

  return g_strconcat (saved, standing, NULL);
}

static void
check_one_game (const RdGameKind *kind, RdRandom *random)
{
  g_autoptr (RdGame) game = kind->create (0);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *start = make_start (kind, random);

  g_assert_true (rd_game_start (game, start, NULL));
  do
    g_ptr_array_add (states, get_state (game));
  while (states->len <= MOST_MOVES && rd_test_move_at_random (game, random));

  g_autoptr (RdCode) made = rd_code_from_game (game);
  g_autofree char *text = rd_code_format (made);
  g_autoptr (RdCode) code = rd_code_parse (text, -1, NULL);
  g_autoptr (RdGame) copy = rd_code_replay (code, NULL);
  g_autofree char *end = get_state (copy);

  g_assert_cmpuint (code->n_moves, ==, states->len - 1);
  g_assert_cmpstr (end, ==, states->pdata[code->n_moves]);
  for (guint move = states->len; move-- > 0;)
    {
      g_assert_true (rd_code_play (code, copy, move, NULL));

      g_autofree char *state = get_state (copy);

      g_assert_cmpstr (state, ==, states->pdata[move]);
    }
}

static void
test_any_game_replays (void)
{
  RdRandom random = rd_random_seeded (14);

  for (int i = 0; i < GAMES * RD_N_KINDS; i++)
    check_one_game (rd_game_kinds[i % RD_N_KINDS], &random);
}

static void
test_spellings (void)
{
  static const char *const pairs[][2] = {
    { "daleks:1993@23:884tw", "daleks:1993@23:884tw" },
    { " DALEKS : 1993@23 : 88 4TW\r\n", "daleks:1993@23:884tw" },
    { "daleks:1993", "daleks:1993:" },
    { "\uFEFFZot:0.35455565@2:a8\u00A0A8\n  a4e8", "zot:0.35455565@2:A8 A8 A4 E8" },
    { "puzzle:1 0 3/4 2 8/7\n6 5:u2 l d\nrul", RD_TEST_SOLVE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RdCode) code = rd_code_parse (pairs[i][0], -1, NULL);
      g_autoptr (RdGame) game = rd_code_replay (code, &error);

      g_assert_no_error (error);

      g_autoptr (RdCode) again = rd_code_from_game (game);
      g_autofree char *text = rd_code_format (again);

      g_assert_true (rd_code_is_meant (pairs[i][0]));
      g_assert_cmpstr (text, ==, pairs[i][1]);
    }
}

static void
assert_refused (const char *text, RdCodeError reason, const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdCode) code = rd_code_parse (text, -1, &error);

  if (code != NULL)
    g_assert_null (rd_code_replay (code, &error));
  g_assert_error (error, RD_CODE_ERROR, (int) reason);
  rd_assert_contains (error->message, words);
}

static void
test_refusals (void)
{
  g_autofree char *fives = g_strnfill (RD_CODE_MAX_BYTES, '5');
  g_autofree char *huge = g_strconcat ("daleks:1:", fives, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (rd_code_parse ("\xff\xfez\0o\0t\0:\0", 10, &error));
  rd_assert_contains (error->message, "UTF-8");
  assert_refused (huge, RD_CODE_ERROR_TOO_LONG, "1 MiB");
  assert_refused (" \n", RD_CODE_ERROR_EMPTY, "empty");
  assert_refused ("chess:1:e4", RD_CODE_ERROR_NO_GAME, "no game code");
  assert_refused ("daleks", RD_CODE_ERROR_NO_GAME, "no game code");
  assert_refused ("daleks: :55", RD_CODE_ERROR_FORM, "no start");
  assert_refused ("daleks:1:5:5", RD_CODE_ERROR_MOVE, "Move 2, “:5”");
  assert_refused ("daleks:x:", RD_CODE_ERROR_START, "number");
  assert_refused ("daleks:1@999:", RD_CODE_ERROR_START, "");
  assert_refused ("zot:1.5@2:", RD_CODE_ERROR_START, "seed");
  assert_refused ("zot:0.5@11:", RD_CODE_ERROR_START, "level");
  assert_refused ("puzzle:2 1/3 0:", RD_CODE_ERROR_START, "solv");
  assert_refused ("daleks:1993:5x", RD_CODE_ERROR_MOVE, "Move 2, “x”, is against");
  assert_refused ("daleks:1993:a", RD_CODE_ERROR_MOVE, "Move 1, “a”");
  assert_refused ("daleks:1993:ü", RD_CODE_ERROR_MOVE, "Move 1, “ü”");
  assert_refused ("zot:0.35455565@2:A8 A5", RD_CODE_ERROR_MOVE, "Move 2, “A5”");
  assert_refused ("zot:0.35455565@2:D A8", RD_CODE_ERROR_MOVE, "after the end");
  assert_refused ("puzzle:1 0 3/4 2 8/7 6 5:U3", RD_CODE_ERROR_MOVE, "Move 1, “U3”");
  assert_refused ("zot:0.5@1:A99999999999999999999999", RD_CODE_ERROR_MOVE, "9…”");
  assert_refused (RD_TEST_SOLVE "R", RD_CODE_ERROR_MOVE, "Move 7, “R”, comes after the end");
}

static void
test_days (void)
{
  g_assert_cmpint (rd_day_parse ("2028-02-29"), ==, 20280229);
  g_assert_cmpint (rd_day_parse ("20280229"), ==, 20280229);
  g_assert_cmpint (rd_day_parse ("2027-02-29"), ==, 0);
  g_assert_cmpint (rd_day_parse ("1969-12-31"), ==, 0);
  g_assert_cmpint (rd_day_parse ("29.02.2028"), ==, 0);
  g_assert_cmpint (rd_day_parse (""), ==, 0);
  g_assert_cmpint (rd_day_add (20280301, -1), ==, 20280229);
  g_assert_cmpint (rd_day_add (20271231, 1), ==, 20280101);
}

/* These are promised for ever. */
static void
test_today (void)
{
  static const char *const days[][2] = {
    { "2026-12-26", "zot:0.640429633@3:\ndaleks:20261226:\n"
                    "puzzle:8 13 15 4/9 10 5 14/0 1 3 2/7 12 6 11:\n" },
    { "2028-02-29", "zot:0.882912585@3:\ndaleks:20280229:\n"
                    "puzzle:11 14 3 7/8 2 4 0/6 1 15 9/12 13 5 10:\n" },
    { "2100-01-01", "zot:0.286853148@3:\ndaleks:21000101:\n"
                    "puzzle:5 13 0 4/12 11 15 1/10 6 7 9/2 14 3 8:\n" },
  };
  g_autoptr (RdTestRun) bad = rd_test_run_cli (NULL, "today", "--date", "2027-02-29", NULL);
  g_autoptr (RdTestRun) today = rd_test_run_cli (NULL, "today", NULL);
  g_autoptr (RdTestRun) replay = rd_test_run_cli (today->output, "replay", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_autoptr (RdTestRun) run = rd_test_run_cli (NULL, "today", "--date", days[i][0], NULL);

      g_assert_cmpstr (run->output, ==, days[i][1]);
    }
  g_assert_cmpstr (replay->output, ==,
                   "zot playing score=0\ndaleks playing level=0 score=0\n"
                   "puzzle playing clicks=0 tiles=0\n");
  g_assert_cmpint (bad->status, ==, 2);
  rd_assert_contains (bad->errors, "2027-02-29");
}

static void
test_replay (void)
{
  g_autoptr (RdTestRun) good =
      rd_test_run_cli (NULL, "replay", RD_TEST_SOLVE, "zot:0.35455565@2:A8 D", NULL);
  g_autoptr (RdTestRun) bad = rd_test_run_cli (
      RD_TEST_SOLVE "\r\n\npuzzle:1 0 3/4 2 8/7 6 5:U2U\n" RD_TEST_SOLVE "\n", "replay", NULL);

  g_assert_cmpint (good->status, ==, 0);
  g_assert_cmpstr (good->output, ==, "puzzle solved clicks=6 tiles=7\nzot lost score=0\n");
  g_assert_cmpint (bad->status, ==, 1);
  g_assert_cmpstr (bad->output, ==, "puzzle solved clicks=6 tiles=7\n");
  g_assert_cmpstr (bad->errors, ==, "Line 3: Move 2, “U”, is against the rules.\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/code/any-game-replays-to-any-move", test_any_game_replays);
  g_test_add_func ("/code/spellings", test_spellings);
  g_test_add_func ("/code/refusals", test_refusals);
  g_test_add_func ("/code/days", test_days);
  g_test_add_func ("/cli/today", test_today);
  g_test_add_func ("/cli/replay", test_replay);
  return g_test_run ();
}
