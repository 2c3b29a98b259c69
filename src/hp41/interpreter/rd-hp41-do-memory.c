/* The functions that look after programs and assignments, which cannot be programmed themselves. */

#include "rd-hp41-catalog.h"
#include "rd-hp41-do.h"
#include "rd-hp41-editor.h"
#include "rd-hp41-interpreter.h"
#include "rd-hp41-lookup.h"
#include "rd-hp41-operand.h"
#include "rd-hp41-relay.h"

RdHp41Outcome
rd_hp41_do_asn (RdHp41Machine *self, const RdHp41Code *code)
{
  const RdHp41Step *name = code->step;
  gboolean is_in_memory = name->length > 0 && code->target < RD_HP41_FIRST_PORT_ADDRESS;
  RdHp41Step function = { .op = RD_HP41_OP_NONE };
  RdHp41XromEntry entry;

  if (name->length > 0 && !is_in_memory)
    {
      if (rd_hp41_lookup_name (self, name, &entry))
        function = entry.xrom;
      else if (rd_hp41_relay_has_function (self, name))
        function = rd_hp41_step_new_text (RD_HP41_OP_XEQ_GLOBAL, name->text, name->length);
      else
        function.op = rd_hp41_step_find_function (name);
      if (function.op == RD_HP41_OP_NONE)
        return RD_HP41_NONEXISTENT;
    }

  RdHp41Outcome outcome = rd_hp41_machine_assign (self, code->operand, &function);

  if (is_in_memory)
    rd_hp41_programs_get (self->programs, code->target)->slot = code->operand;
  return outcome;
}

/* The firmware does not follow IND to a stack register. */
RdHp41Outcome
rd_hp41_do_cat (RdHp41Machine *self, const RdHp41Code *code)
{
  guint number = RD_HP41_CATALOG_FUNCTIONS;

  if (code->operand < RD_HP41_POSTFIX_INDIRECT + RD_HP41_POSTFIX_T)
    RD_HP41_TRY (rd_hp41_operand_get_index (self, code->operand, &number));
  rd_hp41_catalog_start (self, number);
  return RD_HP41_DONE;
}

/* With no name, CLP and COPY mean the current program. CLP looks for a name only in memory. */
RdHp41Outcome
rd_hp41_do_clp (RdHp41Machine *self, const RdHp41Code *code)
{
  if (code->step->length == 0)
    return rd_hp41_editor_delete_program (self, self->pointer);
  if (code->target >= RD_HP41_FIRST_PORT_ADDRESS)
    return RD_HP41_NONEXISTENT;
  return rd_hp41_editor_delete_program (self, code->target);
}

RdHp41Outcome
rd_hp41_do_copy (RdHp41Machine *self, const RdHp41Code *code)
{
  guint address = code->step->length == 0 ? self->pointer : code->target;

  if (address == RD_HP41_NOWHERE)
    return RD_HP41_NONEXISTENT;
  if (address < RD_HP41_FIRST_PORT_ADDRESS)
    return RD_HP41_RAM;

  RD_HP41_TRY (rd_hp41_editor_copy (self, address));
  rd_hp41_machine_drop_questions (self);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_del (RdHp41Machine *self, const RdHp41Code *code)
{
  if (self->program_mode && code->operand > 0)
    return rd_hp41_editor_delete_lines (self, code->operand);
  return RD_HP41_DONE;
}

/* Memory is always packed, so all that PACK does is drop the pending returns. */
RdHp41Outcome
rd_hp41_do_pack (RdHp41Machine *self, const RdHp41Code *code)
{
  self->n_returns = 0;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_size (RdHp41Machine *self, const RdHp41Code *code)
{
  return rd_hp41_machine_set_size (self, code->operand);
}

RdHp41Outcome
rd_hp41_do_sst (RdHp41Machine *self, const RdHp41Code *code)
{
  if (rd_hp41_machine_is_private (self, self->pointer))
    return RD_HP41_PRIVATE;

  if (self->program_mode)
    rd_hp41_machine_go_to (self, rd_hp41_editor_find_next (self));
  else
    rd_hp41_interpreter_single_step (self);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_bst (RdHp41Machine *self, const RdHp41Code *code)
{
  if (rd_hp41_machine_is_private (self, self->pointer))
    return RD_HP41_PRIVATE;

  rd_hp41_machine_go_to (self, rd_hp41_editor_find_previous (self));
  return RD_HP41_DONE;
}
