#include "rd-logbook.h"

#include "rd-day.h"
#include "rd-logbook-file.h"
#include "rd-saved-file.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

/* How far the date of a top-ten score may be from that of its entry. */
#define SCORE_DATE_SECONDS 2
#define ANY_SCORE (-1)

struct _RdLogbook
{
  GObject parent_instance;

  char *path;
  RdClockFunc clock;
  RdScoreTable *scores[RD_N_KINDS];
  gint64 last_solve;

  /* A change shows here at once. While the thread reads the file, these two are its own. */
  GArray *entries[RD_N_KINDS];
  RdAttempt attempts[RD_N_KINDS];
  GArray *endings; /* The RdLogbookChange of games that ended before the file had been read */
  GArray *changes; /* The RdLogbookChange that are not on the disk yet */

  gboolean may_write;
  gboolean is_read;
  gboolean is_checked; /* The whole file has been searched for damage */
  gboolean is_changed; /* Since the last write began */
  gboolean has_failed; /* The last write did */
  gboolean has_begun_anew;
  gboolean told_of_failure;

  /* While there is a thread, the rest is its own. */
  GThread *thread;
  GSource *done;
  GArray *writing; /* A shallow copy of the first of the changes */
  RdAttempt writing_attempts[RD_N_KINDS];
  GError *error;
};

G_DEFINE_FINAL_TYPE (RdLogbook, rd_logbook, G_TYPE_OBJECT)

static guint entered_signal;
static guint changed_signal;
static guint trouble_signal;

static void catch_up (RdLogbook *self);
static void save (RdLogbook *self);

/* Changes */

static RdEntry *
find_in (const GArray *entries, gint64 id)
{
  const guint index = rd_entries_search (entries, id);
  RdEntry *entry = index < entries->len ? &g_array_index (entries, RdEntry, index) : NULL;

  return entry != NULL && entry->id == id ? entry : NULL;
}

static void
apply (RdLogbook *self, const RdLogbookChange *change)
{
  GArray *entries = self->entries[rd_game_kind_get_index (change->entry.kind)];
  const guint index = rd_entries_search (entries, change->entry.id);
  RdEntry *old = find_in (entries, change->entry.id);

  if (change->details != NULL)
    g_array_insert_val (entries, index, change->entry);
  else if (old != NULL && change->is_deletion)
    g_array_remove_index (entries, index);
  else if (old != NULL)
    *old = change->entry;
}

static void
add_change (RdLogbook *self, RdLogbookChange change)
{
  apply (self, &change);
  g_array_append_val (self->changes, change);
  self->is_changed = TRUE;
}

static void
delete_entry (RdLogbook *self, gint64 id)
{
  const RdEntry *entry = rd_logbook_get_entry (self, id);

  if (entry != NULL)
    add_change (self, (RdLogbookChange){ *entry, .is_deletion = TRUE });
}

static void
set_attempt (RdLogbook *self, const RdGameKind *kind, RdAttempt attempt)
{
  self->attempts[rd_game_kind_get_index (kind)] = attempt;
  self->is_changed = TRUE;
}

static void
commit (RdLogbook *self)
{
  save (self);
  g_signal_emit (self, changed_signal, 0);
}

/* The thread, which reads the file once and then writes each batch of changes */

/* Leaves only the entries that did not come from the file, and returns what to tell the player. */
static char *
give_up_file (RdLogbook *self, const GError *cause)
{
  const char *label = cause->code == RD_SAVED_ERROR_NEWER ? "newer" : "damaged";
  g_autofree char *name = g_filename_display_name (self->path);
  g_autofree char *aside = self->may_write && cause->domain == RD_SAVED_ERROR
                               ? rd_saved_file_set_aside (self->path, label, NULL)
                               : NULL;

  for (int i = 0; i < RD_N_KINDS; i++)
    g_array_set_size (self->entries[i], 0);
  for (guint i = 0; i < self->changes->len; i++)
    apply (self, &g_array_index (self->changes, RdLogbookChange, i));

  /* A new file takes the changes. Just once, lest a failing disk fill with files set aside. */
  self->is_changed |= self->has_failed && !self->has_begun_anew;
  self->has_begun_anew |= self->has_failed;
  self->may_write = aside != NULL;
  if (aside != NULL)
    return g_strdup_printf (_ ("“%s” could not be opened. %s It has been set aside as “%s”."), name,
                            cause->message, aside);
  return g_strdup_printf (
      _ ("“%s” could not be opened. %s It stays as it is, so nothing can be saved in its place."),
      name, cause->message);
}

