#include "rd-review-window.h"

#include "rd-challenge-notice.h"
#include "rd-results.h"
#include "rd-review-panel.h"
#include "rd-share.h"

#include <glib/gi18n.h>

typedef struct
{
  RdAttempt *attempt;
  RdChallengeNotice *challenge;

  GCancellable *own_par; /* Exists from the search for it until the next game */
  gint64 own_id;

  /* What is to be watched once the player has agreed. */
  RdCode *wanted;
  GArray *wanted_times;

  RdReviewPanel *panel;
  GCancellable *watching; /* Exists for as long as the panel */
  gint64 watched_id;
} RdReviewWindowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RdReviewWindow, rd_review_window, RD_TYPE_GAME_WINDOW)

static RdReviewWindowPrivate *
get_private (gpointer self)
{
  return rd_review_window_get_instance_private (self);
}

static void
cancel (GCancellable **work)
{
  g_cancellable_cancel (*work);
  g_clear_object (work);
}

/* The par of the window's own game */

static void
on_own_par (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (RdParGame) found = rd_par_game_find_finish (result);

  if (found == NULL)
    return;
  rd_attempt_set_par (get_private (self)->attempt, get_private (self)->own_id, found->par);

  g_autofree char *text = rd_describe_par (get_private (self)->attempt);

  /* Held back for the window's return to the focus, it would come before the result. */
  if (!rd_game_window_is_watching (self) &&
      (gtk_window_is_active (self) ||
       gtk_window_group_get_current_grab (gtk_window_get_group (self)) != NULL))
    rd_announce (self, text);
}

static void
update (RdGameWindow *self)
{
  RdReviewWindowPrivate *priv = get_private (self);
  RdGame *game = rd_game_window_get_game (self);
  const gboolean ended = rd_has_result (priv->attempt);
  const gint64 id = ended ? rd_attempt_get_id (priv->attempt) : -1;

  rd_window_enable_action (RD_WINDOW (self), "review", ended);
  rd_window_enable_action (RD_WINDOW (self), "copy-result", ended);
  rd_window_enable_action (RD_WINDOW (self), "show-par",
                           ended || rd_game_window_is_watching (self));
  if (id != priv->own_id)
    cancel (&priv->own_par);
  priv->own_id = id;
  if (ended && priv->own_par == NULL &&
      rd_attempt_get_par (priv->attempt).outcome == RD_OUTCOME_PLAYING)
    {
      g_autofree char *start = rd_game_get_start (game);

      priv->own_par = g_cancellable_new ();
      rd_par_game_find_async (rd_game_kind_of (game), start, priv->own_par, on_own_par, self);
    }
}

/* Watching a review, a par or somebody's moves */

static void
forget_wanted (RdReviewWindow *self)
{
  g_clear_pointer (&get_private (self)->wanted, rd_code_unref);
  g_clear_pointer (&get_private (self)->wanted_times, g_array_unref);
}

/* Asks for help with @code. @give is handed @number, which is an entry's id or a position. */
static void
ask (RdReviewWindow *self,
     RdCode *code,
     GArray *times,
     const char *verb,
     RdHelpFunc give,
     gint64 number)
{
  forget_wanted (self);
  get_private (self)->wanted = rd_code_ref (code);
  get_private (self)->wanted_times = times != NULL ? g_array_ref (times) : NULL;
  rd_game_window_ask_for_help (RD_GAME_WINDOW (self), code->start, verb, give,
                               g_variant_new_int64 (number));
}

static void
on_panel_destroyed (RdReviewWindow *self)
{
  get_private (self)->panel = NULL;
  cancel (&get_private (self)->watching);
}

/* Stands at the start of what is wanted, with @caption, while a thread works for the entry @id. */
static void
open_panel (RdGameWindow *self, const char *caption, GVariant *id)
{
  RdReviewWindowPrivate *priv = get_private (self);

  rd_game_window_watch_paused (self, rd_code_ref (priv->wanted), priv->wanted_times);
  priv->watching = g_cancellable_new ();
  priv->watched_id = g_variant_get_int64 (id);
  priv->panel = rd_review_panel_new (rd_game_window_get_watch_bar (self), caption);
  g_signal_connect_swapped (priv->panel, "destroy", G_CALLBACK (on_panel_destroyed), self);
}

static void
on_entry_par (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (RdParGame) found = rd_par_game_find_finish (result);

  if (found != NULL)
    rd_attempt_set_par (get_private (self)->attempt, get_private (self)->watched_id, found->par);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer self)
{
  RdReview *review = rd_review_find_finish (result);

  if (review == NULL)
    return;

  RdReviewWindowPrivate *priv = get_private (self);
  const RdEntry *entry =
      rd_logbook_get_entry (rd_attempt_get_logbook (priv->attempt), priv->watched_id);

  if (entry != NULL && entry->par.outcome == RD_OUTCOME_PLAYING && entry->id != priv->own_id)
    rd_par_game_find_async (entry->kind, review->code->start, priv->watching, on_entry_par, self);
  rd_review_panel_set_review (priv->panel, review);
}

static void
review (RdGameWindow *self, GVariant *id)
{
  open_panel (self, _ ("The advisor is going over the game…"), id);
  rd_review_find_async (get_private (self)->wanted, get_private (self)->watching, on_reviewed,
                        self);
}

