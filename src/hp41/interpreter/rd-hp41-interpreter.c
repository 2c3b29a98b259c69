#include "rd-hp41-interpreter.h"

#include "rd-hp41-do.h"
#include "rd-hp41-entry.h"
#include "rd-hp41-lookup.h"
#include "rd-hp41-operand.h"
#include "rd-hp41-relay.h"
#include "rd-hp41-render.h"
#include "rd-hp41-trace.h"

static gboolean
is_keyable_label (guint postfix)
{
  return postfix <= RD_HP41_POSTFIX_MAX_NUMBER || postfix >= RD_HP41_POSTFIX_SMALL_A ||
         (postfix >= RD_HP41_POSTFIX_A && postfix < RD_HP41_POSTFIX_T);
}

/* Of the operands that cannot be keyed in, only M, N, O, d and the further tones are run. */
static gboolean
has_known_operand (const RdHp41Step *step, RdHp41OperandKind kind)
{
  if (kind == RD_HP41_OPERAND_NONE || kind > RD_HP41_OPERAND_LABEL)
    return TRUE;
  if (step->operand & RD_HP41_POSTFIX_INDIRECT)
    return step->op != RD_HP41_OP_LBL &&
           rd_hp41_operand_is_register (step->operand - RD_HP41_POSTFIX_INDIRECT);

  switch (kind)
    {
    case RD_HP41_OPERAND_REGISTER:
      return rd_hp41_operand_is_register (step->operand);
    case RD_HP41_OPERAND_TWO_DIGITS:
      return step->operand <= RD_HP41_POSTFIX_MAX_NUMBER;
    case RD_HP41_OPERAND_DIGIT:
      return step->operand < RD_HP41_DIGITS || step->op == RD_HP41_OP_TONE;
    default:
      return is_keyable_label (step->operand);
    }
}

static void
prepare_entry (const RdHp41XromEntry *entry, RdHp41Code *code)
{
  const RdHp41XromFunction *function = entry->function;

  if (entry->label != RD_HP41_NOWHERE)
    {
      code->handler = rd_hp41_do_xeq;
      code->target = entry->label;
    }
  else if (function->kind == RD_HP41_XROM_HEADING)
    code->handler = rd_hp41_do_nothing;
  else if (function->handler != NULL)
    code->handler = function->handler;

  code->detail = function->detail;
  if (function->kind == RD_HP41_XROM_KEEPS_LIFT)
    code->lift = RD_HP41_LIFT_NEUTRAL;
}

/* Does all that can be done before @step runs. @next is the address of the step after it. */
static RdHp41Code
prepare (const RdHp41Machine *self, const RdHp41Step *step, guint next)
{
  const RdHp41Programs *programs = rd_hp41_machine_get_steps_at (self, next);
  const RdHp41Instruction *instruction = rd_hp41_instruction_get (step->op);
  RdHp41XromEntry entry;
  RdHp41Code code = {
    .handler = instruction->handler,
    .detail = instruction->detail,
    .step = step,
    .target = RD_HP41_NOWHERE,
    .operand = step->operand,
    .lift = instruction->lift,
  };

  if (!has_known_operand (step, instruction->operand))
    code.handler = rd_hp41_do_unknown;
  else if (step->op == RD_HP41_OP_NUMBER)
    rd_hp41_entry_get_value (step, &code.number);
  else if (step->op == RD_HP41_OP_END)
    code.target = rd_hp41_programs_find_top (programs, MAX (next, 1) - 1);
  else if (instruction->operand == RD_HP41_OPERAND_NAME)
    code.target = rd_hp41_lookup_label (self, step);
  else if (step->op == RD_HP41_OP_GTO || step->op == RD_HP41_OP_XEQ)
    code.target = rd_hp41_programs_find_local (programs, next, step->operand);
  else /* A test never skips an END. */
    code.target = rd_hp41_programs_is_end (programs, next) ? next : next + 1;

  if (rd_hp41_lookup_number (self, step, &entry))
    prepare_entry (&entry, &code);
  return code;
}

/* Takes the place of a marked step's handler, so that the inner loop need not look for marks. */
static RdHp41Outcome
do_breakpoint (RdHp41Machine *self, const RdHp41Code *code)
{
  if (!self->passes_breakpoint)
    return RD_HP41_BREAKPOINT;

  RdHp41Code marked = prepare (self, code->step, self->pointer);

  self->passes_breakpoint = FALSE;
  return marked.handler (self, &marked);
}

static void
prepare_stored (RdHp41Machine *self, guint address)
{
  self->code[address] = prepare (self, rd_hp41_machine_get_step (self, address), address + 1);
  if (self->code[address].step->breakpoint)
    self->code[address].handler = do_breakpoint;
}

/* The modules hold far more steps than memory, so each is prepared only when it is first reached.
 */
