/* The functions that look after programs and assignments, which cannot be programmed themselves. */

#include "rd-hp41-catalog.h"
#include "rd-hp41-do.h"
#include "rd-hp41-editor.h"
#include "rd-hp41-interpreter.h"
#include "rd-hp41-operand.h"
#include "rd-hp41-relay.h"

RdHp41Outcome
rd_hp41_do_asn (RdHp41Machine *self, const RdHp41Code *code)
{
  const RdHp41Step *name = code->step;
  RdHp41Step function = { .op = RD_HP41_OP_NONE };

  if (name->length > 0 && code->target == RD_HP41_NOWHERE)
    {
      if (rd_hp41_relay_has_function (self, name))
        function = rd_hp41_step_new_text (RD_HP41_OP_XEQ_GLOBAL, name->text, name->length);
      else if (!rd_hp41_xrom_find_text (name, &function) ||
               rd_hp41_machine_get_xrom (self, &function) == NULL)
        function = (RdHp41Step){ .op = rd_hp41_step_find_function (name) };
      if (function.op == RD_HP41_OP_NONE)
        return RD_HP41_NONEXISTENT;
    }

  RdHp41Outcome outcome = rd_hp41_machine_assign (self, code->operand, &function);

  if (name->length > 0 && code->target != RD_HP41_NOWHERE)
    rd_hp41_programs_get (self->programs, code->target)->slot = code->operand;
  return outcome;
}

RdHp41Outcome
rd_hp41_do_cat (RdHp41Machine *self, const RdHp41Code *code)
{
  guint number;
  RdHp41Outcome outcome = rd_hp41_operand_get_index (self, code->operand, &number);

  if (outcome == RD_HP41_DONE)
    rd_hp41_catalog_start (self, number);
  return outcome;
}

/* With no name, CLP and COPY mean the current program. */
static guint
find_program (const RdHp41Machine *self, const RdHp41Code *code)
{
  return code->step->length == 0 ? self->pointer : code->target;
}

RdHp41Outcome
rd_hp41_do_clp (RdHp41Machine *self, const RdHp41Code *code)
{
  guint address = find_program (self, code);

  if (address == RD_HP41_NOWHERE)
    return RD_HP41_NONEXISTENT;

  rd_hp41_editor_delete_program (self, address);
  return RD_HP41_DONE;
}

/* Only a module's keystroke programs can be copied, and the modules here are all native code. */
RdHp41Outcome
rd_hp41_do_copy (RdHp41Machine *self, const RdHp41Code *code)
{
  return find_program (self, code) == RD_HP41_NOWHERE ? RD_HP41_NONEXISTENT : RD_HP41_RAM;
}

RdHp41Outcome
rd_hp41_do_del (RdHp41Machine *self, const RdHp41Code *code)
{
  if (self->program_mode && code->operand > 0)
    rd_hp41_editor_delete_lines (self, code->operand);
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
  if (self->program_mode)
    rd_hp41_machine_go_to (self, rd_hp41_editor_find_next (self));
  else
    rd_hp41_interpreter_single_step (self);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_bst (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_go_to (self, rd_hp41_editor_find_previous (self));
  return RD_HP41_DONE;
}
