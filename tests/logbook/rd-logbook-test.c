#include "rd-logbook-test.h"

#include "rd-day.h"
#include "rd-logbook-file.h"
#include "rd-puzzle-game.h"
#include "rd-test.h"

#include <glib/gstdio.h>

static gint64 now;
static char *scratch;
static RdWriter *writer;

gint64
rd_test_clock (void)
{
  return now;
}

void
rd_test_set_clock (int day, int hour, int minute)
{
  g_autoptr (GDateTime) time =
      g_date_time_new_local (day / 10000, day / 100 % 100, day % 100, hour, minute, 0);

  now = g_date_time_to_unix (time) * G_USEC_PER_SEC;
}

void
rd_test_pass_seconds (int seconds)
{
  now += seconds * G_TIME_SPAN_SECOND;
}

void
rd_test_in_folder (gconstpointer test)
{
  scratch = g_dir_make_tmp ("logbook-XXXXXX", NULL);
  writer = rd_writer_new (scratch);
  ((GTestFunc) test) ();
  g_clear_object (&writer);

  g_autoptr (GDir) listing = g_dir_open (scratch, 0, NULL);

  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename (scratch, name, NULL);

      g_assert_cmpint (g_remove (path), ==, 0);
    }
  g_assert_cmpint (g_rmdir (scratch), ==, 0);
  g_clear_pointer (&scratch, g_free);
}

RdWriter *
rd_test_get_writer (void)
{
  return writer;
}

const char *
rd_test_get_folder (void)
{
  return scratch;
}

char *
rd_test_get_database (void)
{
  return g_build_filename (rd_test_get_folder (), "logbook.sqlite", NULL);
}

RdLogbook *
rd_test_open_logbook (void)
{
  if (now == 0)
    rd_test_set_clock (20270115, 12, 0);
  return rd_logbook_new (writer, rd_test_clock);
}

RdAttempt *
rd_test_attempt (RdLogbook *logbook, const RdGameKind *kind)
{
  RdAttempt *attempt = rd_attempt_new (kind, logbook, 0);

  rd_attempt_resume (attempt);
  return attempt;
}

gint64
rd_test_play (RdLogbook *logbook, const char *text, int pace)
{
  g_autoptr (RdCode) code = rd_code_parse (text, -1, NULL);
  g_autoptr (RdAttempt) attempt = rd_test_attempt (logbook, code->kind);
  RdGame *game = rd_attempt_get_game (attempt);

  rd_test_deal (game, code->start);
  for (guint i = 0; i < code->n_moves; i++)
    {
      if (i > 0 && RD_IS_PUZZLE_GAME (game))
        rd_puzzle_game_add_time (RD_PUZZLE_GAME (game), pace);
      g_assert_true (rd_game_play (game, code->moves[i]));
    }

  const gint64 id = rd_attempt_get_id (attempt);

  rd_game_start (game, code->start, NULL);
  return id;
}

gboolean
rd_test_move_at_random (RdGame *game, RdRandom *random)
{
  static const char *const choices[RD_N_KINDS] = {
    "A2 A4 A6 A8 A2 A4 A6 A8 E2 E6 B1 B3 B0 C0 C31 E0 $0 $5 $10",
    "1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 t s w",
    "U D L R U2 D2 L2 R2 U3 D5 L9 R4",
  };
  g_auto (GStrv) moves =
      g_strsplit (choices[rd_game_kind_get_index (rd_game_kind_of (game))], " ", -1);

  while (rd_game_get_result (game).outcome == RD_OUTCOME_PLAYING)
    if (rd_game_play (game, moves[rd_random_below (random, g_strv_length (moves))]))
      return TRUE;
  return FALSE;
}

const RdEntry *
rd_test_get_last (RdLogbook *logbook, const RdGameKind *kind)
{
  const guint count = rd_test_count (logbook, kind);

  g_assert_cmpuint (count, >, 0);
  return &g_array_index (rd_logbook_get_entries (logbook, kind), RdEntry, count - 1);
}

guint
rd_test_count (RdLogbook *logbook, const RdGameKind *kind)
{
  rd_logbook_wait (logbook);
  return rd_logbook_get_entries (logbook, kind)->len;
}

