#include "rd-logbook-file.h"

#include "rd-clock.h"
#include "rd-day.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

#define VERSION 2
/* The other saved files wait behind this one, so a longer lock is tried again later. */
#define BUSY_MILLISECONDS 50
#define MOST_MILLISECONDS (G_GINT64_CONSTANT (1) << 40)

/* The columns of an entry: those of both versions, and then the later ones with what they are for
 * an entry of version 1. */
#define FIRST_COLUMNS                                                                              \
  "id, game, outcome, name, milliseconds, practice, score, level, moves, variant, day, tiles, par"
#define LATER_COLUMNS "was_ranked, par_proven, par_outcome, updated"
#define LATER_VALUES "NOT practice, 0, iif(par > 0, 'won', NULL), id"
#define FROM_ENTRIES ", code, times, saved FROM entries JOIN details USING (id) ORDER BY id"

enum
{
  COLUMN_ID,
  COLUMN_GAME,
  COLUMN_OUTCOME,
  COLUMN_NAME,
  COLUMN_MILLISECONDS,
  FIRST_INT_COLUMN,
  COLUMN_PAR_OUTCOME = FIRST_INT_COLUMN + 10,
  COLUMN_UPDATED,
  COLUMN_CODE,
  COLUMN_TIMES,
  COLUMN_SAVED,
};

/* Where the plain numbers are in an RdEntry. */
static const gsize int_columns[COLUMN_PAR_OUTCOME - FIRST_INT_COLUMN] = {
  offsetof (RdEntry, practice),     offsetof (RdEntry, result.score),
  offsetof (RdEntry, result.level), offsetof (RdEntry, result.moves),
  offsetof (RdEntry, variant),      offsetof (RdEntry, day),
  offsetof (RdEntry, tiles),        offsetof (RdEntry, par.score),
  offsetof (RdEntry, was_ranked),   offsetof (RdEntry, par.proven),
};

/* The step from each version to the next, where 0 is a database with no logbook in it. */
static const char *const upgrades[VERSION] = {
  "CREATE TABLE entries (id INTEGER PRIMARY KEY, game TEXT, outcome TEXT, name TEXT,"
  " milliseconds INTEGER, practice INTEGER, score INTEGER, level INTEGER, moves INTEGER,"
  " variant INTEGER, day INTEGER, tiles INTEGER, par INTEGER, can_continue INTEGER);"
  "CREATE TABLE details (id INTEGER PRIMARY KEY, code TEXT, times TEXT, saved TEXT);",

  "ALTER TABLE entries RENAME can_continue TO was_ranked;"
  "ALTER TABLE entries ADD par_proven INTEGER;"
  "ALTER TABLE entries ADD par_outcome TEXT;"
  "ALTER TABLE entries ADD updated INTEGER;"
  "UPDATE entries SET (" LATER_COLUMNS ") = (" LATER_VALUES ");"
  "CREATE TABLE days (game TEXT, day INTEGER, attempt INTEGER, PRIMARY KEY (game, day));"
  "INSERT INTO days SELECT game, day, min(id) FROM entries WHERE day > 0 GROUP BY game, day;"
  "DROP TABLE IF EXISTS attempts;",
};

/* A connection and its first error, after which every step does nothing. */
typedef struct
{
  sqlite3 *handle;
  sqlite3_stmt *row; /* The statement in use */
  gboolean row_is_bad;
  GError *error;
} Database;

