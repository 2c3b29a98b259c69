#include "rd-hp41-import.h"

#include <glib/gi18n.h>

#include "rd-dialog.h"
#include "rd-hp41-dialogs.h"
#include "rd-hp41-number-text.h"
#include "rd-program-file.h"
#include "rd-question-dialog.h"

/* A longer report would crowd the calculator out of the window, and gets a dialog. */
#define MOST_NOTES_IN_NOTICE 4

#define FLAG_DECIMAL_POINT 28

/* A program on its way in. Once it has been read, it has either a @file or an @error. */
typedef struct
{
  RdHp41Session *session;
  GFile *source; /* or NULL for text */
  char *name;
  RdProgramFile *file;
  GError *error;
  int size; /* the SIZE that the user has been offered */
} Import;

static void
import_clear (Import *self)
{
  g_clear_object (&self->source);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->file, rd_program_file_free);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Import, import_clear)

static void store (Import *import);

/* When there is nothing to report, the listing in the side pane says enough. */
static void
tell_loaded (RdWindow *window, const char *name, const RdProgramFile *file)
{
  GSettings *settings = rd_window_get_settings (window);
  guint n_notes = file->notes != NULL ? g_strv_length (file->notes) : 0;
  /* Translators: %s is a file's name. */
  g_autofree char *summary = g_strdup_printf (
      ngettext ("Loaded %u step from %s.", "Loaded %u steps from %s.", file->n_steps),
      file->n_steps, name);
  g_autofree char *notes = n_notes > 0 ? g_strjoinv ("\n", file->notes) : NULL;
  g_autofree char *both = g_strjoin ("\n", summary, notes, NULL);

  g_settings_set_string (settings, "side-page", "program");
  if (n_notes > MOST_NOTES_IN_NOTICE)
    gtk_window_present (GTK_WINDOW (rd_hp41_report_new (window, summary, notes)));
  else if (n_notes > 0 || !g_settings_get_boolean (settings, "side-pane"))
    rd_window_show_notice (window, GTK_MESSAGE_INFO, both);
  else
    rd_announce (GTK_WIDGET (window), summary);
}

static gboolean
is_in_use (RdHp41Calculator *calculator, guint index)
{
  return index < rd_hp41_calculator_get_size (calculator) &&
         !rd_hp41_number_is_zero (rd_hp41_calculator_get_register (calculator, index));
}

/* Adds the registers in use from @first upwards to @list, as "R10–R12, R20", and counts them. */
static guint
list_registers_in_use (RdHp41Calculator *calculator, guint first, GString *list)
{
  guint count = 0;

  for (guint i = first; i < rd_hp41_calculator_get_size (calculator); i++)
    {
      if (!is_in_use (calculator, i))
        continue;
      if (i == first || !is_in_use (calculator, i - 1))
        g_string_append_printf (list, "%sR%02u", count > 0 ? ", " : "", i);
      else if (!is_in_use (calculator, i + 1))
        g_string_append_printf (list, "–R%02u", i);
      count++;
    }
  return count;
}

static void
on_offer_response (GtkDialog *dialog, int response, Import *import)
{
  RdHp41Calculator *calculator = import->session->calculator;

  gtk_widget_hide (GTK_WIDGET (dialog));
  if (response == GTK_RESPONSE_ACCEPT)
    {
      /* If another file has come in since the offer, store() makes a new one. */
      if (rd_hp41_calculator_get_size_for_program (calculator, import->file->code) == import->size)
        rd_hp41_calculator_set_size (calculator, import->size);
      store (import);
    }
  gtk_widget_destroy (GTK_WIDGET (dialog));
}

static void
free_offer (gpointer import)
{
  import_clear (import);
  g_free (import);
}

