#include "rd-store.h"

#include "rd-saved-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

/* How long changes are gathered. The rest of the promised half second is left to the disk. */
#define DELAY_MS 200

typedef struct
{
  RdSaveable *model;
  char *path;
  /* The state to be saved: NULL until the model has been loaded or changed. */
  GBytes *wanted;
  gboolean told_of_failure;

  /* While there is a writer, the rest is its own. */
  GBytes *known; /* The file as it was last read or written */
  char *aside;   /* The new name of a file that was found in its place */
  GError *error;
} Entry;

struct _RdStore
{
  GObject parent_instance;

  char *folder;
  int lock;
  gboolean second;

  GPtrArray *entries;
  GHashTable *unsaved; /* The models that have changed since their entries' states were taken */
  guint timer;
  GThread *writer;
  int writing; /* Atomic */
};

G_DEFINE_FINAL_TYPE (RdStore, rd_store, G_TYPE_OBJECT)

static guint trouble_signal;
static guint failed_signal;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_object_unref (entry->model);
  g_free (entry->path);
  g_bytes_unref (entry->wanted);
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

/* Writes a new state, and an old one again if its file has been deleted. */
static void
write_entry (Entry *entry)
{
  if (entry->wanted == NULL ||
      (are_equal (entry->wanted, entry->known) && g_file_test (entry->path, G_FILE_TEST_EXISTS)))
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) found = rd_saved_file_read (entry->path, &error);

  if (error != NULL && error->domain == G_FILE_ERROR && !is_missing (error))
    entry->error = g_steal_pointer (&error);
  else if (!is_missing (error) && !are_equal (found, entry->known))
    entry->aside = rd_saved_file_set_aside (entry->path, "other", &entry->error);

  if (entry->error == NULL && rd_saved_file_write (entry->path, entry->wanted, &entry->error))
    {
      g_bytes_unref (entry->known);
      entry->known = g_bytes_ref (entry->wanted);
    }
}

static gpointer
run_writer (gpointer data)
{
  RdStore *self = data;

  g_mkdir_with_parents (self->folder, 0700);
  for (guint i = 0; i < self->entries->len; i++)
    write_entry (self->entries->pdata[i]);
  g_atomic_int_set (&self->writing, FALSE);
  return NULL;
}

static void
start_writing (RdStore *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = self->entries->pdata[i];

      if (g_hash_table_remove (self->unsaved, entry->model))
        {
          char *text = rd_saveable_to_text (entry->model);

          g_bytes_unref (entry->wanted);
          entry->wanted = g_bytes_new_take (text, strlen (text));
        }
    }
  self->writing = TRUE;
  self->writer = g_thread_new ("store", run_writer, self);
}

G_GNUC_PRINTF (3, 4)
static void
tell (RdStore *self, RdSaveable *model, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *message = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_signal_emit (self, trouble_signal, 0, model, message);
}

static void
tell_of_failure (RdStore *self, RdSaveable *model, const char *cause)
{
  g_autofree char *folder = g_filename_display_name (self->folder);

  tell (self, model,
        /* Translators: a folder, then a sentence that gives the cause. */
        _ ("Retrodesk can’t save in “%s”. %s You can play on, and what was saved before stays."),
        folder, cause);
  g_signal_emit (self, failed_signal, 0);
}

static void
finish_writing (RdStore *self)
{
  if (self->writer == NULL)
    return;
  g_thread_join (g_steal_pointer (&self->writer));

  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = self->entries->pdata[i];
      g_autofree char *name = g_filename_display_name (entry->path);
      g_autofree char *aside = g_steal_pointer (&entry->aside);
      g_autoptr (GError) error = g_steal_pointer (&entry->error);

      if (aside != NULL)
        tell (self, entry->model,
              /* Translators: a file, and its new name. */
              _ ("“%s” was changed from outside. That version has been set aside as “%s”."), name,
              aside);
      if (error != NULL && !entry->told_of_failure)
        tell_of_failure (self, entry->model, error->message);
      entry->told_of_failure |= error != NULL;
    }
}

static gboolean
on_timer (gpointer data)
{
  RdStore *self = data;

  if (g_atomic_int_get (&self->writing))
    return G_SOURCE_CONTINUE;
  finish_writing (self);
  if (g_hash_table_size (self->unsaved) > 0)
    start_writing (self);
  else
    self->timer = 0;
  return self->timer != 0;
}

