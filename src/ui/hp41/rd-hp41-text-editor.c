#include "rd-hp41-text-editor.h"

#include <glib/gi18n.h>

#include "rd-dialog.h"
#include "rd-hp41-alpha-text.h"
#include "rd-hp41-xmem.h"

typedef struct
{
  RdHp41Session *session;
  char *name;
  GPtrArray *records; /* as they were */
  GtkTextBuffer *buffer;
  GtkLabel *refusal;
} Editor;

static void
editor_free (Editor *self)
{
  g_free (self->name);
  g_ptr_array_unref (self->records);
  g_free (self);
}

/* The file is found by its name, since another program may have opened a memory file meanwhile. */
static gboolean
store (Editor *self, GError **error)
{
  const GPtrArray *files = rd_hp41_calculator_get_files (self->session->calculator);
  g_autofree char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);

  g_autoptr (GPtrArray) records = rd_hp41_alpha_text_to_records (text, self->records, error);

  if (records == NULL)
    return FALSE;
  for (guint i = 0; i < files->len; i++)
    {
      const RdHp41File *file = g_ptr_array_index (files, i);
      g_autofree char *name = rd_hp41_file_dup_name (file);

      if (file->type == RD_HP41_FILE_TEXT && g_str_equal (name, self->name))
        return rd_hp41_calculator_set_records (self->session->calculator, i, records, error);
    }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("The file is no longer in extended memory."));
  return FALSE;
}

/* Escape or the close button must not throw typing away unasked, so the first only warns. */
static void
on_response (GtkDialog *dialog, int response, Editor *self)
{
  g_autoptr (GError) error = NULL;
  const char *refusal = NULL;

  if (response == GTK_RESPONSE_ACCEPT && !store (self, &error))
    refusal = error->message;
  if (response == GTK_RESPONSE_DELETE_EVENT && gtk_text_buffer_get_modified (self->buffer))
    {
      refusal = _ ("The text has changed. Save it, or close again to discard the changes.");
      gtk_text_buffer_set_modified (self->buffer, FALSE);
    }

  if (refusal == NULL)
    {
      gtk_widget_destroy (GTK_WIDGET (dialog));
      return;
    }
  g_object_set (self->refusal, "label", refusal, "visible", TRUE, NULL);
  rd_announce (GTK_WIDGET (self->session->window), refusal);
}

void
rd_hp41_text_editor_show (RdHp41Session *session, guint index)
{
  const RdHp41File *file =
      g_ptr_array_index (rd_hp41_calculator_get_files (session->calculator), index);
  Editor *self = g_new0 (Editor, 1);

  *self = (Editor){ session, rd_hp41_file_dup_name (file), rd_hp41_file_dup_records (file) };

  /* Translators: %s is the name of a file in the calculator's extended memory. */
  g_autofree char *title = g_strdup_printf (_ ("Text File %s"), self->name);
  g_autofree char *text = rd_hp41_alpha_text_from_records (self->records);
  GtkDialog *dialog = g_object_new (GTK_TYPE_DIALOG, "title", title, NULL);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "monospace", TRUE, "accepts-tab", FALSE,
                                  "left-margin", 6, "top-margin", 4, "visible", TRUE, NULL);

  rd_dialog_add_text (dialog, _ ("Each line is a record. Letters are stored as capitals."));
  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "shadow-type", GTK_SHADOW_IN, "height-request", 260,
                "child", view, "visible", TRUE, "parent", gtk_dialog_get_content_area (dialog),
                NULL);
  self->refusal = rd_dialog_add_text (dialog, NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self->refusal)), "error");
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_set_modified (self->buffer, FALSE);
  atk_object_set_name (gtk_widget_get_accessible (view), title);

  gtk_dialog_add_buttons (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL, _ ("_Save"),
                          GTK_RESPONSE_ACCEPT, NULL);
  rd_dialog_attach (dialog, session->window, "calculator-workbench#text-files");
  g_object_set_data_full (G_OBJECT (dialog), "rd-editor", self, (GDestroyNotify) editor_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), self);
  g_signal_connect (dialog, "delete-event", G_CALLBACK (gtk_true), NULL);
  gtk_widget_grab_focus (view);
  gtk_window_present (GTK_WINDOW (dialog));
}