void
rd_logbook_expect_failure (RdLogbook *self)
{
  self->told_of_failure = TRUE;
}

static char *
explain_failure (RdLogbook *self, const GError *cause)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *name = g_filename_display_name (folder);

  self->told_of_failure = TRUE;
  return g_strdup_printf (
      _ ("Retrodesk can’t save in “%s”. %s You can play on, and what was saved before stays."),
      name, cause->message);
}

/* Waits for the thread, if there is one, and takes over what it did. */
static void
join (RdLogbook *self)
{
  if (self->thread == NULL)
    return;
  g_thread_join (g_steal_pointer (&self->thread));
  g_source_destroy (self->done);
  g_clear_pointer (&self->done, g_source_unref);

  g_autoptr (GError) error = g_steal_pointer (&self->error);
  g_autofree char *trouble = NULL;
  const gboolean has_written = self->is_read;
  const gboolean is_lost = error != NULL && (!has_written || error->domain == RD_SAVED_ERROR);

  self->is_read = TRUE;
  self->has_failed = has_written && error != NULL;
  self->is_checked |= has_written && error == NULL;
  if (error == NULL)
    g_array_remove_range (self->changes, 0, self->writing->len);
  else if (is_lost)
    trouble = give_up_file (self, error);
  else if (!self->told_of_failure)
    trouble = explain_failure (self, error);

  (has_written && !is_lost ? save : catch_up) (self);
  if (trouble != NULL)
    g_signal_emit (self, trouble_signal, 0, trouble);
}

static gboolean
on_done (gpointer self)
{
  join (self);
  return G_SOURCE_REMOVE;
}

static gpointer
run_thread (gpointer data)
{
  RdLogbook *self = data;

  if (self->is_read)
    rd_logbook_file_write (self->path, self->writing, self->writing_attempts, !self->is_checked,
                           &self->error);
  else
    rd_logbook_file_read (self->path, self->entries, self->attempts, &self->error);
  g_source_attach (self->done, NULL);
  return NULL;
}

static void
start_thread (RdLogbook *self)
{
  self->done = g_idle_source_new ();
  /* An idle priority would starve while a calculator program runs. */
  g_source_set_priority (self->done, G_PRIORITY_DEFAULT);
  g_source_set_callback (self->done, on_done, self, NULL);
  self->thread = g_thread_new ("logbook", run_thread, self);
}

static void
save (RdLogbook *self)
{
  if (!self->is_changed || !self->may_write || self->thread != NULL)
    return;
  self->is_changed = FALSE;
  g_array_set_size (self->writing, 0);
  g_array_append_vals (self->writing, self->changes->data, self->changes->len);
  memcpy (self->writing_attempts, self->attempts, sizeof self->attempts);
  start_thread (self);
}

void
rd_logbook_prepare (RdLogbook *self)
{
  if (!self->is_read && self->thread == NULL)
    start_thread (self);
}

gboolean
rd_logbook_is_read (RdLogbook *self)
{
  return self->is_read;
}

static void
wait_until_read (RdLogbook *self)
{
  rd_logbook_prepare (self);
  if (!self->is_read)
    join (self);
}

void
rd_logbook_flush (RdLogbook *self)
{
  join (self);
  self->is_changed |= self->has_failed;
  for (save (self); self->thread != NULL;)
    join (self);
}

/* Reading */

const GArray *
rd_logbook_get_entries (RdLogbook *self, const RdGameKind *kind)
{
  wait_until_read (self);
  return self->entries[rd_game_kind_get_index (kind)];
}

static RdAttempt
get_attempt (RdLogbook *self, const RdGameKind *kind)
{
  wait_until_read (self);
  return self->attempts[rd_game_kind_get_index (kind)];
}

const RdEntry *
rd_logbook_get_entry (RdLogbook *self, gint64 id)
{
  const RdEntry *entry = NULL;

  for (int i = 0; entry == NULL && i < RD_N_KINDS; i++)
    entry = find_in (rd_logbook_get_entries (self, rd_game_kinds[i]), id);
  return entry;
}

