#include "rd-store.h"

#include "rd-saved-file.h"

#include <glib/gi18n.h>

#define NEVER G_MAXINT64

typedef struct
{
  RdStore *store;
  RdSaveable *model;
  char *path;
  gboolean unsaved;
  /* What was last written, which a program that loops idly would otherwise write again and again.
   */
  char *text;
  /* The file could be neither loaded nor set aside, so it must stay as it is. */
  gboolean untouchable;
} Entry;

/* One file's share of the writer's work. */
typedef struct
{
  Entry *entry;
  GError *error;
} Write;

typedef struct
{
  GSource source;
  RdStore *store;
} Timer;

struct _RdStore
{
  GObject parent_instance;

  char *folder;
  RdClockFunc clock;
  GPtrArray *entries;
  gboolean told_of_failure;

  GSource *timer;
  gint64 due;

  /* While there is a writer, it alone touches the writes. */
  GThread *writer;
  GArray *writes;
};

G_DEFINE_FINAL_TYPE (RdStore, rd_store, G_TYPE_OBJECT)

static guint trouble_signal;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_signal_handlers_disconnect_by_data (entry->model, entry);
  g_object_unref (entry->model);
  g_free (entry->path);
  g_free (entry->text);
  g_free (entry);
}

static void
write_clear (gpointer data)
{
  g_clear_error (&((Write *) data)->error);
}

static gpointer
run_writer (gpointer data)
{
  RdStore *self = data;

  for (guint i = 0; i < self->writes->len; i++)
    {
      Write *write = &g_array_index (self->writes, Write, i);

      rd_saved_file_write (write->entry->path, write->entry->text, &write->error);
    }
  g_source_set_ready_time (self->timer, 0);
  return NULL;
}

static void
start_writing (RdStore *self)
{
  self->due = NEVER;
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = self->entries->pdata[i];

      if (!entry->unsaved || entry->untouchable)
        continue;

      g_autofree char *text = rd_saveable_to_text (entry->model);

      entry->unsaved = FALSE;
      if (g_strcmp0 (text, entry->text) == 0)
        continue;
      g_free (entry->text);
      entry->text = g_steal_pointer (&text);
      g_array_append_vals (self->writes, &(Write){ entry }, 1);
    }
  if (self->writes->len > 0)
    self->writer = g_thread_new ("store", run_writer, self);
}

static void
tell_of_failure (RdStore *self, const GError *error)
{
  g_autofree char *folder = g_filename_display_name (self->folder);
  g_autofree char *message = g_strdup_printf (
      /* Translators: a folder, then a sentence that gives the cause. */
      _ ("Retrodesk can’t save in “%s”. %s You can play on, and what was saved before stays."),
      folder, error->message);

  if (self->told_of_failure)
    return;
  self->told_of_failure = TRUE;
  g_signal_emit (self, trouble_signal, 0, message);
}

static void
finish_writing (RdStore *self)
{
  if (self->writer == NULL)
    return;
  g_thread_join (g_steal_pointer (&self->writer));
  g_source_set_ready_time (self->timer, -1);

  for (guint i = 0; i < self->writes->len; i++)
    {
      const Write *write = &g_array_index (self->writes, Write, i);

      if (write->error == NULL)
        continue;
      /* It is tried again with the next change, or on closing. */
      write->entry->unsaved = TRUE;
      g_clear_pointer (&write->entry->text, g_free);
      tell_of_failure (self, write->error);
    }
  g_array_set_size (self->writes, 0);
}

static gboolean
timer_prepare (GSource *source, int *timeout)
{
  const RdStore *self = ((Timer *) source)->store;

  *timeout = -1;
  if (self->due == NEVER || self->writer != NULL)
    return FALSE;

  const GTimeSpan left = MAX (self->due - self->clock (), 0);

  *timeout = (int) ((left + G_TIME_SPAN_MILLISECOND - 1) / G_TIME_SPAN_MILLISECOND);
  return left == 0;
}

