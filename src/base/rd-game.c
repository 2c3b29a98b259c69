#include "rd-game.h"

G_DEFINE_INTERFACE (RdGame, rd_game, RD_TYPE_SAVEABLE)

static void
rd_game_default_init (RdGameInterface *iface)
{
  static const char *const plain[] = { "leaving", "started", "moved", "changed" };

  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    g_signal_new (plain[i], RD_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("ended", RD_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

gboolean
rd_game_start (RdGame *self, const char *start, GError **error)
{
  return RD_GAME_GET_IFACE (self)->start (self, start, error);
}

gboolean
rd_game_play (RdGame *self, const char *move)
{
  return RD_GAME_GET_IFACE (self)->play (self, move);
}

char *
rd_game_get_start (RdGame *self)
{
  return RD_GAME_GET_IFACE (self)->get_start (self);
}

GStrv
rd_game_get_moves (RdGame *self)
{
  return RD_GAME_GET_IFACE (self)->get_moves (self);
}

RdResult
rd_game_get_result (RdGame *self)
{
  return RD_GAME_GET_IFACE (self)->get_result (self);
}

GArray *
rd_game_get_times (RdGame *self)
{
  const RdGameInterface *iface = RD_GAME_GET_IFACE (self);

  return iface->get_times != NULL ? iface->get_times (self) : NULL;
}

void
rd_game_emit_leaving (RdGame *self)
{
  g_signal_emit_by_name (self, "leaving");
}

void
rd_game_emit_started (RdGame *self)
{
  g_signal_emit_by_name (self, "started");
  rd_game_emit_changed (self);
}

void
rd_game_emit_moved (RdGame *self)
{
  const RdResult result = rd_game_get_result (self);

  g_signal_emit_by_name (self, "moved");
  if (result.outcome != RD_OUTCOME_PLAYING)
    g_signal_emit_by_name (self, "ended", &result);
  rd_game_emit_changed (self);
}

void
rd_game_emit_changed (RdGame *self)
{
  rd_saveable_changed (RD_SAVEABLE (self));
  g_signal_emit_by_name (self, "changed");
}

const char *
rd_outcome_get_word (RdOutcome outcome)
{
  static const char *const words[] = {
    [RD_OUTCOME_PLAYING] = "playing",
    [RD_OUTCOME_WON] = "won",
    [RD_OUTCOME_LOST] = "lost",
    [RD_OUTCOME_SET_ASIDE] = "unfinished",
  };

  return words[outcome];
}
