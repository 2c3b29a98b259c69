#include "rd-store.h"

#include "rd-file.h"
#include "rd-saved-file.h"

#include <glib/gi18n.h>
#include <string.h>

/* How long changes are gathered. The rest of the promised half second is left to the disk. */
#define DELAY_MS 200

typedef struct
{
  char *path;
  RdSaveable *model;  /* NULL once it has been released */
  GBytes *state;      /* What is to be saved: NULL until the model has been loaded or changed */
  gboolean is_stale;  /* The model has changed since the state was taken */
  gboolean is_behind; /* The last write failed */

  /* Once a job has been queued, the rest belongs to the writer's thread. */
  GBytes *known;       /* The file as it was last read or written */
  gboolean is_refused; /* The file could be neither loaded nor set aside, and must stay */
} Entry;

typedef struct
{
  RdStore *store;
  Entry *entry;
  GBytes *state;
  char *message; /* About a file that was found in the way */
} Job;

struct _RdStore
{
  GObject parent_instance;

  RdWriter *writer;
  GPtrArray *entries;
  guint jobs; /* How many have not ended */
  guint timer;
};

G_DEFINE_FINAL_TYPE (RdStore, rd_store, G_TYPE_OBJECT)

static guint trouble_signal;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_clear_object (&entry->model);
  g_free (entry->path);
  g_bytes_unref (entry->state);
  g_bytes_unref (entry->known);
  g_free (entry);
}

static gboolean
is_missing (const GError *error)
{
  return g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
         g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR);
}

static gboolean
are_equal (GBytes *a, GBytes *b)
{
  return a != NULL && b != NULL && g_bytes_equal (a, b);
}

/* Writing */

/* Sets aside a file that is not the known one. Returns whether the way is clear. */
static gboolean
clear_the_way (Job *job, GError **error)
{
  static const GError other = { .code = RD_SAVED_ERROR_OTHER };
  const Entry *entry = job->entry;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) found = rd_saved_file_read (entry->path, &cause);

  if (is_missing (cause) || are_equal (found, entry->known))
    return TRUE;
  if (entry->is_refused)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, "The user has been told already.");
  else if (cause != NULL && cause->domain == G_FILE_ERROR)
    g_propagate_error (error, g_steal_pointer (&cause));
  else
    job->message = rd_writer_set_aside (job->store->writer, entry->path, &other, error);
  return job->message != NULL;
}

/* Writes a new state, and an old one again if its file has been deleted. */
static gboolean
write_state (gpointer data, GError **error)
{
  Job *job = data;
  Entry *entry = job->entry;

  if (are_equal (job->state, entry->known) && g_file_test (entry->path, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!clear_the_way (job, error) ||
      !rd_file_replace (entry->path, g_bytes_get_data (job->state, NULL),
                        g_bytes_get_size (job->state), 0600, error))
    return FALSE;
  g_bytes_unref (entry->known);
  entry->known = g_bytes_ref (job->state);
  entry->is_refused = FALSE;
  return TRUE;
}

static void
on_written (gpointer data, const GError *error)
{
  g_autofree Job *job = data;

  job->store->jobs--;
  job->entry->is_behind = error != NULL;
  if (job->message != NULL)
    g_signal_emit (job->store, trouble_signal, 0, job->entry->model, job->message);
  g_bytes_unref (job->state);
  g_free (job->message);
}

static void
save_entry (RdStore *self, Entry *entry)
{
  if (entry->is_stale)
    {
      char *text = rd_saveable_to_text (entry->model);

      g_bytes_unref (entry->state);
      entry->state = g_bytes_new_take (text, strlen (text));
      entry->is_stale = FALSE;
    }
  if (entry->state == NULL)
    return;

  const Job job = { self, entry, g_bytes_ref (entry->state) };

  self->jobs++;
  rd_writer_write (self->writer, entry, write_state, on_written, g_memdup2 (&job, sizeof job));
}

/* Even the unchanged ones, whose files may have been deleted. */
static void
save_all (RdStore *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  for (guint i = 0; i < self->entries->len; i++)
    save_entry (self, self->entries->pdata[i]);
}

/* Jobs must not pile up before a slow disk. */
static gboolean
on_timer (gpointer data)
{
  RdStore *self = data;

  if (self->jobs == 0)
    save_all (self);
  return self->timer != 0;
}

static Entry *
find_entry (RdStore *self, RdSaveable *model)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (((Entry *) self->entries->pdata[i])->model == model)
      return self->entries->pdata[i];
  return NULL;
}

static void
on_unsaved (RdStore *self, RdSaveable *model)
{
  find_entry (self, model)->is_stale = TRUE;
  if (self->timer == 0)
    self->timer = g_timeout_add (DELAY_MS, on_timer, self);
}

