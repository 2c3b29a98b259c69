#include "rd-logbook-sync.h"

#include "rd-logbook-file.h"

#include <glib/gstdio.h>
#include <stdint.h>

#define FILE_NAME "logbook.sqlite"
/* Longer than the store's delay, so that a game and its score are on the disk before its entry. */
#define DELAY_MS 300
/* About 10,000 entries */
#define LARGE_BYTES (4 << 20)

typedef struct
{
  RdLogbookSync *sync;
  char *stamp; /* Of the file as it was left, or NULL if it has never been read */
  RdEntrySet *changes;
  GArray *deletions;
  RdEntrySet
      *found; /* What the file holds if it was not as it was left. Nothing is written then. */
  char *notice;
} Job;

struct _RdLogbookSync
{
  RdEntrySet *set;
  RdWriter *writer;
  char *path;
  RdMergedFunc merged;
  gpointer merged_data;

  char *stamp;
  RdEntrySet *changes;
  GArray *deletions; /* Of gint64 ids */

  enum
  {
    UNOPENED,
    IDLE,
    WORKING,
    WORKING_AND_DUE, /* Another job is to follow this one at once */
  } state;
  guint timer;
};

/* What tells one state of a file from another. A missing file has "". */
static char *
take_stamp (const char *path)
{
  GStatBuf file;

  if (g_stat (path, &file) != 0)
    return g_strdup ("");
  return g_strdup_printf ("%ju %jd %jd.%ld", (uintmax_t) file.st_ino, (intmax_t) file.st_size,
                          (intmax_t) file.st_ctim.tv_sec, file.st_ctim.tv_nsec);
}

static gboolean
has_changes (const RdEntrySet *changes, const GArray *deletions)
{
  return !rd_entry_set_is_empty (changes) || deletions->len > 0;
}

