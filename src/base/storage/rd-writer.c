#include "rd-writer.h"

#include "rd-file.h"
#include "rd-saved-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define LOCK_FILE ".lock"
#define RETRY_SECONDS 2

typedef struct
{
  gconstpointer client; /* NULL if the job only reads */
  RdWorkFunc work;
  RdDoneFunc done;
  gpointer data;
  GError *error;
} Job;

struct _RdWriter
{
  GObject parent_instance;

  char *folder;
  gboolean is_second;

  GThreadPool *pool;
  GAsyncQueue *finished; /* The jobs whose work is over */
  GSource *source;       /* Ready while there are such jobs */
  guint pending;         /* How many jobs have not ended yet */

  GHashTable *behind; /* The clients whose last write failed */
  char *trouble;
  guint retry_timer;

  GMutex mutex; /* For the rest */
  int file_lock;
  int folder_lock;
  gboolean has_new_lock; /* Atomic */
};

G_DEFINE_FINAL_TYPE (RdWriter, rd_writer, G_TYPE_OBJECT)

static guint catch_up_signal;
static guint trouble_signal;
static guint recovered_signal;

char *
rd_writer_get_path (RdWriter *self, const char *name)
{
  return g_build_filename (self->folder, name, NULL);
}

/* The lock */

static void
unlock (RdWriter *self)
{
  if (self->file_lock >= 0)
    g_close (self->file_lock, NULL);
  if (self->folder_lock >= 0)
    g_close (self->folder_lock, NULL);
  self->file_lock = self->folder_lock = -1;
}

