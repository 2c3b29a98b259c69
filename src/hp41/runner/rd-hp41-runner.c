#include "rd-hp41-runner.h"

#include "rd-hp41-charset.h"
#include "rd-hp41-output-queue.h"
#include "rd-wall-timer.h"

/* A slice is short enough, and its priority low enough, for every window to keep its frame rate.
 * The clock is read after each batch of steps. The signals after a batch take as long as 200 quick
 * steps, and its size is prime so that the goose never stands still. */
#define SLICE_TIME (4 * G_TIME_SPAN_MILLISECOND)
#define BATCH_STEPS 4093
#define SAMPLE_INTERVAL (80 * G_TIME_SPAN_MILLISECOND)

#define ORIGINAL_STEP_MILLISECONDS 50
#define PAUSE_MILLISECONDS 1000
#define DOUBLE_PRESS_TIME G_TIME_SPAN_SECOND

/* How far a key hurries a program that shows messages. It may never come to rest. */
#define HURRY_TIME (30 * G_TIME_SPAN_MILLISECOND)
#define HURRY_MESSAGES 16

struct _RdHp41Runner
{
  GObject parent_instance;

  RdHp41Calculator *calculator;
  int message_time;
  gboolean original_speed;
  gboolean is_hidden;

  RdHp41OutputQueue output;
  GArray *typed_ahead;      /* of RdHp41Keystroke */
  gint64 run_stop_taken_at; /* by GETKEY, as a key like any other */
  guint source;
  RdWallTimer *timer;   /* while an alarm is set or the clock is shown */
  gboolean acting;      /* the calculator's changes are our own doing */
  gboolean interrupted; /* by the change whose signals are coming now */

  RdHp41Frame frame;
  gboolean previewing;
  gint64 sampled_at;
  int true_goose; /* the cell in which the calculator had it at the last sample */
};

G_DEFINE_FINAL_TYPE (RdHp41Runner, rd_hp41_runner, G_TYPE_OBJECT)

enum
{
  PROP_MESSAGE_TIME = 1,
  PROP_ORIGINAL_SPEED,
  N_PROPS
};

