#include "rd-hp41-dialogs.h"

#include <glib/gi18n.h>

#include "rd-dialog.h"

#define FILES_HELP "calculator-files"
#define SUFFIX_KEY "rd-suffix"

/* Left to itself, GTK starts among the recent files, where it drops keys from a typed path. */
static GtkDialog *
chooser_new (RdHp41Session *session,
             const char *title,
             GtkFileChooserAction action,
             const char *verb)
{
  GtkDialog *dialog = GTK_DIALOG (gtk_file_chooser_dialog_new (
      title, NULL, action, _ ("_Cancel"), GTK_RESPONSE_CANCEL, verb, GTK_RESPONSE_ACCEPT, NULL));

  gtk_dialog_set_default_response (dialog, GTK_RESPONSE_ACCEPT);
  gtk_file_chooser_set_current_folder_file (GTK_FILE_CHOOSER (dialog), session->folder, NULL);
  rd_dialog_attach (dialog, session->window, FILES_HELP);
  return dialog;
}

/* It has no filter, as a program's format is told by its content and its name may be anything. */
GtkDialog *
rd_hp41_open_dialog_new (RdHp41Session *session)
{
  return chooser_new (session, _ ("Open Program"), GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Open"));
}

static void
add_format (GtkFileChooser *chooser, const char *name, const char *suffix)
{
  GtkFileFilter *filter = gtk_file_filter_new ();
  g_autofree char *pattern = g_strconcat ("*", suffix, NULL);

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  g_object_set_data_full (G_OBJECT (filter), SUFFIX_KEY, g_strdup (suffix), g_free);
  gtk_file_chooser_add_filter (chooser, filter);
}

/* The name decides the format, so choosing a format changes the name. */
static void
on_format_chosen (GtkFileChooser *chooser)
{
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);
  g_autofree char *stem = gtk_file_chooser_get_current_name (chooser);
  g_autofree char *name = NULL;

  if (filter == NULL || stem == NULL)
    return;
  if (g_str_has_suffix (stem, ".txt") || g_str_has_suffix (stem, ".raw"))
    *strrchr (stem, '.') = '\0';
  name = g_strconcat (stem, g_object_get_data (G_OBJECT (filter), SUFFIX_KEY), NULL);
  gtk_file_chooser_set_current_name (chooser, name);
}

GtkDialog *
rd_hp41_save_dialog_new (RdHp41Session *session, const char *label)
{
  GtkDialog *dialog =
      chooser_new (session, _ ("Save Program As"), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"));
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  /* Translators: the name, without its ending, that is offered for a file. */
  g_autofree char *name = g_strconcat (label != NULL ? label : _ ("program"), ".txt", NULL);

  add_format (chooser, _ ("Listing (.txt)"), ".txt");
  add_format (chooser, _ ("Raw bytes (.raw)"), ".raw");
  gtk_file_chooser_set_do_overwrite_confirmation (chooser, TRUE);
  gtk_file_chooser_set_current_name (chooser, g_strdelimit (name, G_DIR_SEPARATOR_S, '-'));
  g_signal_connect (chooser, "notify::filter", G_CALLBACK (on_format_chosen), NULL);
  return dialog;
}

void
rd_hp41_remember_folder (RdHp41Session *session, GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (folder != NULL && g_file_is_native (folder))
    g_set_object (&session->folder, folder);
}

GtkDialog *
rd_hp41_report_new (RdWindow *window, const char *heading, const char *report)
{
  GtkDialog *dialog = g_object_new (GTK_TYPE_MESSAGE_DIALOG, "text", heading, "secondary-text",
                                    _ ("Please check that nothing here should have been a step."),
                                    "buttons", GTK_BUTTONS_CLOSE, NULL);
  GtkWidget *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR,
                    "left-margin", 6, "right-margin", 6, "pixels-above-lines", 3, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "shadow-type", GTK_SHADOW_IN, "width-request", 520,
                    "height-request", 240, "child", view, NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), report, -1);
  gtk_widget_show_all (scroller);
  gtk_container_add (
      GTK_CONTAINER (gtk_message_dialog_get_message_area (GTK_MESSAGE_DIALOG (dialog))), scroller);
  rd_dialog_attach (dialog, window, FILES_HELP);
  gtk_widget_grab_focus (gtk_dialog_get_widget_for_response (dialog, GTK_RESPONSE_CLOSE));
  g_signal_connect (dialog, "response", G_CALLBACK (gtk_widget_destroy), NULL);
  return dialog;
}
