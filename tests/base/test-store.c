/* The store, with a score table for a model. */
#include "rd-score-table.h"
#include "rd-store.h"
#include "rd-test.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#define NOBODY 65534
#define HALF_SECOND (G_TIME_SPAN_SECOND / 2)

typedef struct
{
  char *folder;
  char *path;
  RdWriter *writer;
  RdStore *store;
  RdScoreTable *table;
  GPtrArray *messages;
} Fixture;

static void
on_trouble (GPtrArray *messages, RdSaveable *model, const char *message)
{
  g_ptr_array_add (messages, g_strdup (message));
}

static void
on_spell (GPtrArray *messages, const char *message)
{
  g_ptr_array_add (messages, g_strdup (message));
}

static RdScoreTable *
new_table (const char *kind)
{
  static const RdScoreColumn column = { "points", RD_SCORE_HIGH_FIRST, 1, 99 };

  return rd_score_table_new (kind, &column, 1);
}

/* Starts afresh, as the next launch would, and tells whether the file was loaded. */
static gboolean
launch (Fixture *self)
{
  g_clear_object (&self->store);
  g_clear_object (&self->writer);
  g_clear_object (&self->table);
  g_ptr_array_set_size (self->messages, 0);
  self->table = new_table ("sample");
  self->writer = rd_writer_new (self->folder);
  self->store = rd_store_new (self->writer);
  g_signal_connect_swapped (self->writer, "trouble", G_CALLBACK (on_spell), self->messages);
  g_signal_connect_swapped (self->store, "trouble", G_CALLBACK (on_trouble), self->messages);
  return rd_store_keep (self->store, RD_SAVEABLE (self->table));
}

static void
score (Fixture *self, gint64 points)
{
  rd_score_table_add (self->table, &points, 0, 0);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = g_dir_make_tmp (NULL, NULL);
  self->path = g_build_filename (self->folder, "sample.txt", NULL);
  self->messages = g_ptr_array_new_with_free_func (g_free);
  g_assert_false (launch (self));
  g_assert_cmpuint (self->messages->len, ==, 0);
}

/* Returns how many files there are, besides the lock. */
static guint
visit_files (Fixture *self, int (*visit) (const char *path))
{
  g_autoptr (GDir) listing = g_dir_open (self->folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (listing)) != NULL; count += name[0] != '.')
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);

      g_assert_true (visit == NULL || visit (path) == 0);
    }
  return count;
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_object_unref (self->store);
  g_object_unref (self->writer);
  g_object_unref (self->table);
  visit_files (self, g_remove);
  g_rmdir (self->folder);
  g_free (self->folder);
  g_free (self->path);
  g_ptr_array_unref (self->messages);
}