static void
on_unsaved (RdStore *self, RdSaveable *model)
{
  g_hash_table_add (self->unsaved, model);
  if (self->timer == 0)
    self->timer = g_timeout_add (DELAY_MS, on_timer, self);
}

/* Returns whether the way is now clear for a new file. One that merely can't be read just now stays
 * where it is, for the next launch. */
static gboolean
set_aside (RdStore *self, RdSaveable *model, const char *path, const GError *cause)
{
  const char *label = cause->code == RD_SAVED_ERROR_NEWER ? "newer" : "damaged";
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *aside = cause->domain == RD_SAVED_ERROR && !self->second
                               ? rd_saved_file_set_aside (path, label, NULL)
                               : NULL;

  if (aside != NULL)
    /* Translators: a file, a sentence that gives the cause, and the file's new name. */
    tell (self, model, _ ("“%s” could not be opened. %s It has been set aside as “%s”."), name,
          cause->message, aside);
  else
    tell (
        self, model,
        /* Translators: a file, then a sentence that gives the cause. */
        _ ("“%s” could not be opened. %s It stays as it is, so nothing can be saved in its place."),
        name, cause->message);
  return aside != NULL;
}

gboolean
rd_store_keep (RdStore *self, RdSaveable *model)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.txt", self->folder, rd_saveable_get_kind (model));
  g_autoptr (GError) error = NULL;

  finish_writing (self);

  g_autoptr (GBytes) bytes = rd_saved_file_read (path, &error);
  const gboolean loaded =
      bytes != NULL && rd_saveable_from_text (model, g_bytes_get_data (bytes, NULL),
                                              g_bytes_get_size (bytes), &error);

  if (self->second)
    tell_of_failure (self, model, _ ("Another copy of Retrodesk is using that folder."));
  if ((loaded || is_missing (error) || set_aside (self, model, path, error)) && !self->second)
    {
      Entry *entry = g_new0 (Entry, 1);

      entry->model = g_object_ref (model);
      entry->path = g_steal_pointer (&path);
      entry->known = loaded ? g_bytes_ref (bytes) : NULL;
      entry->wanted = loaded ? g_bytes_ref (bytes) : NULL;
      g_ptr_array_add (self->entries, entry);
      g_signal_connect_object (model, "unsaved", G_CALLBACK (on_unsaved), self, G_CONNECT_SWAPPED);
    }
  return loaded;
}

void
rd_store_set_paused (RdStore *self, RdSaveable *model, gboolean paused)
{
  if (paused && g_hash_table_contains (self->unsaved, model))
    rd_store_flush (self);
  if (paused)
    g_signal_handlers_block_by_func (model, on_unsaved, self);
  else
    g_signal_handlers_unblock_by_func (model, on_unsaved, self);
}

gboolean
rd_store_is_second (RdStore *self)
{
  return self->second;
}

void
rd_store_release (RdStore *self, RdSaveable *model)
{
  rd_store_flush (self);
  g_signal_handlers_disconnect_by_data (model, self);
  for (guint i = self->entries->len; i-- > 0;)
    if (((Entry *) self->entries->pdata[i])->model == model)
      g_ptr_array_remove_index (self->entries, i);
}

void
rd_store_flush (RdStore *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  finish_writing (self);
  if (self->entries->len > 0)
    start_writing (self);
  finish_writing (self);
}

static void
rd_store_dispose (GObject *object)
{
  RdStore *self = RD_STORE (object);

  rd_store_flush (self);
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  self->lock = -1;
  G_OBJECT_CLASS (rd_store_parent_class)->dispose (object);
}

static void
rd_store_finalize (GObject *object)
{
  RdStore *self = RD_STORE (object);

  g_hash_table_unref (self->unsaved);
  g_ptr_array_unref (self->entries);
  g_free (self->folder);
  G_OBJECT_CLASS (rd_store_parent_class)->finalize (object);
}

static void
rd_store_class_init (RdStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_store_finalize;
  trouble_signal = g_signal_new ("trouble", RD_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, RD_TYPE_SAVEABLE, G_TYPE_STRING);
  failed_signal = g_signal_new ("failed", RD_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
rd_store_init (RdStore *self)
{
  self->entries = g_ptr_array_new_with_free_func (entry_free);
  self->unsaved = g_hash_table_new (NULL, NULL);
}

RdStore *
rd_store_new (const char *folder)
{
  RdStore *self = g_object_new (RD_TYPE_STORE, NULL);

  self->folder = g_strdup (folder);
  g_mkdir_with_parents (folder, 0700);
  self->lock = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  self->second = flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  return self;
}
