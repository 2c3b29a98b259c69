/* The promises of saved data, kept by the logbook's database. */
#include "rd-daleks-scores.h"
#include "rd-logbook-file.h"
#include "rd-logbook-test.h"
#include "rd-puzzle-records.h"
#include "rd-test.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#define KILLS 40

static const char *program;
static guint troubles;
static char last_trouble[1000];

static void
on_trouble (GObject *source, const char *message)
{
  troubles++;
  g_strlcpy (last_trouble, message, sizeof last_trouble);
}

static RdLogbook *
open_logbook (void)
{
  RdLogbook *logbook = rd_test_open_logbook ();

  troubles = 0;
  g_signal_connect (logbook, "trouble", G_CALLBACK (on_trouble), NULL);
  g_signal_handlers_disconnect_by_func (rd_test_get_writer (), on_trouble, NULL);
  g_signal_connect (rd_test_get_writer (), "trouble", G_CALLBACK (on_trouble), NULL);
  return logbook;
}

static void
solve (RdLogbook *logbook)
{
  rd_test_pass_seconds (5);
  rd_test_play (logbook, RD_TEST_SOLVE, 100);
  rd_writer_flush (rd_test_get_writer ());
}

static guint
count_on_disk (void)
{
  g_autofree char *path = rd_test_get_database ();
  g_autoptr (RdEntrySet) set = rd_logbook_file_read (path, NULL);

  return set != NULL ? set->entries[rd_game_kind_get_index (RD_TEST_PUZZLE)]->len : 0;
}

static GBytes *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

/* Puts a frozen example, of three Puzzle games, in the test's folder and returns its path. */
static char *
copy_version (int version)
{
  g_autofree char *name = g_strdup_printf ("tests/saved/v%d/logbook.sqlite", version);
  g_autofree char *source = rd_test_source_path (name);
  g_autoptr (GBytes) bytes = read_file (source);
  char *path = rd_test_get_database ();

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  return path;
}

static char *
copy_frozen (void)
{
  return copy_version (2);
}

static void
tamper (const char *path, const char *sql)
{
  sqlite3 *db = NULL;

  sqlite3_open (path, &db);
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
}

static void
assert_frozen (RdLogbook *logbook)
{
  rd_logbook_wait (logbook);

  const RdEntry *solved = rd_logbook_get_entry (logbook, G_GINT64_CONSTANT (1798279200000000));

  g_assert_cmpint (solved->milliseconds, ==, 1250);
  g_assert_cmpint (solved->par.outcome, ==, RD_OUTCOME_WON);
  g_assert_cmpint (solved->par.score, ==, 6);
  g_assert_true (solved->was_ranked && !solved[1].was_ranked);
  g_assert_cmpint (solved[1].par.outcome, ==, RD_OUTCOME_PLAYING);
  g_assert_cmpstr (rd_logbook_find_day (logbook, RD_TEST_DALEKS, 20261226)->name, ==, "Zoë");
  for (int kind = 0; kind < RD_N_KINDS; kind++)
    for (guint i = 0; i < rd_test_count (logbook, rd_game_kinds[kind]); i++)
      {
        const RdEntry *entry =
            &g_array_index (rd_logbook_get_entries (logbook, rd_game_kinds[kind]), RdEntry, i);
        const char *saved = entry->details->saved;
        g_autoptr (RdCode) code = rd_code_parse (entry->details->code, -1, NULL);
        g_autoptr (RdGame) replayed = rd_code_replay (code, NULL);

        g_assert_cmpint (rd_game_get_result (replayed).score, ==, entry->result.score);
        g_assert_cmpint (rd_game_get_result (replayed).moves, ==, entry->result.moves);
        g_assert_true (rd_entry_is_finished (entry) ||
                       rd_saveable_from_text (RD_SAVEABLE (replayed), saved, strlen (saved), NULL));
      }
}