/* Runs when changes are due, and when the writer has made the source ready. */
static gboolean
timer_dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  RdStore *self = ((Timer *) source)->store;

  if (self->writer != NULL)
    finish_writing (self);
  else
    start_writing (self);
  return G_SOURCE_CONTINUE;
}

static void
on_unsaved (Entry *entry)
{
  RdStore *self = entry->store;

  entry->unsaved = TRUE;
  if (self->due == NEVER)
    self->due = self->clock () + RD_STORE_DELAY;
}

static void
set_aside (Entry *entry, const GError *cause)
{
  const gboolean newer = g_error_matches (cause, RD_SAVED_ERROR, RD_SAVED_ERROR_NEWER);
  g_autofree char *aside = rd_saved_file_set_aside (entry->path, newer ? "newer" : "damaged");
  g_autofree char *name = g_filename_display_name (entry->path);
  g_autofree char *message = NULL;

  entry->untouchable = aside == NULL;
  if (aside != NULL)
    /* Translators: a file, a sentence that gives the cause, and the file's new name. */
    message = g_strdup_printf (_ ("“%s” could not be opened. %s It has been set aside as “%s”."),
                               name, cause->message, aside);
  else
    message = g_strdup_printf (
        /* Translators: a file, then a sentence that gives the cause. */
        _ ("“%s” could not be opened. %s It stays as it is, so nothing can be saved in its place."),
        name, cause->message);
  g_signal_emit (entry->store, trouble_signal, 0, message);
}

static gboolean
load (Entry *entry)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rd_saved_file_read (entry->path, &error);

  if (bytes != NULL && rd_saveable_from_text (entry->model, g_bytes_get_data (bytes, NULL),
                                              g_bytes_get_size (bytes), &error))
    return TRUE;
  if (!g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT) &&
      !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
    set_aside (entry, error);
  return FALSE;
}

gboolean
rd_store_keep (RdStore *self, RdSaveable *model)
{
  g_autofree char *name = g_strconcat (rd_saveable_get_kind (model), ".txt", NULL);
  Entry *entry = g_new0 (Entry, 1);

  entry->store = self;
  entry->model = g_object_ref (model);
  entry->path = g_build_filename (self->folder, name, NULL);
  g_ptr_array_add (self->entries, entry);
  rd_saved_file_sweep (entry->path);

  const gboolean loaded = load (entry);

  g_signal_connect_swapped (model, "unsaved", G_CALLBACK (on_unsaved), entry);
  return loaded;
}

void
rd_store_flush (RdStore *self)
{
  finish_writing (self);
  start_writing (self);
  finish_writing (self);
}

static void
rd_store_dispose (GObject *object)
{
  RdStore *self = RD_STORE (object);

  rd_store_flush (self);
  g_ptr_array_set_size (self->entries, 0);
  G_OBJECT_CLASS (rd_store_parent_class)->dispose (object);
}

static void
rd_store_finalize (GObject *object)
{
  RdStore *self = RD_STORE (object);

  g_source_destroy (self->timer);
  g_source_unref (self->timer);
  g_array_unref (self->writes);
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
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rd_store_init (RdStore *self)
{
  static GSourceFuncs timer_funcs = { .prepare = timer_prepare, .dispatch = timer_dispatch };

  self->entries = g_ptr_array_new_with_free_func (entry_free);
  self->writes = g_array_new (FALSE, FALSE, sizeof (Write));
  g_array_set_clear_func (self->writes, write_clear);
  self->due = NEVER;
  self->timer = g_source_new (&timer_funcs, sizeof (Timer));
  ((Timer *) self->timer)->store = self;
  g_source_attach (self->timer, NULL);
}

RdStore *
rd_store_new (const char *folder, RdClockFunc clock)
{
  RdStore *self = g_object_new (RD_TYPE_STORE, NULL);

  self->folder = g_strdup (folder);
  self->clock = clock;
  return self;
}
