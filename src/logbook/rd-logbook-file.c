#include "rd-logbook-file.h"

#include "rd-day.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <sqlite3.h>
#include <string.h>

#define VERSION 1
/* How long to wait for another reader or writer of the file. */
#define BUSY_MILLISECONDS 2000
#define LAST_ID (G_GINT64_CONSTANT (253000000000) * G_USEC_PER_SEC) /* Before the year 10000 */
#define MOST_MILLISECONDS (G_GINT64_CONSTANT (1) << 40)

/* The entries are apart from their long texts, so that all can be read quickly. */
static const char schema[] =
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, game TEXT, outcome TEXT, name TEXT,"
    " milliseconds INTEGER, practice INTEGER, score INTEGER, level INTEGER, moves INTEGER,"
    " variant INTEGER, day INTEGER, tiles INTEGER, par INTEGER, can_continue INTEGER);"
    "CREATE TABLE details (id INTEGER PRIMARY KEY, code TEXT, times TEXT, saved TEXT);"
    "CREATE TABLE attempts (game TEXT PRIMARY KEY, code TEXT, day INTEGER, replaces INTEGER);"
    "PRAGMA user_version = " G_STRINGIFY (VERSION);

enum
{
  COLUMN_ID,
  COLUMN_GAME,
  COLUMN_OUTCOME,
  COLUMN_NAME,
  COLUMN_MILLISECONDS,
  FIRST_INT_COLUMN,
};

/* Where the remaining columns are in an RdEntry. */
static const gsize int_columns[] = {
  offsetof (RdEntry, result.practice), offsetof (RdEntry, result.score),
  offsetof (RdEntry, result.level),    offsetof (RdEntry, result.moves),
  offsetof (RdEntry, variant),         offsetof (RdEntry, day),
  offsetof (RdEntry, tiles),           offsetof (RdEntry, par),
  offsetof (RdEntry, can_continue),
};

#define ENTRY_COLUMNS                                                                              \
  "id, game, outcome, name, milliseconds, practice, score, level, moves, variant, day, tiles, "    \
  "par, can_continue"

/* A connection and its first error, after which every step does nothing. */
typedef struct
{
  sqlite3 *handle;
  sqlite3_stmt *row; /* The statement in use */
  GError *error;
} Database;

static void
fail_as_damaged (Database *db)
{
  if (db->error == NULL)
    g_set_error_literal (&db->error, RD_SAVED_ERROR, RD_SAVED_ERROR_DAMAGED,
                         _ ("It is cut short or garbled."));
}

static void
fail_with_errno (Database *db, int number)
{
  g_set_error (&db->error, G_IO_ERROR, g_io_error_from_errno (number), "%s.", g_strerror (number));
}