static void
test_frozen (void)
{
  for (int version = 1; version <= 2; version++)
    {
      g_autofree char *path = copy_version (version);
      g_autoptr (RdLogbook) logbook = open_logbook ();
      g_autoptr (RdAttempt) attempt = rd_test_attempt (logbook, RD_TEST_PUZZLE);

      assert_frozen (logbook);
      g_assert_true (
          rd_attempt_continue (attempt, rd_test_get_last (logbook, RD_TEST_PUZZLE)->id, NULL));
      g_assert_cmpint (rd_game_get_result (rd_attempt_get_game (attempt)).moves, ==, 3);
      g_assert_true (rd_attempt_is_ranked (attempt));

      /* That was a change, so the file is of the latest version now. */
      g_clear_object (&attempt);
      g_clear_object (&logbook);
      logbook = open_logbook ();
      assert_frozen (logbook);
      g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 3);
      g_assert_cmpuint (troubles, ==, 0);
    }
}

static void
load_text (RdSaveable *model, const char *body)
{
  g_autoptr (GString) text = g_string_new (body);

  rd_saved_text_seal (text);
  g_assert_true (rd_saveable_from_text (model, text->str, text->len, NULL));
}

static void
test_old_scores_find_their_entries (void)
{
  g_autofree char *path = copy_version (1);
  g_autoptr (RdLogbook) logbook = open_logbook ();
  g_autoptr (RdAttempt) daleks = rd_test_attempt (logbook, RD_TEST_DALEKS);
  g_autoptr (RdAttempt) puzzle = rd_test_attempt (logbook, RD_TEST_PUZZLE);

  load_text (rd_attempt_get_scores (daleks),
             "[Retrodesk]\nkind=daleks-scores\nversion=1\n[Main]\ncount=1\n[Rank 1]\nscore=113\n"
             "level=5\nprobabilistic=0\ndate=1798279379\nname=Zoë\n");
  load_text (rd_attempt_get_scores (puzzle),
             "[Retrodesk]\nkind=puzzle-records\nversion=1\n[Size 3]\nclicks=6\nmilliseconds=9\n");
  rd_logbook_wait (logbook);

  const RdPuzzleRecord *record =
      rd_puzzle_records_get (RD_PUZZLE_RECORDS (rd_attempt_get_scores (puzzle)), 3);

  g_assert_cmpint (rd_score_table_get (RD_SCORE_TABLE (rd_attempt_get_scores (daleks)), 0)->attempt,
                   ==, rd_logbook_find_day (logbook, RD_TEST_DALEKS, 20261226)->id);
  g_assert_cmpint (rd_logbook_get_entry (logbook, record->clicks_attempt)->result.moves, ==, 6);
  g_assert_cmpint (record->time_attempt, ==, 0);
}

static void
test_first_need (void)
{
  g_autofree char *path = rd_test_get_database ();
  g_autoptr (RdLogbook) logbook = open_logbook ();

  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 0);
  rd_writer_flush (rd_test_get_writer ());
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  /* An entry reaches the disk with no flush. */
  rd_test_play (logbook, RD_TEST_SOLVE, 100);
  while (count_on_disk () == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_set_aside (const char *path, const char *label)
{
  g_autoptr (GBytes) before = read_file (path);
  g_autofree char *aside = g_strdup_printf ("%s.%s-1", path, label);
  g_autoptr (RdLogbook) logbook = open_logbook ();

  solve (logbook);
  solve (logbook);

  g_autoptr (GBytes) after = read_file (aside);

  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpuint (troubles, ==, 1);
  rd_assert_contains (last_trouble, "set aside");
  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 2);
  g_assert_cmpuint (count_on_disk (), ==, 2);
  g_assert_cmpint (g_remove (aside), ==, 0);
}

static void
overwrite (const char *path, long offset)
{
  FILE *file = fopen (path, "r+");

  g_assert_nonnull (file);
  g_assert_cmpint (fseek (file, offset, SEEK_SET), ==, 0);
  g_assert_cmpint (fputs ("Exterminate! Exterminate!", file), >=, 0);
  g_assert_cmpint (fclose (file), ==, 0);
}