enum
{
  SAMPLED,
  TONE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void proceed (RdHp41Runner *self);

static gboolean
is_running (RdHp41Runner *self)
{
  return rd_hp41_calculator_get_state (self->calculator) == RD_HP41_STATE_RUNNING;
}

static gboolean
is_running_with_message (RdHp41Runner *self)
{
  return is_running (self) &&
         (rd_hp41_runner_is_behind (self) ||
          rd_hp41_calculator_get_flag (self->calculator, RD_HP41_FLAG_MESSAGE));
}

/* At full speed the goose passes thousands of labels between two samples. It is shown moving by
 * one cell, so that it is seen to fly. */
static void
steady_goose (RdHp41Runner *self, RdHp41Display *text)
{
  int shown = rd_hp41_find_goose (&self->frame.text);
  int goose = rd_hp41_find_goose (text);

  if (goose >= 0 && shown >= 0)
    {
      text->n_cells = 0;
      rd_hp41_display_pad (text,
                           (guint) (shown + (goose != self->true_goose)) % RD_HP41_DISPLAY_WIDTH);
      rd_hp41_display_append_char (text, RD_HP41_GLYPH_GOOSE);
    }
  self->true_goose = goose;
}

static void
sample (RdHp41Runner *self)
{
  RdHp41Frame frame = { .annunciators = rd_hp41_calculator_get_annunciators (self->calculator) };

  if (!rd_hp41_output_queue_show (&self->output, &frame))
    {
      frame.text = *rd_hp41_calculator_get_display (self->calculator);
      frame.first = rd_hp41_display_get_overflow (&frame.text);
      steady_goose (self, &frame.text);
    }
  self->frame = frame;
  self->sampled_at = g_get_monotonic_time ();
  g_signal_emit (self, signals[SAMPLED], 0);
}

/* Runs until there is something to play out or nothing to run, but for at most one slice. */
static void
run_slice (RdHp41Runner *self)
{
  gint64 deadline = g_get_monotonic_time () + SLICE_TIME;

  self->acting = TRUE;
  do
    rd_hp41_calculator_run (self->calculator, self->original_speed ? 1 : BATCH_STEPS);
  while (!self->original_speed && is_running (self) && !rd_hp41_runner_is_behind (self) &&
         g_get_monotonic_time () < deadline);

  /* After a program's last message, R/S means "go on", so the program must have stopped by then. */
  if (is_running (self) && rd_hp41_runner_is_behind (self) &&
      rd_hp41_calculator_is_about_to_stop (self->calculator))
    rd_hp41_calculator_run (self->calculator, 1);
  self->acting = FALSE;
}

static void
deliver (RdHp41Runner *self, RdHp41Keystroke stroke)
{
  gboolean was_running = is_running (self);

  rd_hp41_output_queue_clear (&self->output);
  self->acting = TRUE;
  if ((stroke.character == 0 || !rd_hp41_calculator_type (self->calculator, stroke.character)) &&
      stroke.key != RD_HP41_KEY_NONE)
    rd_hp41_calculator_press (self->calculator, stroke.key);
  self->acting = FALSE;

  /* The next key may be waiting already, and a short program should be over by then. */
  if (!was_running && is_running (self) && !rd_hp41_runner_is_behind (self))
    run_slice (self);
}

static void
deliver_typed_ahead (RdHp41Runner *self)
{
  while (self->typed_ahead->len > 0 && !is_running (self))
    {
      RdHp41Keystroke stroke = g_array_index (self->typed_ahead, RdHp41Keystroke, 0);

      g_array_remove_index (self->typed_ahead, 0);
      deliver (self, stroke);
    }
}

static gboolean
on_time (gpointer data)
{
  RdHp41Runner *self = data;
  gboolean ends_beep = rd_hp41_runner_is_behind (self) &&
                       rd_hp41_calculator_get_state (self->calculator) == RD_HP41_STATE_SOUNDING;

  self->source = 0;
  rd_hp41_output_queue_advance (&self->output);
  if (!rd_hp41_runner_is_behind (self) && !ends_beep)
    {
      if (rd_hp41_calculator_is_busy (self->calculator))
        run_slice (self);
      deliver_typed_ahead (self);
    }
  proceed (self);
  return G_SOURCE_REMOVE;
}

/* A wait may be of no time at all, and must not then keep the windows from drawing. */
static void
wait_for (RdHp41Runner *self, guint milliseconds)
{
  self->source = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, milliseconds, on_time, self, NULL);
}

static gboolean
on_wall_time (gpointer data)
{
  RdHp41Runner *self = data;

  if (!rd_hp41_calculator_tick (self->calculator))
    proceed (self);
  return G_SOURCE_REMOVE;
}

static void
set_timer (RdHp41Runner *self)
{
  gint64 alarm = rd_hp41_calculator_get_alarm_delay (self->calculator);
  gint64 clock = self->is_hidden ? -1 : rd_hp41_calculator_get_clock_delay (self->calculator);
  gint64 delay = alarm < 0 || clock < 0 ? MAX (alarm, clock) : MIN (alarm, clock);

  if (delay < 0)
    {
      g_clear_pointer (&self->timer, rd_wall_timer_free);
      return;
    }
  if (self->timer == NULL)
    self->timer = rd_wall_timer_new (on_wall_time, self);
  rd_wall_timer_set (self->timer, delay * (G_TIME_SPAN_SECOND / RD_HP41_SECOND));
}