static char *
read_file (const char *path)
{
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static void
assert_file (const char *path, const char *expected)
{
  g_autofree char *text = read_file (path);

  g_assert_cmpstr (text, ==, expected);
}

/* How long the main loop would sleep, in milliseconds, or -1 for ever. */
static int
get_sleep (void)
{
  GMainContext *context = g_main_context_default ();
  GPollFD fds[4];
  int priority;
  int timeout;

  g_main_context_acquire (context);
  g_main_context_prepare (context, &priority);
  g_main_context_query (context, priority, &timeout, fds, G_N_ELEMENTS (fds));
  g_main_context_release (context);
  return timeout;
}

static void
test_written_within_half_a_second (Fixture *self, gconstpointer data)
{
  g_assert_cmpint (get_sleep (), ==, -1);
  score (self, 1);
  g_assert_cmpint (get_sleep (), <, HALF_SECOND / G_TIME_SPAN_MILLISECOND);
  g_assert_false (g_file_test (self->path, G_FILE_TEST_EXISTS));

  /* Further changes must not put the write off. */
  while (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    {
      rd_saveable_changed (RD_SAVEABLE (self->table));
      g_main_context_iteration (NULL, FALSE);
      g_usleep (G_TIME_SPAN_MILLISECOND);
    }
  score (self, 2);
  while (get_sleep () != -1)
    g_main_context_iteration (NULL, TRUE);
  rd_writer_wait (self->writer);

  g_autofree char *expected = rd_saveable_to_text (RD_SAVEABLE (self->table));

  assert_file (self->path, expected);
}

static void
test_closing_saves (Fixture *self, gconstpointer data)
{
  score (self, 7);
  g_assert_true (launch (self));
  g_assert_cmpint (rd_score_table_get (self->table, 0)->values[0], ==, 7);
  g_assert_cmpuint (visit_files (self, NULL), ==, 1);
}

static char *
save_one_score (Fixture *self)
{
  score (self, 42);
  rd_writer_flush (self->writer);
  return read_file (self->path);
}

static void
test_same_state_is_written_once (Fixture *self, gconstpointer data)
{
  GStatBuf before;
  GStatBuf after;

  g_free (save_one_score (self));
  g_stat (self->path, &before);
  rd_saveable_changed (RD_SAVEABLE (self->table));
  rd_writer_flush (self->writer);
  g_stat (self->path, &after);
  g_assert_cmpuint (after.st_ino, ==, before.st_ino);
}

static void
delete_folder (Fixture *self)
{
  visit_files (self, g_remove);
  g_assert_cmpint (g_rmdir (self->folder), ==, 0);
}

static gboolean
is_locked (Fixture *self)
{
  g_autoptr (RdWriter) other = rd_writer_new (self->folder);

  return rd_writer_get_trouble (other) != NULL;
}

/* A change of one model brings back the files of all, and the lock. */
static void
test_deleted_folder_is_written_again (Fixture *self, gconstpointer data)
{
  g_autofree char *text = save_one_score (self);
  g_autoptr (RdScoreTable) other = new_table ("other");

  g_assert_true (launch (self));
  rd_store_keep (self->store, RD_SAVEABLE (other));
  delete_folder (self);
  rd_saveable_changed (RD_SAVEABLE (other));
  while (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    g_main_context_iteration (NULL, TRUE);
  assert_file (self->path, text);
  g_assert_true (is_locked (self));
}

static void
test_lock_lost_to_another_copy (Fixture *self, gconstpointer data)
{
  delete_folder (self);

  RdWriter *other = rd_writer_new (self->folder);

  score (self, 1);
  g_assert_false (rd_writer_flush (self->writer));
  rd_assert_contains (self->messages->pdata[0], "Another copy");
  g_assert_cmpuint (visit_files (self, NULL), ==, 0);
  g_object_unref (other);
  g_assert_true (rd_writer_flush (self->writer));
  g_assert_cmpuint (visit_files (self, NULL), ==, 1);
}

/* NFS can lock only the file, and only the folder's lock outlasts a deleted file. */
static void
test_either_lock_is_enough (Fixture *self, gconstpointer data)
{
  for (int on_file = 0; on_file < 2; on_file++)
    {
      g_autofree char *path = g_build_filename (self->folder, on_file ? ".lock" : NULL, NULL);
      const int descriptor = g_open (path, on_file ? O_RDWR : O_RDONLY, 0);

      g_assert_cmpint (flock (descriptor, LOCK_EX | LOCK_NB), !=, 0);
      g_object_run_dispose (G_OBJECT (self->writer));
      g_assert_cmpint (flock (descriptor, LOCK_EX | LOCK_NB), ==, 0);
      g_assert_true (is_locked (self));
      g_close (descriptor, NULL);
      launch (self);
    }
}

/* First a file that appears after the start, as on a late mount, then one that is replaced. */
static void
test_unread_file_is_set_aside (Fixture *self, gconstpointer data)
{
  for (guint number = 1; number <= 2; number++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.other-%u", self->path, number);

      g_assert_true (g_file_set_contents (self->path, "precious", -1, NULL));
      g_free (save_one_score (self));
      assert_file (aside, "precious");
      g_assert_cmpuint (self->messages->len, ==, number);
      rd_assert_contains (self->messages->pdata[number - 1], strrchr (aside, '/') + 1);
    }
  g_assert_true (launch (self));
  g_assert_cmpuint (rd_score_table_get_count (self->table), ==, 2);
}

static void
test_second_copy_saves_nothing (Fixture *self, gconstpointer data)
{
  g_autofree char *text = save_one_score (self);
  g_autoptr (RdWriter) first_writer = g_steal_pointer (&self->writer);
  g_autoptr (RdStore) first = g_steal_pointer (&self->store);
  g_autoptr (RdScoreTable) first_table = g_steal_pointer (&self->table);

  g_assert_true (launch (self));
  g_free (save_one_score (self));
  assert_file (self->path, text);
  rd_assert_contains (rd_writer_get_trouble (self->writer), "Another copy");
}

static void
test_line_ends (Fixture *self, gconstpointer data)
{
  static const char *const forms[][3] = {
    { "", "\r\n", "\r\n" }, { "", "\r", "\r" },           { "", "\n", "\n\n" },
    { "", "\n", "" },       { "\uFEFF", "\r\n", "\r\n" },
  };
  g_autofree char *good = save_one_score (self);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (good), "\n", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *joined = g_strjoinv (forms[i][1], lines);
      g_autofree char *text = g_strconcat (forms[i][0], joined, forms[i][2], NULL);

      g_assert_true (g_file_set_contents (self->path, text, -1, NULL));
      g_assert_true (launch (self));
      g_assert_cmpint (rd_score_table_get (self->table, 0)->values[0], ==, 42);
    }
  g_free (save_one_score (self));
  g_assert_cmpuint (visit_files (self, NULL), ==, 1);
}

static void
test_permissions_stay (Fixture *self, gconstpointer data)
{
  GStatBuf status;

  g_free (save_one_score (self));
  g_assert_cmpint (g_chmod (self->path, 0666), ==, 0);
  g_free (save_one_score (self));
  g_assert_cmpint (g_stat (self->path, &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0666);
}

static void
test_link_stays_a_link (Fixture *self, gconstpointer data)
{
  g_autofree char *target = g_build_filename (self->folder, "elsewhere", NULL);

  g_assert_cmpint (symlink ("elsewhere", self->path), ==, 0);
  for (int round = 0; round < 2; round++)
    {
      g_autofree char *text = save_one_score (self);

      g_assert_true (g_file_test (self->path, G_FILE_TEST_IS_SYMLINK));
      assert_file (target, text);
      g_assert_true (launch (self));
    }
}

typedef struct
{
  const char *name;
  const char *cause;
  const char *label;
  /* A replacement after which the checksum is made to fit or not, or else a length to cut to. */
  const char *find;
  const char *replace;
  gboolean reseal;
  gsize length;
} Damage;

static const Damage damages[] = {
  { "empty", "It is empty.", "damaged", .length = 0 },
  { "cut", "cut short or garbled", "damaged", .length = 60 },
  { "garbled", "cut short or garbled", "damaged", "points=42", "points=43" },
  { "binary", "cut short or garbled", "damaged", "[Main]", "\xff\xfe\x01" },
  { "impossible", "“Rank 1/points” is missing or impossible", "damaged", "=42", "=100", TRUE },
  { "other-kind", "“Retrodesk/kind” is missing or impossible", "damaged", "sample", "puzzle",
    TRUE },
  { "newer", "newer release", "newer", "version=2", "version=3" },
  { "oversized", "too large", "damaged", .length = RD_SAVED_MAX_BYTES + 1 },
};

static GString *
apply_damage (const Damage *damage, const char *good)
{
  GString *text = g_string_new (good);

  if (damage->reseal)
    g_string_truncate (text, strcspn (text->str, "#"));
  if (damage->find != NULL)
    g_assert_cmpuint (g_string_replace (text, damage->find, damage->replace, 1), ==, 1);
  while (damage->find == NULL && text->len < damage->length)
    g_string_append (text, good);
  if (damage->find == NULL)
    g_string_truncate (text, damage->length);
  if (damage->reseal)
    rd_saved_text_seal (text);
  return text;
}

static void
test_damage_is_set_aside (Fixture *self, gconstpointer data)
{
  const Damage *damage = data;
  g_autofree char *good = save_one_score (self);
  g_autoptr (GString) bad = apply_damage (damage, good);

  /* Twice, since the second must not take the place of the first. */
  for (int number = 1; number <= 2; number++)
    {
      g_autofree char *name = g_strdup_printf ("sample.txt.%s-%d", damage->label, number);
      g_autofree char *aside = g_build_filename (self->folder, name, NULL);

      g_assert_true (g_file_set_contents (self->path, bad->str, -1, NULL));
      g_assert_false (launch (self));
      g_assert_cmpuint (rd_score_table_get_count (self->table), ==, 0);
      g_assert_cmpuint (self->messages->len, ==, 1);
      rd_assert_contains (self->messages->pdata[0], damage->cause);
      rd_assert_contains (self->messages->pdata[0], name);
      g_free (save_one_score (self));
      assert_file (self->path, good);
      assert_file (aside, bad->str);
    }
  g_assert_cmpuint (visit_files (self, NULL), ==, 3);
}

static void
test_pipe_does_not_hang (Fixture *self, gconstpointer data)
{
  g_assert_cmpint (mkfifo (self->path, 0600), ==, 0);
  g_assert_false (launch (self));
  rd_assert_contains (self->messages->pdata[0], "not a regular file");
}

static void
assert_saving_fails_once (Fixture *self, int cause, const char *old)
{
  for (int points = 1; points <= 3; points++)
    {
      score (self, points);
      g_assert_false (rd_writer_flush (self->writer));
    }
  g_assert_cmpuint (self->messages->len, ==, 1);
  rd_assert_contains (self->messages->pdata[0], "can’t save");
  rd_assert_contains (self->messages->pdata[0], g_strerror (cause));
  assert_file (self->path, old);
  g_assert_cmpuint (visit_files (self, NULL), ==, 1);
}

/* A limit on the size of files cuts a write short just as a full disk does, and needs no mount. */
static void
set_disk_full (gboolean full)
{
  struct rlimit limit;

  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = full ? 100 : limit.rlim_max;
  setrlimit (RLIMIT_FSIZE, &limit);
}

static void
test_each_spell_is_told (Fixture *self, gconstpointer data)
{
  for (int spell = 0; spell < 2; spell++)
    {
      g_autofree char *old = save_one_score (self);

      g_assert_null (rd_writer_get_trouble (self->writer));
      g_ptr_array_set_size (self->messages, 0);
      set_disk_full (TRUE);
      assert_saving_fails_once (self, EFBIG, old);
      set_disk_full (FALSE);
    }
  /* Once there is room again, closing saves what was missed. */
  g_assert_true (launch (self));
  g_assert_cmpuint (rd_score_table_get_count (self->table), ==, 8);
}

static void
test_unsaved_outlives_its_model (Fixture *self, gconstpointer data)
{
  set_disk_full (TRUE);
  for (guint count = 1; count <= 2; count++)
    {
      score (self, 1);
      rd_store_release (self->store, RD_SAVEABLE (self->table));
      g_object_unref (self->table);
      self->table = new_table ("sample");
      g_assert_true (rd_store_keep (self->store, RD_SAVEABLE (self->table)));
      g_assert_cmpuint (rd_score_table_get_count (self->table), ==, count);
    }
  rd_store_release (self->store, RD_SAVEABLE (self->table));
  set_disk_full (FALSE);

  /* It is tried again with no change to prompt it. */
  while (rd_writer_get_trouble (self->writer) != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_autofree char *expected = rd_saveable_to_text (RD_SAVEABLE (self->table));

  assert_file (self->path, expected);
}

static gboolean
work_when_free (gpointer is_busy, GError **error)
{
  if (*(gboolean *) is_busy)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, "Locked.");
  return !*(gboolean *) is_busy;
}

static void
assert_outcome (gpointer is_busy, const GError *error)
{
  g_assert_cmpint (error != NULL, ==, *(gboolean *) is_busy);
}

static void
test_early_job_is_not_told (Fixture *self, gconstpointer data)
{
  for (gboolean is_busy = TRUE; is_busy >= FALSE; is_busy--)
    {
      rd_writer_write (self->writer, self, work_when_free, assert_outcome, &is_busy);
      g_assert_cmpint (rd_writer_flush (self->writer), ==, !is_busy);
    }
  g_assert_cmpuint (self->messages->len, ==, 0);
}

/* Permissions don't bind root, so root steps down meanwhile. */
static void
set_read_only (Fixture *self, gboolean read_only)
{
  g_assert_true (getuid () != 0 || seteuid (0) == 0);
  g_assert_cmpint (g_chmod (self->path, 0644), ==, 0);
  g_assert_cmpint (g_chmod (self->folder, read_only ? 0555 : 0700), ==, 0);
  g_assert_true (getuid () != 0 || !read_only || seteuid (NOBODY) == 0);
}

static void
test_read_only_folder (Fixture *self, gconstpointer data)
{
  g_autofree char *old = save_one_score (self);

  set_read_only (self, TRUE);
  g_assert_true (launch (self));
  g_assert_cmpuint (rd_score_table_get_count (self->table), ==, 1);
  assert_saving_fails_once (self, EACCES, old);
  set_read_only (self, FALSE);
}

static void
test_damage_that_cannot_be_set_aside (Fixture *self, gconstpointer data)
{
  g_assert_true (g_file_set_contents (self->path, "precious", -1, NULL));
  set_read_only (self, TRUE);
  g_assert_false (launch (self));
  rd_assert_contains (self->messages->pdata[0], "It stays as it is");
  set_read_only (self, FALSE);

  g_autofree char *text = save_one_score (self);

  g_assert_cmpstr (text, ==, "precious");
}

static void
test_unreadable_is_not_damaged (Fixture *self, gconstpointer data)
{
  g_autofree char *old = save_one_score (self);

  g_assert_cmpint (g_chmod (self->folder, 0777), ==, 0);
  g_assert_cmpint (g_chmod (self->path, 0), ==, 0);
  g_assert_true (getuid () != 0 || seteuid (NOBODY) == 0);
  g_assert_false (launch (self));
  rd_assert_contains (self->messages->pdata[0], g_strerror (EACCES));
  set_read_only (self, FALSE);

  g_autofree char *text = save_one_score (self);

  g_assert_cmpstr (text, ==, old);
  g_assert_false (rd_writer_flush (self->writer));
  g_assert_cmpuint (self->messages->len, ==, 1);
  g_assert_cmpuint (visit_files (self, NULL), ==, 1);
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer), const Damage *damage)
{
  g_autofree char *path =
      g_strjoin ("/", "/store", name, damage != NULL ? damage->name : NULL, NULL);

  g_test_add (path, Fixture, damage, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("written-within-half-a-second", test_written_within_half_a_second, NULL);
  add ("same-state-is-written-once", test_same_state_is_written_once, NULL);
  add ("closing-saves", test_closing_saves, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++)
    add ("set-aside", test_damage_is_set_aside, &damages[i]);
  add ("deleted-folder-is-written-again", test_deleted_folder_is_written_again, NULL);
  add ("unread-file-is-set-aside", test_unread_file_is_set_aside, NULL);
  add ("second-copy-saves-nothing", test_second_copy_saves_nothing, NULL);
  add ("line-ends", test_line_ends, NULL);
  add ("link-stays-a-link", test_link_stays_a_link, NULL);
  add ("unreadable-is-not-damaged", test_unreadable_is_not_damaged, NULL);
  add ("pipe-does-not-hang", test_pipe_does_not_hang, NULL);
  add ("each-spell-is-told", test_each_spell_is_told, NULL);
  add ("unsaved-outlives-its-model", test_unsaved_outlives_its_model, NULL);
  add ("early-job-is-not-told", test_early_job_is_not_told, NULL);
  add ("lock-lost-to-another-copy", test_lock_lost_to_another_copy, NULL);
  add ("either-lock-is-enough", test_either_lock_is_enough, NULL);
  add ("permissions-stay", test_permissions_stay, NULL);
  add ("read-only-folder", test_read_only_folder, NULL);
  add ("damage-that-cannot-be-set-aside", test_damage_that_cannot_be_set_aside, NULL);
  return g_test_run ();
}
