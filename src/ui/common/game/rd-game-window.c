#include "rd-game-window.h"

#include "rd-dialog.h"
#include "rd-keys.h"
#include "rd-question-dialog.h"
#include "rd-settings.h"
#include "rd-window-geometry.h"

#include <glib/gi18n.h>

/* An offer outlasts the moves of a hand that has not noticed its slip yet. */
#define OFFER_SECONDS 5

/* Help that waits for the player's answer. */
typedef struct
{
  GtkDialog *dialog; /* Weak */
  char *start;
  RdHelpFunc give;
  GVariant *data;
} Question;

typedef struct
{
  RdStore *store;
  RdAttempt *attempt;
  GPtrArray *models; /* Those that the store keeps for this window */
  RdWatcher *watcher;
  Question question;
  gint64 offered_at;
  gboolean invites; /* To today's game */
} RdGameWindowPrivate;

enum
{
  PROP_STORE = 1,
  PROP_ATTEMPT,
  PROP_WATCHING,
  PROP_SHOWN_GAME,
  PROP_STANDING,
  N_PROPERTIES
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RdGameWindow, rd_game_window, RD_TYPE_WINDOW)

static GParamSpec *properties[N_PROPERTIES];
static guint show_game_signal;
static guint better_move_signal;

static RdGameWindowPrivate *
get_private (gpointer self)
{
  return rd_game_window_get_instance_private (self);
}

gboolean
rd_game_window_keep (RdGameWindow *self, RdSaveable *model)
{
  g_ptr_array_add (get_private (self)->models, g_object_ref (model));
  return rd_store_keep (get_private (self)->store, model);
}

static void
on_trouble (RdGameWindow *self, RdSaveable *model, const char *message)
{
  if (g_ptr_array_find (get_private (self)->models, model, NULL))
    rd_window_show_notice (RD_WINDOW (self), GTK_MESSAGE_WARNING, message);
}

RdAttempt *
rd_game_window_get_attempt (RdGameWindow *self)
{
  return get_private (self)->attempt;
}

RdGame *
rd_game_window_get_game (RdGameWindow *self)
{
  return rd_attempt_get_game (get_private (self)->attempt);
}

RdGame *
rd_game_window_get_shown_game (RdGameWindow *self)
{
  RdPlayback *playback = rd_game_window_get_playback (self);

  return playback != NULL ? rd_playback_get_game (playback) : rd_game_window_get_game (self);
}

const char *
rd_game_window_describe_standing (RdGameWindow *self)
{
  RdAttempt *attempt = get_private (self)->attempt;
  const int day = rd_attempt_get_day (attempt);

  if (rd_game_window_is_watching (self))
    return _ ("Watching");
  if (!rd_attempt_is_ranked (attempt))
    return _ ("Practice");
  if (day == rd_logbook_get_today (rd_attempt_get_logbook (attempt)))
    /* Translators: there is room for 15 letters. */
    return _ ("Today’s game");
  /* Translators: that of an earlier day. There is room for 15 letters. */
  return day != 0 ? _ ("Daily game") : NULL;
}

/* Help */

static void
drop_question (RdGameWindow *self)
{
  Question *question = &get_private (self)->question;
  GtkDialog *dialog = question->dialog;

  g_clear_weak_pointer (&question->dialog);
  g_clear_pointer (&question->start, g_free);
  g_clear_pointer (&question->data, g_variant_unref);
  if (dialog != NULL)
    gtk_widget_destroy (GTK_WIDGET (dialog));
}

static void
on_answer (RdGameWindow *self, int response)
{
  Question *question = &get_private (self)->question;
  g_autofree char *start = g_steal_pointer (&question->start);
  g_autoptr (GVariant) data = g_steal_pointer (&question->data);

  drop_question (self);
  if (response != GTK_RESPONSE_ACCEPT)
    return;
  rd_attempt_take_help (get_private (self)->attempt, start);
  question->give (self, data);
}

