#include "rd-hp41-keyboard.h"

#include "rd-hp41-alarm-clock.h"
#include "rd-hp41-catalog.h"
#include "rd-hp41-clock.h"
#include "rd-hp41-editor.h"
#include "rd-hp41-functions.h"
#include "rd-hp41-interpreter.h"
#include "rd-hp41-lookup.h"
#include "rd-hp41-prompt.h"
#include "rd-hp41-relay.h"
#include "rd-hp41-render.h"
#include "rd-hp41-trace.h"
#include "rd-hp41-typing.h"

typedef enum
{
  MEANS_NOTHING,
  MEANS_NUMBER_KEY, /* character */
  MEANS_CHARACTER,  /* character */
  MEANS_BACK,
  MEANS_RUN,
  MEANS_FUNCTION,            /* the op of step */
  MEANS_STEP,                /* step, an XEQ or an XROM */
  MEANS_LABEL,               /* step, the XEQ of the global label at address */
  MEANS_CONVERSATION_LETTER, /* character, and step as the XEQ that it looks like */
} MeaningKind;

typedef struct
{
  MeaningKind kind;
  guint8 character;
  RdHp41Step step;
  guint address;
} Meaning;

static Meaning
function (RdHp41Op op)
{
  return (Meaning){ op == RD_HP41_OP_NONE ? MEANS_NOTHING : MEANS_FUNCTION, .step.op = op };
}

/* An assignment comes first, then the conversation's letters, then the current program's. */
static Meaning
get_user_meaning (const RdHp41Machine *self, RdHp41Key key)
{
  guint slot = RD_HP41_SLOT (key, self->shifted);
  guint address = rd_hp41_programs_find_slot (self->programs, slot);
  guint8 letter = rd_hp41_key_get_info (key)->character[self->shifted];
  RdHp41Step xeq = { RD_HP41_OP_XEQ, rd_hp41_postfix_from_label_letter (letter) };

  if (address != RD_HP41_NOWHERE)
    {
      const RdHp41Step *label = rd_hp41_programs_get (self->programs, address);

      xeq = rd_hp41_step_new_text (RD_HP41_OP_XEQ_GLOBAL, label->text, label->length);
      return (Meaning){ MEANS_LABEL, .step = xeq, .address = address };
    }
  if (self->assignments[slot].op == RD_HP41_OP_XEQ_GLOBAL ||
      self->assignments[slot].op == RD_HP41_OP_XROM)
    return (Meaning){ MEANS_STEP, .step = self->assignments[slot] };
  if (self->assignments[slot].op != RD_HP41_OP_NONE || xeq.operand == 0 || self->program_mode)
    return function (self->assignments[slot].op);
  if (rd_hp41_relay_wants_letter (self, (char) letter))
    return (Meaning){ MEANS_CONVERSATION_LETTER, letter, xeq };
  if (rd_hp41_machine_find_local (self, self->pointer, xeq.operand) != RD_HP41_NOWHERE)
    return (Meaning){ MEANS_STEP, .step = xeq };
  return (Meaning){ MEANS_NOTHING };
}

static Meaning
get_alpha_meaning (const RdHp41Machine *self, RdHp41Key key)
{
  guint8 character = rd_hp41_key_get_info (key)->character[self->shifted];

  if (character != 0 || !self->shifted)
    return (Meaning){ character != 0 ? MEANS_CHARACTER : MEANS_NOTHING, character };

  switch (key)
    {
    case RD_HP41_KEY_STO:
      return function (RD_HP41_OP_ASTO);
    case RD_HP41_KEY_RCL:
      return function (RD_HP41_OP_ARCL);
    case RD_HP41_KEY_BACK:
      return function (RD_HP41_OP_CLA);
    case RD_HP41_KEY_RUN_STOP:
      return function (RD_HP41_OP_AVIEW);
    default:
      return (Meaning){ MEANS_NOTHING };
    }
}

static Meaning
get_meaning (const RdHp41Machine *self, RdHp41Key key)
{
  Meaning meaning = { MEANS_NOTHING };
  char number_key = rd_hp41_key_get_number_key (key);

  if (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_ALPHA))
    meaning = get_alpha_meaning (self, key);
  else if (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_USER))
    meaning = get_user_meaning (self, key);

  if (meaning.kind != MEANS_NOTHING)
    return meaning;
  if (self->shifted)
    return function (rd_hp41_key_get_info (key)->function[TRUE]);
  if (number_key != '\0' && (key != RD_HP41_KEY_CHS || self->typing == RD_HP41_TYPING_NUMBER))
    return (Meaning){ MEANS_NUMBER_KEY, number_key };
  if (key == RD_HP41_KEY_BACK)
    return (Meaning){ MEANS_BACK };
  if (key == RD_HP41_KEY_RUN_STOP && !self->program_mode)
    return (Meaning){ MEANS_RUN };
  return function (rd_hp41_key_get_info (key)->function[FALSE]);
}