static void
check_status (Database *db, int status)
{
  if (db->error != NULL || status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
    return;

  const int number = sqlite3_system_errno (db->handle);

  /* A plain error is a table or column that is missing. */
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
    fail_as_damaged (db);
  else if (status == SQLITE_FULL)
    fail_with_errno (db, ENOSPC);
  else if (status == SQLITE_BUSY)
    fail_with_errno (db, EBUSY);
  else if (status == SQLITE_READONLY || status == SQLITE_CANTOPEN)
    fail_with_errno (db, EACCES);
  else
    fail_with_errno (db, number != 0 ? number : EIO);
}

static void
run (Database *db, const char *sql)
{
  if (db->error == NULL)
    check_status (db, sqlite3_exec (db->handle, sql, NULL, NULL, NULL));
}

/* Makes @sql the statement in use. Binding to it is harmless if that failed. */
static void
prepare (Database *db, const char *sql)
{
  g_clear_pointer (&db->row, sqlite3_finalize);
  if (db->error == NULL)
    check_status (db, sqlite3_prepare_v2 (db->handle, sql, -1, &db->row, NULL));
}

/* Returns whether the statement gave a row. */
static gboolean
step (Database *db)
{
  const int status = db->error == NULL ? sqlite3_step (db->row) : SQLITE_DONE;

  check_status (db, status);
  return status == SQLITE_ROW;
}

static void
bind_text (Database *db, int column, const char *text)
{
  sqlite3_bind_text (db->row, column + 1, text, -1, SQLITE_STATIC);
}

static void
bind_number (Database *db, int column, gint64 number)
{
  sqlite3_bind_int64 (db->row, column + 1, number);
}

/* The text in @column, or "" if there is none. */
static const char *
get_text (Database *db, int column)
{
  const char *text = (const char *) sqlite3_column_text (db->row, column);

  if (text == NULL || g_utf8_validate (text, -1, NULL))
    return text != NULL ? text : "";
  fail_as_damaged (db);
  return "";
}

static gint64
get_number (Database *db, int column, gint64 min, gint64 max)
{
  const gint64 number = sqlite3_column_int64 (db->row, column);

  if (number < min || number > max)
    fail_as_damaged (db);
  return number;
}

static gint64
ask_number (Database *db, const char *sql)
{
  prepare (db, sql);

  const gint64 number = step (db) ? sqlite3_column_int64 (db->row, 0) : 0;

  g_clear_pointer (&db->row, sqlite3_finalize);
  return number;
}

/* Opens the file and begins a transaction. Returns whether it has the tables. */
static gboolean
begin (Database *db, const char *path, gboolean to_write)
{
  if (!to_write && !g_file_test (path, G_FILE_TEST_EXISTS))
    return FALSE;
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      g_set_error_literal (&db->error, RD_SAVED_ERROR, RD_SAVED_ERROR_DAMAGED,
                           _ ("It is not a regular file."));
      return FALSE;
    }

  /* Even a reader asks to write, since it may have to roll back what a killed program began. */
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;

  check_status (
      db, sqlite3_open_v2 (path, &db->handle, to_write ? flags | SQLITE_OPEN_CREATE : flags, NULL));
  sqlite3_busy_timeout (db->handle, BUSY_MILLISECONDS);
  /* Neither is ours, and either could run for ever. */
  sqlite3_db_config (db->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_db_config (db->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  /* EXTRA syncs the folder too. */
  run (db, to_write ? "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE" : "BEGIN");

  const gint64 version = ask_number (db, "PRAGMA user_version");

  if (version > VERSION)
    g_set_error_literal (&db->error, RD_SAVED_ERROR, RD_SAVED_ERROR_NEWER,
                         _ ("It comes from a newer release of Retrodesk."));
  else if (version < VERSION && ask_number (db, "SELECT count(*) FROM sqlite_master") > 0)
    fail_as_damaged (db);
  return version == VERSION;
}

/* Closing rolls back whatever was not committed. */
static gboolean
finish (Database *db, GError **error)
{
  sqlite3_finalize (db->row);
  sqlite3_close (db->handle);
  if (db->error == NULL)
    return TRUE;
  g_propagate_error (error, db->error);
  return FALSE;
}

static const RdGameKind *
get_kind (Database *db, int column)
{
  const RdGameKind *kind = rd_game_kind_find (get_text (db, column));

  if (kind == NULL)
    fail_as_damaged (db);
  return kind != NULL ? kind : rd_game_kinds[0];
}

static void
check_day (Database *db, int day)
{
  if (day != 0 && !rd_day_is_valid (day))
    fail_as_damaged (db);
}

static RdEntry
get_entry (Database *db)
{
  const char *name = get_text (db, COLUMN_NAME);
  const char *outcome = get_text (db, COLUMN_OUTCOME);
  RdEntry entry = {
    .id = get_number (db, COLUMN_ID, 1, LAST_ID),
    .kind = get_kind (db, COLUMN_GAME),
    .name = name[0] != '\0' ? g_intern_string (name) : NULL,
    .milliseconds = get_number (db, COLUMN_MILLISECONDS, 0, MOST_MILLISECONDS),
  };

  for (RdOutcome each = RD_OUTCOME_WON; each <= RD_OUTCOME_GIVEN_UP; each++)
    if (strcmp (outcome, rd_outcome_get_word (each)) == 0)
      entry.result.outcome = each;
  if (entry.result.outcome == RD_OUTCOME_PLAYING)
    fail_as_damaged (db);
  for (int i = 0; i < (int) G_N_ELEMENTS (int_columns); i++)
    G_STRUCT_MEMBER (int, &entry, int_columns[i]) =
        (int) get_number (db, FIRST_INT_COLUMN + i, RD_ENTRY_PLAIN, G_MAXINT);
  check_day (db, entry.day);
  return entry;
}

gboolean
rd_logbook_file_read (const char *path,
                      GArray *const entries[RD_N_KINDS],
                      RdAttempt attempts[RD_N_KINDS],
                      GError **error)
{
  Database db = { 0 };

  if (!begin (&db, path, FALSE))
    return finish (&db, error);

  prepare (&db, "SELECT " ENTRY_COLUMNS " FROM entries ORDER BY id");
  while (step (&db))
    {
      const RdEntry entry = get_entry (&db);

      g_array_append_val (entries[rd_game_kind_get_index (entry.kind)], entry);
    }
  prepare (&db, "SELECT game, code, day, replaces FROM attempts");
  while (step (&db))
    {
      const RdAttempt attempt = { g_intern_string (get_text (&db, 1)),
                                  (int) get_number (&db, 2, 0, G_MAXINT),
                                  get_number (&db, 3, 0, LAST_ID) };

      check_day (&db, attempt.day);
      if (db.error == NULL)
        attempts[rd_game_kind_get_index (get_kind (&db, 0))] = attempt;
    }
  return finish (&db, error);
}

static void
write_entry (Database *db, const RdEntry *entry)
{
  prepare (db, "REPLACE INTO entries (" ENTRY_COLUMNS ") VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?)");
  bind_number (db, COLUMN_ID, entry->id);
  bind_text (db, COLUMN_GAME, entry->kind->name);
  bind_text (db, COLUMN_OUTCOME, rd_outcome_get_word (entry->result.outcome));
  bind_text (db, COLUMN_NAME, entry->name);
  bind_number (db, COLUMN_MILLISECONDS, entry->milliseconds);
  for (int i = 0; i < (int) G_N_ELEMENTS (int_columns); i++)
    bind_number (db, FIRST_INT_COLUMN + i, G_STRUCT_MEMBER (const int, entry, int_columns[i]));
  step (db);
}

static void
write_details (Database *db, gint64 id, const RdEntryDetails *details)
{
  g_autoptr (GString) times = g_string_new (NULL);

  for (guint i = 0; i < details->times->len; i++)
    g_string_append_printf (times, i > 0 ? " %u" : "%u",
                            g_array_index (details->times, guint32, i));
  prepare (db, "REPLACE INTO details (id, code, times, saved) VALUES (?,?,?,?)");
  bind_number (db, 0, id);
  bind_text (db, 1, details->code);
  bind_text (db, 2, times->str);
  bind_text (db, 3, details->saved);
  step (db);
}

static void
run_for_id (Database *db, const char *sql, gint64 id)
{
  prepare (db, sql);
  bind_number (db, 0, id);
  step (db);
}

static void
write_change (Database *db, const RdLogbookChange *change)
{
  const RdEntry *entry = &change->entry;

  if (change->details != NULL)
    {
      write_entry (db, entry);
      write_details (db, entry->id, change->details);
    }
  else if (change->is_deletion)
    {
      run_for_id (db, "DELETE FROM entries WHERE id = ?", entry->id);
      run_for_id (db, "DELETE FROM details WHERE id = ?", entry->id);
    }
  else
    {
      prepare (db, "UPDATE entries SET name = ?, par = ?, can_continue = ? WHERE id = ?");
      bind_text (db, 0, entry->name);
      bind_number (db, 1, entry->par);
      bind_number (db, 2, entry->can_continue);
      bind_number (db, 3, entry->id);
      step (db);
    }
}

static void
write_attempts (Database *db, const RdAttempt attempts[RD_N_KINDS])
{
  run (db, "DELETE FROM attempts");
  for (int i = 0; i < RD_N_KINDS; i++)
    if (attempts[i].code != NULL)
      {
        prepare (db, "INSERT INTO attempts (game, code, day, replaces) VALUES (?,?,?,?)");
        bind_text (db, 0, rd_game_kinds[i]->name);
        bind_text (db, 1, attempts[i].code);
        bind_number (db, 2, attempts[i].day);
        bind_number (db, 3, attempts[i].replaces);
        step (db);
      }
}

gboolean
rd_logbook_file_write (const char *path,
                       const GArray *changes,
                       const RdAttempt attempts[RD_N_KINDS],
                       gboolean check,
                       GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  Database db = { 0 };

  if (g_mkdir_with_parents (folder, 0700) != 0)
    fail_with_errno (&db, errno);
  else if (!begin (&db, path, TRUE))
    run (&db, schema);
  else if (check && !ask_number (&db, "SELECT quick_check = 'ok' FROM pragma_quick_check"))
    fail_as_damaged (&db);

  for (guint i = 0; i < changes->len; i++)
    write_change (&db, &g_array_index (changes, RdLogbookChange, i));
  write_attempts (&db, attempts);
  run (&db, "COMMIT");
  return finish (&db, error);
}

static void
parse_times (const char *text, GArray *times)
{
  for (char *end = NULL;; text = end)
    {
      const guint32 time = (guint32) g_ascii_strtoull (text, &end, 10);

      if (end == text)
        return;
      g_array_append_val (times, time);
    }
}

RdEntryDetails *
rd_logbook_file_read_details (const char *path, gint64 id, GError **error)
{
  g_autoptr (RdEntryDetails) details = rd_entry_details_new ();
  Database db = { 0 };

  if (begin (&db, path, FALSE))
    {
      prepare (&db, "SELECT code, times, saved FROM details WHERE id = ?");
      bind_number (&db, 0, id);
      if (step (&db))
        {
          details->code = g_strdup (get_text (&db, 0));
          parse_times (get_text (&db, 1), details->times);
          details->saved = g_strdup (get_text (&db, 2));
        }
    }
  if (db.error == NULL && details->code == NULL)
    g_set_error_literal (&db.error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("That game is no longer in the logbook."));
  return finish (&db, error) ? g_steal_pointer (&details) : NULL;
}

GHashTable *
rd_logbook_file_read_codes (const char *path, const RdGameKind *kind, GError **error)
{
  g_autoptr (GHashTable) codes =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);
  Database db = { 0 };

  if (begin (&db, path, FALSE))
    {
      prepare (&db, "SELECT id, code FROM entries JOIN details USING (id) WHERE game = ?");
      bind_text (&db, 0, kind->name);
      while (step (&db))
        {
          const gint64 id = sqlite3_column_int64 (db.row, 0);

          g_hash_table_insert (codes, g_memdup2 (&id, sizeof id), g_strdup (get_text (&db, 1)));
        }
    }
  return finish (&db, error) ? g_steal_pointer (&codes) : NULL;
}