static GtkDialog *
ask_plainly (
    RdGameWindow *self, const char *heading, const char *text, const char *verb, const char *page)
{
  GtkDialog *dialog = rd_question_dialog_new (heading, text, verb, TRUE);

  rd_dialog_attach (dialog, RD_WINDOW (self), page);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

void
rd_game_window_ask_for_help (
    RdGameWindow *self, const char *start, const char *verb, RdHelpFunc give, GVariant *data)
{
  RdGameWindowPrivate *priv = get_private (self);
  const RdStake stake = rd_attempt_get_stake (priv->attempt, start);
  g_autoptr (GSettings) settings = rd_settings_new (NULL);

  drop_question (self);
  priv->question =
      (Question){ NULL, g_strdup (start), give, data != NULL ? g_variant_ref_sink (data) : NULL };
  if (stake == RD_STAKE_NONE ||
      (stake == RD_STAKE_RANK && !g_settings_get_boolean (settings, "ask-before-help")))
    {
      on_answer (self, GTK_RESPONSE_ACCEPT);
      return;
    }

  const char *text =
      stake == RD_STAKE_DAY
          ? _ ("This is a daily game, and you have one attempt at it. With help, that attempt "
               "can’t rank.")
          : _ ("With help, your attempt at this game can enter no top ten and set no record.");

  g_set_weak_pointer (&priv->question.dialog,
                      RD_GAME_WINDOW_GET_CLASS (self)->ask (self, _ ("Go on as practice?"), text,
                                                            verb, "logbook#ranked-and-practice"));
  g_signal_connect_swapped (priv->question.dialog, "response", G_CALLBACK (on_answer), self);
}

/* Watching */

gboolean
rd_game_window_is_watching (RdGameWindow *self)
{
  return get_private (self)->watcher != NULL;
}

RdPlayback *
rd_game_window_get_playback (RdGameWindow *self)
{
  RdWatcher *watcher = get_private (self)->watcher;

  return watcher != NULL ? rd_watcher_get_playback (watcher) : NULL;
}

RdWatchBar *
rd_game_window_get_watch_bar (RdGameWindow *self)
{
  RdWatcher *watcher = get_private (self)->watcher;

  return watcher != NULL ? rd_watcher_get_bar (watcher) : NULL;
}

static void
update_actions (RdGameWindow *self)
{
  RdWindow *window = RD_WINDOW (self);
  RdPlayback *playback = rd_game_window_get_playback (self);
  RdGame *shown = rd_game_window_get_shown_game (self);
  g_autofree char *start = rd_game_get_start (shown);

  rd_window_enable_action (window, "copy-code", start != NULL);
  rd_window_enable_action (window, "watch",
                           rd_game_get_result (rd_game_window_get_game (self)).moves > 0);
  rd_window_enable_action (window, "play-on",
                           playback != NULL && !rd_playback_is_behind (playback) &&
                               rd_game_get_result (shown).outcome == RD_OUTCOME_PLAYING);
}

static void
notify_shown (RdGameWindow *self, gboolean was_watching)
{
  const gboolean watching = rd_game_window_is_watching (self);

  rd_window_enable_menus (RD_WINDOW (self), !watching);
  update_actions (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN_GAME]);
  if (watching == was_watching)
    return;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WATCHING]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STANDING]);
}

static void
on_playback_changed (RdGameWindow *self, RdPlayback *playback)
{
  update_actions (self);
  g_signal_emit (self, better_move_signal, 0, rd_playback_get_better_move (playback));
}

static void
on_game_replaced (RdGameWindow *self)
{
  notify_shown (self, TRUE);
}

