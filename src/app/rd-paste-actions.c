#include "rd-paste-actions.h"

#include "rd-review-window.h"

typedef struct
{
  char *text;
  const RdGameKind *kind; /* Of the window that it was pasted in, or NULL */
  RdCode *present;        /* That window's game, if it has one */

  RdCode *code;
  RdResult result;
  gboolean is_solution; /* The text was moves alone */
} Paste;

static void
paste_free (gpointer data)
{
  Paste *self = data;

  g_free (self->text);
  g_clear_pointer (&self->present, rd_code_unref);
  g_clear_pointer (&self->code, rd_code_unref);
  g_free (self);
}

/* A solution is played on the board as it stands or, if it does not fit there, from its start. */
static RdGame *
play_solution (Paste *self, GError **error)
{
  g_autoptr (RdCode) from_here = rd_code_extend (self->present, self->text);
  g_autoptr (RdCode) start = rd_code_branch (self->present, 0, NULL);
  g_autoptr (RdCode) from_start = rd_code_extend (start, self->text);

  self->is_solution = from_here != NULL;
  if (!self->is_solution)
    return NULL;

  g_autoptr (RdGame) here = rd_code_replay (from_here, NULL);
  g_autoptr (RdGame) afresh = rd_code_replay (from_start, here == NULL ? error : NULL);

  if (here == NULL || (afresh != NULL && rd_game_get_result (afresh).outcome == RD_OUTCOME_WON))
    {
      rd_code_unref (self->present);
      self->present = g_steal_pointer (&start);
      return g_steal_pointer (&afresh);
    }
  return g_steal_pointer (&here);
}

static RdGame *
play_code (Paste *self, GError **error)
{
  g_autoptr (RdCode) code = rd_code_find (self->text, -1, self->kind, error);

  return code != NULL ? rd_code_replay (code, error) : NULL;
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Paste *self = data;
  GError *error = NULL;
  g_autoptr (RdGame) game = self->present != NULL ? play_solution (self, &error) : NULL;

  if (!self->is_solution)
    game = play_code (self, &error);
  if (game == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  self->code = rd_code_from_game (game);
  self->result = rd_game_get_result (game);
  g_task_return_boolean (task, TRUE);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkApplication) application = data;
  const Paste *self = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      rd_desk_tell (application, GTK_MESSAGE_ERROR, error->message);
      return;
    }

  RdGameWindow *window = rd_desk_open_game (application, self->code->kind);

  if (self->is_solution)
    rd_review_window_show_moves (RD_REVIEW_WINDOW (window), self->code, self->present->n_moves);
  else if (self->code->n_moves > 0)
    rd_review_window_challenge (RD_REVIEW_WINDOW (window), self->code, self->result);
  else
    rd_game_window_open (window, self->code->start);
}

static void
on_open_code (GSimpleAction *action, GVariant *text, gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_read, g_object_ref (application));
  Paste *self = g_new0 (Paste, 1);

  self->text = g_variant_dup_string (text, NULL);
  if (RD_IS_GAME_WINDOW (window))
    {
      RdGame *game = rd_game_window_get_game (RD_GAME_WINDOW (window));

      rd_window_clear_notices (RD_WINDOW (window));
      self->kind = rd_game_kind_of (game);
      self->present = rd_code_from_game (game);
    }
  g_task_set_task_data (task, self, paste_free);
  g_task_run_in_thread (task, read_in_thread);
}

static void
on_text_received (GtkClipboard *clipboard, const char *text, gpointer application)
{
  g_action_group_activate_action (application, "open-code",
                                  g_variant_new_string (text != NULL ? text : ""));
}

static void
on_paste_code (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_clipboard_request_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD), on_text_received,
                              application);
}

void
rd_paste_actions_add (GtkApplication *application)
{
  static const GActionEntry actions[] = {
    { "open-code", on_open_code, "s" },
    { "paste-code", on_paste_code },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
}
