#include "rd-challenge-notice.h"

#include "rd-challenge.h"

#include <glib/gi18n.h>

struct _RdChallengeNotice
{
  RdGameWindow *window;
  RdGame *game;
  RdChallenge *challenge; /* Loaded on first need */
  char *notice;
};

static RdChallenge *
get_challenge (RdChallengeNotice *self)
{
  if (self->challenge == NULL)
    {
      self->challenge = rd_challenge_new (rd_game_kind_of (self->game));
      rd_game_window_keep (self->window, RD_SAVEABLE (self->challenge));
    }
  return self->challenge;
}

static void
withdraw (RdChallengeNotice *self)
{
  g_autofree char *notice = g_steal_pointer (&self->notice);

  if (notice != NULL)
    rd_window_withdraw_notice (RD_WINDOW (self->window), notice);
}

/* Takes @text. The second button always watches the challenger's game. */
static void
show (
    RdChallengeNotice *self, char *text, const char *first, const char *action, const char *second)
{
  g_autoptr (GMenu) buttons = g_menu_new ();

  withdraw (self);
  self->notice = text;
  g_menu_append (buttons, first, action);
  g_menu_append (buttons, second, "win.watch-challenge");
  rd_window_offer_choice (RD_WINDOW (self->window), text, G_MENU_MODEL (buttons));
}

static gboolean
compare (RdChallengeNotice *self)
{
  char *text = rd_challenge_compare (get_challenge (self), self->game);

  if (text != NULL)
    show (self, text, _ ("Watch Yours"), "win.watch", _ ("Watch Theirs"));
  return text != NULL;
}

/* The results make way for any watching, and come back after it. */
static void
on_watching (RdChallengeNotice *self)
{
  if (rd_game_window_is_watching (self->window))
    withdraw (self);
  else if (self->challenge != NULL)
    compare (self);
}

static void
on_ended (RdChallengeNotice *self)
{
  compare (self);
}

void
rd_challenge_notice_offer (RdChallengeNotice *self, RdCode *code, RdResult result)
{
  rd_game_window_stop_watching (self->window);
  rd_challenge_set (get_challenge (self), code, result);
  if (!compare (self))
    show (self, rd_challenge_describe (self->challenge), _ ("Play It First"), "win.play-challenge",
          _ ("Watch"));
}

RdCode *
rd_challenge_notice_get_code (RdChallengeNotice *self)
{
  return rd_challenge_get_code (get_challenge (self));
}

RdChallengeNotice *
rd_challenge_notice_new (RdGameWindow *window)
{
  RdChallengeNotice *self = g_new0 (RdChallengeNotice, 1);

  self->window = window;
  self->game = rd_game_window_get_game (window);
  g_signal_connect_swapped (self->game, "leaving", G_CALLBACK (withdraw), self);
  g_signal_connect_data (self->game, "ended", G_CALLBACK (on_ended), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (window, "notify::watching", G_CALLBACK (on_watching), self);
  return self;
}

void
rd_challenge_notice_free (RdChallengeNotice *self)
{
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_signal_handlers_disconnect_by_data (self->window, self);
  g_clear_object (&self->challenge);
  g_free (self->notice);
  g_free (self);
}
