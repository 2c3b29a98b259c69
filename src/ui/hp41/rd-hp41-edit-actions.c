#include "rd-hp41-actions.h"

#include <glib/gi18n.h>

#include "rd-hp41-clipboard.h"
#include "rd-hp41-find-dialog.h"
#include "rd-hp41-opening.h"
#include "rd-hp41-program-editor.h"
#include "rd-hp41-table-dialog.h"
#include "rd-hp41-text-editor.h"

static void
update_history_actions (RdHp41Session *session)
{
  rd_window_enable_action (session->window, "undo", rd_hp41_history_can_undo (session->history));
  rd_window_enable_action (session->window, "redo", rd_hp41_history_can_redo (session->history));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;
  const char *name = rd_hp41_history_undo (session->history);
  /* Translators: %s is a step such as "STO 05", or words such as "opening area.txt". */
  g_autofree char *text = name != NULL ? g_strdup_printf (_ ("Undone: %s"), name) : NULL;

  if (text != NULL)
    rd_hp41_session_offer_redo (session, text);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;
  const char *name = rd_hp41_history_redo (session->history);
  /* Translators: %s is a step such as "STO 05", or words such as "opening area.txt". */
  g_autofree char *text = name != NULL ? g_strdup_printf (_ ("Redone: %s"), name) : NULL;

  if (text != NULL)
    rd_hp41_session_offer_undo (session, text);
}

static GtkClipboard *
get_clipboard (RdHp41Session *session)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (session->window), GDK_SELECTION_CLIPBOARD);
}

/* Takes over @text. */
static void
copy (RdHp41Session *session, char *text)
{
  gtk_clipboard_set_text (get_clipboard (session), text, -1);
  g_free (text);
}

static void
on_copy_x (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;

  copy (session, rd_hp41_clipboard_copy_x (session->calculator));
}

static void
on_copy_display (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;

  copy (session, rd_hp41_display_to_string (&rd_hp41_runner_get_frame (session->runner)->text, 0));
}

static void
on_copy_program (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  RdHp41Program program = rd_hp41_session_get_program (session);

  copy (session,
        rd_program_list (program.steps, program.n_steps, rd_hp41_session_get_spelling (session)));
}

static void
on_copy_tape (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;

  copy (session, rd_hp41_tape_dup_text (session->tape, 0, RD_HP41_TAPE_LENGTH));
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
  if (text == NULL || text[strspn (text, " \t\r\n")] == '\0')
    rd_window_show_notice (window, GTK_MESSAGE_INFO, _ ("The clipboard holds no text to paste."));
  else
    /* Translators: stands in for a file's name, as in "Clipboard:3: unknown word". */
    rd_hp41_open_text (session, _ ("Clipboard"), text);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;

  g_object_ref (session->window);
  gtk_clipboard_request_text (get_clipboard (session), on_clipboard_text, session);
}

static void
on_copy_registers (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  rd_hp41_table_dialog_copy (session);
}

static void
on_edit_program (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  RdHp41Program program = rd_hp41_session_get_program (session);

  rd_hp41_program_editor_show (session, &program);
}

static void
on_new_program (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  rd_hp41_program_editor_show (session, NULL);
}

static void
on_step_over (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;

  rd_hp41_session_turn_to (session, "program");
  rd_hp41_history_begin (session->history);
  rd_hp41_calculator_step_over (session->calculator);
  rd_hp41_history_end (session->history, _ ("Step Over"));
}

static void
on_delete_program (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;
  RdHp41Program program = rd_hp41_session_get_program (session);
  g_autofree char *name = rd_hp41_program_dup_name (&program);

  rd_hp41_session_delete (session, program.top, program.n_steps, name);
}

static void
on_tear_off (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;

  if (rd_hp41_tape_get_n_lines (session->tape) == 0)
    return;
  g_clear_object (&session->torn_off);
  session->torn_off = rd_hp41_tape_tear_off (session->tape);
  rd_window_offer (session->window, _ ("The tape is torn off."), _ ("Put It Back"),
                   "win.put-tape-back");
}

static void
on_put_tape_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdHp41Session *session = data;
  g_autoptr (RdHp41Tape) piece = g_steal_pointer (&session->torn_off);

  if (piece != NULL)
    rd_hp41_tape_put_back (session->tape, piece);
}

static void
on_find_function (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  rd_hp41_find_dialog_show (session);
}

static void
resume_editor (RdHp41Session *session)
{
  const RdHp41Typed *typed = rd_hp41_editor_state_get (session->editor_state);

  if (typed->text != NULL && typed->file != NULL)
    rd_hp41_text_editor_resume (session, typed);
  else if (typed->text != NULL)
    rd_hp41_program_editor_resume (session, typed);
}

void
rd_hp41_edit_actions_add (RdHp41Session *session)
{
  static const GActionEntry actions[] = {
    { "undo", on_undo },
    { "redo", on_redo },
    { "copy-x", on_copy_x },
    { "copy-display", on_copy_display },
    { "copy-program", on_copy_program },
    { "copy-tape", on_copy_tape },
    { "copy-registers", on_copy_registers },
    { "paste", on_paste },
    { "edit-program", on_edit_program },
    { "new-program", on_new_program },
    { "step-over", on_step_over },
    { "delete-program", on_delete_program },
    { "tear-off", on_tear_off },
    { "put-tape-back", on_put_tape_back },
    { "find-function", on_find_function },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (session->window), actions, G_N_ELEMENTS (actions),
                                   session);
  g_signal_connect_swapped (session->history, "changed", G_CALLBACK (update_history_actions),
                            session);
  g_signal_connect_swapped (session->calculator, "edit-text", G_CALLBACK (rd_hp41_text_editor_show),
                            session);
  g_signal_connect_swapped (session->window, "show", G_CALLBACK (resume_editor), session);
  update_history_actions (session);
}