static void
refuse (Database *db, RdSavedError code, const char *cause)
{
  if (db->error == NULL)
    g_set_error_literal (&db->error, RD_SAVED_ERROR, code, cause);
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
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
    refuse (db, RD_SAVED_ERROR_DAMAGED, _ ("It is cut short or garbled."));
  else if (status == SQLITE_FULL)
    fail_with_errno (db, ENOSPC);
  else if (status == SQLITE_BUSY)
    fail_with_errno (db, EBUSY);
  else if (status == SQLITE_READONLY || status == SQLITE_CANTOPEN)
    fail_with_errno (db, EACCES);
  else if (status == SQLITE_IOERR && sqlite3_system_errno (db->handle) != 0)
    fail_with_errno (db, sqlite3_system_errno (db->handle));
  else
    g_set_error (&db->error, G_IO_ERROR, G_IO_ERROR_FAILED, "SQLite: %s.",
                 sqlite3_errmsg (db->handle));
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

/* Returns whether the statement gave a row. After its last, it can be bound and run again. */
static gboolean
step (Database *db)
{
  const int status = db->error == NULL ? sqlite3_step (db->row) : SQLITE_DONE;

  check_status (db, status);
  if (status != SQLITE_ROW)
    sqlite3_reset (db->row);
  db->row_is_bad = FALSE;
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

/* The text in @column, or NULL if it is empty. */
static const char *
get_text (Database *db, int column)
{
  const char *text = (const char *) sqlite3_column_text (db->row, column);

  if (text == NULL || *text == '\0')
    return NULL;
  db->row_is_bad |= !g_utf8_validate (text, -1, NULL);
  return text;
}

static gint64
get_number (Database *db, int column, gint64 min, gint64 max)
{
  const gint64 number = sqlite3_column_int64 (db->row, column);

  db->row_is_bad |= number < min || number > max;
  return CLAMP (number, min, max);
}

static int
ask_number (Database *db, const char *sql)
{
  prepare (db, sql);

  const int number = step (db) ? sqlite3_column_int (db->row, 0) : 0;

  g_clear_pointer (&db->row, sqlite3_finalize);
  return number;
}

/* Opens the file, begins a transaction, and returns the file's version. That goes by its tables,
 * since a dump and restore loses the user_version. */
static int
begin (Database *db, const char *path, gboolean to_write)
{
  /* Even a reader asks to write, since it may have to roll back what a killed program began. */
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
  GStatBuf file;

  if (g_stat (path, &file) != 0)
    {
      if (!to_write || errno != ENOENT)
        fail_with_errno (db, errno);
    }
  else if (!S_ISREG (file.st_mode))
    refuse (db, RD_SAVED_ERROR_DAMAGED, _ ("It is not a regular file."));
  else if (file.st_size == 0 && !to_write)
    refuse (db, RD_SAVED_ERROR_DAMAGED, _ ("It is empty."));
  if (db->error != NULL)
    return 0;

  check_status (
      db, sqlite3_open_v2 (path, &db->handle, to_write ? flags | SQLITE_OPEN_CREATE : flags, NULL));
  sqlite3_busy_timeout (db->handle, BUSY_MILLISECONDS);
  /* Neither is ours, and either could run for ever. */
  sqlite3_db_config (db->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_db_config (db->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  /* EXTRA syncs the folder too. */
  run (db, to_write ? "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE" : "BEGIN");
  if (ask_number (db, "PRAGMA user_version") > VERSION)
    refuse (db, RD_SAVED_ERROR_NEWER, _ ("It comes from a newer release of Retrodesk."));
  return ask_number (db, "SELECT count(*) FROM sqlite_master WHERE type = 'table'"
                         " AND name IN ('entries', 'days')");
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

/* Reading */

static const RdGameKind *
get_kind (Database *db, int column)
{
  const char *name = get_text (db, column);
  const RdGameKind *kind = name != NULL ? rd_game_kind_find (name) : NULL;

  db->row_is_bad |= kind == NULL;
  return kind;
}

static RdOutcome
get_outcome (Database *db, int column)
{
  const char *word = get_text (db, column);

  for (RdOutcome each = RD_OUTCOME_PLAYING; each <= RD_OUTCOME_SET_ASIDE; each++)
    if (g_strcmp0 (word, rd_outcome_get_word (each)) == 0)
      return each;
  db->row_is_bad |= word != NULL;
  return RD_OUTCOME_PLAYING;
}

static GArray *
parse_times (const char *text)
{
  if (text == NULL)
    return NULL;

  GArray *times = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (; g_ascii_isdigit (*text); text += *text == ' ')
    {
      guint32 time = 0;

      while (g_ascii_isdigit (*text))
        time = 10 * time + (*text++ - '0');
      g_array_append_val (times, time);
    }
  return times;
}

static void
read_entry (Database *db, RdEntrySet *set)
{
  const char *name = get_text (db, COLUMN_NAME);
  const char *code = get_text (db, COLUMN_CODE);

  if (code == NULL)
    return;

  g_autoptr (RdEntryDetails) details =
      rd_entry_details_new (g_strdup (code), parse_times (get_text (db, COLUMN_TIMES)),
                            g_strdup (get_text (db, COLUMN_SAVED)));
  RdEntry entry = {
    .id = get_number (db, COLUMN_ID, 1, RD_LAST_MOMENT),
    .updated = get_number (db, COLUMN_UPDATED, 0, RD_LAST_MOMENT),
    .kind = get_kind (db, COLUMN_GAME),
    .name = g_intern_string (name),
    .details = details,
    .result.outcome = get_outcome (db, COLUMN_OUTCOME),
    .par.outcome = get_outcome (db, COLUMN_PAR_OUTCOME),
    .milliseconds = get_number (db, COLUMN_MILLISECONDS, 0, MOST_MILLISECONDS),
  };

  for (int i = 0; i < (int) G_N_ELEMENTS (int_columns); i++)
    G_STRUCT_MEMBER (int, &entry, int_columns[i]) =
        (int) get_number (db, FIRST_INT_COLUMN + i, RD_ENTRY_PLAIN, G_MAXINT);
  if (!db->row_is_bad && (entry.day == 0 || rd_day_is_valid (entry.day)))
    rd_entry_set_put (set, &entry);
}

static void
read_claim (Database *db, RdEntrySet *set)
{
  const RdGameKind *kind = get_kind (db, 0);
  const int day = (int) get_number (db, 1, 0, G_MAXINT);
  const gint64 claim = get_number (db, 2, RD_DAY_SEEN, RD_LAST_MOMENT);

  if (!db->row_is_bad && rd_day_is_valid (day))
    rd_entry_set_claim (set, kind, day, claim);
}

RdEntrySet *
rd_logbook_file_read (const char *path, GError **error)
{
  g_autoptr (RdEntrySet) set = rd_entry_set_new ();
  Database db = { 0 };
  const int version = begin (&db, path, FALSE);

  if (version > 0)
    for (prepare (&db, version == 1 ? "SELECT " FIRST_COLUMNS ", " LATER_VALUES FROM_ENTRIES
                                    : "SELECT " FIRST_COLUMNS ", " LATER_COLUMNS FROM_ENTRIES);
         step (&db);)
      read_entry (&db, set);
  if (version > 1)
    for (prepare (&db, "SELECT game, day, attempt FROM days"); step (&db);)
      read_claim (&db, set);
  return finish (&db, error) ? g_steal_pointer (&set) : NULL;
}

/* Writing */

static void
write_entry (Database *db, const RdEntry *entry)
{
  const RdOutcome par = entry->par.outcome;

  bind_number (db, COLUMN_ID, entry->id);
  bind_text (db, COLUMN_GAME, entry->kind->name);
  bind_text (db, COLUMN_OUTCOME, rd_outcome_get_word (entry->result.outcome));
  bind_text (db, COLUMN_NAME, entry->name);
  bind_number (db, COLUMN_MILLISECONDS, entry->milliseconds);
  for (int i = 0; i < (int) G_N_ELEMENTS (int_columns); i++)
    bind_number (db, FIRST_INT_COLUMN + i, G_STRUCT_MEMBER (const int, entry, int_columns[i]));
  bind_text (db, COLUMN_PAR_OUTCOME, par != RD_OUTCOME_PLAYING ? rd_outcome_get_word (par) : NULL);
  bind_number (db, COLUMN_UPDATED, entry->updated);
  step (db);
}

static void
write_details (Database *db, const RdEntry *entry)
{
  g_autoptr (GArray) times = rd_entry_details_get_times (entry->details);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; times != NULL && i < times->len; i++)
    g_string_append_printf (text, i > 0 ? " %u" : "%u", g_array_index (times, guint32, i));
  bind_number (db, 0, entry->id);
  bind_text (db, 1, entry->details->code);
  bind_text (db, 2, text->str);
  bind_text (db, 3, entry->details->saved);
  step (db);
}

static void
write_entries (Database *db,
               const char *sql,
               const RdEntrySet *set,
               void (*write) (Database *db, const RdEntry *entry))
{
  prepare (db, sql);
  for (int kind = 0; kind < RD_N_KINDS; kind++)
    for (guint i = 0; i < set->entries[kind]->len; i++)
      write (db, &g_array_index (set->entries[kind], RdEntry, i));
}

static void
write_claims (Database *db, const RdEntrySet *set)
{
  GHashTableIter iter;
  gpointer day;
  gpointer claim;

  prepare (db, "REPLACE INTO days (game, day, attempt) VALUES (?,?,?)");
  for (int kind = 0; kind < RD_N_KINDS; kind++)
    for (g_hash_table_iter_init (&iter, set->claims[kind]);
         g_hash_table_iter_next (&iter, &day, &claim);)
      {
        bind_text (db, 0, rd_game_kinds[kind]->name);
        bind_number (db, 1, GPOINTER_TO_INT (day));
        bind_number (db, 2, *(const gint64 *) claim);
        step (db);
      }
}

static void
run_for_ids (Database *db, const char *sql, const GArray *ids)
{
  prepare (db, sql);
  for (guint i = 0; i < ids->len; i++)
    {
      bind_number (db, 0, g_array_index (ids, gint64, i));
      step (db);
    }
}

gboolean
rd_logbook_file_write (const char *path,
                       const RdEntrySet *changes,
                       const GArray *deletions,
                       GError **error)
{
  Database db = { 0 };

  for (int version = begin (&db, path, TRUE); version < VERSION; version++)
    run (&db, upgrades[version]);
  run (&db, "PRAGMA user_version = " G_STRINGIFY (VERSION));
  run_for_ids (&db, "DELETE FROM entries WHERE id = ?", deletions);
  run_for_ids (&db, "DELETE FROM details WHERE id = ?", deletions);
  write_entries (&db,
                 "REPLACE INTO entries (" FIRST_COLUMNS ", " LATER_COLUMNS ")"
                 " VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                 changes, write_entry);
  write_entries (&db, "REPLACE INTO details (id, code, times, saved) VALUES (?,?,?,?)", changes,
                 write_details);
  write_claims (&db, changes);
  run (&db, "COMMIT");
  return finish (&db, error);
}
