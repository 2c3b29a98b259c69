#include "rd-puzzle-clock.h"

#define SECOND 1000

struct _RdPuzzleClock
{
  GObject parent_instance;

  RdPuzzleGame *game;
  gboolean attended;
  /* While the timer runs, the game has had all the time up to this moment, in milliseconds. */
  gint64 counted_until;
  guint timer;
};

G_DEFINE_FINAL_TYPE (RdPuzzleClock, rd_puzzle_clock, G_TYPE_OBJECT)

static gboolean on_timer (gpointer self);

static void
update (RdPuzzleClock *self)
{
  gint64 now = g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;

  if (self->timer != 0)
    rd_puzzle_game_add_time (self->game, now - self->counted_until);
  self->counted_until = now;
  g_clear_handle_id (&self->timer, g_source_remove);

  /* It wakes just as the seconds on show are due to change. */
  if (self->attended && rd_puzzle_game_is_under_way (self->game))
    self->timer = g_timeout_add (SECOND - rd_puzzle_game_get_milliseconds (self->game) % SECOND,
                                 on_timer, self);
}

static gboolean
on_timer (gpointer self)
{
  update (self);
  return G_SOURCE_REMOVE;
}

static void
on_started (RdPuzzleClock *self)
{
  /* What is outstanding belonged to the game before. */
  g_clear_handle_id (&self->timer, g_source_remove);
  update (self);
}

static void
rd_puzzle_clock_dispose (GObject *object)
{
  RdPuzzleClock *self = RD_PUZZLE_CLOCK (object);

  rd_puzzle_clock_set_attended (self, FALSE);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (rd_puzzle_clock_parent_class)->dispose (object);
}

static void
rd_puzzle_clock_class_init (RdPuzzleClockClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_puzzle_clock_dispose;
}

static void
rd_puzzle_clock_init (RdPuzzleClock *self)
{
}

RdPuzzleClock *
rd_puzzle_clock_new (RdPuzzleGame *game)
{
  RdPuzzleClock *self = g_object_new (RD_TYPE_PUZZLE_CLOCK, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  /* A game that is set aside keeps its last fraction of a second, in case it is brought back. */
  g_signal_connect_object (game, "leaving", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return self;
}

void
rd_puzzle_clock_set_attended (RdPuzzleClock *self, gboolean attended)
{
  self->attended = attended;
  update (self);
}
