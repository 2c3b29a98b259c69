/* The promises of saved data, kept by the logbook's database. */
#include "rd-logbook-test.h"
#include "rd-test.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#define KILLS 40
#define FROZEN "tests/saved/v1/" RD_LOGBOOK_FILE

static const char *program;
static guint troubles;
static char last_trouble[1000];

static void
on_trouble (RdLogbook *logbook, const char *message)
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
  return logbook;
}

static void
solve (RdLogbook *logbook)
{
  g_autoptr (RdGame) game = rd_test_follow (logbook, RD_TEST_PUZZLE);

  rd_test_pass_seconds (5);
  rd_test_play (game, RD_TEST_SOLVE, 100);
  rd_logbook_flush (logbook);
}

static guint
count_on_disk (void)
{
  g_autoptr (RdLogbook) logbook = rd_logbook_new (rd_test_get_folder (), FALSE, rd_test_clock);

  return rd_test_count (logbook, RD_TEST_PUZZLE);
}

static GBytes *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

/* Puts the frozen example, of three Puzzle games, in the test's folder and returns its path. */
static char *
copy_frozen (void)
{
  g_autofree char *source = rd_test_source_path (FROZEN);
  g_autoptr (GBytes) bytes = read_file (source);
  char *path = rd_test_get_database ();

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  return path;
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
test_frozen (void)
{
  g_autofree char *path = copy_frozen ();
  g_autoptr (RdLogbook) logbook = open_logbook ();
  g_autoptr (RdGame) game = rd_test_follow (logbook, RD_TEST_PUZZLE);
  const RdEntry *solved = rd_logbook_find_record (logbook, 3, 6, 0);

  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 3);
  g_assert_cmpint (solved->milliseconds, ==, 1250);
  g_assert_cmpint (solved->par, ==, 6);
  g_assert_cmpstr (rd_logbook_find_day (logbook, RD_TEST_DALEKS, 20261226)->name, ==, "Zoë");
  g_assert_cmpint (rd_logbook_get_day_in_progress (logbook, RD_TEST_ZOT), ==, 20261226);
  for (int kind = 0; kind < RD_N_KINDS; kind++)
    for (guint i = 0; i < rd_test_count (logbook, rd_game_kinds[kind]); i++)
      {
        const RdEntry *entry =
            &g_array_index (rd_logbook_get_entries (logbook, rd_game_kinds[kind]), RdEntry, i);
        g_autoptr (RdEntryDetails) details = rd_logbook_read_details (logbook, entry->id, NULL);
        g_autoptr (RdCode) code = rd_code_parse (details->code, -1, NULL);
        g_autoptr (RdGame) replayed = rd_code_replay (code, NULL);

        g_assert_cmpint (rd_game_get_result (replayed).score, ==, entry->result.score);
        g_assert_cmpint (rd_game_get_result (replayed).moves, ==, entry->result.moves);
        g_assert_true (!entry->can_continue ||
                       rd_saveable_from_text (RD_SAVEABLE (replayed), details->saved,
                                              strlen (details->saved), NULL));
      }
  g_assert_true (
      rd_logbook_continue (logbook, rd_test_get_last (logbook, RD_TEST_PUZZLE)->id, game, NULL));
  g_assert_cmpint (rd_game_get_result (game).moves, ==, 3);
  g_assert_false (rd_game_get_result (game).practice);
  g_assert_cmpuint (troubles, ==, 0);
}

static void
test_first_need (void)
{
  g_autofree char *path = rd_test_get_database ();
  g_autoptr (RdLogbook) logbook = open_logbook ();
  g_autoptr (RdGame) game = rd_test_follow (logbook, RD_TEST_PUZZLE);

  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 0);
  rd_logbook_flush (logbook);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  /* An entry reaches the disk with no flush, and even with no main loop. */
  rd_test_play (game, RD_TEST_SOLVE, 100);
  for (int tries = 0; count_on_disk () == 0; tries++)
    {
      g_assert_cmpint (tries, <, 9000);
      g_usleep (10 * G_TIME_SPAN_MILLISECOND);
    }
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
  static const char *const tamperings[] = {
    "PRAGMA user_version = 0",
    "DROP TABLE entries",
    "DROP TABLE details",
    "UPDATE entries SET game = 'chess'",
    "UPDATE entries SET outcome = 'drawn'",
    "UPDATE entries SET variant = -7",
    "UPDATE entries SET day = 20270230",
    "UPDATE entries SET id = -id",
    "UPDATE entries SET name = CAST (x'ff' AS TEXT)",
    "UPDATE attempts SET day = 5",
  };
  g_autofree char *path = rd_test_get_database ();

  for (gsize i = 0; i < G_N_ELEMENTS (tamperings); i++)
    {
      g_free (copy_frozen ());
      tamper (path, tamperings[i]);
      assert_set_aside (path, "damaged");
    }
  /* Each page in turn, of which the first reading sees only some. */
  for (long page = 0; page < 5; page++)
    {
      g_free (copy_frozen ());
      overwrite (path, page * 4096);
      assert_set_aside (path, "damaged");
    }
  g_free (copy_frozen ());
  g_assert_cmpint (truncate (path, 9000), ==, 0);
  assert_set_aside (path, "damaged");
}

