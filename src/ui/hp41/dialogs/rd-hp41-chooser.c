#include "rd-hp41-chooser.h"

#include <glib/gi18n.h>

/* What is to be done with the user's choice: @chosen to open, or @write to save. */
typedef struct
{
  RdHp41Session *session;
  RdHp41Chosen *chosen;
  RdHp41Writer *write;
  gpointer data;
  GDestroyNotify free_data; /* or NULL */
} Request;

static void
request_free (Request *request)
{
  if (request->free_data != NULL)
    request->free_data (request->data);
  g_free (request);
}

static void
save (const Request *request, GtkFileChooser *chooser)
{
  RdHp41Session *session = request->session;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

  if (request->write (session, file, request->data, &error))
    rd_hp41_chooser_remember_folder (session, file);
  else
    {
      /* Translators: %s is the cause. */
      g_autofree char *text = g_strdup_printf (_ ("The file was not saved. %s"), error->message);

      rd_window_show_notice (session->window, GTK_MESSAGE_ERROR, text);
    }
}

static void
on_response (GtkFileChooser *chooser, int response, const Request *request)
{
  g_autofree char *path = gtk_file_chooser_get_filename (chooser);

  if (response == GTK_RESPONSE_ACCEPT && path != NULL)
    {
      rd_window_clear_notices (request->session->window);
      if (request->write != NULL)
        save (request, chooser);
      else
        request->chosen (request->data, chooser);
    }
  rd_hp41_session_close_chooser (request->session);
}

/* Left to itself, GTK starts among the recent files, where it drops keys from a typed path. */
static GtkFileChooser *
chooser_new (const char *title, GtkFileChooserAction action, const char *verb, Request request)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      title, GTK_WINDOW (request.session->window), action, verb, _ ("_Cancel")));
  Request *kept = g_memdup2 (&request, sizeof request);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_file_chooser_set_current_folder_file (chooser, request.session->folder, NULL);
  g_object_set_data_full (G_OBJECT (chooser), "rd-request", kept, (GDestroyNotify) request_free);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), kept);
  return chooser;
}

static void
add_format (GtkFileChooser *chooser, const RdHp41FileFormat *format)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ (format->name));
  for (const char *const *suffix = format->suffixes; *suffix != NULL; suffix++)
    {
      g_autofree char *pattern = g_strconcat ("*", *suffix, NULL);

      gtk_file_filter_add_pattern (filter, pattern);
    }
  gtk_file_chooser_add_filter (chooser, filter);
}

GtkFileChooser *
rd_hp41_chooser_new_open (RdHp41Session *session,
                          const char *title,
                          const RdHp41FileFormat *format,
                          RdHp41Chosen *chosen,
                          gpointer data)
{
  GtkFileChooser *chooser = chooser_new (title, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Open"),
                                         (Request){ session, chosen, .data = data });

  if (format != NULL)
    {
      add_format (chooser, format);
      add_format (chooser, &(RdHp41FileFormat){ N_ ("All files"), { "" } });
    }
  return chooser;
}

GtkFileChooser *
rd_hp41_chooser_new_save (RdHp41Session *session,
                          const char *title,
                          const char *stem,
                          const RdHp41FileFormat *format,
                          RdHp41Writer *write,
                          gpointer data,
                          GDestroyNotify free_data)
{
  GtkFileChooser *chooser = chooser_new (title, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"),
                                         (Request){ session, NULL, write, data, free_data });
  g_autofree char *name = g_strconcat (stem, format->suffixes[0], NULL);

  add_format (chooser, format);
  gtk_file_chooser_set_do_overwrite_confirmation (chooser, TRUE);
  gtk_file_chooser_set_current_name (chooser, g_strdelimit (name, G_DIR_SEPARATOR_S, '-'));
  return chooser;
}

void
rd_hp41_chooser_show (RdHp41Session *session, GtkFileChooser *chooser)
{
  rd_hp41_session_close_chooser (session);
  session->chooser = GTK_NATIVE_DIALOG (chooser);
  gtk_native_dialog_show (session->chooser);
}

void
rd_hp41_chooser_remember_folder (RdHp41Session *session, GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (folder != NULL && g_file_is_native (folder) &&
      g_strcmp0 (g_file_peek_path (folder), session->earlier_folder) != 0)
    g_set_object (&session->folder, folder);
}