void
rd_review_window_review (RdReviewWindow *self, RdCode *code, GArray *times, gint64 id)
{
  ask (self, code, times, _ ("Re_view"), review, id);
}

static void
on_par_to_show (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (RdParGame) found = rd_par_game_find_finish (result);

  if (found == NULL)
    return;

  RdReviewWindowPrivate *priv = get_private (self);
  RdPlayback *playback = rd_game_window_get_playback (self);
  g_autofree char *caption = rd_share_describe_par (found->code->kind, (RdResult){ 0 }, found->par);

  if (priv->watched_id != 0)
    rd_attempt_set_par (priv->attempt, priv->watched_id, found->par);
  rd_review_panel_set_caption (priv->panel, caption);
  rd_playback_load (playback, found->code, NULL, 0);
  rd_playback_set_playing (playback, TRUE);
}

static void
show_par (RdGameWindow *self, GVariant *id)
{
  const RdCode *code = get_private (self)->wanted;
  g_autofree char *caption = rd_share_describe_par (code->kind, (RdResult){ 0 }, (RdPar){ 0 });

  open_panel (self, caption, id);
  rd_par_game_find_async (code->kind, code->start, get_private (self)->watching, on_par_to_show,
                          self);
}

void
rd_review_window_show_par (RdReviewWindow *self, RdCode *code, gint64 id)
{
  g_autoptr (RdCode) start = rd_code_branch (code, 0, NULL);

  ask (self, start, NULL, _ ("Show _Par"), show_par, id);
}

static void
show_moves (RdGameWindow *self, GVariant *position)
{
  rd_game_window_watch (self, g_steal_pointer (&get_private (self)->wanted), NULL);
  if (g_variant_get_int64 (position) > 0)
    rd_playback_seek (rd_game_window_get_playback (self), g_variant_get_int64 (position));
}

void
rd_review_window_show_moves (RdReviewWindow *self, RdCode *code, guint position)
{
  ask (self, code, NULL, _ ("_Watch"), show_moves, position);
}

void
rd_review_window_challenge (RdReviewWindow *self, RdCode *code, RdResult result)
{
  rd_challenge_notice_offer (get_private (self)->challenge, code, result);
}

/* Actions */

static void
on_review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RdGame *game = rd_game_window_get_game (self);
  g_autoptr (RdCode) code = rd_code_from_game (game);
  g_autoptr (GArray) times = rd_game_get_times (game);

  rd_review_window_review (self, code, times, 0);
}

static void
on_show_par (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (RdCode) code = rd_code_from_game (rd_game_window_get_shown_game (self));

  rd_review_window_show_par (self, code, 0);
}

static void
on_copy_result (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_show_notice (self, GTK_MESSAGE_INFO,
                         rd_copy_result (rd_share_attempt (get_private (self)->attempt)));
}

static void
on_play_challenge (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const RdCode *code = rd_challenge_notice_get_code (get_private (self)->challenge);

  if (code != NULL)
    rd_game_window_open (self, code->start);
}

static void
on_watch_challenge (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RdCode *code = rd_challenge_notice_get_code (get_private (self)->challenge);

  if (code != NULL)
    rd_review_window_show_moves (self, code, 0);
}

static gboolean
rd_review_window_take_mode_key (RdWindow *window, GdkEventKey *event)
{
  RdReviewPanel *panel = get_private (window)->panel;

  return (panel != NULL && rd_review_panel_take_key (panel, event)) ||
         RD_WINDOW_CLASS (rd_review_window_parent_class)->take_mode_key (window, event);
}

static void
rd_review_window_constructed (GObject *object)
{
  RdGameWindow *window = RD_GAME_WINDOW (object);
  RdReviewWindowPrivate *priv = get_private (object);

  G_OBJECT_CLASS (rd_review_window_parent_class)->constructed (object);
  priv->attempt = rd_game_window_get_attempt (window);
  priv->challenge = rd_challenge_notice_new (window);
  g_signal_connect_swapped (priv->attempt, "changed", G_CALLBACK (update), window);
  g_signal_connect (window, "notify::watching", G_CALLBACK (update), NULL);
  update (window);
}

/* The parent disconnects from the attempt, and destroys the panel with its bar. */
static void
rd_review_window_dispose (GObject *object)
{
  g_clear_pointer (&get_private (object)->challenge, rd_challenge_notice_free);
  cancel (&get_private (object)->own_par);
  forget_wanted (RD_REVIEW_WINDOW (object));
  G_OBJECT_CLASS (rd_review_window_parent_class)->dispose (object);
}

static void
rd_review_window_class_init (RdReviewWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = rd_review_window_constructed;
  G_OBJECT_CLASS (klass)->dispose = rd_review_window_dispose;
  RD_WINDOW_CLASS (klass)->take_mode_key = rd_review_window_take_mode_key;
}

static void
rd_review_window_init (RdReviewWindow *self)
{
  static const GActionEntry actions[] = {
    { "review", on_review },
    { "show-par", on_show_par },
    { "copy-result", on_copy_result },
    { "play-challenge", on_play_challenge },
    { "watch-challenge", on_watch_challenge },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
