#include "rd-hp41-opening.h"

#include "rd-game-window.h"
#include <glib/gi18n.h>

#include "rd-dialog.h"
#include "rd-hp41-chooser.h"
#include "rd-hp41-clipboard.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-import.h"
#include "rd-question-dialog.h"

#define HELP_PAGE "calculator-workbench#opening-files"
#define IMPORT_KEY "rd-import"

/* A longer report would cover the calculator, and is put behind a button. */
#define MOST_LINES_IN_NOTICE 4
#define MOST_NAMES_IN_QUESTION 8

/* A file on its way from the disk. */
typedef struct
{
  GFile *file;
  GBytes *contents;
  GError *error;
} Source;

typedef struct
{
  RdHp41Session *session;
  gboolean only_memory;
  GArray *sources;
} Reading;

/* Returns the first @most of @items with @separator between them, and "…" for any others. */
static char *
join (const GPtrArray *items, const char *separator, guint most)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < items->len && i <= most; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? separator : "",
                            i < most ? (const char *) items->pdata[i] : "…");
  return g_string_free (text, FALSE);
}

static void
on_show_report (GSimpleAction *action, GVariant *report, gpointer window)
{
  GtkDialog *dialog = g_object_new (GTK_TYPE_MESSAGE_DIALOG, "text", _ ("Skipped or refused"),
                                    "buttons", GTK_BUTTONS_CLOSE, NULL);
  GtkWidget *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR,
                    "left-margin", 6, "right-margin", 6, "pixels-above-lines", 3, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "shadow-type", GTK_SHADOW_IN, "width-request", 520,
                    "height-request", 240, "child", view, NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)),
                            g_variant_get_string (report, NULL), -1);
  gtk_widget_show_all (scroller);
  gtk_container_add (
      GTK_CONTAINER (gtk_message_dialog_get_message_area (GTK_MESSAGE_DIALOG (dialog))), scroller);
  rd_dialog_attach (dialog, window, "calculator-files");
  gtk_widget_grab_focus (gtk_dialog_get_widget_for_response (dialog, GTK_RESPONSE_CLOSE));
  g_signal_connect (dialog, "response", G_CALLBACK (gtk_widget_destroy), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
offer_report (RdWindow *window, const GPtrArray *lines, const char *details)
{
  g_autofree char *start = join (lines, "\n", MOST_LINES_IN_NOTICE - 1);
  g_autoptr (GMenuItem) item = g_menu_item_new (_ ("Show All"), NULL);
  g_autoptr (GMenu) buttons = g_menu_new ();

  g_menu_item_set_action_and_target_value (
      item, "win.show-report", g_variant_new_take_string (g_utf8_make_valid (details, -1)));
  g_menu_append_item (buttons, item);
  rd_window_offer_choice (window, start, G_MENU_MODEL (buttons));
}

/* When there is nothing to report, the listing in the side pane says enough. */
static void
report (RdHp41Session *session, const RdHp41Import *import)
{
  g_autofree char *summary = rd_hp41_import_dup_summary (import);
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  gboolean is_listed = import->n_stored > 0 && rd_hp41_session_turn_to (session, "program");

  g_ptr_array_extend (lines, import->refusals, NULL, NULL);
  g_ptr_array_extend (lines, import->notes, NULL, NULL);

  guint n_details = lines->len;
  g_autofree char *details = join (lines, "\n", G_MAXUINT);

  if (summary != NULL)
    g_ptr_array_insert (lines, 0, summary);

  g_autofree char *whole = join (lines, "\n", G_MAXUINT);

  if (n_details > MOST_LINES_IN_NOTICE)
    offer_report (session->window, lines, details);
  else if (import->opened_memory && import->n_stored == 1)
    rd_hp41_session_offer_undo (session, whole);
  else if (n_details == 0 && is_listed)
    rd_announce (GTK_WIDGET (session->window), summary);
  else if (lines->len > 0)
    rd_window_show_notice (session->window,
                           import->refusals->len > 0 ? GTK_MESSAGE_ERROR : GTK_MESSAGE_INFO, whole);
}

static GtkDialog *
ask_to_replace (const RdHp41Import *import)
{
  guint count = import->subjects->len;
  g_autofree char *labels = join (import->subjects, ", ", MOST_NAMES_IN_QUESTION);
  g_autofree char *detail = g_strdup_printf (
      /* Translators: %s is a list of names. */
      ngettext ("The label %s is in memory already. The new version can take the place of the "
                "program that holds it, and keeps its key.",
                "The labels %s are in memory already. The new versions can take the places of the "
                "programs that hold them, and keep their keys.",
                count),
      labels);
  GtkDialog *dialog =
      rd_question_dialog_new (_ ("Replace what is in memory?"), detail, _ ("_Replace"), FALSE);

  gtk_dialog_add_button (dialog, _ ("_Keep Both"), GTK_RESPONSE_NO);
  return dialog;
}

static GtkDialog *
ask_to_lower_size (RdHp41Calculator *calculator, const RdHp41Import *import)
{
  guint n_lost;
  g_autofree char *lost = rd_hp41_edit_list_lost (calculator, import->size, &n_lost);
  g_autofree char *names = join (import->subjects, ", ", MOST_NAMES_IN_QUESTION);
  /* Translators: SIZE is the calculator's name for its number of data registers. */
  g_autofree char *question = g_strdup_printf (
      _ ("Lower SIZE from %03u to %03u?"), rd_hp41_calculator_get_size (calculator), import->size);
  g_autofree char *need = g_strdup_printf (
      /* Translators: %s is a list of files. */
      _ ("To make room for %s, and for editing, some data registers must be given over to "
         "programs."),
      names);
  g_autofree char *cost =
      n_lost == 0 ? g_strdup (_ ("None of those is in use, so nothing would be lost."))
                  /* Translators: %s is a list such as "R10–R12, R20". */
                  : g_strdup_printf (ngettext ("This one is in use and would be lost: %s.",
                                               "These are in use and would be lost: %s.", n_lost),
                                     lost);
  g_autofree char *detail = g_strjoin (" ", need, cost, NULL);

  return rd_question_dialog_new (question, detail, _ ("_Lower SIZE"), n_lost > 0);
}

static void proceed (RdHp41Session *session, RdHp41Import *import);

static void
on_answer (GtkDialog *dialog, int response, RdHp41Session *session)
{
  RdHp41Import *import = g_object_steal_data (G_OBJECT (dialog), IMPORT_KEY);
  RdHp41Answer answer = RD_HP41_ANSWER_CANCEL;

  if (response == GTK_RESPONSE_ACCEPT)
    answer = RD_HP41_ANSWER_YES;
  else if (response == GTK_RESPONSE_NO)
    answer = RD_HP41_ANSWER_KEEP_BOTH;
  gtk_widget_destroy (GTK_WIDGET (dialog));
  rd_hp41_import_answer (import, answer);
  proceed (session, import);
}

/* Takes over @import, and asks its question or else gives its report. */
static void
proceed (RdHp41Session *session, RdHp41Import *import)
{
  if (import->question == RD_HP41_QUESTION_NONE)
    {
      report (session, import);
      rd_hp41_import_free (import);
      return;
    }

  GtkDialog *dialog = import->question == RD_HP41_QUESTION_REPLACE
                          ? ask_to_replace (import)
                          : ask_to_lower_size (session->calculator, import);

  rd_dialog_attach (dialog, session->window, HELP_PAGE);
  g_object_set_data_full (G_OBJECT (dialog), IMPORT_KEY, import,
                          (GDestroyNotify) rd_hp41_import_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_answer), session);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
source_clear (Source *source)
{
  g_object_unref (source->file);
  g_clear_pointer (&source->contents, g_bytes_unref);
  g_clear_error (&source->error);
}

static void
reading_free (Reading *reading)
{
  g_array_unref (reading->sources);
  g_free (reading);
}

/* In a thread, since opening a pipe or a file on a dead server may never return. */
static void
read_sources (GTask *task, gpointer object, gpointer sources, GCancellable *cancellable)
{
  for (guint i = 0; i < ((GArray *) sources)->len; i++)
    {
      Source *source = &g_array_index ((GArray *) sources, Source, i);

      source->contents = rd_file_read (source->file, &source->error);
    }
  g_task_return_boolean (task, TRUE);
}

static void
add_source (const Reading *reading, RdHp41Import *import, const Source *source)
{
  g_autofree char *base = g_file_get_basename (source->file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");

  if (source->contents == NULL)
    {
      rd_hp41_import_add_unreadable (import, name, source->error->message);
      return;
    }
  rd_hp41_chooser_remember_folder (reading->session, source->file);
  if (reading->only_memory)
    rd_hp41_import_add_memory (import, name, source->contents);
  else
    rd_hp41_import_add (import, name, source->contents);
}

static void
on_sources_read (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const Reading *reading = g_task_get_task_data (task);
  g_autofree char *refusals = NULL;

  if (reading->session->calculator != NULL)
    {
      RdHp41Import *import = rd_hp41_import_new (reading->session->history);

      rd_game_window_stop_watching (RD_GAME_WINDOW (reading->session->window));
      for (guint i = 0; i < reading->sources->len; i++)
        add_source (reading, import, &g_array_index (reading->sources, Source, i));
      rd_hp41_import_start (import);
      if (import->refusals->len > 0)
        refusals = join (import->refusals, "\n", G_MAXUINT);
      proceed (reading->session, import);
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
  Reading reading = { session, only_memory, g_array_new (FALSE, FALSE, sizeof (Source)) };

  g_array_set_clear_func (reading.sources, (GDestroyNotify) source_clear);
  for (guint i = 0; i < files->len; i++)
    g_array_append_vals (reading.sources, &(Source){ g_object_ref (files->pdata[i]) }, 1);
  g_task_set_task_data (task, g_memdup2 (&reading, sizeof reading), (GDestroyNotify) reading_free);
  g_task_set_task_data (thread, reading.sources, NULL);
  g_task_run_in_thread (thread, read_sources);
}

void
rd_hp41_open_text (RdHp41Session *session, const char *name, const char *text)
{
  if (rd_game_window_open_code (RD_GAME_WINDOW (session->window), text))
    return;
  rd_game_window_stop_watching (RD_GAME_WINDOW (session->window));

  g_autofree char *message = NULL;
  RdHp41PasteResult result = rd_hp41_clipboard_paste (session->history, name, text, &message);

  if (message != NULL)
    rd_window_show_notice (session->window,
                           result == RD_HP41_PASTE_REFUSED ? GTK_MESSAGE_ERROR : GTK_MESSAGE_INFO,
                           message);
  if (result == RD_HP41_PASTE_LISTING)
    {
      RdHp41Import *import = rd_hp41_import_new (session->history);
      g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

      rd_hp41_import_add (import, name, contents);
      rd_hp41_import_start (import);
      proceed (session, import);
    }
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
  static const GActionEntry action = { "show-report", on_show_report, "s" };
  GtkWidget *widget = GTK_WIDGET (session->window);

  g_action_map_add_action_entries (G_ACTION_MAP (widget), &action, 1, widget);
  gtk_drag_dest_set (widget, GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets (widget);
  gtk_drag_dest_add_text_targets (widget);
  g_signal_connect_swapped (widget, "drag-data-received", G_CALLBACK (on_drop), session);
}
