#include "rd-hp41-prompt.h"

#include <string.h>

#include "rd-hp41-charset.h"
#include "rd-hp41-editor.h"
#include "rd-hp41-interpreter.h"
#include "rd-hp41-lookup.h"
#include "rd-hp41-relay.h"
#include "rd-hp41-render.h"
#include "rd-hp41-trace.h"

#define LINE_DIGITS 3

static RdHp41OperandKind
get_kind (const RdHp41Prompt *prompt)
{
  return rd_hp41_instruction_get (prompt->step.op)->operand;
}

static gboolean
is_stored (const RdHp41Machine *self, RdHp41Op op)
{
  return self->program_mode && rd_hp41_instruction_get (op)->code != 0;
}

static void
show (RdHp41Machine *self)
{
  RdHp41Prompt *prompt = &self->prompt;
  RdHp41Display *display = &self->display;
  guint n_cursors =
      prompt->awaits == RD_HP41_PROMPT_DIGITS ? prompt->n_digits - prompt->step.length : 1;

  display->n_cells = 0;
  if (is_stored (self, prompt->step.op) && !prompt->dotted)
    rd_hp41_display_printf (display, "%02u ", rd_hp41_machine_get_line (self) + 1);
  rd_hp41_display_printf (display, "%s %s%s%s", rd_hp41_instruction_get (prompt->step.op)->name,
                          prompt->dotted ? "." : "", prompt->indirect ? "IND " : "",
                          prompt->awaits == RD_HP41_PROMPT_STACK_REGISTER ? "ST " : "");
  rd_hp41_display_append_text (display, prompt->step.text, prompt->step.length);
  if (prompt->awaits == RD_HP41_PROMPT_KEY)
    rd_hp41_display_append (display, self->shifted ? " -" : " ");
  while (n_cursors-- > 0)
    rd_hp41_display_append_char (display, RD_HP41_CURSOR);

  prompt->cells_lost = MAX (prompt->cells_lost, rd_hp41_display_get_overflow (display));
  rd_hp41_display_drop (display, prompt->cells_lost);
}

static void
submit (RdHp41Machine *self, const RdHp41Step *step)
{
  rd_hp41_machine_end_input (self);
  self->keyed = *step;
  if (!is_stored (self, step->op))
    rd_hp41_interpreter_execute (self, step);
  else if (!rd_hp41_interpreter_report (self, rd_hp41_editor_insert (self, step)))
    rd_hp41_trace_new_line (self);
}

void
rd_hp41_prompt_submit (RdHp41Machine *self, const RdHp41Step *step)
{
  const RdHp41XromFunction *function = rd_hp41_lookup_function (self, step);

  if (function != NULL && function->kind == RD_HP41_XROM_PROMPTS)
    rd_hp41_prompt_invoke (self, function->detail.variant);
  else
    submit (self, step);
}

void
rd_hp41_prompt_invoke (RdHp41Machine *self, RdHp41Op op)
{
  static const guint n_digits[] = {
    [RD_HP41_OPERAND_REGISTER] = 2, [RD_HP41_OPERAND_TWO_DIGITS] = 2,
    [RD_HP41_OPERAND_DIGIT] = 1,    [RD_HP41_OPERAND_LABEL] = 2,
    [RD_HP41_OPERAND_NAME] = 0,     [RD_HP41_OPERAND_THREE_DIGITS] = LINE_DIGITS,
  };
  RdHp41OperandKind kind = rd_hp41_instruction_get (op)->operand;

  if (kind == RD_HP41_OPERAND_NONE)
    {
      submit (self, &(RdHp41Step){ .op = op });
      return;
    }

  rd_hp41_machine_end_input (self);
  self->prompt = (RdHp41Prompt){
    .awaits = n_digits[kind] > 0 ? RD_HP41_PROMPT_DIGITS : RD_HP41_PROMPT_ALPHA_KEY,
    .step.op = op,
    .n_digits = n_digits[kind],
  };
  show (self);
}

/* Ends one of the forms of GTO . , which move the pointer even in PRGM mode. */
static void
finish_dotted (RdHp41Machine *self, RdHp41Outcome outcome)
{
  rd_hp41_machine_end_input (self);
  rd_hp41_interpreter_report (self, outcome);
  self->lift |= outcome == RD_HP41_DONE;
  rd_hp41_machine_drop_questions (self);
}

