#include "rd-playback.h"

#define DEFAULT_STEP_MS 500
#define BUSY_POLL_MS 50
/* The moves that can be played again within a frame or two. */
#define MAX_QUICK_JUMP 5000

struct _RdPlayback
{
  GObject parent_instance;

  RdGame *game;
  RdCode *code;
  GArray *times; /* NULL unless there is one for each move */
  guint position;
  gboolean behind;       /* The model is not at the position yet */
  GCancellable *jumping; /* Exists while a thread is at work */

  char *better_move;
  guint better_position;

  guint step_ms;
  RdBusyFunc is_busy;
  gpointer busy_data;
  double speed;
  guint timer; /* 0 unless it is playing */
};

G_DEFINE_FINAL_TYPE (RdPlayback, rd_playback, G_TYPE_OBJECT)

typedef struct
{
  RdCode *code;
  guint position;
} Jump;

static guint changed_signal;
static guint game_replaced_signal;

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

static RdGame *
play_to (const RdCode *code, guint position)
{
  RdGame *game = code->kind->create (0);

  rd_code_play (code, game, position, NULL);
  return game;
}

/* Takes @game. */
static void
replace_game (RdPlayback *self, RdGame *game)
{
  g_autoptr (RdGame) old = self->game;

  self->game = game;
  self->behind = FALSE;
  g_signal_emit (self, game_replaced_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
jump_free (gpointer data)
{
  rd_code_unref (((Jump *) data)->code);
  g_free (data);
}

static void
jump_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Jump *far = data;

  g_task_return_pointer (task, play_to (far->code, far->position), g_object_unref);
}

static void jump (RdPlayback *self);

static void
on_jumped (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RdGame) game = g_task_propagate_pointer (G_TASK (result), NULL);
  const Jump *far = g_task_get_task_data (G_TASK (result));
  RdPlayback *self = data;

  if (game == NULL)
    return;
  g_clear_object (&self->jumping);
  if (self->behind && far->code == self->code && far->position == self->position)
    replace_game (self, g_steal_pointer (&game));
  else if (self->behind)
    jump (self);
}

/* Any jump is played on a spare model, so that the view sees one change and not thousands. */
static void
jump (RdPlayback *self)
{
  self->behind = self->position > MAX_QUICK_JUMP;
  if (!self->behind)
    {
      g_autoptr (RdGame) spare = play_to (self->code, self->position);

      rd_saveable_copy (RD_SAVEABLE (self->game), RD_SAVEABLE (spare));
    }
  else if (self->jumping == NULL)
    {
      const Jump far = { rd_code_ref (self->code), self->position };

      self->jumping = g_cancellable_new ();

      g_autoptr (GTask) task = g_task_new (NULL, self->jumping, on_jumped, self);

      g_task_set_task_data (task, g_memdup2 (&far, sizeof far), jump_free);
      g_task_run_in_thread (task, jump_in_thread);
    }
}

gboolean
rd_playback_is_behind (RdPlayback *self)
{
  return self->behind;
}

void
rd_playback_seek (RdPlayback *self, gint64 position)
{
  const guint before = self->position;

  self->position = CLAMP (position, 0, self->code->n_moves);
  if (self->behind || self->position != before + 1 ||
      !rd_game_play (self->game, self->code->moves[before]))
    jump (self);
  schedule (self, self->timer != 0);
}

static void
set_times (RdPlayback *self, GArray *times)
{
  g_autoptr (GArray) old = self->times;

  self->times = times != NULL && times->len == self->code->n_moves ? g_array_ref (times) : NULL;
}

void
rd_playback_load (RdPlayback *self, RdCode *code, GArray *times, guint position)
{
  g_autoptr (RdCode) old = self->code;

  self->code = rd_code_ref (code);
  self->position = MIN (position, code->n_moves);
  set_times (self, times);
  jump (self);
  schedule (self, FALSE);
}

void
rd_playback_set_better_move (RdPlayback *self, guint position, const char *move)
{
  g_free (self->better_move);
  self->better_move = g_strdup (move);
  self->better_position = position;
}

const char *
rd_playback_get_better_move (RdPlayback *self)
{
  return self->position == self->better_position && !self->behind ? self->better_move : NULL;
}

static void
on_timer (gpointer data)
{
  RdPlayback *self = data;

  if (self->behind ||
      (self->speed <= 1 && self->is_busy != NULL && self->is_busy (self->busy_data)))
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
  g_cancellable_cancel (self->jumping);
  g_clear_object (&self->jumping);
  g_free (self->better_move);
  rd_code_unref (self->code);
  g_object_unref (self->game);
  G_OBJECT_CLASS (rd_playback_parent_class)->finalize (object);
}

static void
rd_playback_class_init (RdPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_playback_finalize;
  changed_signal = g_signal_new ("changed", RD_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  game_replaced_signal = g_signal_new ("game-replaced", RD_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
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

  self->game = play_to (code, 0);
  self->code = code;
  set_times (self, times);
  return self;
}