static gboolean
work (gpointer data, GError **error)
{
  Job *job = data;
  const char *path = job->sync->path;
  g_autofree char *stamp = take_stamp (path);
  g_autoptr (GError) cause = NULL;

  if (g_strcmp0 (stamp, job->stamp) != 0)
    job->found = *stamp != '\0' ? rd_logbook_file_read (path, &cause) : rd_entry_set_new ();
  else if (has_changes (job->changes, job->deletions))
    rd_logbook_file_write (path, job->changes, job->deletions, &cause);

  if (cause != NULL && cause->domain == RD_SAVED_ERROR)
    {
      job->notice = rd_writer_set_aside (job->sync->writer, path, cause, error);
      if (job->notice == NULL)
        return FALSE;
      job->found = rd_entry_set_new ();
      g_clear_error (&cause);
    }
  /* Even a write that failed may have touched the file. */
  if (job->found != NULL || g_strcmp0 (stamp, job->stamp) == 0)
    {
      g_free (job->stamp);
      job->stamp = take_stamp (path);
    }
  if (cause == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static void queue_job (RdLogbookSync *self);

static void
remove_deleted (const RdLogbookSync *self, RdEntrySet *set)
{
  for (guint i = 0; i < self->deletions->len; i++)
    rd_entry_set_remove (set, g_array_index (self->deletions, gint64, i));
}

/* Takes the job's changes, which were not written, to be written with the later ones. */
static void
take_back (RdLogbookSync *self, Job *job)
{
  remove_deleted (self, job->changes);
  rd_entry_set_merge (self->changes, g_steal_pointer (&job->changes));
  g_array_append_vals (self->deletions, job->deletions->data, job->deletions->len);
}

/* Takes @found into the set. The changes are then whatever the file lacks. */
static void
merge (RdLogbookSync *self, RdEntrySet *found)
{
  remove_deleted (self, found);
  rd_entry_set_free (self->changes);
  self->changes = rd_entry_set_copy (self->set);
  rd_entry_set_subtract (self->changes, found);
  rd_entry_set_merge (self->set, found);
}

static void
on_done (gpointer data, const GError *error)
{
  g_autofree Job *job = data;
  g_autofree char *notice = job->notice;
  RdLogbookSync *self = job->sync;
  const gboolean is_due = self->state == WORKING_AND_DUE;
  const gboolean has_read = job->found != NULL;

  self->state = IDLE;
  g_free (self->stamp);
  self->stamp = job->stamp;
  if (error != NULL || has_read)
    take_back (self, job);
  g_clear_pointer (&job->changes, rd_entry_set_free);
  g_array_unref (job->deletions);

  if (has_read)
    merge (self, job->found);
  if (is_due || (has_read && has_changes (self->changes, self->deletions)))
    queue_job (self);
  if (has_read)
    self->merged (self->merged_data, notice);
}

/* The writer tells the user only of failed writes, so a failed reading is tried again as one. */
static void
on_first_read (gpointer data, const GError *error)
{
  if (error != NULL)
    ((Job *) data)->sync->state = WORKING_AND_DUE;
  on_done (data, error);
}

static void
queue_job (RdLogbookSync *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->state >= WORKING)
    {
      self->state = WORKING_AND_DUE;
      return;
    }

  const gboolean is_first = self->state == UNOPENED;
  Job *job = g_new (Job, 1);

  *job = (Job){ self, g_strdup (self->stamp), self->changes, self->deletions };
  self->changes = rd_entry_set_new ();
  self->deletions = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->state = WORKING;
  if (is_first)
    rd_writer_read (self->writer, work, on_first_read, job);
  else
    rd_writer_write (self->writer, self, work, on_done, job);
}

static void
catch_up (RdLogbookSync *self)
{
  if (self->state != UNOPENED)
    queue_job (self);
}

static void
on_timer (gpointer data)
{
  RdLogbookSync *self = data;

  self->timer = 0;
  queue_job (self);
}

RdLogbookSync *
rd_logbook_sync_new (RdEntrySet *set, RdWriter *writer, RdMergedFunc merged, gpointer data)
{
  RdLogbookSync *self = g_new (RdLogbookSync, 1);

  *self = (RdLogbookSync){
    .set = set,
    .writer = g_object_ref (writer),
    .path = rd_writer_get_path (writer, FILE_NAME),
    .merged = merged,
    .merged_data = data,
    .changes = rd_entry_set_new (),
    .deletions = g_array_new (FALSE, FALSE, sizeof (gint64)),
  };
  g_signal_connect_swapped (writer, "catch-up", G_CALLBACK (catch_up), self);
  return self;
}

void
rd_logbook_sync_free (RdLogbookSync *self)
{
  catch_up (self);
  g_signal_handlers_disconnect_by_data (self->writer, self);
  rd_writer_wait (self->writer);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->writer);
  g_free (self->path);
  g_free (self->stamp);
  rd_entry_set_free (self->changes);
  g_array_unref (self->deletions);
  g_free (self);
}

gboolean
rd_logbook_sync_is_large (const RdLogbookSync *self)
{
  GStatBuf file;

  return g_stat (self->path, &file) == 0 && file.st_size > LARGE_BYTES;
}

void
rd_logbook_sync_read (RdLogbookSync *self, gboolean wait)
{
  if (self->state == UNOPENED)
    queue_job (self);
  if (wait && !rd_logbook_sync_is_read (self))
    rd_writer_wait (self->writer);
}

gboolean
rd_logbook_sync_is_read (const RdLogbookSync *self)
{
  return self->stamp != NULL;
}

RdEntrySet *
rd_logbook_sync_change (RdLogbookSync *self)
{
  rd_logbook_sync_read (self, FALSE);
  if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, on_timer, self);
  return self->changes;
}

void
rd_logbook_sync_delete (RdLogbookSync *self, gint64 id)
{
  rd_entry_set_remove (rd_logbook_sync_change (self), id);
  g_array_append_val (self->deletions, id);
}
