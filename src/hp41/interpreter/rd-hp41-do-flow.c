/* The instructions that decide which step comes next. */

#include "rd-hp41-alarm-clock.h"
#include "rd-hp41-do.h"
#include "rd-hp41-interpreter.h"
#include "rd-hp41-lookup.h"
#include "rd-hp41-math.h"
#include "rd-hp41-operand.h"
#include "rd-hp41-render.h"
#include "rd-hp41-trace.h"

RdHp41Outcome
rd_hp41_do_unknown (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Event event = { RD_HP41_EVENT_MISSING, .missing = *code->step };

  if (code->step->op == RD_HP41_OP_XROM &&
      !rd_hp41_machine_get_flag (self, RD_HP41_FLAG_IGNORE_ERROR))
    g_array_append_val (self->events, event);
  return RD_HP41_NONEXISTENT;
}

RdHp41Outcome
rd_hp41_do_nothing (RdHp41Machine *self, const RdHp41Code *code)
{
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_lbl (RdHp41Machine *self, const RdHp41Code *code)
{
  self->goose++;
  return RD_HP41_DONE;
}

/* Finds where an indirect jump leads: by a number to a local label, or by a text, which is left
 * in @name, to a global one.
 */
static guint
find_indirect_target (const RdHp41Machine *self, guint operand, RdHp41Step *name)
{
  RdHp41Value value;
  guint label;

  switch (rd_hp41_operand_get_index (self, operand, &label))
    {
    case RD_HP41_DONE:
      if (label > RD_HP41_POSTFIX_MAX_NUMBER)
        return RD_HP41_NOWHERE;
      return rd_hp41_machine_find_local (self, self->pointer, label);
    case RD_HP41_ALPHA_DATA:
      rd_hp41_operand_get_pointer (self, operand, &value);
      name->length = rd_hp41_value_get_text (value, name->text);
      return rd_hp41_lookup_label (self, name);
    default:
      return RD_HP41_NOWHERE;
    }
}

RdHp41Outcome
rd_hp41_do_gto (RdHp41Machine *self, const RdHp41Code *code)
{
  guint target = code->target;

  if (code->operand & RD_HP41_POSTFIX_INDIRECT)
    target = find_indirect_target (self, code->operand, &(RdHp41Step){ 0 });
  if (target == RD_HP41_NOWHERE)
    return RD_HP41_NONEXISTENT;

  rd_hp41_machine_go_to (self, target);
  if (code->keyed)
    rd_hp41_machine_drop_questions (self);
  return RD_HP41_DONE;
}

static RdHp41Outcome
call (RdHp41Machine *self, const RdHp41Code *code, guint target, const RdHp41Step *name)
{
  if (target == RD_HP41_NOWHERE)
    return rd_hp41_interpreter_call_function (self, name, code->keyed);
  if (code->keyed)
    {
      rd_hp41_interpreter_start_at (self, target);
      return RD_HP41_DONE;
    }

  rd_hp41_machine_push_return (self, self->pointer);
  self->pointer = target;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_xeq (RdHp41Machine *self, const RdHp41Code *code)
{
  if (!(code->operand & RD_HP41_POSTFIX_INDIRECT))
    return call (self, code, code->target, code->step);

  RdHp41Step name = { 0 };

  return call (self, code, find_indirect_target (self, code->operand, &name), &name);
}

RdHp41Outcome
rd_hp41_do_stop (RdHp41Machine *self, const RdHp41Code *code)
{
  self->state = RD_HP41_STATE_IDLE;
  return RD_HP41_YIELD;
}

static RdHp41Outcome
return_to_table (RdHp41Machine *self)
{
  const RdHp41XromTable *table;

  for (guint i = 0; (table = rd_hp41_xrom_get_nth (i)) != NULL; i++)
    if (table->resume != NULL)
      return table->resume (self);
  g_assert_not_reached ();
}

RdHp41Outcome
rd_hp41_do_rtn (RdHp41Machine *self, const RdHp41Code *code)
{
  if (code->keyed)
    {
      self->n_returns = 0;
      self->printer.plot_question = 0;
      rd_hp41_machine_go_to_line (self, 0);
    }
  if (self->n_returns == 0)
    return rd_hp41_do_stop (self, code);

  guint address = self->returns[--self->n_returns];

  if (G_UNLIKELY (address == RD_HP41_RETURN_TO_TABLE))
    return return_to_table (self);
  self->pointer = address;
  if (G_LIKELY (self->n_returns >= self->step_over_depth))
    return RD_HP41_DONE;
  self->step_over_depth = 0;
  return rd_hp41_do_stop (self, code);
}

RdHp41Outcome
rd_hp41_do_end (RdHp41Machine *self, const RdHp41Code *code)
{
  if (!code->keyed && self->n_returns == 0)
    {
      self->pointer = code->target;
      self->at_top = TRUE;
    }
  return rd_hp41_do_rtn (self, code);
}

RdHp41Outcome
rd_hp41_do_pse (RdHp41Machine *self, const RdHp41Code *code)
{
  if (self->state != RD_HP41_STATE_RUNNING)
    return RD_HP41_DONE;

  self->state = RD_HP41_STATE_PAUSED;
  rd_hp41_render_refresh (self);
  rd_hp41_machine_post_message (self, RD_HP41_MESSAGE_PAUSE);
  return RD_HP41_YIELD;
}

RdHp41Outcome
rd_hp41_do_off (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_alarm_clock_switch_off (self);
  return RD_HP41_YIELD;
}

static void
show_answer (RdHp41Machine *self, gboolean yes)
{
  rd_hp41_display_append (rd_hp41_render_begin_message (self), yes ? "YES" : "NO");
  rd_hp41_trace_message (self);
}

RdHp41Outcome
rd_hp41_answer_test (RdHp41Machine *self, const RdHp41Code *code, gboolean yes)
{
  if (code->keyed)
    show_answer (self, yes);
  else if (!yes)
    self->pointer = code->target;
  return RD_HP41_DONE;
}

static inline RdHp41Outcome
compare_x (RdHp41Machine *self, const RdHp41Code *code, RdHp41Value value)
{
  RdHp41Number other;
  RdHp41Number x;

  if (!rd_hp41_value_get_number (self->stack[RD_HP41_STACK_X], &x) ||
      !rd_hp41_value_get_number (value, &other))
    return RD_HP41_ALPHA_DATA;

  int relation = RD_HP41_BELOW << (rd_hp41_number_compare (x, other) + 1);

  return rd_hp41_answer_test (self, code, relation & code->detail.variant);
}

RdHp41Outcome
rd_hp41_do_test_0 (RdHp41Machine *self, const RdHp41Code *code)
{
  return compare_x (self, code, RD_HP41_ZERO);
}

RdHp41Outcome
rd_hp41_do_test_y (RdHp41Machine *self, const RdHp41Code *code)
{
  return compare_x (self, code, self->stack[RD_HP41_STACK_Y]);
}

RdHp41Outcome
rd_hp41_do_test_same (RdHp41Machine *self, const RdHp41Code *code)
{
  gboolean same = self->stack[RD_HP41_STACK_X].bits == self->stack[RD_HP41_STACK_Y].bits;

  return rd_hp41_answer_test (self, code, same == code->detail.variant);
}

RdHp41Outcome
rd_hp41_do_test_flag (RdHp41Machine *self, const RdHp41Code *code)
{
  gboolean clears = code->detail.variant & RD_HP41_THEN_CLEAR;
  guint flag;

  RD_HP41_TRY (rd_hp41_operand_get_index (self, code->operand, &flag));
  if (flag >= (clears ? RD_HP41_FLAG_FIRST_SYSTEM : RD_HP41_N_FLAGS))
    return RD_HP41_NONEXISTENT;

  gboolean was_set = rd_hp41_machine_get_flag (self, flag);

  if (clears)
    rd_hp41_machine_set_flag (self, flag, FALSE);
  return rd_hp41_answer_test (self, code, was_set == (code->detail.variant & RD_HP41_IF_SET));
}

RdHp41Outcome
rd_hp41_do_count (RdHp41Machine *self, const RdHp41Code *code)
{
  guint place;
  RdHp41Number counter;

  RD_HP41_TRY (rd_hp41_operand_locate (self, code->operand, &place));
  if (!rd_hp41_value_get_number (rd_hp41_operand_read (self, place), &counter))
    return RD_HP41_ALPHA_DATA;

  if (!rd_hp41_count (&counter, code->detail.variant) && !code->keyed)
    self->pointer = code->target;
  rd_hp41_operand_write (self, place, counter);
  return RD_HP41_DONE;
}
