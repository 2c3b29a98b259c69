#include "rd-puzzle-announcer.h"

#include <glib/gi18n.h>

struct _RdPuzzleAnnouncer
{
  GObject parent_instance;

  GtkWidget *window;
  RdPuzzleGame *game; /* The one on show */
  GSignalGroup *signals;
  RdPuzzleAdvisor *advisor;
  RdPuzzleAutoplay *autoplay;
};

G_DEFINE_FINAL_TYPE (RdPuzzleAnnouncer, rd_puzzle_announcer, G_TYPE_OBJECT)

/* Announces a sentence, and then where it has left the hole. */
static void
announce_with_hole (RdPuzzleAnnouncer *self, const char *sentence)
{
  const RdPuzzleBoard *board = rd_puzzle_game_get_board (self->game);
  g_autofree char *hole =
      g_strdup_printf (_ ("The hole is in row %d, column %d."), board->hole / board->size + 1,
                       board->hole % board->size + 1);
  g_autofree char *text = g_strjoin (" ", sentence, hole, NULL);

  rd_announce (self->window, text);
}

static void
announce_start (RdPuzzleAnnouncer *self)
{
  const int size = rd_puzzle_game_get_size (self->game);
  const guint clicks = rd_puzzle_game_get_clicks (self->game);
  g_autofree char *text =
      clicks == 0
          ? g_strdup_printf (_ ("New board, %d by %d."), size, size)
          : g_strdup_printf (ngettext ("After %u click.", "After %u clicks.", clicks), clicks);

  announce_with_hole (self, text);
}

static char *
describe_slide (int tile, RdPuzzleDirection direction)
{
  switch (direction)
    {
    case RD_PUZZLE_LEFT:
      return g_strdup_printf (_ ("Tile %d slid left."), tile);
    case RD_PUZZLE_RIGHT:
      return g_strdup_printf (_ ("Tile %d slid right."), tile);
    case RD_PUZZLE_UP:
      return g_strdup_printf (_ ("Tile %d slid up."), tile);
    default:
      return g_strdup_printf (_ ("Tile %d slid down."), tile);
    }
}

static void
announce_move (RdPuzzleAnnouncer *self)
{
  RdPuzzleBoard before = *rd_puzzle_game_get_board (self->game);
  const int cell = before.hole;

  rd_puzzle_board_move_hole (&before, rd_puzzle_game_get_previous_hole (self->game));
  g_autofree char *text =
      describe_slide (before.cells[cell], rd_puzzle_board_get_direction (&before, cell));
  RdPlayback *playback = rd_game_window_get_playback (RD_GAME_WINDOW (self->window));

  /* Solve and a recording move faster than speech. */
  if (!rd_puzzle_autoplay_is_playing (self->autoplay) &&
      (playback == NULL || !rd_playback_is_playing (playback)))
    announce_with_hole (self, text);
}

static void
announce_hint (RdPuzzleAnnouncer *self)
{
  const RdPuzzleBoard *board = rd_puzzle_game_get_board (self->game);
  int tile = rd_puzzle_advisor_get_hint (self->advisor);
  int cell = rd_puzzle_board_find (board, tile);

  if (rd_puzzle_autoplay_is_playing (self->autoplay))
    return;

  g_autofree char *text = g_strdup_printf (_ ("Click tile %d, in row %d, column %d."), tile,
                                           cell / board->size + 1, cell % board->size + 1);

  rd_announce (self->window, text);
}

static void
announce_autoplay (RdPuzzleAnnouncer *self)
{
  if (rd_puzzle_autoplay_is_playing (self->autoplay))
    rd_announce (self->window, _ ("Solving. Press Escape to stop."));
  else if (!rd_puzzle_game_is_solved (self->game))
    rd_announce (self->window, _ ("Solving has stopped."));
}

static void
follow_shown_game (RdPuzzleAnnouncer *self)
{
  self->game = RD_PUZZLE_GAME (rd_game_window_get_shown_game (RD_GAME_WINDOW (self->window)));
  g_signal_group_set_target (self->signals, self->game);
}

static void
rd_puzzle_announcer_finalize (GObject *object)
{
  g_object_unref (RD_PUZZLE_ANNOUNCER (object)->signals);
  G_OBJECT_CLASS (rd_puzzle_announcer_parent_class)->finalize (object);
}

static void
rd_puzzle_announcer_class_init (RdPuzzleAnnouncerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_puzzle_announcer_finalize;
}

static void
rd_puzzle_announcer_init (RdPuzzleAnnouncer *self)
{
  self->signals = g_signal_group_new (RD_TYPE_PUZZLE_GAME);
  g_signal_group_connect_swapped (self->signals, "started", G_CALLBACK (announce_start), self);
  g_signal_group_connect_swapped (self->signals, "moved", G_CALLBACK (announce_move), self);
}

RdPuzzleAnnouncer *
rd_puzzle_announcer_new (RdGameWindow *window, RdPuzzleAdvisor *advisor, RdPuzzleAutoplay *autoplay)
{
  RdPuzzleAnnouncer *self = g_object_new (RD_TYPE_PUZZLE_ANNOUNCER, NULL);

  self->window = GTK_WIDGET (window);
  self->advisor = advisor;
  self->autoplay = autoplay;
  follow_shown_game (self);
  g_signal_connect_object (window, "notify::shown-game", G_CALLBACK (follow_shown_game), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (advisor, "changed::hint", G_CALLBACK (announce_hint), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (autoplay, "toggled", G_CALLBACK (announce_autoplay), self,
                           G_CONNECT_SWAPPED);
  return self;
}