const RdEntry *
rd_logbook_find_day (RdLogbook *self, const RdGameKind *kind, int day)
{
  const GArray *entries = rd_logbook_get_entries (self, kind);

  for (guint i = entries->len; i-- > 0;)
    if (g_array_index (entries, RdEntry, i).day == day)
      return &g_array_index (entries, RdEntry, i);
  return NULL;
}

static const RdEntry *
find_score (RdLogbook *self, const RdGameKind *kind, gint64 date, gint64 score)
{
  const GArray *entries = rd_logbook_get_entries (self, kind);
  const RdEntry *found = NULL;
  gint64 least = SCORE_DATE_SECONDS + 1;

  if (date < 0 || date > G_MAXINT64 / G_USEC_PER_SEC)
    return NULL;
  for (guint i = rd_entries_search (entries, (date - SCORE_DATE_SECONDS) * G_USEC_PER_SEC);
       i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);
      const gint64 later = entry->id / G_USEC_PER_SEC - date;

      if (later >= least)
        break;
      if (!entry->result.practice && ABS (later) < least &&
          (score == ANY_SCORE ? rd_entry_has_figure (entry) : score == entry->result.score))
        {
          found = entry;
          least = ABS (later);
        }
    }
  return found;
}

const RdEntry *
rd_logbook_find_score (RdLogbook *self, const RdGameKind *kind, gint64 date)
{
  return find_score (self, kind, date, ANY_SCORE);
}

const RdEntry *
rd_logbook_find_record (RdLogbook *self, int size, int clicks, gint64 milliseconds)
{
  const GArray *entries = rd_logbook_get_entries (self, &rd_puzzle_kind);

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      if (entry->variant == size && rd_entry_has_figure (entry) && !entry->result.practice &&
          (clicks != 0 ? entry->result.moves == clicks : entry->milliseconds == milliseconds))
        return entry;
    }
  return NULL;
}

RdEntryDetails *
rd_logbook_read_details (RdLogbook *self, gint64 id, GError **error)
{
  wait_until_read (self);
  for (guint i = self->changes->len; i-- > 0;)
    {
      const RdLogbookChange *change = &g_array_index (self->changes, RdLogbookChange, i);

      if (change->entry.id == id && change->details != NULL)
        return rd_entry_details_ref (change->details);
    }
  return rd_logbook_file_read_details (self->path, id, error);
}

GHashTable *
rd_logbook_read_codes (RdLogbook *self, const RdGameKind *kind, GError **error)
{
  wait_until_read (self);

  GHashTable *codes = rd_logbook_file_read_codes (self->path, kind, error);

  for (guint i = 0; codes != NULL && i < self->changes->len; i++)
    {
      const RdLogbookChange *change = &g_array_index (self->changes, RdLogbookChange, i);

      if (change->details != NULL)
        g_hash_table_insert (codes, g_memdup2 (&change->entry.id, sizeof change->entry.id),
                             g_strdup (change->details->code));
    }
  return codes;
}

void
rd_logbook_delete (RdLogbook *self, gint64 id)
{
  delete_entry (self, id);
  commit (self);
}

/* Following the games */

static void
copy_names (RdLogbook *self, const RdGameKind *kind, RdScoreTable *scores)
{
  for (guint rank = 0; scores != NULL && rank < rd_score_table_get_count (scores); rank++)
    {
      const RdScore *score = rd_score_table_get (scores, rank);
      const RdEntry *entry = find_score (self, kind, score->date, score->values[0]);
      const char *name = score->name[0] != '\0' ? g_intern_string (score->name) : NULL;

      if (entry != NULL && entry->name != name)
        {
          RdLogbookChange change = { *entry };

          change.entry.name = name;
          add_change (self, change);
        }
    }
}

static void
enter (RdLogbook *self, RdLogbookChange ending)
{
  RdEntry *entry = &ending.entry;
  const RdAttempt attempt = get_attempt (self, entry->kind);

  while (rd_logbook_get_entry (self, entry->id) != NULL)
    entry->id++;
  if (attempt.code != NULL && g_str_has_prefix (ending.details->code, attempt.code))
    {
      entry->day = attempt.day;
      delete_entry (self, attempt.replaces);
    }
  if (entry->kind->is_race)
    self->last_solve = entry->id;
  set_attempt (self, entry->kind, (RdAttempt){ 0 });
  add_change (self, ending);
  g_signal_emit (self, entered_signal, 0, entry);
}