/* Shows how things stand, and schedules whatever comes next. */
static void
proceed (RdHp41Runner *self)
{
  const RdHp41Display *display = rd_hp41_calculator_get_display (self->calculator);
  RdHp41State state = rd_hp41_calculator_get_state (self->calculator);
  gboolean flat_out;
  guint tone;

  g_clear_handle_id (&self->source, g_source_remove);
  set_timer (self);
  if (self->previewing)
    return;

  if (state == RD_HP41_STATE_IDLE && !rd_hp41_runner_is_behind (self) &&
      rd_hp41_display_get_overflow (display) > 0 &&
      !rd_hp41_calculator_is_typing (self->calculator) &&
      !rd_hp41_frame_has_text (&self->frame, display))
    rd_hp41_output_queue_add_message (&self->output, display);

  flat_out =
      state == RD_HP41_STATE_RUNNING && !self->original_speed && !rd_hp41_runner_is_behind (self);
  if (rd_hp41_runner_is_behind (self))
    wait_for (self, rd_hp41_output_queue_get_milliseconds (&self->output, self->message_time));
  else if (state == RD_HP41_STATE_PAUSED)
    wait_for (self, PAUSE_MILLISECONDS);
  else if (state == RD_HP41_STATE_AWAITING_KEY || state == RD_HP41_STATE_SOUNDING)
    wait_for (self, rd_hp41_calculator_get_wait_ms (self->calculator));
  else if (state == RD_HP41_STATE_RUNNING && self->original_speed)
    wait_for (self, ORIGINAL_STEP_MILLISECONDS);
  else if (rd_hp41_calculator_is_busy (self->calculator))
    wait_for (self, 0);

  if (rd_hp41_output_queue_take_tone (&self->output, &tone))
    g_signal_emit (self, signals[TONE], 0, tone);
  if (!flat_out || g_get_monotonic_time () - self->sampled_at >= SAMPLE_INTERVAL)
    sample (self);
}

/* A change is told as its messages and tones, and then ::changed. The first of these interrupts. */
static void
interrupt (RdHp41Runner *self)
{
  if (self->acting || self->interrupted)
    return;
  self->interrupted = TRUE;
  self->previewing = FALSE;
  rd_hp41_output_queue_clear (&self->output);
  g_array_set_size (self->typed_ahead, 0);
}

static gboolean
on_settled (gpointer data)
{
  proceed (data);
  return G_SOURCE_REMOVE;
}

/* Of several changes in a row, such as a command and its answer, only the last is shown. */
static void
on_changed (RdHp41Runner *self)
{
  if (self->acting)
    return;
  interrupt (self);
  self->interrupted = FALSE;
  g_clear_handle_id (&self->source, g_source_remove);
  self->source = g_idle_add_full (G_PRIORITY_HIGH, on_settled, self, NULL);
}

static void
on_message (RdHp41Runner *self, RdHp41MessageKind kind, const RdHp41Display *text)
{
  interrupt (self);
  if (kind == RD_HP41_MESSAGE_ALARM)
    rd_hp41_output_queue_clear (&self->output);
  /* A prompt stays on the display by itself, and a pause has its own time. */
  if (kind == RD_HP41_MESSAGE_VIEW || kind == RD_HP41_MESSAGE_CATALOG)
    rd_hp41_output_queue_add_message (&self->output, text);
}

static void
on_tone (RdHp41Runner *self, guint tone)
{
  interrupt (self);
  rd_hp41_output_queue_add_tone (&self->output, tone);
}

static void
rd_hp41_runner_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RdHp41Runner *self = RD_HP41_RUNNER (object);

  if (id == PROP_MESSAGE_TIME)
    g_value_set_int (value, self->message_time);
  else if (id == PROP_ORIGINAL_SPEED)
    g_value_set_boolean (value, self->original_speed);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
rd_hp41_runner_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RdHp41Runner *self = RD_HP41_RUNNER (object);

  if (id == PROP_MESSAGE_TIME)
    self->message_time = g_value_get_int (value);
  else if (id == PROP_ORIGINAL_SPEED)
    self->original_speed = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
rd_hp41_runner_finalize (GObject *object)
{
  RdHp41Runner *self = RD_HP41_RUNNER (object);

  g_clear_handle_id (&self->source, g_source_remove);
  rd_hp41_output_queue_clear (&self->output);
  g_clear_pointer (&self->timer, rd_wall_timer_free);
  g_array_unref (self->typed_ahead);
  g_object_unref (self->calculator);
  G_OBJECT_CLASS (rd_hp41_runner_parent_class)->finalize (object);
}