static void
test_damaged (void)
{
  g_autofree char *path = rd_test_get_database ();

  /* The header, and the pages of the entries and of their details. */
  for (long page = 0; page < 3; page++)
    {
      g_free (copy_frozen ());
      overwrite (path, page * 4096);
      assert_set_aside (path, "damaged");
    }
  for (off_t length = 0; length <= 9000; length += 9000)
    {
      g_free (copy_frozen ());
      g_assert_cmpint (truncate (path, length), ==, 0);
      assert_set_aside (path, "damaged");
    }
}

static void
test_odd_files_open (void)
{
  static const struct
  {
    const char *sql;
    guint games;
  } oddities[] = {
    { "PRAGMA user_version = 0", 3 }, /* As after a dump and restore */
    { "CREATE INDEX by_score ON entries (score); CREATE TABLE notes (text)", 3 },
    { "UPDATE entries SET game = 'chess' WHERE level = 2", 2 },
    { "UPDATE entries SET outcome = 'drawn' WHERE level = 2", 2 },
    { "UPDATE entries SET variant = -7 WHERE level = 2", 2 },
    { "UPDATE entries SET day = 20270230 WHERE level = 2", 2 },
    { "UPDATE entries SET id = -id WHERE level = 2", 2 },
    { "UPDATE entries SET name = CAST (x'ff' AS TEXT) WHERE level = 2", 2 },
    { "UPDATE details SET code = NULL WHERE code LIKE 'puzzle:1 2/%'", 2 },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (oddities); i++)
    {
      g_autofree char *path = copy_version (1 + (int) i % 2);
      g_autoptr (RdLogbook) logbook = open_logbook ();

      tamper (path, oddities[i / 2].sql);
      solve (logbook);
      g_assert_cmpuint (troubles, ==, 0);
      g_assert_cmpuint (count_on_disk (), ==, oddities[i / 2].games + 1);
      /* The bad row is still there. */
      tamper (path, "CREATE TABLE rows (count CHECK (count = 7));"
                    "INSERT INTO rows SELECT count(*) FROM entries");
    }
}

static void
test_lock_only_delays (void)
{
  g_autofree char *path = copy_frozen ();
  g_autoptr (RdLogbook) logbook = open_logbook ();
  sqlite3 *db = NULL;

  sqlite3_open (path, &db);
  g_assert_cmpint (sqlite3_exec (db, "BEGIN EXCLUSIVE", NULL, NULL, NULL), ==, SQLITE_OK);
  solve (logbook);
  g_assert_false (rd_logbook_is_read (logbook));
  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 1);
  sqlite3_close (db);
  while (count_on_disk () < 4)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 4);
  g_assert_cmpuint (troubles, ==, 0);
}