static void
press_back (RdHp41Machine *self)
{
  if (self->typing != RD_HP41_TYPING_NOTHING)
    rd_hp41_typing_remove (self);
  else if (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_MESSAGE) || self->time.is_shown)
    rd_hp41_machine_end_input (self);
  else if (self->program_mode)
    rd_hp41_interpreter_report (self, rd_hp41_editor_delete_line (self));
  else
    {
      self->state = RD_HP41_STATE_IDLE;
      rd_hp41_prompt_invoke (self, rd_hp41_machine_get_flag (self, RD_HP41_FLAG_ALPHA)
                                       ? RD_HP41_OP_CLA
                                       : RD_HP41_OP_CLX);
    }
}

/* A function key stops a program that is in a PSE. R/S then stops it without restarting it. */
static void
act (RdHp41Machine *self, const Meaning *meaning)
{
  gboolean was_paused = self->state == RD_HP41_STATE_PAUSED;

  rd_hp41_machine_end_input (self);
  self->state = RD_HP41_STATE_IDLE;

  gboolean starts_label = meaning->kind == MEANS_LABEL && !self->program_mode;

  if (starts_label)
    self->keyed = meaning->step;
  if (starts_label || meaning->kind == MEANS_CONVERSATION_LETTER)
    rd_hp41_trace_keyed_step (self, &meaning->step);
  else if (meaning->kind == MEANS_RUN && !was_paused)
    rd_hp41_trace_action (self, "RUN");

  if (meaning->kind == MEANS_FUNCTION)
    rd_hp41_prompt_invoke (self, meaning->step.op);
  else if (meaning->kind == MEANS_CONVERSATION_LETTER)
    rd_hp41_relay_letter (self, (char) meaning->character);
  else if (starts_label)
    rd_hp41_interpreter_start_at (self, meaning->address);
  else if (meaning->kind != MEANS_RUN)
    rd_hp41_prompt_submit (self, &meaning->step);
  else if (rd_hp41_relay_is_active (self))
    rd_hp41_relay_run_stop (self, self->stack[RD_HP41_STACK_X], self->number_typed);
  else if (self->printer.plot_question > 0)
    rd_hp41_interpreter_report (self, rd_hp41_plot_take_answer (self));
  else if (!was_paused)
    rd_hp41_interpreter_start (self);
}

static void
press_function_key (RdHp41Machine *self, RdHp41Key key)
{
  Meaning meaning = get_meaning (self, key);

  if (meaning.kind == MEANS_NUMBER_KEY)
    rd_hp41_typing_add_number_key (self, (char) meaning.character);
  else if (meaning.kind == MEANS_CHARACTER)
    rd_hp41_typing_add_character (self, meaning.character);
  else if (meaning.kind == MEANS_BACK)
    press_back (self);
  else if (meaning.kind != MEANS_NOTHING)
    act (self, &meaning);
}

/* Handles SHIFT, USER, ALPHA and PRGM, and tells whether to refresh the display. The firmware
 * does not after SHIFT and USER, nor when ALPHA comes on in PRGM mode.
 */
static gboolean
press_mode_key (RdHp41Machine *self, RdHp41Key key)
{
  gboolean was_alpha = rd_hp41_machine_get_flag (self, RD_HP41_FLAG_ALPHA);

  switch (key)
    {
    case RD_HP41_KEY_SHIFT:
      self->shifted = !self->shifted;
      return FALSE;
    case RD_HP41_KEY_USER:
      rd_hp41_machine_set_flag (self, RD_HP41_FLAG_USER,
                                !rd_hp41_machine_get_flag (self, RD_HP41_FLAG_USER));
      return FALSE;
    case RD_HP41_KEY_ALPHA:
      rd_hp41_machine_end_input (self);
      rd_hp41_machine_set_flag (self, RD_HP41_FLAG_ALPHA, !was_alpha);
      return was_alpha || !self->program_mode;
    default:
      rd_hp41_machine_end_input (self);
      rd_hp41_machine_set_flag (self, RD_HP41_FLAG_ALPHA, FALSE);
      self->program_mode = !self->program_mode;
      rd_hp41_machine_drop_questions (self);
      self->state = RD_HP41_STATE_IDLE;
      return TRUE;
    }
}

static void
press_on (RdHp41Machine *self)
{
  if (self->state != RD_HP41_STATE_OFF)
    {
      if (self->shifted && self->setup.model == RD_HP41_MODEL_CX)
        rd_hp41_clock_start_display (self);
      else
        rd_hp41_alarm_clock_switch_off (self);
      return;
    }

  rd_hp41_machine_switch_on (self);
  if (rd_hp41_machine_get_flag (self, RD_HP41_FLAG_AUTO_RUN))
    {
      rd_hp41_machine_set_flag (self, RD_HP41_FLAG_AUTO_RUN, FALSE);
      rd_hp41_interpreter_start (self);
    }
}