static void
rd_hp41_runner_class_init (RdHp41RunnerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_MESSAGE_TIME] = g_param_spec_int ("message-time", NULL, NULL, 0, G_MAXINT, 600, flags),
    [PROP_ORIGINAL_SPEED] = g_param_spec_boolean ("original-speed", NULL, NULL, FALSE, flags),
  };

  object_class->get_property = rd_hp41_runner_get_property;
  object_class->set_property = rd_hp41_runner_set_property;
  object_class->finalize = rd_hp41_runner_finalize;
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SAMPLED] = g_signal_new ("sampled", RD_TYPE_HP41_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[TONE] = g_signal_new ("tone", RD_TYPE_HP41_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rd_hp41_runner_init (RdHp41Runner *self)
{
  self->typed_ahead = g_array_new (FALSE, FALSE, sizeof (RdHp41Keystroke));
}

RdHp41Runner *
rd_hp41_runner_new (RdHp41Calculator *calculator)
{
  RdHp41Runner *self = g_object_new (RD_TYPE_HP41_RUNNER, NULL);

  self->calculator = g_object_ref (calculator);
  g_signal_connect_object (calculator, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "message", G_CALLBACK (on_message), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (calculator, "tone", G_CALLBACK (on_tone), self, G_CONNECT_SWAPPED);
  proceed (self);
  return self;
}

RdHp41Calculator *
rd_hp41_runner_get_calculator (RdHp41Runner *self)
{
  return self->calculator;
}

void
rd_hp41_runner_hide (RdHp41Runner *self)
{
  self->is_hidden = TRUE;
  set_timer (self);
}

const RdHp41Frame *
rd_hp41_runner_get_frame (RdHp41Runner *self)
{
  return &self->frame;
}

gboolean
rd_hp41_runner_is_behind (RdHp41Runner *self)
{
  return !rd_hp41_output_queue_is_empty (&self->output);
}

void
rd_hp41_runner_skip_ahead (RdHp41Runner *self)
{
  gint64 deadline = g_get_monotonic_time () + HURRY_TIME;
  gboolean hurry = is_running_with_message (self) && !self->original_speed;

  /* A catalog is stopped at the entry on show, so it must not get ahead of it. */
  if ((!hurry && !rd_hp41_runner_is_behind (self)) ||
      rd_hp41_calculator_get_state (self->calculator) == RD_HP41_STATE_CATALOG)
    return;

  rd_hp41_output_queue_clear (&self->output);
  for (int i = 0;
       hurry && i < HURRY_MESSAGES && is_running (self) && g_get_monotonic_time () < deadline; i++)
    {
      rd_hp41_output_queue_clear (&self->output);
      run_slice (self);
    }
  deliver_typed_ahead (self);
  proceed (self);
}

gboolean
rd_hp41_runner_is_stopped_by (RdHp41Runner *self, RdHp41Key key)
{
  return is_running (self) && (key == RD_HP41_KEY_RUN_STOP || key == RD_HP41_KEY_ON);
}

/* GETKEY takes R/S as it takes any key, so a loop around it is stopped by R/S twice in a row. */
static gboolean
breaks_key_loop (RdHp41Runner *self, RdHp41Key key)
{
  gint64 before = self->run_stop_taken_at;
  gboolean taken = key == RD_HP41_KEY_RUN_STOP &&
                   rd_hp41_calculator_get_state (self->calculator) == RD_HP41_STATE_AWAITING_KEY;

  self->run_stop_taken_at = taken ? g_get_monotonic_time () : 0;
  return taken && self->run_stop_taken_at - before < DOUBLE_PRESS_TIME;
}

void
rd_hp41_runner_press (RdHp41Runner *self, RdHp41Keystroke stroke)
{
  if (breaks_key_loop (self, stroke.key))
    {
      rd_hp41_calculator_stop (self->calculator);
      return;
    }

  if (rd_hp41_runner_is_stopped_by (self, stroke.key))
    g_array_set_size (self->typed_ahead, 0);
  else if (is_running (self))
    {
      if (is_running_with_message (self) || self->typed_ahead->len > 0)
        g_array_append_val (self->typed_ahead, stroke);
      return;
    }
  self->previewing = FALSE;
  deliver (self, stroke);
  proceed (self);
}

void
rd_hp41_runner_set_preview (RdHp41Runner *self, const RdHp41Display *text)
{
  self->previewing = text != NULL;
  proceed (self);
  if (text != NULL)
    {
      self->frame.text = *text;
      self->frame.first = rd_hp41_display_get_overflow (text);
      g_signal_emit (self, signals[SAMPLED], 0);
    }
}
