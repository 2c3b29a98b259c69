#include "rd-hp41-opening.h"

#include <glib/gi18n.h>

#include "rd-game-window.h"
#include "rd-hp41-chooser.h"
#include "rd-hp41-clipboard.h"
#include "rd-hp41-import-dialogs.h"
#include "rd-hp41-join.h"
#include "rd-hp41-table-dialog.h"
#include "rd-module-file.h"

/* A longer text is read in a thread. A shorter one is pasted at once, so that no key overtakes it.
 */
#define SHORT_TEXT_BYTES 16384

/* Files on their way from the disk. */
typedef struct
{
  RdHp41Session *session;
  GPtrArray *files;
  gboolean only_memory;
  GPtrArray *sources;
  GHashTable *calls;
} Reading;

/* A text on its way from the clipboard. */
typedef struct
{
  RdHp41Session *session;
  char *name;
  char *text;
  gboolean decimal_comma;
  GHashTable *calls;
  RdHp41Paste *paste; /* once it is read, unless it is a game code */
} Pasting;

static void
reading_free (Reading *reading)
{
  g_ptr_array_unref (reading->files);
  g_ptr_array_unref (reading->sources);
  g_hash_table_unref (reading->calls);
  g_free (reading);
}

/* In a thread, since opening a pipe or a file on a dead server may never return. */
static void
read_sources (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;

  for (guint i = 0; i < reading->files->len; i++)
    g_ptr_array_add (reading->sources, rd_hp41_source_load (reading->files->pdata[i],
                                                            reading->only_memory, reading->calls));
  g_task_return_boolean (task, TRUE);
}

static void
on_sources_read (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const Reading *reading = g_task_get_task_data (task);
  RdHp41Session *session = reading->session;
  g_autofree char *refusals = NULL;

  if (session->calculator != NULL)
    {
      RdHp41Import *import = rd_hp41_import_new (session->history, session->earlier_folder);

      rd_game_window_stop_watching (RD_GAME_WINDOW (session->window));
      for (guint i = 0; i < reading->files->len; i++)
        {
          rd_hp41_chooser_remember_folder (session, reading->files->pdata[i]);
          rd_hp41_import_add (import, g_ptr_array_steal_index (reading->sources, 0));
        }
      rd_hp41_import_start (import);

      /* One who has chosen a memory file as such needs no question. */
      if (reading->only_memory && import->question == RD_HP41_QUESTION_MEMORY)
        rd_hp41_import_answer (import, RD_HP41_ANSWER_YES);
      if (import->refusals->len > 0)
        refusals = rd_hp41_join (import->refusals, "\n", G_MAXUINT);
      rd_hp41_import_dialogs_run (session, import);
    }

  if (refusals != NULL)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", refusals);
  else
    g_task_return_boolean (task, TRUE);
}

void
rd_hp41_open_files (RdHp41Session *session,
                    GPtrArray *files,
                    gboolean only_memory,
                    GAsyncReadyCallback done,
                    gpointer data)
{
  GTask *task = g_task_new (session->window, NULL, done, data);
  g_autoptr (GTask) thread = g_task_new (NULL, NULL, on_sources_read, task);
  Reading *reading = g_new (Reading, 1);

  *reading = (Reading){ session, g_ptr_array_ref (files), only_memory,
                        g_ptr_array_new_with_free_func ((GDestroyNotify) rd_hp41_source_free),
                        rd_module_file_list_calls (session->calculator) };
  g_task_set_task_data (task, reading, (GDestroyNotify) reading_free);
  g_task_set_task_data (thread, reading, NULL);
  g_task_run_in_thread (thread, read_sources);
}

static void
apply_paste (RdHp41Session *session, RdHp41Paste *paste)
{
  rd_game_window_stop_watching (RD_GAME_WINDOW (session->window));

  g_autofree char *message = NULL;
  RdHp41PasteResult result = rd_hp41_paste_apply (paste, session->history, &message);

  if (message != NULL)
    rd_hp41_import_dialogs_tell (
        session->window, result == RD_HP41_PASTE_REFUSED ? GTK_MESSAGE_ERROR : GTK_MESSAGE_INFO,
        message);
  if (result == RD_HP41_PASTE_TABLE)
    rd_hp41_table_dialog_paste (session, g_steal_pointer (&paste->table));
  if (result == RD_HP41_PASTE_SOURCE)
    {
      RdHp41Import *import = rd_hp41_import_new (session->history, session->earlier_folder);

      rd_hp41_import_add (import, g_steal_pointer (&paste->source));
      rd_hp41_import_start (import);
      rd_hp41_import_dialogs_run (session, import);
    }
}

static void
read_paste (Pasting *pasting)
{
  if (!rd_code_is_meant (pasting->text))
    pasting->paste =
        rd_hp41_paste_new (pasting->name, pasting->text, pasting->decimal_comma, pasting->calls);
}

/* Frees @pasting. */
static void
finish_paste (Pasting *pasting)
{
  RdHp41Session *session = pasting->session;

  if (session->calculator != NULL && pasting->paste != NULL)
    apply_paste (session, pasting->paste);
  else if (session->calculator != NULL)
    rd_game_window_open_code (RD_GAME_WINDOW (session->window), pasting->text);
  g_clear_pointer (&pasting->paste, rd_hp41_paste_free);
  g_hash_table_unref (pasting->calls);
  g_free (pasting->name);
  g_free (pasting->text);
  g_free (pasting);
  g_object_unref (session->window);
}

static void
read_long_paste (GTask *task, gpointer object, gpointer pasting, GCancellable *cancellable)
{
  read_paste (pasting);
  g_task_return_boolean (task, TRUE);
}

static void
on_long_paste_read (GObject *object, GAsyncResult *result, gpointer pasting)
{
  finish_paste (pasting);
}

void
rd_hp41_open_text (RdHp41Session *session, const char *name, const char *text)
{
  Pasting *pasting = g_new (Pasting, 1);

  *pasting = (Pasting){ session, g_strdup (name), g_strdup (text),
                        rd_hp41_clipboard_has_decimal_comma (session->calculator),
                        rd_module_file_list_calls (session->calculator) };
  g_object_ref (session->window);
  if (strlen (text) <= SHORT_TEXT_BYTES)
    {
      read_paste (pasting);
      finish_paste (pasting);
      return;
    }

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_long_paste_read, pasting);

  g_task_set_task_data (task, pasting, NULL);
  g_task_run_in_thread (task, read_long_paste);
}

static void
on_drop (
    RdHp41Session *session, GdkDragContext *context, int x, int y, const GtkSelectionData *data)
{
  g_auto (GStrv) uris = gtk_selection_data_get_uris (data);
  g_autofree char *text = (char *) gtk_selection_data_get_text (data);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  rd_window_clear_notices (session->window);
  for (gsize i = 0; uris != NULL && uris[i] != NULL; i++)
    g_ptr_array_add (files, g_file_new_for_uri (uris[i]));
  if (uris != NULL)
    rd_hp41_open_files (session, files, FALSE, NULL, NULL);
  else if (text != NULL)
    /* Translators: stands in for a file's name, as in "Dropped text:3: unknown word". */
    rd_hp41_open_text (session, _ ("Dropped text"), text);
}

void
rd_hp41_opening_add (RdHp41Session *session)
{
  GtkWidget *widget = GTK_WIDGET (session->window);

  rd_hp41_import_dialogs_add (session);
  gtk_drag_dest_set (widget, GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets (widget);
  gtk_drag_dest_add_text_targets (widget);
  g_signal_connect_swapped (widget, "drag-data-received", G_CALLBACK (on_drop), session);
}