static void
offer_size (Import *import)
{
  RdHp41Calculator *calculator = import->session->calculator;
  g_autoptr (GString) lost = g_string_new (NULL);
  guint n_lost = list_registers_in_use (calculator, import->size, lost);
  /* Translators: SIZE is the calculator's name for its number of data registers. */
  g_autofree char *question = g_strdup_printf (
      _ ("Lower SIZE from %03u to %03d?"), rd_hp41_calculator_get_size (calculator), import->size);
  g_autofree char *detail = NULL;
  GtkDialog *dialog;

  if (n_lost == 0)
    /* Translators: %s is a file's name. */
    detail = g_strdup_printf (_ ("%s fits only if some data registers are given over to programs. "
                                 "None of those is in use, so nothing would be lost."),
                              import->name);
  else
    /* Translators: the first %s is a file's name, and the second a list such as "R10–R12, R20". */
    detail = g_strdup_printf (ngettext ("%s fits only if some data registers are given over to "
                                        "programs. This one is in use and would be lost: %s.",
                                        "%s fits only if some data registers are given over to "
                                        "programs. These are in use and would be lost: %s.",
                                        n_lost),
                              import->name, lost->str);

  dialog = rd_question_dialog_new (question, detail, _ ("_Lower SIZE"), n_lost > 0);
  rd_dialog_attach (dialog, import->session->window, "calculator-files");
  g_object_set_data_full (G_OBJECT (dialog), "rd-import", import, free_offer);
  g_signal_connect (dialog, "response", G_CALLBACK (on_offer_response), import);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Loads the program, or hands it on to an offer of room, or tells why not and keeps the error. */
static void
store (Import *import)
{
  RdHp41Session *session = import->session;

  if (import->file != NULL)
    {
      import->size =
          rd_hp41_calculator_get_size_for_program (session->calculator, import->file->code);
      if (import->size >= 0 &&
          import->size < (int) rd_hp41_calculator_get_size (session->calculator))
        {
          offer_size (g_memdup2 (import, sizeof *import));
          *import = (Import){ session };
        }
      else if (rd_hp41_calculator_load_program (session->calculator, import->file->code,
                                                &import->error))
        tell_loaded (session->window, import->name, import->file);
      else
        g_prefix_error (&import->error, "%s: ", import->name);
    }
  if (import->error != NULL)
    rd_window_show_notice (session->window, GTK_MESSAGE_ERROR, import->error->message);
}

/* In a thread, since opening a pipe or a file on a dead server may never return. */
static void
read_files (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  GArray *imports = data;

  for (guint i = 0; i < imports->len; i++)
    {
      Import *import = &g_array_index (imports, Import, i);
      g_autofree char *base = g_file_get_basename (import->source);

      import->name = g_filename_display_name (base != NULL ? base : "");
      import->file = rd_program_file_load (import->source, import->name, &import->error);
    }
  g_task_return_boolean (task, TRUE);
}

static void
on_files_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GArray *imports = g_task_get_task_data (task);
  g_autoptr (GString) refusals = g_string_new (NULL);

  for (guint i = 0; i < imports->len; i++)
    {
      Import *import = &g_array_index (imports, Import, i);

      if (import->session->calculator == NULL)
        break;
      if (!g_error_matches (import->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        rd_hp41_remember_folder (import->session, import->source);
      store (import);
      if (import->error != NULL)
        g_string_append_printf (refusals, "\n%s", import->error->message);
    }
  if (refusals->len > 0)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", refusals->str + 1);
  else
    g_task_return_boolean (task, TRUE);
}

void
rd_hp41_import_files (RdHp41Session *session,
                      GPtrArray *files,
                      GAsyncReadyCallback done,
                      gpointer data)
{
  GTask *task = g_task_new (session->window, NULL, done, data);
  g_autoptr (GTask) reading = g_task_new (NULL, NULL, on_files_read, task);
  GArray *imports = g_array_new (FALSE, FALSE, sizeof (Import));

  g_array_set_clear_func (imports, (GDestroyNotify) import_clear);
  for (guint i = 0; i < files->len; i++)
    g_array_append_vals (imports, &(Import){ session, g_object_ref (files->pdata[i]) }, 1);
  g_task_set_task_data (task, imports, (GDestroyNotify) g_array_unref);
  g_task_set_task_data (reading, imports, NULL);
  g_task_run_in_thread (reading, read_files);
}

void
rd_hp41_import_text (RdHp41Session *session, const char *name, const char *text)
{
  gboolean decimal_comma = !rd_hp41_calculator_get_flag (session->calculator, FLAG_DECIMAL_POINT);
  g_autofree char *digits = rd_hp41_number_text_normalise (text, decimal_comma);
  g_auto (Import) import = { session, .name = g_strdup (name) };
  RdHp41Number number;

  if (digits == NULL)
    import.file = rd_program_file_read (name, (const guint8 *) text, strlen (text), &import.error);
  else if (rd_hp41_number_parse (digits, &number))
    rd_hp41_calculator_enter_number (session->calculator, number);
  else
    /* Translators: %s is a number. */
    g_set_error (&import.error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("%s is too large for the calculator."), digits);
  store (&import);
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
    rd_hp41_import_files (session, files, NULL, NULL);
  else if (text != NULL)
    /* Translators: stands in for a file's name, as in "Dropped text:3: unknown word". */
    rd_hp41_import_text (session, _ ("Dropped text"), text);
}

void
rd_hp41_import_accept_drops (RdHp41Session *session)
{
  GtkWidget *widget = GTK_WIDGET (session->window);

  gtk_drag_dest_set (widget, GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets (widget);
  gtk_drag_dest_add_text_targets (widget);
  g_signal_connect_swapped (widget, "drag-data-received", G_CALLBACK (on_drop), session);
}