static void
test_newer (void)
{
  g_autofree char *path = copy_frozen ();

  tamper (path, "PRAGMA user_version = 2");
  assert_set_aside (path, "newer");
  rd_assert_contains (last_trouble, "newer release");
}

static void
assert_plays_on (RdLogbook *logbook)
{
  solve (logbook);
  solve (logbook);

  g_autoptr (RdEntryDetails) details = rd_logbook_read_details (logbook, rd_test_clock (), NULL);

  g_assert_cmpuint (rd_test_count (logbook, RD_TEST_PUZZLE), ==, 5);
  g_assert_cmpstr (details->code, ==, RD_TEST_SOLVE);
}

static void
assert_said_once_and_caught_up (RdLogbook *logbook)
{
  g_assert_cmpuint (troubles, ==, 1);
  rd_assert_contains (last_trouble, "can’t save");
  g_assert_cmpuint (count_on_disk (), ==, 3);
  rd_logbook_flush (logbook);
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
  rd_assert_contains (last_trouble, "stays as it is");
  g_assert_cmpuint (count_on_disk (), ==, 3);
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
  g_autoptr (RdLogbook) logbook = rd_logbook_new (rd_test_get_folder (), FALSE, rd_test_clock);

  rd_test_set_clock (20270115, 12, 0);
  assert_plays_on (logbook);
  g_assert_cmpuint (count_on_disk (), ==, 3);
}

static void
test_changed_from_outside (void)
{
  g_autofree char *path = rd_test_get_database ();
  g_autofree char *target = g_strconcat (path, ".elsewhere", NULL);
  g_autoptr (RdLogbook) logbook = open_logbook ();

  solve (logbook);
  /* A logbook that appears late, here behind a link, is added to. */
  g_free (copy_frozen ());
  g_assert_cmpint (g_rename (path, target), ==, 0);
  g_assert_cmpint (symlink (target, path), ==, 0);
  solve (logbook);
  g_assert_cmpuint (count_on_disk (), ==, 4);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_SYMLINK));

  g_assert_cmpint (g_remove (path), ==, 0);
  solve (logbook);
  g_assert_cmpuint (count_on_disk (), ==, 1);
  g_assert_cmpuint (troubles, ==, 0);
}

/* The victim. It prints how many games are on the disk, after each. */
static int
play_for_ever (const char *folder)
{
  g_autoptr (RdLogbook) logbook = rd_logbook_new (folder, TRUE, g_get_real_time);

  do
    solve (logbook);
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
  guint promised = 0;

  g_assert_nonnull (line);
  g_usleep (rd_random_below (random, 20000));
  g_subprocess_force_exit (victim);
  for (; line != NULL; line = g_data_input_stream_read_line (output, NULL, NULL, NULL))
    {
      promised = (guint) g_ascii_strtoull (line, NULL, 10);
      g_free (line);
    }
  g_subprocess_wait (victim, NULL, NULL);
  return promised;
}

static void
test_kills (void)
{
  RdRandom random = rd_random_seeded (9);

  for (int round = 0; round < KILLS; round++)
    {
      const guint promised = kill_at_random (&random);
      g_autoptr (RdLogbook) logbook = open_logbook ();
      g_autoptr (GHashTable) codes = rd_logbook_read_codes (logbook, RD_TEST_PUZZLE, NULL);
      const guint count = rd_test_count (logbook, RD_TEST_PUZZLE);

      g_assert_true (count == promised || count == promised + 1);
      g_assert_cmpuint (g_hash_table_size (codes), ==, count);
      /* Its first write searches the whole file for damage. */
      solve (logbook);
      g_assert_cmpuint (troubles, ==, 0);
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
  g_test_add_data_func ("/file/damaged", test_damaged, rd_test_in_folder);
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