static gboolean
is_same_file (int descriptor, const char *path)
{
  GStatBuf opened;
  GStatBuf named;

  return fstat (descriptor, &opened) == 0 && g_stat (path, &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

/* A file system that has no locks stops nobody. */
static gboolean
is_locked_by_another (int descriptor)
{
  return flock (descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

static gboolean
refuse_as_second (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE,
                       _ ("Another copy of Retrodesk is using that folder."));
  return FALSE;
}

/* Takes the lock, unless it is held on the very file that is in the folder now. There are two,
 * since NFS locks only a file that is open for writing, and that file may be deleted. */
static gboolean
ensure_lock (RdWriter *self, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autofree char *path = rd_writer_get_path (self, LOCK_FILE);

  if (self->is_second)
    return refuse_as_second (error);
  if (is_same_file (self->file_lock, path))
    return TRUE;
  unlock (self);
  if (g_mkdir_with_parents (self->folder, 0700) == 0)
    self->file_lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->file_lock < 0)
    return rd_file_fail (error, errno);
  self->folder_lock = g_open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (is_locked_by_another (self->file_lock) || is_locked_by_another (self->folder_lock))
    {
      unlock (self);
      return refuse_as_second (error);
    }
  g_atomic_int_set (&self->has_new_lock, TRUE);
  return TRUE;
}

char *
rd_writer_set_aside (RdWriter *self, const char *path, const GError *cause, GError **error)
{
  static const char *const labels[] = {
    [RD_SAVED_ERROR_DAMAGED] = "damaged",
    [RD_SAVED_ERROR_NEWER] = "newer",
    [RD_SAVED_ERROR_OTHER] = "other",
  };
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *aside =
      ensure_lock (self, error) ? rd_saved_file_set_aside (path, labels[cause->code], error) : NULL;

  if (aside == NULL)
    return NULL;
  if (cause->code == RD_SAVED_ERROR_OTHER)
    return g_strdup_printf (
        /* Translators: a file, and its new name. */
        _ ("“%s” was changed from outside. That version has been set aside as “%s”."), name, aside);
  /* Translators: a file, a sentence that gives the cause, and the file's new name. */
  return g_strdup_printf (_ ("“%s” could not be opened. %s It has been set aside as “%s”."), name,
                          cause->message, aside);
}

/* Spells of failure */

static void
start_spell (RdWriter *self, const GError *cause)
{
  g_autofree char *folder = g_filename_display_name (self->folder);

  self->trouble = g_strdup_printf (
      /* Translators: a folder, then a sentence that gives the cause. */
      _ ("Retrodesk can’t save in “%s”. %s You can play on, and what was saved before stays."),
      folder, cause->message);
  g_signal_emit (self, trouble_signal, 0, self->trouble);
}

static void
end_spell (RdWriter *self)
{
  g_autofree char *message = g_steal_pointer (&self->trouble);

  if (message != NULL)
    g_signal_emit (self, recovered_signal, 0, message);
}

const char *
rd_writer_get_trouble (RdWriter *self)
{
  return self->trouble;
}

static gboolean
on_retry_timer (gpointer data)
{
  RdWriter *self = data;

  self->retry_timer = 0;
  g_signal_emit (self, catch_up_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
note_outcome (RdWriter *self, const Job *job)
{
  const gboolean is_early = g_error_matches (job->error, G_IO_ERROR, G_IO_ERROR_BUSY);
  const gboolean is_write = job->client != NULL && !self->is_second;

  if (is_write && job->error != NULL)
    g_hash_table_add (self->behind, (gpointer) job->client);
  else if (is_write && g_hash_table_remove (self->behind, job->client) &&
           g_hash_table_size (self->behind) == 0)
    end_spell (self);

  if (job->error != NULL && (is_write || is_early) && self->retry_timer == 0)
    self->retry_timer = g_timeout_add_seconds (RETRY_SECONDS, on_retry_timer, self);
  if (job->error != NULL && is_write && !is_early && self->trouble == NULL)
    start_spell (self, job->error);
}

/* Jobs */

static void
run_job (gpointer job_data, gpointer data)
{
  RdWriter *self = data;
  Job *job = job_data;

  if (job->client == NULL || ensure_lock (self, &job->error))
    job->work (job->data, &job->error);
  g_async_queue_push (self->finished, job);
  g_source_set_ready_time (self->source, 0);
}

static void
end_job (RdWriter *self, Job *job)
{
  self->pending--;
  note_outcome (self, job);
  job->done (job->data, job->error);
  g_clear_error (&job->error);
  g_free (job);
  if (g_atomic_int_compare_and_exchange (&self->has_new_lock, TRUE, FALSE))
    g_signal_emit (self, catch_up_signal, 0);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  g_autoptr (RdWriter) self = g_object_ref (data);
  Job *job;

  g_source_set_ready_time (source, -1);
  while ((job = g_async_queue_try_pop (self->finished)) != NULL)
    end_job (self, job);
  return G_SOURCE_CONTINUE;
}

void
rd_writer_write (
    RdWriter *self, gconstpointer client, RdWorkFunc work, RdDoneFunc done, gpointer data)
{
  const Job job = { client, work, done, data };

  self->pending++;
  g_thread_pool_push (self->pool, g_memdup2 (&job, sizeof job), NULL);
}

void
rd_writer_read (RdWriter *self, RdWorkFunc work, RdDoneFunc done, gpointer data)
{
  rd_writer_write (self, NULL, work, done, data);
}

void
rd_writer_wait (RdWriter *self)
{
  while (self->pending > 0)
    end_job (self, g_async_queue_pop (self->finished));
}

gboolean
rd_writer_flush (RdWriter *self)
{
  rd_writer_wait (self);
  g_signal_emit (self, catch_up_signal, 0);
  rd_writer_wait (self);
  return g_hash_table_size (self->behind) == 0;
}

static void
rd_writer_dispose (GObject *object)
{
  RdWriter *self = RD_WRITER (object);

  rd_writer_wait (self);
  unlock (self);
  G_OBJECT_CLASS (rd_writer_parent_class)->dispose (object);
}

static void
rd_writer_finalize (GObject *object)
{
  RdWriter *self = RD_WRITER (object);

  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_source_destroy (self->source);
  g_source_unref (self->source);
  g_clear_handle_id (&self->retry_timer, g_source_remove);
  g_async_queue_unref (self->finished);
  g_hash_table_unref (self->behind);
  g_mutex_clear (&self->mutex);
  g_free (self->trouble);
  g_free (self->folder);
  G_OBJECT_CLASS (rd_writer_parent_class)->finalize (object);
}

static void
rd_writer_class_init (RdWriterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_writer_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_writer_finalize;
  catch_up_signal = g_signal_new ("catch-up", RD_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", RD_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  recovered_signal = g_signal_new ("recovered", RD_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rd_writer_init (RdWriter *self)
{
  static GSourceFuncs functions = { .dispatch = dispatch };

  self->pool = g_thread_pool_new (run_job, self, 1, FALSE, NULL);
  self->finished = g_async_queue_new ();
  self->behind = g_hash_table_new (NULL, NULL);
  self->file_lock = self->folder_lock = -1;
  g_mutex_init (&self->mutex);
  self->source = g_source_new (&functions, sizeof (GSource));
  g_source_set_callback (self->source, NULL, self, NULL);
  g_source_attach (self->source, NULL);
}

RdWriter *
rd_writer_new (const char *folder)
{
  RdWriter *self = g_object_new (RD_TYPE_WRITER, NULL);
  g_autoptr (GError) error = NULL;

  self->folder = g_strdup (folder);
  ensure_lock (self, &error);
  self->has_new_lock = FALSE;
  if (error != NULL && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    {
      self->is_second = TRUE;
      start_spell (self, error);
    }
  return self;
}
