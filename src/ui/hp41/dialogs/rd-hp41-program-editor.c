#include "rd-hp41-program-editor.h"

#include <glib/gi18n.h>

#include "rd-dialog.h"
#include "rd-hp41-editor-dialog.h"
#include "rd-hp41-join.h"
#include "rd-hp41-program-text.h"
#include "rd-keys.h"
#include "rd-module-file.h"

#define MOST_COMPLETIONS 8
#define RESPONSE_LOWER_SIZE 1

/* A wavy line under a whole pasted page would take seconds to draw. */
#define MOST_UNDERLINED 200

typedef struct
{
  RdHp41Session *session;
  RdHp41EditorDialog *dialog;
  GtkTextBuffer *buffer;
  GtkTextTag *bad_line;
  GtkWidget *lower_size;

  GBytes *old; /* the program as it was, or NULL */
  guint top;

  RdProgramFile *read; /* the text as it is, or else why it cannot be read */
  GError *error;
  GPtrArray *completions; /* of the cursor's line, as it was typed, or NULL */
  guint n_tabs;           /* since then */
} Editor;

static void
editor_free (Editor *self)
{
  g_clear_pointer (&self->old, g_bytes_unref);
  g_clear_pointer (&self->read, rd_program_file_free);
  g_clear_error (&self->error);
  g_clear_pointer (&self->completions, g_ptr_array_unref);
  g_free (self);
}

static GtkTextIter
get_cursor (const Editor *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                    gtk_text_buffer_get_insert (self->buffer));
  return cursor;
}

static GtkTextIter
get_line_start (const Editor *self, int line)
{
  GtkTextIter start;

  gtk_text_buffer_get_iter_at_line (self->buffer, &start, line);
  return start;
}

static void
mark_bad_line (Editor *self, guint line)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->bad_line, &start, &end);
  if (line == 0)
    return;
  start = end = get_line_start (self, (int) line - 1);
  gtk_text_iter_forward_to_line_end (&end);
  if (gtk_text_iter_get_line_offset (&end) > MOST_UNDERLINED)
    gtk_text_iter_set_line_offset (&end, MOST_UNDERLINED);
  gtk_text_buffer_apply_tag (self->buffer, self->bad_line, &start, &end);
}

/* The reader writes ":3: cause" for a text without a name. */
static void
say_of_line (Editor *self, const char *message, gboolean is_error)
{
  char *cause;
  guint line = g_ascii_strtoull (message + 1, &cause, 10);
  /* Translators: a line's number, and what is wrong with it or was made of it. */
  g_autofree char *text =
      line > 0 ? g_strdup_printf (_ ("Line %u%s"), line, cause) : g_strdup (message);

  rd_hp41_editor_dialog_say (self->dialog, text, is_error);
  mark_bad_line (self, is_error ? line : 0);
}

static void
say_completions (Editor *self)
{
  g_autofree char *names = rd_hp41_join (self->completions, "   ", MOST_COMPLETIONS);
  /* Translators: the names of functions follow. */
  g_autofree char *text = g_strconcat (_ ("Tab completes:"), "   ", names, NULL);

  say_of_line (self, text, FALSE);
}

/* A line that is still being typed is not yet a mistake. */
static void
show_status (Editor *self)
{
  GtkTextIter cursor = get_cursor (self);
  gboolean is_blamed =
      self->error != NULL && gtk_text_buffer_get_char_count (self->buffer) > 0 &&
      (int) rd_program_error_get_line (self->error) != gtk_text_iter_get_line (&cursor) + 1;

  if (self->completions != NULL && self->completions->len > 0)
    say_completions (self);
  else if (is_blamed)
    say_of_line (self, self->error->message, TRUE);
  else
    say_of_line (self,
                 self->read != NULL && self->read->notes[0] != NULL ? self->read->notes[0] : " ",
                 FALSE);
}