static int
roll (RdRandom *random, int limit)
{
  return (int) rd_random_below (random, limit);
}

/* @skill goes from 0 to 100. */
static RdEntry
make_up_entry (const RdGameKind *kind, int skill, RdRandom *random)
{
  static const char *const names[] = { "Ada", "Sarah Jane", "Jürgen" };
  const int luck = roll (random, 50) + roll (random, 51);
  RdEntry entry = { .kind = kind, .result = { RD_OUTCOME_WON }, .practice = roll (random, 8) == 0 };

  entry.was_ranked = !entry.practice;

  if (kind == RD_TEST_ZOT)
    {
      entry.variant = entry.result.level = 2 + roll (random, 3);
      entry.result.outcome = luck + skill / 2 > 60 ? RD_OUTCOME_WON : RD_OUTCOME_LOST;
      entry.result.score = luck * (skill + 60) / 2100;
      entry.result.moves = 20 + luck;
      entry.par = (RdPar){ RD_OUTCOME_WON, 3 + roll (random, 4) };
    }
  else if (kind == RD_TEST_DALEKS)
    {
      entry.variant = roll (random, 4) == 0 ? 23 : RD_ENTRY_PLAIN;
      entry.result.outcome = RD_OUTCOME_LOST;
      entry.result.score = luck * luck * (skill + 40) / 2500;
      entry.result.level = entry.result.score / 40;
      entry.result.moves = 9 + entry.result.score / 2;
      entry.par = (RdPar){ RD_OUTCOME_LOST, 200 + roll (random, 300) };
      entry.name = luck > 62 && !entry.practice ? names[roll (random, 3)] : NULL;
    }
  else
    {
      entry.variant = entry.result.level = 4;
      entry.milliseconds =
          9000 + (gint64) (150 - luck) * (36000 / (skill + 40)) + roll (random, 999);
      entry.result.score = entry.result.moves = 125 - luck / 2 - skill / 3;
      entry.tiles = entry.result.moves * 3 / 2;
      entry.par = (RdPar){ RD_OUTCOME_WON, 29 + roll (random, 7), TRUE };
    }
  if (roll (random, kind == RD_TEST_PUZZLE ? 150 : 12) == 0)
    entry.result.outcome = RD_OUTCOME_SET_ASIDE;
  return entry;
}

static RdEntryDetails *
make_up_details (const RdGameKind *kind, RdRandom *random)
{
  g_autoptr (RdGame) game = kind->create (0);
  g_autofree char *start = kind->get_daily_start (20270101);

  rd_game_start (game, start, NULL);
  for (int moves = 0; moves < 80 && rd_test_move_at_random (game, random); moves++)
    if (RD_IS_PUZZLE_GAME (game))
      rd_puzzle_game_add_time (RD_PUZZLE_GAME (game), 400);

  g_autoptr (RdCode) code = rd_code_from_game (game);

  return rd_entry_details_new (rd_code_format (code), rd_game_get_times (game), NULL);
}

void
rd_test_make_up_games (const char *folder, const RdGameKind *kind, guint count, int days)
{
  g_autofree char *path = g_build_filename (folder, "logbook.sqlite", NULL);
  const int k = rd_game_kind_get_index (kind);
  const gint64 gap = days * G_TIME_SPAN_DAY / count;
  RdRandom random = rd_random_seeded (1983 + k);
  g_autoptr (RdEntrySet) changes = rd_entry_set_new ();
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (RdEntryDetails) details = make_up_details (kind, &random);
  int last_day = 0;

  for (guint i = 0; i < count; i++)
    {
      RdEntry entry = make_up_entry (kind, (int) (100 * i / count), &random);

      entry.details = details;
      entry.id = now - (count - 1 - i) * gap - roll (&random, 999) * (gap / 4000) - k;

      const int day = rd_day_at (entry.id);

      /* Most days have most of their daily games. */
      if (day != last_day && day % 100 % 13 != 4 && (day + k) % (4 + k) != 0)
        entry.day = day;
      last_day = day;
      rd_entry_set_put (changes, &entry);
    }
  g_assert_true (rd_logbook_file_write (path, changes, none, NULL));
}