void
rd_game_window_watch_paused (RdGameWindow *self, RdCode *code, GArray *times)
{
  RdGameWindowPrivate *priv = get_private (self);
  const gboolean was_watching = rd_game_window_is_watching (self);
  g_autoptr (RdPlayback) playback = rd_playback_new (code, times);

  drop_question (self);
  g_signal_emit (self, show_game_signal, 0);
  if (!was_watching)
    priv->watcher = rd_watcher_new (RD_WINDOW (self));
  rd_watcher_show (priv->watcher, playback, &RD_GAME_WINDOW_GET_CLASS (self)->watch_style);
  g_signal_connect_object (playback, "changed", G_CALLBACK (on_playback_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (playback, "game-replaced", G_CALLBACK (on_game_replaced), self,
                           G_CONNECT_SWAPPED);
  notify_shown (self, was_watching);
  if (!was_watching)
    rd_announce (GTK_WIDGET (self), _ ("Watching. Escape goes back to your game."));
}

void
rd_game_window_watch (RdGameWindow *self, RdCode *code, GArray *times)
{
  rd_game_window_watch_paused (self, code, times);
  rd_playback_set_playing (rd_game_window_get_playback (self), TRUE);
}

void
rd_game_window_stop_watching (RdGameWindow *self)
{
  RdWatcher *watcher = g_steal_pointer (&get_private (self)->watcher);

  if (watcher == NULL)
    return;
  drop_question (self);
  rd_watcher_put_back (watcher);
  rd_watcher_free (watcher);
  g_signal_emit (self, better_move_signal, 0, NULL);
  notify_shown (self, TRUE);
}

static void
on_watch (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RdGame *game = rd_game_window_get_game (self);
  g_autoptr (GArray) times = rd_game_get_times (game);

  rd_game_window_watch (self, rd_code_from_game (game), times);
}

static void
on_stop_watching (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_game_window_stop_watching (self);
  rd_announce (self, _ ("The game is back."));
}

/* Choosing a game */

static void
show_game (RdGameWindow *self)
{
  rd_game_window_stop_watching (self);
  g_signal_emit (self, show_game_signal, 0);
}

void
rd_game_window_open (RdGameWindow *self, const char *start)
{
  g_autoptr (GError) error = NULL;

  show_game (self);
  if (!rd_attempt_open (get_private (self)->attempt, start, &error))
    rd_window_show_notice (RD_WINDOW (self), GTK_MESSAGE_ERROR, error->message);
}

void
rd_game_window_continue (RdGameWindow *self, gint64 id)
{
  g_autoptr (GError) error = NULL;

  show_game (self);
  if (rd_attempt_continue (get_private (self)->attempt, id, &error))
    rd_announce (GTK_WIDGET (self), _ ("The game is back."));
  else
    rd_window_show_notice (RD_WINDOW (self), GTK_MESSAGE_ERROR, error->message);
}

static void
start_afresh (RdGameWindow *self, GVariant *start)
{
  show_game (self);
  rd_game_start (rd_game_window_get_game (self), g_variant_get_string (start, NULL), NULL);
}

void
rd_game_window_play_again (RdGameWindow *self, const char *start)
{
  g_autofree char *chosen =
      start != NULL ? g_strdup (start) : rd_game_get_start (rd_game_window_get_game (self));

  rd_game_window_ask_for_help (self, chosen, _ ("_Start Over"), start_afresh,
                               g_variant_new_string (chosen));
}

static void
play_on (RdGameWindow *self, GVariant *unused)
{
  g_autoptr (RdGame) watched = g_object_ref (rd_game_window_get_shown_game (self));

  show_game (self);
  rd_saveable_copy (RD_SAVEABLE (rd_game_window_get_game (self)), RD_SAVEABLE (watched));
  rd_announce (GTK_WIDGET (self), _ ("It is your move. This game is practice."));
}

static void
on_play_on (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_playback_set_playing (rd_game_window_get_playback (self), FALSE);

  g_autofree char *start = rd_game_get_start (rd_game_window_get_shown_game (self));

  rd_game_window_ask_for_help (self, start, _ ("_Play On"), play_on, NULL);
}

static void
on_copy_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *text = rd_code_format_game (rd_game_window_get_shown_game (self));

  gtk_clipboard_set_text (gtk_widget_get_clipboard (self, GDK_SELECTION_CLIPBOARD), text, -1);
  rd_announce (self, _ ("The game’s code has been copied."));
}

gboolean
rd_game_window_open_code (RdGameWindow *self, const char *text)
{
  if (text == NULL || !rd_code_is_meant (text))
    return FALSE;
  rd_window_activate_app_action (RD_WINDOW (self), "open-code", g_variant_new_string (text));
  return TRUE;
}

/* What the window offers */

static const char *
get_offer (void)
{
  return _ ("The unfinished game is in the Logbook.");
}

static void
on_bring_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rd_window_withdraw_notice (self, get_offer ());
  rd_game_window_continue (self, rd_attempt_get_set_aside (get_private (self)->attempt));
}

