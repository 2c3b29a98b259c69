#include "rd-hp41-import-dialogs.h"

#include <glib/gi18n.h>

#include "rd-dialog.h"
#include "rd-hp41-edits.h"
#include "rd-hp41-join.h"
#include "rd-question-dialog.h"

#define HELP_PAGE "calculator-workbench#opening-files"
#define IMPORT_KEY "rd-import"

/* A longer report would cover the calculator, and is put behind a button. */
#define MOST_LINES_IN_NOTICE 4
#define MOST_NAMES_IN_QUESTION 8
#define MOST_LINES_IN_REPORT 2000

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
  g_autofree char *start = rd_hp41_join (lines, "\n", MOST_LINES_IN_NOTICE - 1);
  g_autoptr (GMenuItem) item = g_menu_item_new (_ ("Show All"), NULL);
  g_autoptr (GMenu) buttons = g_menu_new ();

  g_menu_item_set_action_and_target_value (
      item, "win.show-report", g_variant_new_take_string (g_utf8_make_valid (details, -1)));
  g_menu_append_item (buttons, item);
  rd_window_offer_choice (window, start, G_MENU_MODEL (buttons));
}

void
rd_hp41_import_dialogs_tell (RdWindow *window, GtkMessageType type, const char *text)
{
  g_auto (GStrv) split = g_strsplit (text, "\n", MOST_LINES_IN_REPORT + 1);
  const GPtrArray lines = { (gpointer *) split, g_strv_length (split) };
  g_autofree char *details = rd_hp41_join (&lines, "\n", MOST_LINES_IN_REPORT);

  if (lines.len > MOST_LINES_IN_NOTICE)
    offer_report (window, &lines, details);
  else
    rd_window_show_notice (window, type, text);
}

/* When there is nothing to report, the listing in the side pane says enough. */
static void
report (RdHp41Session *session, const RdHp41Import *import)
{
  g_autofree char *summary = rd_hp41_import_dup_summary (import);
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  gboolean is_listed = import->n_stored > 0 && rd_hp41_session_turn_to (session, "program");

  g_ptr_array_extend (lines, import->refusals, NULL, NULL);
  g_ptr_array_extend (lines, import->modules, NULL, NULL);
  g_ptr_array_extend (lines, import->notes, NULL, NULL);

  guint n_details = lines->len;
  g_autofree char *details = rd_hp41_join (lines, "\n", MOST_LINES_IN_REPORT);

  if (summary != NULL)
    g_ptr_array_insert (lines, 0, summary);

  g_autofree char *whole = rd_hp41_join (lines, "\n", MOST_LINES_IN_NOTICE + 1);

  if (n_details > MOST_LINES_IN_NOTICE)
    offer_report (session->window, lines, details);
  else if (import->opened_memory && import->n_stored == 1)
    rd_hp41_session_offer_undo (session, whole);
  else if (import->modules->len > 0 && import->refusals->len == 0)
    rd_window_offer (session->window, whole, _ ("Modules…"), "win.modules");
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
  g_autofree char *labels = rd_hp41_join (import->subjects, ", ", MOST_NAMES_IN_QUESTION);
  g_autofree char *detail = g_strdup_printf (
      /* Translators: %s is a list of names. */
      ngettext ("The label %s is in memory already. The new version can take the place of the "
                "program that holds it, and keeps its key.",
                "The labels %s are in memory already. The new versions can take the places of the "
                "programs that hold them, and keep their keys.",
                count),
      labels);
  guint n_lost = import->lost_labels->len;
  g_autofree char *lost = rd_hp41_join (import->lost_labels, ", ", G_MAXUINT);
  g_autofree char *cost = g_strdup_printf (
      /* Translators: %s is a list of names. */
      ngettext ("Replacing would also lose the label %s.",
                "Replacing would also lose the labels %s.", n_lost),
      lost);
  g_autofree char *both = g_strjoin ("\n\n", detail, cost, NULL);
  GtkDialog *dialog = rd_question_dialog_new (
      _ ("Replace what is in memory?"), n_lost > 0 ? both : detail, _ ("_Replace"), n_lost > 0);
  GtkWidget *keep = gtk_dialog_add_button (dialog, _ ("_Keep Both"), GTK_RESPONSE_NO);

  if (n_lost > 0)
    {
      gtk_widget_grab_default (keep);
      gtk_widget_grab_focus (keep);
    }
  return dialog;
}

