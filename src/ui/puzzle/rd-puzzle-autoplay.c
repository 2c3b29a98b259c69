#include "rd-puzzle-autoplay.h"

/* In milliseconds. The pause is this divided by the size, as large boards take many more clicks. */
#define PAUSE_TIMES_SIZE 1200

struct _RdPuzzleAutoplay
{
  GObject parent_instance;

  RdPuzzleGame *game;
  RdPuzzleAdvisor *advisor;
  gboolean playing;
  gboolean clicking;
  guint timer;
};

G_DEFINE_FINAL_TYPE (RdPuzzleAutoplay, rd_puzzle_autoplay, G_TYPE_OBJECT)

static gboolean
click_hint (gpointer data)
{
  RdPuzzleAutoplay *self = data;
  gboolean clicked;

  self->timer = 0;
  self->clicking = TRUE;
  clicked = rd_puzzle_game_click (self->game, rd_puzzle_advisor_get_hint (self->advisor));
  self->clicking = FALSE;

  if (clicked && !rd_puzzle_game_is_solved (self->game))
    rd_puzzle_advisor_request_hint (self->advisor, RD_PUZZLE_EFFORT_CAREFUL);
  else
    rd_puzzle_autoplay_stop (self);
  return G_SOURCE_REMOVE;
}

static void
on_advisor_changed (RdPuzzleAutoplay *self)
{
  if (self->playing && self->timer == 0 &&
      rd_puzzle_advisor_get_hint (self->advisor) != RD_PUZZLE_HOLE)
    self->timer =
        g_timeout_add (PAUSE_TIMES_SIZE / rd_puzzle_game_get_size (self->game), click_hint, self);
}

static void
on_board_changed (RdPuzzleAutoplay *self)
{
  if (!self->clicking)
    rd_puzzle_autoplay_stop (self);
}

static void
rd_puzzle_autoplay_dispose (GObject *object)
{
  RdPuzzleAutoplay *self = RD_PUZZLE_AUTOPLAY (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->game);
  g_clear_object (&self->advisor);
  G_OBJECT_CLASS (rd_puzzle_autoplay_parent_class)->dispose (object);
}

static void
rd_puzzle_autoplay_class_init (RdPuzzleAutoplayClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_puzzle_autoplay_dispose;
  g_signal_new ("toggled", RD_TYPE_PUZZLE_AUTOPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
rd_puzzle_autoplay_init (RdPuzzleAutoplay *self)
{
}

RdPuzzleAutoplay *
rd_puzzle_autoplay_new (RdPuzzleGame *game, RdPuzzleAdvisor *advisor)
{
  RdPuzzleAutoplay *self = g_object_new (RD_TYPE_PUZZLE_AUTOPLAY, NULL);

  self->game = g_object_ref (game);
  self->advisor = g_object_ref (advisor);
  g_signal_connect_object (game, "started", G_CALLBACK (on_board_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moved", G_CALLBACK (on_board_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (advisor, "changed::tutoring", G_CALLBACK (rd_puzzle_autoplay_stop), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (advisor, "changed", G_CALLBACK (on_advisor_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
rd_puzzle_autoplay_start (RdPuzzleAutoplay *self)
{
  if (self->playing || rd_puzzle_game_is_solved (self->game))
    return;

  self->playing = TRUE;
  g_signal_emit_by_name (self, "toggled");
  rd_puzzle_advisor_request_hint (self->advisor, RD_PUZZLE_EFFORT_CAREFUL);
}

void
rd_puzzle_autoplay_stop (RdPuzzleAutoplay *self)
{
  if (!self->playing)
    return;

  self->playing = FALSE;
  g_clear_handle_id (&self->timer, g_source_remove);
  rd_puzzle_advisor_cancel_hint (self->advisor);
  g_signal_emit_by_name (self, "toggled");
}

gboolean
rd_puzzle_autoplay_is_playing (RdPuzzleAutoplay *self)
{
  return self->playing;
}
