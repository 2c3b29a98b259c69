#include "rd-hp41-actions.h"

#include <glib/gi18n.h>

#include "rd-dialog.h"
#include "rd-hp41-dialogs.h"
#include "rd-hp41-import.h"
#include "rd-program-file.h"
#include "rd-question-dialog.h"

static void
on_open_response (GtkDialog *dialog, int response, RdHp41Session *session)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));

  gtk_widget_destroy (GTK_WIDGET (dialog));
  if (response == GTK_RESPONSE_ACCEPT && file != NULL)
    {
      g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

      g_ptr_array_add (files, g_steal_pointer (&file));
      rd_window_clear_notices (session->window);
      rd_hp41_import_files (session, files, NULL, NULL);
    }
}

static void
on_open_program (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkDialog *dialog = rd_hp41_open_dialog_new (data);

  g_signal_connect (dialog, "response", G_CALLBACK (on_open_response), data);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_save_response (GtkDialog *dialog, int response, RdHp41Session *session)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));
  g_autoptr (GError) error = NULL;

  if (response == GTK_RESPONSE_ACCEPT && file != NULL)
    {
      rd_window_clear_notices (session->window);
      if (rd_program_file_save (file, g_object_get_data (G_OBJECT (dialog), "rd-code"),
                                RD_LISTING_PLAIN, &error))
        rd_hp41_remember_folder (session, file);
    }
  if (error != NULL)
    {
      /* Translators: %s is the cause. */
      g_autofree char *text = g_strdup_printf (_ ("The program was not saved. %s"), error->message);

      rd_window_show_notice (session->window, GTK_MESSAGE_ERROR, text);
    }
  gtk_widget_destroy (GTK_WIDGET (dialog));
}

static void
on_save_program (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;
  g_autofree char *name = rd_hp41_calculator_dup_program_name (session->calculator);
  GtkDialog *dialog;

  if (rd_hp41_calculator_get_n_lines (session->calculator) <= 1)
    {
      rd_window_show_notice (session->window, GTK_MESSAGE_INFO,
                             _ ("The current program has no steps to save."));
      return;
    }

  /* The code is taken now: a running program may have moved on to another by the time of saving. */
  dialog = rd_hp41_save_dialog_new (session, name);
  g_object_set_data_full (G_OBJECT (dialog), "rd-code",
                          rd_hp41_calculator_dup_program (session->calculator),
                          (GDestroyNotify) g_bytes_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_save_response), session);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_master_clear_response (GtkDialog *dialog, int response, RdHp41Session *session)
{
  gtk_widget_destroy (GTK_WIDGET (dialog));
  if (response == GTK_RESPONSE_ACCEPT)
    rd_hp41_calculator_master_clear (session->calculator);
}

static void
on_master_clear (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;
  GtkDialog *dialog = rd_question_dialog_new (
      _ ("Clear the calculator’s whole memory?"),
      _ ("All programs, registers and key assignments will be lost. The game "
         "of Zot and the best games are kept."),
      _ ("C_lear"), TRUE);

  rd_dialog_attach (dialog, session->window, "calculator#the-file-menu");
  g_signal_connect (dialog, "response", G_CALLBACK (on_master_clear_response), session);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const RdHp41Session *session = data;
  const RdHp41Frame *frame = rd_hp41_runner_get_frame (session->runner);
  g_autofree char *text = rd_hp41_display_to_string (&frame->text, 0);

  gtk_clipboard_set_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD), text, -1);
}

static void
on_clipboard_text (GtkClipboard *clipboard, const char *text, gpointer data)
{
  RdHp41Session *session = data;
  g_autoptr (RdWindow) window = session->window;

  /* The window may have been closed while the clipboard's owner was answering. */
  if (session->calculator == NULL)
    return;

  rd_window_clear_notices (window);
  if (text == NULL)
    rd_window_show_notice (window, GTK_MESSAGE_INFO, _ ("The clipboard holds no text to paste."));
  else
    /* Translators: stands in for a file's name, as in "Clipboard:3: unknown word". */
    rd_hp41_import_text (session, _ ("Clipboard"), text);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;

  g_object_ref (session->window);
  gtk_clipboard_request_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD), on_clipboard_text,
                              session);
}

void
rd_hp41_actions_add (RdHp41Session *session)
{
  static const char *const options[] = { "side-pane", "sound", "message-time", "original-speed",
                                         NULL };
  static const GActionEntry actions[] = {
    { "open-program", on_open_program },
    { "save-program", on_save_program },
    { "master-clear", on_master_clear },
    { "copy", on_copy },
    { "paste", on_paste },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (session->window), actions, G_N_ELEMENTS (actions),
                                   session);
  rd_window_add_settings_actions (session->window, options);
}