static GtkDialog *
ask_to_open_memory (const RdHp41Import *import)
{
  /* Translators: %s is a file's name. */
  g_autofree char *detail = g_strdup_printf (
      _ ("%s holds a whole calculator. It would take the place of all your programs, registers, "
         "key assignments and extended memory. Undo or Earlier Memories brings them back."),
      (const char *) g_ptr_array_index (import->subjects, 0));

  return rd_question_dialog_new (_ ("Replace the calculator’s whole memory?"), detail,
                                 _ ("_Replace"), TRUE);
}

static GtkDialog *
ask_about_comma (const RdHp41Import *import)
{
  g_autofree char *detail = rd_hp41_join (import->subjects, "\n", MOST_NAMES_IN_QUESTION);
  GtkDialog *dialog = rd_question_dialog_new (_ ("What does the comma mean?"), detail,
                                              _ ("A _Decimal Mark"), FALSE);

  gtk_style_context_remove_class (gtk_widget_get_style_context (gtk_dialog_get_widget_for_response (
                                      dialog, GTK_RESPONSE_ACCEPT)),
                                  "suggested-action");
  gtk_dialog_add_button (dialog, _ ("_Thousands"), GTK_RESPONSE_NO);
  gtk_widget_grab_focus (gtk_dialog_get_widget_for_response (dialog, GTK_RESPONSE_CANCEL));
  return dialog;
}

static GtkDialog *
ask_to_lower_size (RdHp41Calculator *calculator, const RdHp41Import *import)
{
  guint n_lost;
  g_autofree char *lost = rd_hp41_edit_list_lost (calculator, import->size, &n_lost);
  g_autofree char *names = rd_hp41_join (import->subjects, ", ", MOST_NAMES_IN_QUESTION);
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

static void
on_answer (GtkDialog *dialog, int response, RdHp41Session *session)
{
  RdHp41Import *import = g_object_steal_data (G_OBJECT (dialog), IMPORT_KEY);
  RdHp41Answer answer = RD_HP41_ANSWER_CANCEL;

  if (response == GTK_RESPONSE_ACCEPT)
    answer = RD_HP41_ANSWER_YES;
  else if (response == GTK_RESPONSE_NO)
    answer = RD_HP41_ANSWER_NO;
  gtk_widget_destroy (GTK_WIDGET (dialog));
  rd_hp41_import_answer (import, answer);
  rd_hp41_import_dialogs_run (session, import);
}

void
rd_hp41_import_dialogs_run (RdHp41Session *session, RdHp41Import *import)
{
  if (import->question == RD_HP41_QUESTION_NONE)
    {
      report (session, import);
      rd_hp41_import_free (import);
      return;
    }

  GtkDialog *dialog = import->question == RD_HP41_QUESTION_MEMORY  ? ask_to_open_memory (import)
                      : import->question == RD_HP41_QUESTION_COMMA ? ask_about_comma (import)
                      : import->question == RD_HP41_QUESTION_REPLACE
                          ? ask_to_replace (import)
                          : ask_to_lower_size (session->calculator, import);

  rd_dialog_attach (dialog, session->window, HELP_PAGE);
  g_object_set_data_full (G_OBJECT (dialog), IMPORT_KEY, import,
                          (GDestroyNotify) rd_hp41_import_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_answer), session);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
rd_hp41_import_dialogs_add (RdHp41Session *session)
{
  static const GActionEntry action = { "show-report", on_show_report, "s" };

  g_action_map_add_action_entries (G_ACTION_MAP (session->window), &action, 1, session->window);
}