static void
on_changed (Editor *self)
{
  g_autofree char *text = rd_hp41_editor_dialog_dup_text (self->dialog);
  g_autoptr (GHashTable) calls = rd_module_file_list_calls (self->session->calculator);

  g_clear_pointer (&self->read, rd_program_file_free);
  g_clear_error (&self->error);
  gtk_widget_hide (self->lower_size);
  self->read =
      rd_program_file_read_steps ("", 1, text, &(RdReadOptions){ .calls = calls }, &self->error);
  show_status (self);
}

static void
on_typed (Editor *self)
{
  GtkTextIter cursor = get_cursor (self);
  GtkTextIter start = get_line_start (self, gtk_text_iter_get_line (&cursor));
  g_autofree char *typed = gtk_text_iter_get_text (&start, &cursor);

  g_clear_pointer (&self->completions, g_ptr_array_unref);
  if (gtk_text_iter_ends_line (&cursor))
    self->completions = rd_hp41_program_text_complete (self->session->calculator, typed);
  self->n_tabs = 0;
  show_status (self);
}

static void
on_mark_set (Editor *self, const GtkTextIter *place, const GtkTextMark *mark)
{
  if (mark != gtk_text_buffer_get_insert (self->buffer))
    return;
  g_clear_pointer (&self->completions, g_ptr_array_unref);
  show_status (self);
}

/* Each Tab takes the next completion. With none, it goes on to the buttons. */
static gboolean
on_key (Editor *self, const GdkEventKey *event)
{
  if (!rd_key_matches (event, "Tab") || self->completions == NULL || self->completions->len == 0)
    return GDK_EVENT_PROPAGATE;

  GPtrArray *completions = g_steal_pointer (&self->completions);
  guint n_tabs = self->n_tabs;
  const char *step = completions->pdata[n_tabs % completions->len];
  GtkTextIter cursor = get_cursor (self);
  GtkTextIter start = get_line_start (self, gtk_text_iter_get_line (&cursor));

  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_delete (self->buffer, &start, &cursor);
  gtk_text_buffer_insert (self->buffer, &start, step, -1);
  gtk_text_buffer_end_user_action (self->buffer);
  g_clear_pointer (&self->completions, g_ptr_array_unref);
  self->completions = completions;
  self->n_tabs = n_tabs + 1;
  show_status (self);
  rd_announce (GTK_WIDGET (self->session->window), step);
  return GDK_EVENT_STOP;
}

static void
offer_size (Editor *self, guint size, const char *cause)
{
  g_autofree char *lost = rd_hp41_edit_list_lost (self->session->calculator, size, NULL);
  /* Translators: why the steps were not stored, a number, and a list such as "R10–R12, R20". */
  g_autofree char *text =
      lost != NULL
          ? g_strdup_printf (_ ("%s SIZE %03u would make room, and lose %s."), cause, size, lost)
          : g_strdup_printf (_ ("%s SIZE %03u would make room, and lose nothing."), cause, size);

  say_of_line (self, text, TRUE);
  gtk_widget_show (self->lower_size);
}

static void
apply (Editor *self, gboolean lowers_size)
{
  RdHp41Session *session = self->session;
  guint top = self->top;
  g_autoptr (GArray) draft =
      rd_hp41_program_text_draft (session->calculator, self->old, self->read->steps, &top);
  RdHp41Program program = rd_hp41_directory_find (draft, top);
  g_autofree char *name = rd_hp41_program_dup_name (&program);
  g_autofree char *change = g_strdup_printf (_ ("editing %s"), name);
  int size = rd_hp41_edit_get_size_for (session->calculator, draft);
  gboolean needs_size = size >= 0 && rd_hp41_calculator_count_free (session->calculator, draft) < 0;
  g_autoptr (GError) error = NULL;

  rd_hp41_history_begin (session->history);
  if (needs_size && lowers_size)
    rd_hp41_calculator_set_size (session->calculator, size);
  rd_hp41_edit_store (session->calculator, draft, top, TRUE, &error);
  rd_hp41_history_end (session->history, change);

  if (error == NULL)
    {
      g_autofree char *notes =
          rd_hp41_edit_list_absent (session->calculator, name, self->read->steps);

      rd_hp41_session_turn_to (session, "program");
      if (notes != NULL)
        rd_hp41_session_offer_undo (session, notes);
      gtk_widget_destroy (GTK_WIDGET (self->dialog));
    }
  else if (needs_size)
    offer_size (self, size, error->message);
  else
    say_of_line (self, error->message, TRUE);
}

