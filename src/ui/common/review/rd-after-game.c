#include "rd-after-game.h"

#include "rd-review-panel.h"
#include "rd-share.h"

#include <glib/gi18n.h>

/* A game to be reviewed, or to have its par found. */
typedef struct
{
  RdCode *code;
  GArray *times;
  gint64 id;
} Subject;

struct _RdAfterGame
{
  RdGameWindow *window;
  RdAttempt *attempt;

  GCancellable *own_par; /* Exists from the search for it until the next game */
  gint64 own_id;

  Subject subject;
  GCancellable *watching; /* Exists for as long as the panel */
  RdReviewPanel *panel;
};

static void
cancel (GCancellable **work)
{
  g_cancellable_cancel (*work);
  g_clear_object (work);
}

static const RdGameKind *
get_kind (RdAttempt *attempt)
{
  return rd_game_kind_of (rd_attempt_get_game (attempt));
}

static RdResult
get_result (RdAttempt *attempt)
{
  return rd_game_get_result (rd_attempt_get_game (attempt));
}

static gboolean
has_ended (RdAttempt *attempt)
{
  return get_result (attempt).outcome != RD_OUTCOME_PLAYING && get_result (attempt).moves > 0;
}

/* The par of the window's own game */

char *
rd_describe_par (RdAttempt *attempt)
{
  if (!has_ended (attempt))
    return NULL;
  return rd_share_describe_par (get_kind (attempt), get_result (attempt),
                                rd_attempt_get_par (attempt));
}

static void
update_label (GtkLabel *label, RdAttempt *attempt)
{
  g_autofree char *text = rd_describe_par (attempt);

  if (text != NULL && !g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
rd_par_label_follow (GtkLabel *label, RdAttempt *attempt)
{
  g_signal_connect_object (attempt, "changed", G_CALLBACK (update_label), label, G_CONNECT_SWAPPED);
  update_label (label, attempt);
}

static void
on_own_par (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RdParGame) found = rd_par_game_find_finish (result);
  RdAfterGame *self = data;

  if (found == NULL)
    return;
  rd_attempt_set_par (self->attempt, self->own_id, found->par);

  g_autofree char *text = rd_describe_par (self->attempt);

  if (!rd_game_window_is_watching (self->window))
    rd_announce (GTK_WIDGET (self->window), text);
}

static void
update (RdAfterGame *self)
{
  RdWindow *window = RD_WINDOW (self->window);
  const gboolean ended = has_ended (self->attempt);
  const gint64 id = ended ? rd_attempt_get_id (self->attempt) : -1;

  rd_window_enable_action (window, "review", ended);
  rd_window_enable_action (window, "copy-result", ended);
  rd_window_enable_action (window, "show-par", ended || rd_game_window_is_watching (self->window));
  if (id != self->own_id)
    cancel (&self->own_par);
  self->own_id = id;
  if (ended && self->own_par == NULL &&
      rd_attempt_get_par (self->attempt).outcome == RD_OUTCOME_PLAYING)
    {
      g_autofree char *start = rd_game_get_start (rd_attempt_get_game (self->attempt));

      self->own_par = g_cancellable_new ();
      rd_par_game_find_async (get_kind (self->attempt), start, self->own_par, on_own_par, self);
    }
}

/* Watching a review or a par */

static void
set_subject (RdAfterGame *self, Subject subject)
{
  cancel (&self->watching);
  g_clear_pointer (&self->subject.code, rd_code_unref);
  g_clear_pointer (&self->subject.times, g_array_unref);
  self->subject = subject;
}

static void
on_panel_destroyed (RdAfterGame *self)
{
  self->panel = NULL;
  cancel (&self->watching);
}

/* Takes @code. */
static void
begin_watching (RdAfterGame *self, RdCode *code, GArray *times, const char *caption)
{
  rd_game_window_watch (self->window, code, times);
  rd_playback_set_playing (rd_game_window_get_playback (self->window), FALSE);
  self->watching = g_cancellable_new ();
  self->panel = rd_review_panel_new (rd_game_window_get_watch_bar (self->window), caption);
  g_signal_connect_swapped (self->panel, "destroy", G_CALLBACK (on_panel_destroyed), self);
}

static void
on_entry_par (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RdParGame) found = rd_par_game_find_finish (result);
  RdAfterGame *self = data;

  if (found != NULL)
    rd_attempt_set_par (self->attempt, self->subject.id, found->par);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  RdReview *review = rd_review_find_finish (result);
  RdAfterGame *self = data;

  if (review == NULL)
    return;

  const RdEntry *entry =
      rd_logbook_get_entry (rd_attempt_get_logbook (self->attempt), self->subject.id);

  if (entry != NULL && entry->par.outcome == RD_OUTCOME_PLAYING && entry->id != self->own_id)
    rd_par_game_find_async (entry->kind, review->code->start, self->watching, on_entry_par, self);
  rd_review_panel_set_review (self->panel, review);
}

