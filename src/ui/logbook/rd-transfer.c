#include "rd-transfer.h"

#include "rd-chooser.h"
#include "rd-csv.h"
#include "rd-file.h"

#include <glib/gi18n.h>

struct _RdTransfer
{
  GObject parent_instance;

  GtkWindow *window;
  RdLogbook *logbook;
  GtkNativeDialog *chooser;
  RdExport export; /* Its list is NULL while the chooser is for an import */
};

typedef struct
{
  RdTransfer *transfer;
  GApplication *application; /* It does not quit before the job is done */
  GFile *file;
  char *name;
  RdExport export;
  GArray *entries; /* Copies, since the logbook may change. The thread frees them. */
} Job;

G_DEFINE_FINAL_TYPE (RdTransfer, rd_transfer, G_TYPE_OBJECT)

static guint notice_signal;

/* Tells @text, and frees it and @job. */
static void
finish (Job *job, GtkMessageType type, char *text)
{
  g_signal_emit (job->transfer, notice_signal, 0, type, text);
  g_free (text);
  g_application_release (job->application);
  g_object_unref (job->transfer);
  g_object_unref (job->file);
  g_free (job->name);
  g_free (job);
}

static void
on_imported (GObject *logbook, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;
  const int count = rd_logbook_import_finish (RD_LOGBOOK (logbook), result, &error);

  if (count < 0)
    finish (job, GTK_MESSAGE_ERROR,
            /* Translators: a file's name, and a sentence that gives the cause. */
            g_strdup_printf (_ ("“%s” can’t be imported. %s"), job->name, error->message));
  else if (count == 0)
    finish (job, GTK_MESSAGE_INFO,
            g_strdup_printf (_ ("All the games of “%s” were here already."), job->name));
  else
    finish (job, GTK_MESSAGE_INFO,
            g_strdup_printf (ngettext ("%d game is imported from “%s”.",
                                       "%d games are imported from “%s”.", count),
                             count, job->name));
}

/* Takes @entries, which point to RdEntry. */
static GArray *
copy_entries (GPtrArray *entries)
{
  GArray *copies = rd_entries_new (entries->len);

  for (guint i = 0; i < entries->len; i++)
    rd_entries_append (copies, entries->pdata[i]);
  g_ptr_array_unref (entries);
  return copies;
}

static GArray *
sort_entries (const GArray *entries, const RdExport *export)
{
  g_autoptr (GPtrArray) pointers = g_ptr_array_sized_new (entries->len);

  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (pointers, &g_array_index (entries, RdEntry, i));
  return copy_entries (rd_column_sort (export->sort_column, export->order, pointers));
}

static void
write_csv (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  g_autoptr (GArray) entries = job->entries;
  g_autoptr (GArray) sorted = sort_entries (entries, &job->export);
  g_autofree char *csv = rd_csv_format (sorted);
  GError *error = NULL;

  if (rd_file_write (job->file, csv, strlen (csv), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    finish (job, GTK_MESSAGE_INFO,
            g_strdup_printf (_ ("The games are exported to “%s”."), job->name));
  else
    finish (job, GTK_MESSAGE_ERROR,
            g_strjoin (" ", _ ("The export failed."), error->message, NULL));
}

static void
on_chosen (RdTransfer *self, int response)
{
  g_autoptr (GtkNativeDialog) chooser = g_steal_pointer (&self->chooser);
  g_autofree char *path = gtk_file_chooser_get_filename (GTK_FILE_CHOOSER (chooser));

  if (response != GTK_RESPONSE_ACCEPT || path == NULL)
    return;

  Job *job = g_new (Job, 1);

  *job = (Job){ g_object_ref (self), G_APPLICATION (gtk_window_get_application (self->window)),
                g_file_new_for_path (path), g_filename_display_basename (path), self->export };
  g_application_hold (job->application);
  if (job->export.list == NULL)
    {
      rd_logbook_import_async (self->logbook, path, on_imported, job);
      return;
    }

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_exported, job);

  job->entries = copy_entries (job->export.list (job->export.data));
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, write_csv);
}

static GtkFileChooser *
make_chooser (RdTransfer *self, const char *title, GtkFileChooserAction action)
{
  self->chooser =
      GTK_NATIVE_DIALOG (gtk_file_chooser_native_new (title, self->window, action, NULL, NULL));
  g_object_set (self->chooser, "modal", TRUE, "do-overwrite-confirmation", TRUE, NULL);
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (on_chosen), self);
  return GTK_FILE_CHOOSER (self->chooser);
}

void
rd_transfer_import (RdTransfer *self)
{
  if (self->chooser != NULL)
    return;
  self->export.list = NULL;
  gtk_file_chooser_set_current_folder (make_chooser (self,
                                                     _ ("Import Another Logbook (logbook.sqlite)"),
                                                     GTK_FILE_CHOOSER_ACTION_OPEN),
                                       g_get_home_dir ());
  gtk_native_dialog_show (self->chooser);
}

void
rd_transfer_export (RdTransfer *self, const RdGameKind *kind, const RdExport *export)
{
  g_autofree char *name = g_strconcat (kind->name, ".csv", NULL);

  if (self->chooser != NULL)
    return;
  self->export = *export;
  gtk_file_chooser_set_current_name (
      make_chooser (self, _ ("Export Games"), GTK_FILE_CHOOSER_ACTION_SAVE), name);
  gtk_native_dialog_show (self->chooser);
}

static void
rd_transfer_dispose (GObject *object)
{
  RdTransfer *self = RD_TRANSFER (object);

  g_clear_pointer (&self->chooser, rd_chooser_close);
  g_clear_object (&self->logbook);
  G_OBJECT_CLASS (rd_transfer_parent_class)->dispose (object);
}

static void
rd_transfer_class_init (RdTransferClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_transfer_dispose;
  notice_signal = g_signal_new ("notice", RD_TYPE_TRANSFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, GTK_TYPE_MESSAGE_TYPE, G_TYPE_STRING);
}

static void
rd_transfer_init (RdTransfer *self)
{
}

RdTransfer *
rd_transfer_new (GtkWindow *window, RdLogbook *logbook)
{
  RdTransfer *self = g_object_new (RD_TYPE_TRANSFER, NULL);

  self->window = window;
  self->logbook = g_object_ref (logbook);
  return self;
}