static void
finish_operand (RdHp41Machine *self, guint operand)
{
  RdHp41Step step = {
    .op = self->prompt.step.op,
    .operand = operand + (self->prompt.indirect ? RD_HP41_POSTFIX_INDIRECT : 0),
  };

  if (self->prompt.dotted)
    {
      g_autofree char *action = g_strdup_printf ("GTO .%03u", operand);
      gboolean is_private = rd_hp41_machine_is_private (self, self->pointer);

      rd_hp41_trace_action (self, action);
      if (!is_private)
        rd_hp41_machine_go_to_line (self, operand);
      finish_dotted (self, is_private ? RD_HP41_PRIVATE : RD_HP41_DONE);
    }
  else
    rd_hp41_prompt_submit (self, &step);
}

/* XEQ looks in memory, then in the tables and the conversation, and only then among the functions.
 */
void
rd_hp41_prompt_submit_xeq (RdHp41Machine *self, const RdHp41Step *step)
{
  gboolean is_in_memory = rd_hp41_programs_find_global (self->programs, step) != RD_HP41_NOWHERE;
  RdHp41Op function = rd_hp41_step_find_function (step);
  RdHp41XromEntry entry;

  rd_hp41_trace_flush (self);
  if (!is_in_memory && rd_hp41_lookup_name (self, step, &entry))
    rd_hp41_prompt_submit (self, &entry.xrom);
  else if (!is_in_memory && function != RD_HP41_OP_NONE && !rd_hp41_relay_has_function (self, step))
    rd_hp41_prompt_invoke (self, function);
  else
    submit (self, step);
}

static void
finish_label (RdHp41Machine *self)
{
  RdHp41Step step = self->prompt.step;
  guint local = step.length == 1 ? rd_hp41_postfix_from_label_letter (step.text[0]) : 0;

  step.op = step.op == RD_HP41_OP_LBL   ? RD_HP41_OP_LBL_GLOBAL
            : step.op == RD_HP41_OP_GTO ? RD_HP41_OP_GTO_GLOBAL
                                        : RD_HP41_OP_XEQ_GLOBAL;
  if (self->prompt.dotted)
    {
      rd_hp41_machine_end_input (self);
      rd_hp41_interpreter_execute (self, &step);
    }
  else if (local != 0)
    finish_operand (self, local);
  else if (step.op == RD_HP41_OP_XEQ_GLOBAL)
    rd_hp41_prompt_submit_xeq (self, &step);
  else
    rd_hp41_prompt_submit (self, &step);
}

/* Takes back a digit or a character, or with none left cancels the function. */
static void
take_back (RdHp41Machine *self)
{
  RdHp41Prompt *prompt = &self->prompt;

  if (prompt->step.length == 0)
    {
      rd_hp41_machine_end_input (self);
      return;
    }

  prompt->step.text[--prompt->step.length] = 0;
  if (prompt->step.length == 0)
    prompt->n_digits = MIN (prompt->n_digits, LINE_DIGITS);
}

static void
add_to_name (RdHp41Step *name, guint8 character)
{
  if (character != 0 && character != RD_HP41_CHAR_APPEND && strchr (".,:", character) == NULL &&
      name->length < RD_HP41_MAX_NAME)
    name->text[name->length++] = character;
}

void
rd_hp41_prompt_type (RdHp41Machine *self, guint8 character)
{
  self->shifted = FALSE;
  add_to_name (&self->prompt.step, character);
  show (self);
}

static void
press_in_name (RdHp41Machine *self, RdHp41Key key)
{
  RdHp41Step *name = &self->prompt.step;
  guint8 character = rd_hp41_key_get_info (key)->character[self->shifted];

  /* A label needs a name, and an ALPHA that is refused for want of one leaves even SHIFT alone. */
  if (key == RD_HP41_KEY_ALPHA && name->length == 0 &&
      get_kind (&self->prompt) != RD_HP41_OPERAND_NAME)
    return;

  self->shifted = key == RD_HP41_KEY_SHIFT && !self->shifted;

  if (key != RD_HP41_KEY_ALPHA)
    add_to_name (name, character);
  else if (name->op == RD_HP41_OP_ASN)
    self->prompt.awaits = RD_HP41_PROMPT_KEY;
  else if (get_kind (&self->prompt) == RD_HP41_OPERAND_NAME)
    rd_hp41_prompt_submit (self, name);
  else
    finish_label (self);
}

static void
press_for_assignment (RdHp41Machine *self, RdHp41Key key)
{
  RdHp41Step step = self->prompt.step;

  step.operand = RD_HP41_SLOT (key, self->shifted);
  if (key == RD_HP41_KEY_SHIFT)
    self->shifted = !self->shifted;
  else if (rd_hp41_key_get_info (key)->code != 0)
    rd_hp41_prompt_submit (self, &step);
}