static void
review (RdGameWindow *window, GVariant *data)
{
  RdAfterGame *self = rd_game_window_get_after_game (window);

  begin_watching (self, rd_code_ref (self->subject.code), self->subject.times,
                  _ ("The advisor is going over the game…"));
  rd_review_find_async (self->subject.code, self->watching, on_reviewed, self);
}

void
rd_after_game_review (RdAfterGame *self, RdCode *code, GArray *times, gint64 id)
{
  set_subject (self,
               (Subject){ rd_code_ref (code), times != NULL ? g_array_ref (times) : NULL, id });
  rd_game_window_ask_for_help (self->window, code->start, _ ("Re_view"), review, NULL);
}

static void
on_par_to_show (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RdParGame) found = rd_par_game_find_finish (result);
  RdAfterGame *self = data;

  if (found == NULL)
    return;

  RdPlayback *playback = rd_game_window_get_playback (self->window);
  g_autofree char *caption = rd_share_describe_par (found->code->kind, (RdResult){ 0 }, found->par);

  if (self->subject.id != 0)
    rd_attempt_set_par (self->attempt, self->subject.id, found->par);
  rd_review_panel_set_caption (self->panel, caption);
  rd_playback_load (playback, found->code, NULL, 0);
  rd_playback_set_playing (playback, TRUE);
}

static void
show_par (RdGameWindow *window, GVariant *data)
{
  RdAfterGame *self = rd_game_window_get_after_game (window);
  const RdCode *code = self->subject.code;
  g_autofree char *caption = rd_share_describe_par (code->kind, (RdResult){ 0 }, (RdPar){ 0 });

  begin_watching (self, rd_code_branch (code, 0, NULL), NULL, caption);
  rd_par_game_find_async (code->kind, code->start, self->watching, on_par_to_show, self);
}

void
rd_after_game_show_par (RdAfterGame *self, RdCode *code, gint64 id)
{
  set_subject (self, (Subject){ rd_code_ref (code), NULL, id });
  rd_game_window_ask_for_help (self->window, code->start, _ ("Show _Par"), show_par, NULL);
}

gboolean
rd_after_game_take_key (RdAfterGame *self, const GdkEventKey *event)
{
  return self->panel != NULL && rd_review_panel_take_key (self->panel, event);
}

/* Actions */

static void
on_review (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdAfterGame *self = data;
  RdGame *game = rd_attempt_get_game (self->attempt);
  g_autoptr (RdCode) code = rd_code_from_game (game);
  g_autoptr (GArray) times = rd_game_get_times (game);

  rd_after_game_review (self, code, times, 0);
}

static void
on_show_par (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdAfterGame *self = data;
  g_autoptr (RdCode) code = rd_code_from_game (rd_game_window_get_shown_game (self->window));

  rd_after_game_show_par (self, code, 0);
}

const char *
rd_copy_result (char *text)
{
  gtk_clipboard_set_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD), text, -1);
  g_free (text);
  return _ ("The result is copied. It gives none of your moves away.");
}

/* The entry is made afresh, as the Logbook's may have been deleted. */
static void
on_copy_result (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdAfterGame *self = data;
  RdGame *game = rd_attempt_get_game (self->attempt);
  g_autoptr (RdCode) code = rd_code_from_game (game);
  g_autoptr (RdEntryDetails) details = rd_entry_details_new (rd_code_format (code), NULL, NULL);
  char *text = rd_share_entry (&(RdEntry){
      .kind = code->kind,
      .details = details,
      .result = rd_game_get_result (game),
      .practice = !rd_attempt_is_ranked (self->attempt),
      .day = rd_attempt_get_day (self->attempt),
      .par = rd_attempt_get_par (self->attempt),
      .milliseconds = code->kind->measure (game).milliseconds,
  });

  rd_window_show_notice (RD_WINDOW (self->window), GTK_MESSAGE_INFO, rd_copy_result (text));
}

RdAfterGame *
rd_after_game_new (RdGameWindow *window)
{
  static const GActionEntry actions[] = {
    { "review", on_review },
    { "show-par", on_show_par },
    { "copy-result", on_copy_result },
  };
  RdAfterGame *self = g_new0 (RdAfterGame, 1);

  self->window = window;
  self->attempt = rd_game_window_get_attempt (window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->attempt, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (window, "notify::watching", G_CALLBACK (update), self);
  update (self);
  return self;
}

void
rd_after_game_free (RdAfterGame *self)
{
  g_signal_handlers_disconnect_by_data (self->attempt, self);
  g_signal_handlers_disconnect_by_data (self->window, self);
  if (self->panel != NULL)
    gtk_widget_destroy (GTK_WIDGET (self->panel));
  cancel (&self->own_par);
  set_subject (self, (Subject){ NULL });
  g_free (self);
}
