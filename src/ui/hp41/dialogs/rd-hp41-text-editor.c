#include "rd-hp41-text-editor.h"

#include <glib/gi18n.h>

#include "rd-dialog.h"
#include "rd-hp41-alpha-text.h"
#include "rd-hp41-editor-dialog.h"
#include "rd-hp41-xmem.h"

typedef struct
{
  RdHp41Session *session;
  char *name;
  GPtrArray *records; /* as they were */
} Editor;

static void
editor_free (Editor *self)
{
  g_free (self->name);
  g_ptr_array_unref (self->records);
  g_free (self);
}

/* Returns the index of the text file @name, or -1. It is found by its name each time, since a
 * memory file may be opened from outside while the editor is open. */
static int
find_file (RdHp41Calculator *calculator, const char *name)
{
  const GPtrArray *files = rd_hp41_calculator_get_files (calculator);

  for (guint i = 0; i < files->len; i++)
    {
      const RdHp41File *file = g_ptr_array_index (files, i);
      g_autofree char *own = rd_hp41_file_dup_name (file);

      if (file->type == RD_HP41_FILE_TEXT && g_str_equal (own, name))
        return (int) i;
    }
  return -1;
}

static void
store (Editor *self, const char *text, GError **error)
{
  g_autoptr (GPtrArray) records = rd_hp41_alpha_text_to_records (text, self->records, error);
  int index = find_file (self->session->calculator, self->name);

  if (records != NULL && index >= 0)
    rd_hp41_calculator_set_records (self->session->calculator, index, records, error);
  else if (records != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("The file is no longer in extended memory."));
}

static void
on_response (RdHp41EditorDialog *dialog, int response, Editor *self)
{
  if (response != GTK_RESPONSE_ACCEPT)
    return;

  g_autofree char *text = rd_hp41_editor_dialog_dup_text (dialog);
  /* Translators: stands for what was undone; %s names a program, a register or a file. */
  g_autofree char *change = g_strdup_printf (_ ("editing %s"), self->name);
  g_autoptr (GError) error = NULL;

  rd_hp41_history_begin (self->session->history);
  store (self, text, &error);
  rd_hp41_history_end (self->session->history, change);
  if (error != NULL)
    rd_hp41_editor_dialog_say (dialog, error->message, TRUE);
  else
    gtk_widget_destroy (GTK_WIDGET (dialog));
}

/* Shows the editor on the file @name, with the text @typed in its place unless that is NULL. */
static void
show (RdHp41Session *session, const char *name, const char *typed)
{
  const GPtrArray *files = rd_hp41_calculator_get_files (session->calculator);
  int index = find_file (session->calculator, name);
  Editor *self = g_new0 (Editor, 1);

  *self =
      (Editor){ session, g_strdup (name),
                index >= 0 ? rd_hp41_file_dup_records (files->pdata[index]) : g_ptr_array_new () };

  /* Translators: %s is the name of a file in the calculator's extended memory. */
  g_autofree char *title = g_strdup_printf (_ ("Text File %s"), self->name);
  g_autofree char *text = rd_hp41_alpha_text_from_records (self->records);
  GtkDialog *dialog = GTK_DIALOG (rd_hp41_editor_dialog_new (
      session, &(RdHp41Typed){ .file = self->name }, title,
      _ ("Each line is a record. Letters are stored as capitals."), text, _ ("_Save")));

  rd_dialog_attach (dialog, session->window, "calculator-workbench#text-files");
  g_object_set_data_full (G_OBJECT (dialog), "rd-editor", self, (GDestroyNotify) editor_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), self);
  if (typed != NULL)
    rd_hp41_editor_dialog_retype (RD_HP41_EDITOR_DIALOG (dialog), typed);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
rd_hp41_text_editor_show (RdHp41Session *session, guint index)
{
  g_autofree char *name =
      rd_hp41_file_dup_name (rd_hp41_calculator_get_files (session->calculator)->pdata[index]);

  show (session, name, NULL);
}

void
rd_hp41_text_editor_resume (RdHp41Session *session, const RdHp41Typed *typed)
{
  show (session, typed->file, typed->text);
}