static void
press_for_stack_register (RdHp41Machine *self, guint8 letter)
{
  for (guint postfix = RD_HP41_POSTFIX_T; postfix <= RD_HP41_POSTFIX_L; postfix++)
    if (letter == (guint8) rd_hp41_postfix_get_letter (postfix)[0])
      finish_operand (self, postfix);
}

static void
press_point (RdHp41Machine *self)
{
  RdHp41Prompt *prompt = &self->prompt;

  if (prompt->indirect || get_kind (prompt) == RD_HP41_OPERAND_REGISTER)
    prompt->awaits = RD_HP41_PROMPT_STACK_REGISTER;
  else if (prompt->dotted)
    {
      rd_hp41_trace_action (self, "GTO ..");
      finish_dotted (self, rd_hp41_editor_begin_program (self));
    }
  else if (prompt->step.op == RD_HP41_OP_GTO)
    {
      prompt->dotted = TRUE;
      prompt->n_digits = LINE_DIGITS;
    }
}

static RdHp41Op
get_store_arithmetic (RdHp41Key key)
{
  switch (key)
    {
    case RD_HP41_KEY_PLUS:
      return RD_HP41_OP_ST_ADD;
    case RD_HP41_KEY_MINUS:
      return RD_HP41_OP_ST_SUBTRACT;
    case RD_HP41_KEY_TIMES:
      return RD_HP41_OP_ST_MULTIPLY;
    case RD_HP41_KEY_DIVIDE:
      return RD_HP41_OP_ST_DIVIDE;
    default:
      return RD_HP41_OP_STO;
    }
}

/* The keys other than digits, which count only before the first digit. The top two rows are 01
 * to 10. */
static void
press_before_digits (RdHp41Machine *self, RdHp41Key key)
{
  RdHp41Prompt *prompt = &self->prompt;

  if (key >= RD_HP41_KEY_SIGMA && key <= RD_HP41_KEY_TAN)
    finish_operand (self,
                    (key - RD_HP41_KEY_SIGMA + 1) % rd_hp41_power_of_ten ((int) prompt->n_digits));
  else if (key == RD_HP41_KEY_POINT)
    press_point (self);
  else if (key == RD_HP41_KEY_EEX && prompt->n_digits == LINE_DIGITS)
    {
      prompt->step.text[prompt->step.length++] = '1';
      prompt->n_digits++;
    }
  else if (key == RD_HP41_KEY_SHIFT && prompt->n_digits < LINE_DIGITS &&
           prompt->step.op != RD_HP41_OP_LBL)
    {
      prompt->indirect = TRUE;
      prompt->n_digits = 2;
    }
  else if (key == RD_HP41_KEY_ALPHA && get_kind (prompt) == RD_HP41_OPERAND_LABEL &&
           !prompt->indirect)
    prompt->awaits = RD_HP41_PROMPT_NAME;
  else if (prompt->step.op == RD_HP41_OP_STO && !prompt->indirect)
    prompt->step.op = get_store_arithmetic (key);
}

static void
press_for_digits (RdHp41Machine *self, RdHp41Key key)
{
  RdHp41Step *digits = &self->prompt.step;
  char digit = rd_hp41_key_get_number_key (key);

  if (g_ascii_isdigit (digit))
    {
      digits->text[digits->length++] = digit;
      if (digits->length == self->prompt.n_digits)
        finish_operand (self, g_ascii_strtoull ((const char *) digits->text, NULL, 10));
    }
  else if (digits->length == 0)
    press_before_digits (self, key);
}

void
rd_hp41_prompt_press (RdHp41Machine *self, RdHp41Key key)
{
  RdHp41PromptPart awaits = self->prompt.awaits;

  if (awaits == RD_HP41_PROMPT_KEY)
    press_for_assignment (self, key);
  else if (key == RD_HP41_KEY_BACK)
    {
      self->shifted = FALSE;
      take_back (self);
    }
  else if (awaits == RD_HP41_PROMPT_DIGITS)
    press_for_digits (self, key);
  else if (awaits == RD_HP41_PROMPT_STACK_REGISTER)
    press_for_stack_register (self, rd_hp41_key_get_info (key)->character[FALSE]);
  else if (awaits == RD_HP41_PROMPT_NAME)
    press_in_name (self, key);
  else if (key == RD_HP41_KEY_ALPHA)
    self->prompt.awaits = RD_HP41_PROMPT_NAME;

  if (self->prompt.awaits != RD_HP41_PROMPT_NONE)
    show (self);
}