static RdHp41Outcome
do_prepare (RdHp41Machine *self, const RdHp41Code *code)
{
  prepare_stored (self, code - self->code);
  return code->handler (self, code);
}

static const RdHp41Code *
get_code (RdHp41Machine *self)
{
  if (!self->code_is_fresh)
    {
      self->code_is_fresh = TRUE;
      self->code =
          g_renew (RdHp41Code, self->code, MAX (self->programs->len, self->port_steps->len));
      for (guint i = 0; i < self->programs->len; i++)
        prepare_stored (self, i);
      for (guint i = RD_HP41_FIRST_PORT_ADDRESS; i < self->port_steps->len; i++)
        self->code[i] = (RdHp41Code){ do_prepare, .step = rd_hp41_machine_get_step (self, i) };
    }
  return self->code;
}

gboolean
rd_hp41_interpreter_report (RdHp41Machine *self, RdHp41Outcome outcome)
{
  static const char *const messages[] = {
    [RD_HP41_ALPHA_DATA] = "ALPHA DATA",
    [RD_HP41_DATA_ERROR] = "DATA ERROR",
    [RD_HP41_NONEXISTENT] = "NONEXISTENT",
    [RD_HP41_OUT_OF_RANGE] = "OUT OF RANGE",
    [RD_HP41_PRIVATE] = "PRIVATE",
    [RD_HP41_RAM] = "RAM",
    [RD_HP41_ROM] = "ROM",
    [RD_HP41_TRY_AGAIN] = "TRY AGAIN",
    [RD_HP41_DATA_ERROR_X] = "DATA ERROR X",
    [RD_HP41_DATA_ERROR_Y] = "DATA ERROR Y",
    [RD_HP41_DATA_ERROR_Z] = "DATA ERROR Z",
    [RD_HP41_DUP_FL] = "DUP FL",
    [RD_HP41_END_OF_FL] = "END OF FL",
    [RD_HP41_END_OF_REC] = "END OF REC",
    [RD_HP41_FL_NOT_FOUND] = "FL NOT FOUND",
    [RD_HP41_FL_SIZE_ERR] = "FL SIZE ERR",
    [RD_HP41_FL_TYPE_ERR] = "FL TYPE ERR",
    [RD_HP41_KEYCODE_ERR] = "KEYCODE ERR",
    [RD_HP41_NAME_ERR] = "NAME ERR",
    [RD_HP41_NO_DRIVE] = "NO DRIVE",
    [RD_HP41_NO_ROOM] = "NO ROOM",
    [RD_HP41_NO_SUCH_ALM] = "NO SUCH ALM",
    [RD_HP41_REC_TOO_LONG] = "REC TOO LONG",
  };

  if (outcome <= RD_HP41_YIELD)
    return FALSE;
  if (outcome == RD_HP41_BREAKPOINT)
    {
      self->state = RD_HP41_STATE_IDLE;
      return TRUE;
    }

  if (outcome != RD_HP41_TRY_AGAIN && rd_hp41_machine_get_flag (self, RD_HP41_FLAG_IGNORE_ERROR))
    {
      rd_hp41_machine_set_flag (self, RD_HP41_FLAG_IGNORE_ERROR, FALSE);
      rd_hp41_machine_set_flag (self, RD_HP41_FLAG_MESSAGE, FALSE);
      return FALSE;
    }

  rd_hp41_display_append (rd_hp41_render_begin_message (self), messages[outcome]);
  self->message_source = RD_HP41_SOURCE_ERROR;
  rd_hp41_trace_message (self);
  self->typing = RD_HP41_TYPING_NOTHING;
  self->state = RD_HP41_STATE_IDLE;
  return TRUE;
}

/* Sets stack lift or reports the error, and tells whether that stopped the program. */
static gboolean
conclude (RdHp41Machine *self, const RdHp41Code *code, RdHp41Outcome outcome)
{
  if (outcome <= RD_HP41_YIELD && code->lift != RD_HP41_LIFT_NEUTRAL)
    self->lift = code->lift == RD_HP41_LIFT_ENABLED;
  return rd_hp41_interpreter_report (self, outcome);
}

/* Runs @code outside the inner loop, where there is time to print its result. */
static gboolean
run_traced (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Op op = code->step->op;

  self->has_result = FALSE;

  RdHp41Outcome outcome = code->handler (self, code);

  if (outcome <= RD_HP41_YIELD)
    rd_hp41_trace_result (self, op);
  return conclude (self, code, outcome);
}

void
rd_hp41_interpreter_execute (RdHp41Machine *self, const RdHp41Step *step)
{
  RdHp41Code code = prepare (self, step, self->pointer);

  code.keyed = TRUE;
  rd_hp41_trace_keyed_step (self, step);
  run_traced (self, &code);
}