static void
on_response (Editor *self, int response)
{
  if (response != GTK_RESPONSE_ACCEPT && response != RESPONSE_LOWER_SIZE)
    return;
  if (self->read != NULL)
    {
      apply (self, response == RESPONSE_LOWER_SIZE);
      return;
    }

  GtkTextView *view = rd_hp41_editor_dialog_get_view (self->dialog);
  GtkTextIter end =
      get_line_start (self, MAX ((int) rd_program_error_get_line (self->error), 1) - 1);

  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);
  gtk_text_buffer_place_cursor (self->buffer, &end);
  gtk_text_view_scroll_mark_onscreen (view, gtk_text_buffer_get_insert (self->buffer));
  gtk_widget_grab_focus (GTK_WIDGET (view));
  say_of_line (self, self->error->message, TRUE);
}

/* The END is understood, unless it has a comment. */
static char *
list (RdHp41Session *session, const RdHp41Program *program)
{
  if (program == NULL)
    return g_strdup ("");
  return rd_program_list (program->steps,
                          program->n_steps - (program->steps[program->n_steps - 1].comment == 0),
                          rd_hp41_session_get_spelling (session) | RD_LISTING_UNNUMBERED);
}

/* Shows the editor on @program, with the text @typed in place of its listing unless that is NULL.
 */
static void
show (RdHp41Session *session, const RdHp41Program *program, const char *typed)
{
  g_autoptr (GBytes) old = program != NULL ? rd_hp41_program_dup_code (program) : NULL;
  guint top = program != NULL ? program->top : 0;
  g_autofree char *text = list (session, program);
  g_autofree char *title =
      *text != '\0' ? rd_hp41_program_dup_name (program) : g_strdup (_ ("New Program"));
  RdHp41EditorDialog *dialog = rd_hp41_editor_dialog_new (
      session, &(RdHp41Typed){ .program = old, .top = top }, title,
      _ ("Write a step on each line, in any spelling. A comment begins with “;”."), text,
      _ ("_Apply"));

  if (dialog == NULL)
    return;

  GtkTextView *view = rd_hp41_editor_dialog_get_view (dialog);
  Editor *self = g_new0 (Editor, 1);

  *self = (Editor){
    .session = session,
    .dialog = dialog,
    .buffer = gtk_text_view_get_buffer (view),
    .lower_size =
        gtk_dialog_add_button (GTK_DIALOG (dialog), _ ("_Lower SIZE"), RESPONSE_LOWER_SIZE),
    .old = g_steal_pointer (&old),
    .top = top,
  };
  self->bad_line =
      gtk_text_buffer_create_tag (self->buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                  "paragraph-background", "rgba(224,27,36,0.18)", NULL);
  rd_dialog_attach (GTK_DIALOG (dialog), session->window, "calculator-workbench#edit-as-text");
  g_object_set_data_full (G_OBJECT (dialog), "rd-editor", self, (GDestroyNotify) editor_free);
  if (typed != NULL)
    rd_hp41_editor_dialog_retype (dialog, typed);
  g_signal_connect_swapped (self->buffer, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->buffer, "end-user-action", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (self->buffer, "mark-set", G_CALLBACK (on_mark_set), self);
  g_signal_connect_swapped (view, "key-press-event", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_response), self);
  on_changed (self);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
rd_hp41_program_editor_show (RdHp41Session *session, const RdHp41Program *program)
{
  show (session, program, NULL);
}

void
rd_hp41_program_editor_resume (RdHp41Session *session, const RdHp41Typed *typed)
{
  RdHp41Program program =
      rd_hp41_program_text_find (session->calculator, typed->program, typed->top);

  show (session, program.steps != NULL ? &program : NULL, typed->text);
}