static void
on_set_aside (RdGameWindow *self)
{
  get_private (self)->offered_at = g_get_monotonic_time ();
  if (RD_GAME_WINDOW_GET_CLASS (self)->has_bring_back_button)
    rd_announce (GTK_WIDGET (self), get_offer ());
  else
    rd_window_offer (RD_WINDOW (self), get_offer (), _ ("Bring It Back"), "win.bring-back");
}

static void
on_moved (RdGameWindow *self)
{
  if (g_get_monotonic_time () - get_private (self)->offered_at > OFFER_SECONDS * G_TIME_SPAN_SECOND)
    rd_window_withdraw_notice (RD_WINDOW (self), get_offer ());
}

static void
update_standing (RdGameWindow *self)
{
  RdGameWindowPrivate *priv = get_private (self);
  const char *invitation = _ ("This game is from an earlier day.");
  const gboolean invites = rd_attempt_awaits_today (priv->attempt);
  const gboolean can_bring_back = rd_attempt_get_set_aside (priv->attempt) != 0;

  rd_window_enable_action (RD_WINDOW (self), "bring-back", can_bring_back);
  if (!can_bring_back)
    rd_window_withdraw_notice (RD_WINDOW (self), get_offer ());
  if (invites && !priv->invites)
    {
      g_autofree char *action =
          g_strconcat ("app.today::", rd_saveable_get_kind (RD_SAVEABLE (priv->attempt)), NULL);

      rd_window_offer (RD_WINDOW (self), invitation, _ ("Play Today’s"), action);
    }
  else if (!invites)
    rd_window_withdraw_notice (RD_WINDOW (self), invitation);
  priv->invites = invites;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STANDING]);
}

static gboolean
rd_game_window_take_mode_key (RdWindow *window, GdkEventKey *event)
{
  RdWatcher *watcher = get_private (window)->watcher;
  const gboolean pastes_itself =
      watcher == NULL && g_action_group_has_action (G_ACTION_GROUP (window), "paste");

  if (!pastes_itself &&
      (rd_key_matches (event, "<Control>v") || rd_key_matches (event, "<Shift>Insert")))
    {
      rd_window_activate_app_action (window, "paste-code", NULL);
      return TRUE;
    }
  return watcher != NULL &&
         (RD_GAME_WINDOW_GET_CLASS (window)->explore (RD_GAME_WINDOW (window), event) ||
          rd_watcher_take_key (watcher, event));
}

static void
follow (RdGameWindow *self, gpointer object, const char *signal, void (*handler) (RdGameWindow *))
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (handler), self);
}

static void
rd_game_window_constructed (GObject *object)
{
  RdGameWindow *self = RD_GAME_WINDOW (object);
  RdGameWindowPrivate *priv = get_private (self);
  RdLogbook *logbook = rd_attempt_get_logbook (priv->attempt);
  RdGame *game = rd_attempt_get_game (priv->attempt);

  G_OBJECT_CLASS (rd_game_window_parent_class)->constructed (object);
  g_signal_connect_swapped (priv->store, "trouble", G_CALLBACK (on_trouble), self);
  /* The scores come first, so that no game is on the disk as finished before its score is. */
  rd_game_window_keep (self, rd_attempt_get_scores (priv->attempt));
  if (!rd_game_window_keep (self, RD_SAVEABLE (priv->attempt)))
    rd_saveable_changed (RD_SAVEABLE (priv->attempt));
  rd_attempt_resume (priv->attempt);

  follow (self, game, "leaving", drop_question);
  follow (self, game, "leaving", rd_game_window_stop_watching);
  follow (self, game, "started", rd_game_window_stop_watching);
  follow (self, game, "moved", rd_game_window_stop_watching);
  follow (self, game, "moved", on_moved);
  follow (self, game, "changed", update_actions);
  follow (self, priv->attempt, "set-aside", on_set_aside);
  follow (self, priv->attempt, "changed", update_standing);
  follow (self, logbook, "changed", update_standing);
  g_signal_connect_object (self, "notify::is-active", G_CALLBACK (rd_logbook_check_day), logbook,
                           G_CONNECT_SWAPPED);

  RD_GAME_WINDOW_GET_CLASS (self)->build (self);
  update_actions (self);
  update_standing (self);
  rd_window_geometry_bind (GTK_WINDOW (self), rd_window_get_settings (RD_WINDOW (self)));
}