/* Finds the XROM that @name stands for. One of a table that is absent then tells what is missing.
 */
static gboolean
find_xrom (const RdHp41Machine *self, const RdHp41Step *name, RdHp41Step *xrom)
{
  RdHp41XromEntry entry;

  if (!rd_hp41_lookup_name (self, name, &entry))
    return rd_hp41_xrom_find_text (name, xrom);
  *xrom = entry.xrom;
  return TRUE;
}

RdHp41Outcome
rd_hp41_interpreter_call_function (RdHp41Machine *self, const RdHp41Step *name, gboolean keyed)
{
  RdHp41Step xrom;

  if (!find_xrom (self, name, &xrom))
    return rd_hp41_relay_execute (self, name);

  RdHp41Code code = prepare (self, &xrom, self->pointer);

  code.keyed = keyed;
  return code.handler (self, &code);
}

static void
begin_run (RdHp41Machine *self)
{
  if (self->n_returns < self->step_over_depth)
    self->step_over_depth = 0;
  self->at_top = FALSE;
  rd_hp41_machine_drop_questions (self);
  self->passes_breakpoint = rd_hp41_machine_get_step (self, self->pointer)->breakpoint;
}

/* Going on from a breakpoint leaves stack lift alone, so that the stop changes no result. */
void
rd_hp41_interpreter_start (RdHp41Machine *self)
{
  begin_run (self);
  self->state = RD_HP41_STATE_RUNNING;
  self->lift |= !self->passes_breakpoint;
  self->goose = 0;
}

void
rd_hp41_interpreter_start_at (RdHp41Machine *self, guint address)
{
  self->pointer = address;
  self->n_returns = 0;
  rd_hp41_interpreter_start (self);
  self->lift = TRUE;
  self->passes_breakpoint = FALSE;
}

/* The inner loop. */
static guint
run_untraced (RdHp41Machine *self, const RdHp41Code *all, guint max_steps)
{
  for (guint left = max_steps; left > 0; left--)
    {
      const RdHp41Code *code = &all[self->pointer++];
      RdHp41Outcome outcome = code->handler (self, code);

      if (G_UNLIKELY (outcome != RD_HP41_DONE))
        {
          if (conclude (self, code, outcome))
            self->pointer--;
          return max_steps - left + 1;
        }
      self->lift = code->lift == RD_HP41_LIFT_ENABLED;
    }
  return max_steps;
}

/* In TRACE every step prints, so only one is run. */
static guint
run_steps (RdHp41Machine *self, guint max_steps)
{
  const RdHp41Code *all = get_code (self);

  if (G_LIKELY (!rd_hp41_printer_is_in_mode (self, RD_HP41_PRINTER_TRACE)) || max_steps == 0)
    return run_untraced (self, all, max_steps);

  if ((!all[self->pointer].step->breakpoint || self->passes_breakpoint) &&
      !rd_hp41_machine_is_private (self, self->pointer))
    rd_hp41_trace_step (self);
  if (run_traced (self, &all[self->pointer++]))
    self->pointer--;
  return 1;
}

guint
rd_hp41_interpreter_run (RdHp41Machine *self, guint max_steps)
{
  self->state = RD_HP41_STATE_RUNNING;
  self->typing = RD_HP41_TYPING_NOTHING;
  self->shifted = FALSE;
  rd_hp41_trace_flush (self);
  return run_steps (self, max_steps);
}

void
rd_hp41_interpreter_single_step (RdHp41Machine *self)
{
  begin_run (self);
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_SINGLE_STEP, TRUE);
  run_steps (self, 1);
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_SINGLE_STEP, FALSE);
}

void
rd_hp41_interpreter_step_over (RdHp41Machine *self)
{
  guint next = self->pointer + 1;
  guint depth = MIN (self->n_returns + 1, RD_HP41_MAX_RETURNS);

  rd_hp41_interpreter_single_step (self);
  if (self->n_returns != depth || self->returns[depth - 1] != next || self->pointer + 1 == next)
    return;
  self->step_over_depth = depth;
  rd_hp41_interpreter_start (self);
  self->passes_breakpoint = FALSE;
}

gboolean
rd_hp41_interpreter_can_run (const RdHp41Machine *self, const RdHp41Step *step)
{
  RdHp41Code code = prepare (self, step, 0);
  RdHp41Step xrom;

  if (step->op == RD_HP41_OP_XEQ_GLOBAL && code.target == RD_HP41_NOWHERE)
    return find_xrom (self, step, &xrom) ? prepare (self, &xrom, 0).handler != rd_hp41_do_unknown
                                         : rd_hp41_relay_has_function (self, step);
  if (step->op == RD_HP41_OP_GTO_GLOBAL)
    return code.target != RD_HP41_NOWHERE;
  return code.handler != rd_hp41_do_unknown;
}