/* Takes in what the games have done, or else begins the reading, whose end calls it again. */
static void
catch_up (RdLogbook *self)
{
  rd_logbook_prepare (self);
  if (!self->is_read)
    return;
  while (self->endings->len > 0)
    {
      const RdLogbookChange ending = g_array_index (self->endings, RdLogbookChange, 0);

      g_array_remove_index (self->endings, 0);
      enter (self, ending);
    }
  for (int i = 0; i < RD_N_KINDS; i++)
    copy_names (self, rd_game_kinds[i], self->scores[i]);
  commit (self);
}

static void
on_ended (RdLogbook *self, const RdResult *result, RdGame *game)
{
  RdLogbookChange ending = { rd_entry_from_game (game, result),
                             rd_entry_details_from_game (game, result) };

  ending.entry.id = self->clock ();
  g_array_append_val (self->endings, ending);
  catch_up (self);
}

/* The code of the start of @game. */
static char *
get_start_code (RdGame *game)
{
  g_autofree char *start = rd_game_get_start (game);

  return g_strjoin (":", rd_game_kind_of (game)->name, start, "", NULL);
}

static gboolean
is_in_progress (RdAttempt attempt, RdGame *game)
{
  g_autofree char *code = get_start_code (game);

  return g_strcmp0 (attempt.code, code) == 0 &&
         rd_game_get_result (game).outcome == RD_OUTCOME_PLAYING;
}

/* A game that is replaced before its first move ends nothing, but its attempt is over. */
static void
on_started (RdLogbook *self, RdGame *game)
{
  const RdGameKind *kind = rd_game_kind_of (game);

  if (self->is_read && get_attempt (self, kind).code != NULL &&
      !is_in_progress (get_attempt (self, kind), game))
    {
      set_attempt (self, kind, (RdAttempt){ 0 });
      commit (self);
    }
}

/* The solver's answer comes after the end, while the solved board still stands. */
static void
on_par (RdLogbook *self, GParamSpec *property, RdGame *game)
{
  const RdResult result = rd_game_get_result (game);

  if (result.outcome != RD_OUTCOME_WON || (self->last_solve == 0 && self->endings->len == 0))
    return;
  wait_until_read (self);

  const RdEntry solved = rd_entry_from_game (game, &result);
  const RdEntry *last = rd_logbook_get_entry (self, self->last_solve);

  if (last == NULL || solved.par == 0 || last->milliseconds != solved.milliseconds ||
      last->tiles != solved.tiles)
    return;

  RdLogbookChange change = { *last };

  change.entry.par = solved.par;
  add_change (self, change);
  commit (self);
}

void
rd_logbook_follow (RdLogbook *self, RdGame *game)
{
  /* After the other handlers, since a top ten that takes a given-up game makes it practice. */
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  g_signal_connect_object (game, "started", G_CALLBACK (on_started), self, flags);
  g_signal_connect_object (game, "moved", G_CALLBACK (rd_logbook_prepare), self, flags);
  g_signal_connect_object (game, "ended", G_CALLBACK (on_ended), self, flags);
  g_signal_connect_object (game, "notify::par", G_CALLBACK (on_par), self, flags);
}

void
rd_logbook_set_paused (RdLogbook *self, RdGame *game, gboolean paused)
{
  g_signal_handlers_disconnect_by_data (game, self);
  if (!paused)
    rd_logbook_follow (self, game);
}

void
rd_logbook_follow_scores (RdLogbook *self, const RdGameKind *kind, RdScoreTable *scores)
{
  g_set_object (&self->scores[rd_game_kind_get_index (kind)], scores);
  g_signal_connect_object (scores, "changed", G_CALLBACK (catch_up), self, G_CONNECT_SWAPPED);
}

/* Continuing, and the daily games */

static gboolean
load (RdGame *game, const char *saved, GError **error)
{
  return rd_saveable_from_text (RD_SAVEABLE (game), saved, strlen (saved), error);
}

static void
begin_attempt (RdLogbook *self, RdGame *game, int day, gint64 replaces)
{
  g_autofree char *code = get_start_code (game);

  set_attempt (self, rd_game_kind_of (game), (RdAttempt){ g_intern_string (code), day, replaces });
  commit (self);
}