static void
note_result (GObject *logbook, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static int
import (RdLogbook *logbook, const char *name)
{
  g_autofree char *path = rd_test_source_path (name);
  g_autoptr (GAsyncResult) result = NULL;

  rd_logbook_import_async (logbook, path, note_result, (gpointer) &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return rd_logbook_import_finish (logbook, result, NULL);
}

static void
test_import (void)
{
  g_autoptr (RdLogbook) logbook = open_logbook ();

  solve (logbook);
  g_assert_cmpint (import (logbook, "tests/saved/v1/logbook.sqlite"), ==, 6);
  g_assert_cmpint (import (logbook, "tests/saved/v1/logbook.sqlite"), ==, 0);
  g_assert_cmpint (import (logbook, "README.md"), ==, -1);
  g_assert_cmpint (import (logbook, "no-such-file"), ==, -1);
  rd_writer_flush (rd_test_get_writer ());
  g_assert_cmpuint (count_on_disk (), ==, 4);
  assert_frozen (logbook);
}

static void
test_newer (void)
{
  g_autofree char *path = copy_frozen ();

  tamper (path, "PRAGMA user_version = 3");
  assert_set_aside (path, "newer");
  rd_assert_contains (last_trouble, "newer release");
}

static void
assert_plays_on (RdLogbook *logbook)
{
  solve (logbook);
  solve (logbook);
  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 5);
  g_assert_cmpstr (rd_test_get_last (logbook, RD_TEST_PUZZLE)->details->code, ==, RD_TEST_SOLVE);
}

static void
assert_said_once_and_caught_up (RdLogbook *logbook)
{
  g_assert_cmpuint (troubles, ==, 1);
  rd_assert_contains (last_trouble, "can’t save");
  g_assert_cmpuint (count_on_disk (), ==, 3);
  g_assert_true (rd_writer_flush (rd_test_get_writer ()));
  g_assert_cmpuint (count_on_disk (), ==, 5);
}

static void
test_read_only (void)
{
  g_autofree char *path = copy_frozen ();
  g_autoptr (RdLogbook) logbook = open_logbook ();

  g_chmod (path, 0400);
  assert_plays_on (logbook);
  g_chmod (path, 0600);
  assert_said_once_and_caught_up (logbook);
}

static void
test_read_only_folder (void)
{
  g_autofree char *path = copy_frozen ();
  g_autoptr (RdLogbook) logbook = open_logbook ();

  g_chmod (rd_test_get_folder (), 0500);
  assert_plays_on (logbook);
  g_chmod (rd_test_get_folder (), 0700);
  assert_said_once_and_caught_up (logbook);
}

static void
test_unreadable (void)
{
  g_autofree char *path = copy_frozen ();
  g_autoptr (RdLogbook) logbook = open_logbook ();

  g_chmod (path, 0);
  solve (logbook);
  g_chmod (path, 0600);
  g_assert_cmpuint (troubles, ==, 1);
  rd_assert_contains (last_trouble, "can’t save");
  g_assert_true (rd_writer_flush (rd_test_get_writer ()));
  g_assert_cmpuint (count_on_disk (), ==, 4);
}

static void
test_full (void)
{
  g_autofree char *path = copy_frozen ();
  g_autoptr (RdLogbook) logbook = open_logbook ();
  struct rlimit usual;

  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 6000, usual.rlim_max });
  assert_plays_on (logbook);
  setrlimit (RLIMIT_FSIZE, &usual);
  assert_said_once_and_caught_up (logbook);
}

static void
test_second_copy (void)
{
  g_autofree char *path = copy_frozen ();
  g_autoptr (RdWriter) second = rd_writer_new (rd_test_get_folder ());
  g_autoptr (RdLogbook) logbook = rd_logbook_new (second, rd_test_clock);

  rd_test_set_clock (20270115, 12, 0);
  assert_plays_on (logbook);
  rd_writer_flush (second);
  g_assert_cmpuint (count_on_disk (), ==, 3);
}

static void
test_changed_from_outside (void)
{
  g_autofree char *path = rd_test_get_database ();
  g_autofree char *target = g_strconcat (path, ".elsewhere", NULL);
  g_autofree char *lock = g_build_filename (rd_test_get_folder (), ".lock", NULL);
  g_autoptr (RdLogbook) logbook = open_logbook ();

  solve (logbook);
  /* Another logbook takes its place, here behind a link. */
  g_free (copy_frozen ());
  g_assert_cmpint (g_rename (path, target), ==, 0);
  g_assert_cmpint (symlink (target, path), ==, 0);
  solve (logbook);
  g_assert_cmpuint (count_on_disk (), ==, 5);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_SYMLINK));

  /* An older copy is written over it, in the same file, as cp does. */
  g_autoptr (GBytes) older = read_file (target);

  solve (logbook);
  g_assert_true (g_file_set_contents_full (target, g_bytes_get_data (older, NULL),
                                           (gssize) g_bytes_get_size (older),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  solve (logbook);
  g_assert_cmpuint (count_on_disk (), ==, 7);

  /* The whole folder goes, and the program is closed with no further game. */
  g_assert_cmpint (g_remove (path) + g_remove (target) + g_remove (lock), ==, 0);
  g_assert_cmpint (g_rmdir (rd_test_get_folder ()), ==, 0);
  g_clear_object (&logbook);
  logbook = open_logbook ();
  assert_frozen (logbook);
  g_assert_cmpuint (count_on_disk (), ==, 7);
  g_assert_cmpuint (troubles, ==, 0);
}

/* The victim. It prints how many games are on the disk, after each. */
static int
play_for_ever (const char *folder)
{
  g_autoptr (RdWriter) writer = rd_writer_new (folder);
  g_autoptr (RdLogbook) logbook = rd_logbook_new (writer, g_get_real_time);

  do
    {
      rd_test_play (logbook, RD_TEST_SOLVE, 100);
      rd_writer_flush (writer);
    }
  while (printf ("%u\n", rd_test_count (logbook, RD_TEST_PUZZLE)) > 0 && fflush (stdout) == 0);
  return 1;
}

static guint
kill_at_random (RdRandom *random)
{
  g_autoptr (GSubprocess) victim = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program,
                                                     "--play", rd_test_get_folder (), NULL);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (victim));
  char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  guint reported = 0;

  g_assert_nonnull (line);
  g_usleep (rd_random_below (random, 20000));
  g_subprocess_force_exit (victim);
  for (; line != NULL; line = g_data_input_stream_read_line (output, NULL, NULL, NULL))
    {
      reported = (guint) g_ascii_strtoull (line, NULL, 10);
      g_free (line);
    }
  g_subprocess_wait (victim, NULL, NULL);
  return reported;
}