static void
rd_game_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RdGameWindow *self = RD_GAME_WINDOW (object);

  if (id == PROP_WATCHING)
    g_value_set_boolean (value, rd_game_window_is_watching (self));
  else if (id == PROP_SHOWN_GAME)
    g_value_set_object (value, rd_game_window_get_shown_game (self));
  else
    g_value_set_string (value, rd_game_window_describe_standing (self));
}

static void
rd_game_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_STORE)
    get_private (object)->store = g_value_dup_object (value);
  else
    get_private (object)->attempt = g_value_dup_object (value);
}

static void
rd_game_window_dispose (GObject *object)
{
  RdGameWindowPrivate *priv = get_private (object);

  g_signal_handlers_disconnect_by_data (rd_attempt_get_logbook (priv->attempt), object);
  g_signal_handlers_disconnect_by_data (rd_attempt_get_game (priv->attempt), object);
  g_signal_handlers_disconnect_by_data (priv->attempt, object);
  g_signal_handlers_disconnect_by_data (priv->store, object);
  drop_question (RD_GAME_WINDOW (object));
  g_clear_pointer (&priv->watcher, rd_watcher_free);
  /* After the subclass, which may have changed its models as it closed. */
  rd_attempt_suspend (priv->attempt);
  for (guint i = 0; i < priv->models->len; i++)
    rd_store_release (priv->store, priv->models->pdata[i]);
  g_ptr_array_set_size (priv->models, 0);
  G_OBJECT_CLASS (rd_game_window_parent_class)->dispose (object);
}

static void
rd_game_window_finalize (GObject *object)
{
  RdGameWindowPrivate *priv = get_private (object);

  g_ptr_array_unref (priv->models);
  g_object_unref (priv->attempt);
  g_object_unref (priv->store);
  G_OBJECT_CLASS (rd_game_window_parent_class)->finalize (object);
}

static void
rd_game_window_class_init (RdGameWindowClass *klass)
{
  const GParamFlags given = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_game_window_constructed;
  object_class->get_property = rd_game_window_get_property;
  object_class->set_property = rd_game_window_set_property;
  object_class->dispose = rd_game_window_dispose;
  object_class->finalize = rd_game_window_finalize;
  RD_WINDOW_CLASS (klass)->take_mode_key = rd_game_window_take_mode_key;
  klass->ask = ask_plainly;

  properties[PROP_STORE] = g_param_spec_object ("store", NULL, NULL, RD_TYPE_STORE, given);
  properties[PROP_ATTEMPT] = g_param_spec_object ("attempt", NULL, NULL, RD_TYPE_ATTEMPT, given);
  properties[PROP_WATCHING] =
      g_param_spec_boolean ("watching", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_SHOWN_GAME] =
      g_param_spec_object ("shown-game", NULL, NULL, RD_TYPE_GAME, G_PARAM_READABLE);
  properties[PROP_STANDING] = g_param_spec_string ("standing", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
  better_move_signal = g_signal_new ("better-move", RD_TYPE_GAME_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  show_game_signal = g_signal_new ("show-game", RD_TYPE_GAME_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_game_window_init (RdGameWindow *self)
{
  static const GActionEntry actions[] = {
    { "watch", on_watch },         { "stop-watching", on_stop_watching },
    { "play-on", on_play_on },     { "bring-back", on_bring_back },
    { "copy-code", on_copy_code },
  };

  get_private (self)->models = g_ptr_array_new_with_free_func (g_object_unref);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
