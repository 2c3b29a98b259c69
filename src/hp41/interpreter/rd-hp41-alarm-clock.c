#include "rd-hp41-alarm-clock.h"

#include "rd-hp41-catalog.h"
#include "rd-hp41-clock.h"
#include "rd-hp41-interpreter.h"
#include "rd-hp41-lookup.h"
#include "rd-hp41-render.h"

/* With two tones of a quarter of a second in each, the beeps last 17 seconds. */
#define N_BEEPS 17
#define BEEP_GAP_MS 500
#define BEEP_TONE 9

/* Returns the index of the next alarm to go off, or the number of alarms if there is none. */
static guint
find_next (const RdHp41Machine *self)
{
  guint index = 0;

  while (index < self->alarms->len && rd_hp41_alarms_get (self->alarms, index)->is_past_due)
    index++;
  return index;
}

gint64
rd_hp41_alarm_clock_get_delay (const RdHp41Machine *self)
{
  guint index = find_next (self);

  if (index == self->alarms->len || self->state == RD_HP41_STATE_SOUNDING ||
      self->setup.model != RD_HP41_MODEL_CX)
    return -1;

  gint64 delay = rd_hp41_alarms_get (self->alarms, index)->time - rd_hp41_clock_read (self);

  return MAX (delay, 0);
}

static void
beep (RdHp41Machine *self)
{
  rd_hp41_machine_post_tone (self, BEEP_TONE);
  rd_hp41_machine_post_tone (self, BEEP_TONE);
}

/* Shows and sounds an alarm, after which the machine goes back to @state. */
static void
sound (RdHp41Machine *self, guint index, RdHp41State state)
{
  const RdHp41Alarm *alarm = rd_hp41_alarms_get (self->alarms, index);
  gsize length = rd_hp41_alpha_get_length (&alarm->message);
  gboolean covers_prompt = rd_hp41_machine_get_flag (self, RD_HP41_FLAG_MESSAGE) &&
                           self->message_source == RD_HP41_SOURCE_CONVERSATION;

  self->sounding = (RdHp41Sounding){ index, N_BEEPS, covers_prompt, self->display };
  self->suspended = (RdHp41Suspended){ state, .wait_ms = BEEP_GAP_MS };
  self->state = RD_HP41_STATE_SOUNDING;
  rd_hp41_machine_end_input (self);

  RdHp41Display *display = rd_hp41_render_begin_message (self);

  if (length > 0)
    rd_hp41_display_append_text (display, rd_hp41_alpha_get_text (&alarm->message),
                                 MIN (length, RD_HP41_DISPLAY_WIDTH));
  else
    rd_hp41_clock_show_both (self, alarm->time, display);
  rd_hp41_machine_post_message (self, RD_HP41_MESSAGE_ALARM);
  beep (self);
}

RdHp41Outcome
rd_hp41_alarm_clock_call (RdHp41Machine *self, guint index, gboolean from_program)
{
  const RdHp41Alarm *alarm = rd_hp41_alarms_get (self->alarms, index);
  gsize n_arrows = rd_hp41_alarm_get_kind (alarm);
  RdHp41Step name = rd_hp41_step_new_text (
      RD_HP41_OP_XEQ_GLOBAL, rd_hp41_alpha_get_text (&alarm->message) + n_arrows,
      MIN (rd_hp41_alpha_get_length (&alarm->message) - n_arrows, RD_HP41_MAX_NAME));
  guint label = name.length > 0 ? rd_hp41_lookup_label (self, &name) : self->pointer;

  rd_hp41_alarms_dismiss (self->alarms, index, rd_hp41_clock_read (self));
  if (label == RD_HP41_NOWHERE)
    return rd_hp41_interpreter_call_function (self, &name, TRUE);

  if (from_program && name.length > 0)
    {
      rd_hp41_machine_push_return (self, self->pointer);
      self->pointer = label;
      self->passes_breakpoint = FALSE;
    }
  else if (name.length > 0)
    rd_hp41_interpreter_start_at (self, label);
  else if (!from_program)
    rd_hp41_interpreter_start (self);
  return RD_HP41_YIELD;
}

