#include "rd-playback.h"

#include <string.h>

#define DEFAULT_STEP_MS 500
#define BUSY_POLL_MS 50

struct _RdPlayback
{
  GObject parent_instance;

  RdGame *game;
  RdCode *code;
  GArray *times; /* NULL unless there is one for each move */
  guint position;

  guint step_ms;
  RdBusyFunc is_busy;
  gpointer busy_data;
  double speed;
  guint timer; /* 0 unless it is playing */
};

G_DEFINE_FINAL_TYPE (RdPlayback, rd_playback, G_TYPE_OBJECT)

static guint changed_signal;

RdGame *
rd_playback_get_game (RdPlayback *self)
{
  return self->game;
}

const RdCode *
rd_playback_get_code (RdPlayback *self)
{
  return self->code;
}

GArray *
rd_playback_get_times (RdPlayback *self)
{
  return self->times;
}

guint
rd_playback_get_position (RdPlayback *self)
{
  return self->position;
}

gint64
rd_playback_get_milliseconds (RdPlayback *self)
{
  if (self->times == NULL)
    return -1;
  return self->position > 0 ? g_array_index (self->times, guint32, self->position - 1) : 0;
}

gboolean
rd_playback_is_playing (RdPlayback *self)
{
  return self->timer != 0;
}

double
rd_playback_get_speed (RdPlayback *self)
{
  return self->speed;
}

static void on_timer (gpointer data);

/* The clock starts with the first move, so that one has no wait of its own. */
static void
schedule (RdPlayback *self, gboolean playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (playing && self->position < self->code->n_moves)
    {
      const gint64 wait = self->times != NULL && self->position > 0
                              ? g_array_index (self->times, guint32, self->position) -
                                    rd_playback_get_milliseconds (self)
                              : self->step_ms;

      self->timer =
          g_timeout_add_once ((guint) ((double) MAX (wait, 0) / self->speed), on_timer, self);
    }
  g_signal_emit (self, changed_signal, 0);
}

/* Any jump is played on a spare model, so that the view sees one change and not thousands. */
static void
jump (RdPlayback *self, guint position)
{
  g_autoptr (RdGame) spare = self->code->kind->create (0);

  rd_code_play (self->code, spare, position, NULL);

  g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (spare));

  rd_saveable_from_text (RD_SAVEABLE (self->game), text, strlen (text), NULL);
}

void
rd_playback_seek (RdPlayback *self, gint64 position)
{
  const guint before = self->position;

  self->position = CLAMP (position, 0, self->code->n_moves);
  if (self->position != before + 1 || !rd_game_play (self->game, self->code->moves[before]))
    jump (self, self->position);
  schedule (self, self->timer != 0);
}

static void
on_timer (gpointer data)
{
  RdPlayback *self = data;

  if (self->speed <= 1 && self->is_busy != NULL && self->is_busy (self->busy_data))
    self->timer = g_timeout_add_once (BUSY_POLL_MS, on_timer, self);
  else
    rd_playback_seek (self, self->position + 1);
}

void
rd_playback_set_playing (RdPlayback *self, gboolean playing)
{
  if (playing && self->position == self->code->n_moves)
    rd_playback_seek (self, 0);
  schedule (self, playing);
}

void
rd_playback_set_speed (RdPlayback *self, double speed)
{
  self->speed = speed;
  schedule (self, self->timer != 0);
}

void
rd_playback_set_pace (RdPlayback *self, guint step_ms, RdBusyFunc is_busy, gpointer data)
{
  self->step_ms = step_ms;
  self->is_busy = is_busy;
  self->busy_data = data;
}

static void
rd_playback_finalize (GObject *object)
{
  RdPlayback *self = RD_PLAYBACK (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->times, g_array_unref);
  rd_code_free (self->code);
  g_object_unref (self->game);
  G_OBJECT_CLASS (rd_playback_parent_class)->finalize (object);
}

static void
rd_playback_class_init (RdPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_playback_finalize;
  changed_signal = g_signal_new ("changed", RD_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rd_playback_init (RdPlayback *self)
{
  self->step_ms = DEFAULT_STEP_MS;
  self->speed = 1;
}

RdPlayback *
rd_playback_new (RdCode *code, GArray *times)
{
  RdPlayback *self = g_object_new (RD_TYPE_PLAYBACK, NULL);

  self->game = code->kind->create (0);
  rd_code_play (code, self->game, 0, NULL);
  self->code = code;
  if (times != NULL && times->len == code->n_moves)
    self->times = g_array_ref (times);
  return self;
}