gboolean
rd_hp41_keyboard_is_ready (const RdHp41Machine *self)
{
  return (self->state == RD_HP41_STATE_IDLE || self->state == RD_HP41_STATE_PAUSED) &&
         self->prompt.awaits == RD_HP41_PROMPT_NONE;
}

void
rd_hp41_keyboard_press (RdHp41Machine *self, RdHp41Key key)
{
  gboolean refreshes = TRUE;

  if (self->state == RD_HP41_STATE_AWAITING_KEY)
    self->suspended.take_key (self, key);
  else if (self->state == RD_HP41_STATE_SOUNDING)
    rd_hp41_alarm_clock_press (self, key);
  else if (key == RD_HP41_KEY_ON)
    press_on (self);
  else if (self->prompt.awaits != RD_HP41_PROMPT_NONE)
    rd_hp41_prompt_press (self, key);
  else if (!rd_hp41_keyboard_is_ready (self))
    {
      if (key == RD_HP41_KEY_RUN_STOP && self->state != RD_HP41_STATE_OFF)
        self->state = RD_HP41_STATE_IDLE;
    }
  else if (rd_hp41_key_get_info (key)->code == 0)
    {
      refreshes = self->time.is_shown;
      self->time.is_shown = FALSE;
      refreshes |= press_mode_key (self, key);
    }
  else if (self->catalog.number == 0 || !rd_hp41_catalog_press (self, key))
    press_function_key (self, key);

  rd_hp41_trace_note_key (self);
  if (refreshes)
    rd_hp41_render_refresh (self);
}

void
rd_hp41_keyboard_type (RdHp41Machine *self, guint8 character)
{
  if (self->prompt.awaits == RD_HP41_PROMPT_NAME)
    rd_hp41_prompt_type (self, character);
  else
    rd_hp41_typing_add_character (self, character);
  rd_hp41_trace_note_key (self);
  rd_hp41_render_refresh (self);
}

char *
rd_hp41_keyboard_dup_keyed (const RdHp41Machine *self, RdHp41Key key)
{
  if (self->prompt.awaits != RD_HP41_PROMPT_NONE)
    return NULL;
  if (self->typing == RD_HP41_TYPING_TEXT && !self->program_mode)
    return g_strdup (rd_hp41_key_get_info (RD_HP41_KEY_ALPHA)->token);
  if (self->typing != RD_HP41_TYPING_NOTHING)
    return rd_hp41_render_dup_step (self, &self->entry);
  if (self->keyed.op != RD_HP41_OP_NONE)
    return rd_hp41_render_dup_step (self, &self->keyed);
  return key != RD_HP41_KEY_NONE ? g_strdup (rd_hp41_key_get_info (key)->token) : NULL;
}

static gboolean
preview_function (const RdHp41Machine *self, RdHp41Op op, RdHp41Display *preview)
{
  const RdHp41Instruction *instruction = rd_hp41_instruction_get (op);

  if (instruction->operand != RD_HP41_OPERAND_NONE)
    return FALSE;
  if (op != RD_HP41_OP_SST && op != RD_HP41_OP_BST)
    rd_hp41_display_append (preview, instruction->name);
  else if (self->program_mode || self->catalog.number != 0)
    return FALSE;
  else
    rd_hp41_render_line (
        self, op == RD_HP41_OP_SST ? self->pointer : rd_hp41_editor_find_previous (self), preview);
  return TRUE;
}

/* A program's name is previewed as a text is shown, without the XEQ or XROM. */
static void
preview_step (const RdHp41Machine *self, RdHp41Step step, RdHp41Display *preview)
{
  const RdHp41XromFunction *row = rd_hp41_lookup_function (self, &step);

  if (step.op == RD_HP41_OP_XEQ_GLOBAL)
    step.op = RD_HP41_OP_TEXT;
  if (row != NULL && row->kind == RD_HP41_XROM_PROGRAM)
    rd_hp41_display_printf (preview, "ᵀ%s", row->name);
  else
    rd_hp41_render_step (self, &step, preview);
}

gboolean
rd_hp41_keyboard_preview (const RdHp41Machine *self, RdHp41Key key, RdHp41Display *preview)
{
  if (self->state != RD_HP41_STATE_IDLE || !rd_hp41_keyboard_is_ready (self) ||
      self->catalog.number == RD_HP41_CATALOG_ALARMS)
    return FALSE;

  Meaning meaning = get_meaning (self, key);

  switch (meaning.kind)
    {
    case MEANS_FUNCTION:
      return preview_function (self, meaning.step.op, preview);
    case MEANS_RUN:
      if (rd_hp41_relay_is_active (self) || self->catalog.number != 0)
        return FALSE;
      rd_hp41_render_line (self, self->pointer, preview);
      return TRUE;
    case MEANS_STEP:
    case MEANS_LABEL:
    case MEANS_CONVERSATION_LETTER:
      preview_step (self, meaning.step, preview);
      return TRUE;
    default:
      return FALSE;
    }
}