static void
run (RdHp41Machine *self, guint index)
{
  gboolean interrupts = self->state != RD_HP41_STATE_IDLE;

  if (interrupts)
    self->state = RD_HP41_STATE_RUNNING;
  else
    rd_hp41_machine_end_input (self);
  self->typing = RD_HP41_TYPING_NOTHING;
  self->prompt.awaits = RD_HP41_PROMPT_NONE;
  self->program_mode = FALSE;
  rd_hp41_interpreter_report (self, rd_hp41_alarm_clock_call (self, index, interrupts));
}

/* A program's catalog is run to its end, since that may recall a number. A step that waits for a
 * key still has the pointer on it, and so waits again.
 */
static void
end_waiting (RdHp41Machine *self)
{
  while (self->state == RD_HP41_STATE_CATALOG && self->suspended.state == RD_HP41_STATE_RUNNING)
    rd_hp41_catalog_advance (self);
  if (self->state == RD_HP41_STATE_CATALOG || self->state == RD_HP41_STATE_AWAITING_KEY)
    self->state = self->suspended.state;
}

gboolean
rd_hp41_alarm_clock_check (RdHp41Machine *self)
{
  if (rd_hp41_alarm_clock_get_delay (self) != 0)
    return FALSE;

  guint index = find_next (self);
  RdHp41Alarm *alarm = rd_hp41_alarms_get (self->alarms, index);
  RdHp41AlarmKind kind = rd_hp41_alarm_get_kind (alarm);
  gboolean was_unused = self->state == RD_HP41_STATE_OFF || self->time.is_shown;

  g_array_append_vals (self->events, &(RdHp41Event){ RD_HP41_EVENT_ALARM, .alarm = *alarm }, 1);
  alarm->is_past_due = TRUE;
  end_waiting (self);
  if (self->state == RD_HP41_STATE_OFF)
    rd_hp41_machine_switch_on (self);

  if (kind == RD_HP41_ALARM_CONTROL || (kind == RD_HP41_ALARM_CONDITIONAL && was_unused))
    run (self, index);
  else if (kind == RD_HP41_ALARM_MESSAGE || self->state == RD_HP41_STATE_IDLE)
    sound (self, index, self->state);
  else
    beep (self);
  return TRUE;
}

static void
switch_off_from (RdHp41Machine *self, guint index)
{
  guint end = self->setup.model == RD_HP41_MODEL_CX ? find_next (self) : 0;

  while (index < end && rd_hp41_alarm_get_kind (rd_hp41_alarms_get (self->alarms, index)) ==
                            RD_HP41_ALARM_CONDITIONAL)
    index++;

  rd_hp41_machine_switch_off (self);
  if (index >= end)
    return;

  rd_hp41_machine_switch_on (self);
  if (rd_hp41_alarm_get_kind (rd_hp41_alarms_get (self->alarms, index)) == RD_HP41_ALARM_MESSAGE)
    sound (self, index, RD_HP41_STATE_OFF);
  else
    run (self, index);
}

void
rd_hp41_alarm_clock_switch_off (RdHp41Machine *self)
{
  switch_off_from (self, 0);
}

/* Goes back to what the alarm interrupted. @next is the index of the alarm that came after it. */
static void
end_sounding (RdHp41Machine *self, guint next)
{
  self->state = self->suspended.state;
  if (self->state == RD_HP41_STATE_OFF)
    switch_off_from (self, next);
}

void
rd_hp41_alarm_clock_go_on (RdHp41Machine *self)
{
  if (--self->sounding.beeps_left > 0)
    beep (self);
  else
    end_sounding (self, self->sounding.index + 1);
}

void
rd_hp41_alarm_clock_press (RdHp41Machine *self, RdHp41Key key)
{
  if (key != RD_HP41_KEY_STO)
    rd_hp41_alarms_dismiss (self->alarms, self->sounding.index, rd_hp41_clock_read (self));

  rd_hp41_machine_end_input (self);
  if (self->sounding.covers_prompt)
    {
      *rd_hp41_render_begin_message (self) = self->sounding.covered;
      self->message_source = RD_HP41_SOURCE_CONVERSATION;
    }
  end_sounding (self, self->sounding.index + (key == RD_HP41_KEY_STO));
}