static void
test_kills (void)
{
  RdRandom random = rd_random_seeded (9);
  g_autofree char *path = rd_test_get_database ();

  /* The folder is the victim's. */
  g_object_run_dispose (G_OBJECT (rd_test_get_writer ()));
  for (int round = 0; round < KILLS; round++)
    {
      const guint reported = kill_at_random (&random);
      const guint count = count_on_disk ();

      g_assert_true (count == reported || count == reported + 1);
      tamper (path, "CREATE TEMP TABLE verdict (word CHECK (word = 'ok'));"
                    "INSERT INTO verdict SELECT * FROM pragma_integrity_check");
    }
}

/* So that a file's permissions hold for root too. */
static void
drop_capabilities (void)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = { { 0 } };

  g_assert_cmpint (syscall (SYS_capset, &header, none), ==, 0);
}

static void
test_only_a_large_file_is_read_ahead (void)
{
  for (int large = FALSE; large <= TRUE; large++)
    {
      rd_test_set_clock (20270115 + large, 12, 0);
      rd_test_make_up_games (rd_test_get_folder (), RD_TEST_PUZZLE, large ? 12000 : 100, 100);

      g_autoptr (RdLogbook) logbook = rd_test_open_logbook ();

      rd_logbook_prepare_if_large (logbook);
      rd_writer_wait (rd_test_get_writer ());
      g_assert_cmpint (rd_logbook_is_read (logbook), ==, large);
    }
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--play"))
    return play_for_ever (argv[2]);

  program = argv[0];
  drop_capabilities ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/file/frozen", test_frozen, rd_test_in_folder);
  g_test_add_data_func ("/file/first-need", test_first_need, rd_test_in_folder);
  g_test_add_data_func ("/file/read-ahead", test_only_a_large_file_is_read_ahead,
                        rd_test_in_folder);
  g_test_add_data_func ("/file/damaged", test_damaged, rd_test_in_folder);
  g_test_add_data_func ("/file/old-scores-find-their-entries", test_old_scores_find_their_entries,
                        rd_test_in_folder);
  g_test_add_data_func ("/file/odd-files-open", test_odd_files_open, rd_test_in_folder);
  g_test_add_data_func ("/file/lock-only-delays", test_lock_only_delays, rd_test_in_folder);
  g_test_add_data_func ("/file/import", test_import, rd_test_in_folder);
  g_test_add_data_func ("/file/newer", test_newer, rd_test_in_folder);
  g_test_add_data_func ("/file/read-only", test_read_only, rd_test_in_folder);
  g_test_add_data_func ("/file/read-only-folder", test_read_only_folder, rd_test_in_folder);
  g_test_add_data_func ("/file/unreadable", test_unreadable, rd_test_in_folder);
  g_test_add_data_func ("/file/full", test_full, rd_test_in_folder);
  g_test_add_data_func ("/file/second-copy", test_second_copy, rd_test_in_folder);
  g_test_add_data_func ("/file/changed-from-outside", test_changed_from_outside, rd_test_in_folder);
  g_test_add_data_func ("/file/kills", test_kills, rd_test_in_folder);
  return g_test_run ();
}
