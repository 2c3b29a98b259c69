#include "rd-ledger.h"

#include "rd-saved-file.h"

#include <glib/gi18n.h>

struct _RdLedger
{
  GObject parent_instance;

  char *path;
  gboolean may_write;
  gboolean is_read;
  gboolean is_checked; /* The whole file has been searched for damage */
  gboolean has_begun_anew;
  gboolean told_of_failure;

  GArray *entries[RD_N_KINDS];
  RdAttempt attempts[RD_N_KINDS];
  GPtrArray *changes; /* RdLogbookChange, until they are on the disk */
  gboolean is_unsaved;
  gboolean is_committed; /* A write is wanted as soon as the thread is free */

  /* The thread has these to itself, and while it reads, the entries and attempts too. */
  GThread *thread;
  GSource *done;
  GPtrArray *writing; /* The first of the changes */
  RdAttempt writing_attempts[RD_N_KINDS];
  GError *error;
};

G_DEFINE_FINAL_TYPE (RdLedger, rd_ledger, G_TYPE_OBJECT)

static guint read_signal;
static guint trouble_signal;

static void
change_free (gpointer data)
{
  RdLogbookChange *change = data;

  g_clear_pointer (&change->details, rd_entry_details_unref);
  g_free (change);
}

static void
set_attempt (RdAttempt *attempt, const char *start, int day, gint64 replaces)
{
  g_autofree char *old = attempt->start;

  *attempt = (RdAttempt){ g_strdup (start), day, replaces };
}

static void
apply (RdLedger *self, const RdLogbookChange *change)
{
  GArray *entries = self->entries[rd_game_kind_get_index (change->entry.kind)];
  const guint index = rd_entries_search (entries, change->entry.id);
  const gboolean exists =
      index < entries->len && g_array_index (entries, RdEntry, index).id == change->entry.id;

  if (exists && change->is_deletion)
    g_array_remove_index (entries, index);
  else if (exists)
    g_array_index (entries, RdEntry, index) = change->entry;
  else if (change->details != NULL)
    g_array_insert_val (entries, index, change->entry);
}

/* Leaves only the entries that did not come from the file. */
static void
forget_file (RdLedger *self)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    g_array_set_size (self->entries[i], 0);
  for (guint i = 0; i < self->changes->len;)
    {
      const RdLogbookChange *change = self->changes->pdata[i];

      if (change->details == NULL && rd_ledger_find (self, change->entry.id) == NULL)
        g_ptr_array_remove_index (self->changes, i);
      else
        apply (self, self->changes->pdata[i++]);
    }
}

static char *
set_aside (RdLedger *self, const GError *cause)
{
  const char *label = cause->code == RD_SAVED_ERROR_NEWER ? "newer" : "damaged";
  g_autofree char *name = g_filename_display_name (self->path);
  g_autofree char *aside = self->may_write && cause->domain == RD_SAVED_ERROR
                               ? rd_saved_file_set_aside (self->path, label, NULL)
                               : NULL;

  self->may_write = aside != NULL;
  if (aside != NULL)
    return g_strdup_printf (_ ("“%s” could not be opened. %s It has been set aside as “%s”."), name,
                            cause->message, aside);
  return g_strdup_printf (
      _ ("“%s” could not be opened. %s It stays as it is, so nothing can be saved in its place."),
      name, cause->message);
}

static void
finish_reading (RdLedger *self, const GError *error)
{
  g_autofree char *message = error != NULL ? set_aside (self, error) : NULL;

  for (int i = 0; error != NULL && !self->is_read && i < RD_N_KINDS; i++)
    set_attempt (&self->attempts[i], NULL, 0, 0);
  if (error != NULL)
    forget_file (self);
  self->is_read = TRUE;
  g_signal_emit (self, read_signal, 0);
  if (message != NULL)
    g_signal_emit (self, trouble_signal, 0, message);
}

static void
tell_of_failure (RdLedger *self, const GError *error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *name = g_filename_display_name (folder);
  g_autofree char *message = g_strdup_printf (
      _ ("Retrodesk can’t save in “%s”. %s You can play on, and what was saved before stays."),
      name, error->message);

  self->told_of_failure = TRUE;
  g_signal_emit (self, trouble_signal, 0, message);
}

static void
finish_writing (RdLedger *self, const GError *error)
{
  self->is_checked |= error == NULL;
  self->is_unsaved |= error != NULL;
  if (error == NULL)
    g_ptr_array_remove_range (self->changes, 0, self->writing->len);
  else if (error->domain == RD_SAVED_ERROR)
    {
      /* A new file takes the changes. Just once, lest a failing disk fill with files set aside. */
      self->is_committed |= !self->has_begun_anew;
      self->has_begun_anew = TRUE;
      finish_reading (self, error);
    }
  else if (!self->told_of_failure)
    tell_of_failure (self, error);
}

/* Waits for the thread, if there is one, and takes over what it did. */
static void
join (RdLedger *self)
{
  if (self->thread == NULL)
    return;
  g_thread_join (g_steal_pointer (&self->thread));
  g_source_destroy (self->done);
  g_clear_pointer (&self->done, g_source_unref);

  g_autoptr (GError) error = g_steal_pointer (&self->error);

  if (self->is_read)
    finish_writing (self, error);
  else
    finish_reading (self, error);
  if (self->is_committed)
    rd_ledger_commit (self);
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
  RdLedger *self = data;

  if (self->is_read)
    rd_logbook_file_write (self->path, self->writing, self->writing_attempts, !self->is_checked,
                           &self->error);
  else
    rd_logbook_file_read (self->path, self->entries, self->attempts, &self->error);
  g_source_attach (self->done, NULL);
  return NULL;
}