gboolean
rd_logbook_continue (RdLogbook *self, gint64 id, RdGame *game, GError **error)
{
  const RdGameKind *kind = rd_game_kind_of (game);
  const RdEntry *found = rd_logbook_get_entry (self, id);
  const RdAttempt attempt = get_attempt (self, kind);

  if (attempt.replaces == id && is_in_progress (attempt, game))
    return TRUE;
  if (found == NULL || found->kind != kind || !found->can_continue)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("That game can no longer be continued."));
      return FALSE;
    }

  RdEntry entry = *found;
  g_autoptr (RdEntryDetails) details = rd_logbook_read_details (self, id, error);
  g_autoptr (RdGame) trial = kind->create (0);

  if (details == NULL || !load (trial, details->saved, error))
    return FALSE;
  rd_game_give_up (game);
  load (game, details->saved, NULL);

  if (entry.result.practice || !rd_game_get_result (game).practice)
    {
      begin_attempt (self, game, entry.day, id);
      return TRUE;
    }
  /* Its score is in a top ten, which leads to this entry. So it stays, and the rest is practice. */
  entry.can_continue = FALSE;
  add_change (self, (RdLogbookChange){ entry });
  commit (self);
  return TRUE;
}

int
rd_logbook_get_today (RdLogbook *self)
{
  return rd_day_at (self->clock ());
}

gboolean
rd_logbook_play_day (RdLogbook *self, int day, RdGame *game, GError **error)
{
  const RdGameKind *kind = rd_game_kind_of (game);
  const int today = rd_logbook_get_today (self);

  if (!rd_day_is_valid (day) || day > today)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                           _ ("There is no daily game for that day yet."));
      return FALSE;
    }

  const RdEntry *result = rd_logbook_find_day (self, kind, day);
  const RdAttempt attempt = get_attempt (self, kind);
  const gboolean is_first = day == today && result == NULL;
  g_autofree char *start = kind->get_daily_start (day);

  if (attempt.day == day && is_in_progress (attempt, game))
    return TRUE;
  if (day == today && result != NULL && result->can_continue)
    return rd_logbook_continue (self, result->id, game, error);
  if (!rd_game_start (game, start, !is_first, error))
    return FALSE;
  if (is_first)
    begin_attempt (self, game, day, 0);
  return TRUE;
}

int
rd_logbook_get_day_in_progress (RdLogbook *self, const RdGameKind *kind)
{
  return get_attempt (self, kind).day;
}

static void
rd_logbook_dispose (GObject *object)
{
  RdLogbook *self = RD_LOGBOOK (object);

  rd_logbook_flush (self);
  for (int i = 0; i < RD_N_KINDS; i++)
    g_clear_object (&self->scores[i]);
  G_OBJECT_CLASS (rd_logbook_parent_class)->dispose (object);
}

static void
rd_logbook_finalize (GObject *object)
{
  RdLogbook *self = RD_LOGBOOK (object);

  for (int i = 0; i < RD_N_KINDS; i++)
    g_array_unref (self->entries[i]);
  g_array_unref (self->endings);
  g_array_unref (self->changes);
  g_array_unref (self->writing);
  g_free (self->path);
  G_OBJECT_CLASS (rd_logbook_parent_class)->finalize (object);
}

static void
rd_logbook_class_init (RdLogbookClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_logbook_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_logbook_finalize;
  entered_signal = g_signal_new ("entered", RD_TYPE_LOGBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  changed_signal = g_signal_new ("changed", RD_TYPE_LOGBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", RD_TYPE_LOGBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
clear_change (gpointer change)
{
  g_clear_pointer (&((RdLogbookChange *) change)->details, rd_entry_details_unref);
}

static void
rd_logbook_init (RdLogbook *self)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    self->entries[i] = g_array_new (FALSE, FALSE, sizeof (RdEntry));
  self->endings = g_array_new (FALSE, FALSE, sizeof (RdLogbookChange));
  self->changes = g_array_new (FALSE, FALSE, sizeof (RdLogbookChange));
  self->writing = g_array_new (FALSE, FALSE, sizeof (RdLogbookChange));
  g_array_set_clear_func (self->changes, clear_change);
}

RdLogbook *
rd_logbook_new (const char *folder, gboolean may_write, RdClockFunc clock)
{
  RdLogbook *self = g_object_new (RD_TYPE_LOGBOOK, NULL);

  self->path = g_build_filename (folder, RD_LOGBOOK_FILE, NULL);
  self->may_write = may_write;
  self->clock = clock;
  return self;
}