/* Loading */

static gboolean
load (RdSaveable *model, GBytes *state, GError **error)
{
  return state != NULL && rd_saveable_from_text (model, g_bytes_get_data (state, NULL),
                                                 g_bytes_get_size (state), error);
}

/* A file that merely can't be read just now stays where it is, for the next launch. */
static void
load_file (RdStore *self, Entry *entry)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rd_saved_file_read (entry->path, &error);

  if (load (entry->model, bytes, &error))
    {
      entry->known = g_bytes_ref (bytes);
      entry->state = g_bytes_ref (bytes);
    }
  if (error == NULL || is_missing (error))
    return;

  g_autofree char *name = g_filename_display_name (entry->path);
  g_autofree char *message = error->domain == RD_SAVED_ERROR
                                 ? rd_writer_set_aside (self->writer, entry->path, error, NULL)
                                 : NULL;

  entry->is_refused = message == NULL;
  if (entry->is_refused)
    message = g_strdup_printf (
        /* Translators: a file, then a sentence that gives the cause. */
        _ ("“%s” could not be opened. %s It stays as it is, so nothing can be saved in its place."),
        name, error->message);
  g_signal_emit (self, trouble_signal, 0, entry->model, message);
}

/* The entry that a released model has left behind for @path, if it is still unsaved. */
static Entry *
find_unsaved (RdStore *self, const char *path)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = self->entries->pdata[i];

      if (entry->model != NULL || !g_str_equal (entry->path, path))
        continue;
      rd_writer_wait (self->writer);
      if (entry->is_behind)
        return entry;
      g_ptr_array_remove_index (self->entries, i);
      break;
    }
  return NULL;
}

static char *
dup_path (RdStore *self, RdSaveable *model)
{
  g_autofree char *name = g_strconcat (rd_saveable_get_kind (model), ".txt", NULL);

  return rd_writer_get_path (self->writer, name);
}

gboolean
rd_store_peek (RdStore *self, RdSaveable *model)
{
  g_autofree char *path = dup_path (self, model);
  const Entry *entry = find_unsaved (self, path);
  g_autoptr (GBytes) state =
      entry != NULL ? g_bytes_ref (entry->state) : rd_saved_file_read (path, NULL);

  return load (model, state, NULL);
}

gboolean
rd_store_keep (RdStore *self, RdSaveable *model)
{
  g_autofree char *path = dup_path (self, model);
  Entry *entry = find_unsaved (self, path);

  if (entry != NULL)
    {
      entry->model = g_object_ref (model);
      load (model, entry->state, NULL);
    }
  else
    {
      entry = g_new0 (Entry, 1);
      entry->model = g_object_ref (model);
      entry->path = g_steal_pointer (&path);
      g_ptr_array_add (self->entries, entry);
      load_file (self, entry);
    }
  g_signal_connect_object (model, "unsaved", G_CALLBACK (on_unsaved), self, G_CONNECT_SWAPPED);
  return entry->state != NULL;
}

void
rd_store_release (RdStore *self, RdSaveable *model)
{
  Entry *entry = find_entry (self, model);

  save_all (self);
  rd_writer_wait (self->writer);
  g_signal_handlers_disconnect_by_data (model, self);
  g_clear_object (&entry->model);
  if (!entry->is_behind)
    g_ptr_array_remove (self->entries, entry);
}

static void
rd_store_dispose (GObject *object)
{
  RdStore *self = RD_STORE (object);

  if (self->writer != NULL)
    {
      save_all (self);
      g_signal_handlers_disconnect_by_data (self->writer, self);
      rd_writer_wait (self->writer);
    }
  g_clear_object (&self->writer);
  G_OBJECT_CLASS (rd_store_parent_class)->dispose (object);
}

static void
rd_store_finalize (GObject *object)
{
  g_ptr_array_unref (RD_STORE (object)->entries);
  G_OBJECT_CLASS (rd_store_parent_class)->finalize (object);
}

static void
rd_store_class_init (RdStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_store_finalize;
  trouble_signal = g_signal_new ("trouble", RD_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, RD_TYPE_SAVEABLE, G_TYPE_STRING);
}

static void
rd_store_init (RdStore *self)
{
  self->entries = g_ptr_array_new_with_free_func (entry_free);
}

RdStore *
rd_store_new (RdWriter *writer)
{
  RdStore *self = g_object_new (RD_TYPE_STORE, NULL);

  self->writer = g_object_ref (writer);
  g_signal_connect_swapped (writer, "catch-up", G_CALLBACK (save_all), self);
  return self;
}