static void
start_thread (RdLedger *self)
{
  self->done = g_idle_source_new ();
  /* An idle priority would starve while a calculator program runs. */
  g_source_set_priority (self->done, G_PRIORITY_DEFAULT);
  g_source_set_callback (self->done, on_done, self, NULL);
  self->thread = g_thread_new ("logbook", run_thread, self);
}

gboolean
rd_ledger_prepare (RdLedger *self)
{
  if (!self->is_read && self->thread == NULL)
    start_thread (self);
  return self->is_read;
}

gboolean
rd_ledger_is_read (RdLedger *self)
{
  return self->is_read;
}

void
rd_ledger_wait (RdLedger *self)
{
  if (!rd_ledger_prepare (self))
    join (self);
}

void
rd_ledger_commit (RdLedger *self)
{
  self->is_committed = self->is_unsaved && self->may_write;
  if (!self->is_committed || self->thread != NULL)
    return;

  self->is_committed = self->is_unsaved = FALSE;
  g_ptr_array_set_size (self->writing, 0);
  g_ptr_array_extend (self->writing, self->changes, NULL, NULL);
  for (int i = 0; i < RD_N_KINDS; i++)
    set_attempt (&self->writing_attempts[i], self->attempts[i].start, self->attempts[i].day,
                 self->attempts[i].replaces);
  start_thread (self);
}

void
rd_ledger_flush (RdLedger *self)
{
  join (self);
  rd_ledger_commit (self);
  while (self->thread != NULL)
    join (self);
}

const GArray *
rd_ledger_get_entries (RdLedger *self, const RdGameKind *kind)
{
  return self->entries[rd_game_kind_get_index (kind)];
}

const RdEntry *
rd_ledger_find (RdLedger *self, gint64 id)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    {
      const guint index = rd_entries_search (self->entries[i], id);

      if (index < self->entries[i]->len &&
          g_array_index (self->entries[i], RdEntry, index).id == id)
        return &g_array_index (self->entries[i], RdEntry, index);
    }
  return NULL;
}

const RdAttempt *
rd_ledger_get_attempt (RdLedger *self, const RdGameKind *kind)
{
  return &self->attempts[rd_game_kind_get_index (kind)];
}

RdEntryDetails *
rd_ledger_read_details (RdLedger *self, gint64 id, GError **error)
{
  for (guint i = self->changes->len; i-- > 0;)
    {
      const RdLogbookChange *change = self->changes->pdata[i];

      if (change->entry.id == id && change->details != NULL)
        return rd_entry_details_ref (change->details);
    }
  return rd_logbook_file_read_details (self->path, id, error);
}

GHashTable *
rd_ledger_read_codes (RdLedger *self, const RdGameKind *kind, GError **error)
{
  g_autoptr (GHashTable) codes =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);

  for (guint i = 0; i < self->changes->len; i++)
    {
      const RdLogbookChange *change = self->changes->pdata[i];

      if (change->details != NULL)
        g_hash_table_insert (codes, g_memdup2 (&change->entry.id, sizeof change->entry.id),
                             g_strdup (change->details->code));
    }
  if (!rd_logbook_file_read_codes (self->path, kind, codes, error))
    return NULL;
  return g_steal_pointer (&codes);
}

static void
add_change (RdLedger *self, RdLogbookChange change)
{
  apply (self, &change);
  g_ptr_array_add (self->changes, g_memdup2 (&change, sizeof change));
  self->is_unsaved = TRUE;
}

void
rd_ledger_put (RdLedger *self, const RdEntry *entry, RdEntryDetails *details)
{
  add_change (self,
              (RdLogbookChange){ *entry, details != NULL ? rd_entry_details_ref (details) : NULL });
}

void
rd_ledger_delete (RdLedger *self, gint64 id)
{
  const RdEntry *entry = rd_ledger_find (self, id);

  if (entry != NULL)
    add_change (self, (RdLogbookChange){ *entry, .is_deletion = TRUE });
}

void
rd_ledger_set_attempt (
    RdLedger *self, const RdGameKind *kind, const char *start, int day, gint64 replaces)
{
  set_attempt (&self->attempts[rd_game_kind_get_index (kind)], start, day, replaces);
  self->is_unsaved = TRUE;
}

static void
rd_ledger_dispose (GObject *object)
{
  rd_ledger_flush (RD_LEDGER (object));
  G_OBJECT_CLASS (rd_ledger_parent_class)->dispose (object);
}

static void
rd_ledger_finalize (GObject *object)
{
  RdLedger *self = RD_LEDGER (object);

  for (int i = 0; i < RD_N_KINDS; i++)
    {
      g_array_unref (self->entries[i]);
      g_free (self->attempts[i].start);
      g_free (self->writing_attempts[i].start);
    }
  g_ptr_array_unref (self->writing);
  g_ptr_array_unref (self->changes);
  g_free (self->path);
  G_OBJECT_CLASS (rd_ledger_parent_class)->finalize (object);
}

static void
rd_ledger_class_init (RdLedgerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_ledger_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_ledger_finalize;
  read_signal =
      g_signal_new ("read", RD_TYPE_LEDGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", RD_TYPE_LEDGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rd_ledger_init (RdLedger *self)
{
  for (int i = 0; i < RD_N_KINDS; i++)
    self->entries[i] = g_array_new (FALSE, FALSE, sizeof (RdEntry));
  self->changes = g_ptr_array_new_with_free_func (change_free);
  self->writing = g_ptr_array_new ();
}

RdLedger *
rd_ledger_new (const char *path, gboolean may_write)
{
  RdLedger *self = g_object_new (RD_TYPE_LEDGER, NULL);

  self->path = g_strdup (path);
  self->may_write = may_write;
  return self;
}
