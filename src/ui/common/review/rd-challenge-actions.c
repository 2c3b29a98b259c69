#include "rd-challenge-actions.h"

#include "rd-challenge.h"

#include <glib/gi18n.h>

struct _RdChallengeActions
{
  RdGameWindow *window;
  RdGame *game;
  RdChallenge *challenge; /* Loaded on first need */
  char *notice;
  RdCode *shown; /* What is to be watched once the player agrees */
};

static RdChallenge *
get_challenge (RdChallengeActions *self)
{
  if (self->challenge == NULL)
    {
      self->challenge = rd_challenge_new (rd_game_kind_of (self->game));
      rd_game_window_keep (self->window, RD_SAVEABLE (self->challenge));
    }
  return self->challenge;
}

static void
withdraw (RdChallengeActions *self)
{
  g_autofree char *notice = g_steal_pointer (&self->notice);

  if (notice != NULL)
    rd_window_withdraw_notice (RD_WINDOW (self->window), notice);
}

/* Takes @text. The second button always watches the challenger's game. */
static void
show (
    RdChallengeActions *self, char *text, const char *first, const char *action, const char *second)
{
  g_autoptr (GMenu) buttons = g_menu_new ();

  withdraw (self);
  self->notice = text;
  g_menu_append (buttons, first, action);
  g_menu_append (buttons, second, "win.watch-challenge");
  rd_window_offer_choice (RD_WINDOW (self->window), text, G_MENU_MODEL (buttons));
}

static gboolean
compare (RdChallengeActions *self)
{
  char *text = rd_challenge_compare (get_challenge (self), self->game);

  if (text != NULL)
    show (self, text, _ ("Watch Yours"), "win.watch", _ ("Watch Theirs"));
  return text != NULL;
}

/* The results make way for any watching, and come back after it. */
static void
on_watching (RdChallengeActions *self)
{
  if (rd_game_window_is_watching (self->window))
    withdraw (self);
  else if (self->challenge != NULL)
    compare (self);
}

static void
on_ended (RdChallengeActions *self)
{
  compare (self);
}

void
rd_challenge_actions_offer (RdChallengeActions *self, RdCode *code, RdResult result)
{
  rd_game_window_stop_watching (self->window);
  rd_challenge_set (get_challenge (self), code, result);
  if (!compare (self))
    show (self, rd_challenge_describe (self->challenge), _ ("Play It First"), "win.play-challenge",
          _ ("Watch"));
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdChallengeActions *self = data;
  const RdCode *code = rd_challenge_get_code (get_challenge (self));

  withdraw (self);
  if (code != NULL)
    rd_game_window_open (self->window, code->start);
}

static void
watch (RdGameWindow *window, GVariant *position)
{
  RdChallengeActions *self = rd_game_window_get_challenge_actions (window);

  rd_game_window_watch (window, g_steal_pointer (&self->shown), NULL);
  if (g_variant_get_uint32 (position) > 0)
    rd_playback_seek (rd_game_window_get_playback (window), g_variant_get_uint32 (position));
}

void
rd_challenge_actions_show (RdChallengeActions *self, RdCode *code, guint position)
{
  g_clear_pointer (&self->shown, rd_code_unref);
  self->shown = rd_code_ref (code);
  rd_game_window_ask_for_help (self->window, code->start, _ ("_Watch"), watch,
                               g_variant_new_uint32 (position));
}

static void
on_watch (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RdChallengeActions *self = data;
  RdCode *code = rd_challenge_get_code (get_challenge (self));

  if (code != NULL)
    rd_challenge_actions_show (self, code, 0);
}

RdChallengeActions *
rd_challenge_actions_new (RdGameWindow *window)
{
  static const GActionEntry actions[] = {
    { "play-challenge", on_play },
    { "watch-challenge", on_watch },
  };
  RdChallengeActions *self = g_new0 (RdChallengeActions, 1);

  self->window = window;
  self->game = rd_game_window_get_game (window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->game, "leaving", G_CALLBACK (withdraw), self);
  g_signal_connect_data (self->game, "ended", G_CALLBACK (on_ended), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (window, "notify::watching", G_CALLBACK (on_watching), self);
  return self;
}

void
rd_challenge_actions_free (RdChallengeActions *self)
{
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_signal_handlers_disconnect_by_data (self->window, self);
  g_clear_object (&self->challenge);
  g_clear_pointer (&self->shown, rd_code_unref);
  g_free (self->notice);
  g_free (self);
}
