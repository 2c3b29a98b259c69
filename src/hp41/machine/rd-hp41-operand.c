#include "rd-hp41-operand.h"

gboolean
rd_hp41_operand_is_register (guint postfix)
{
  return postfix <= RD_HP41_POSTFIX_MAX_NUMBER || postfix == RD_HP41_POSTFIX_SMALL_D ||
         (postfix >= RD_HP41_POSTFIX_T && postfix <= RD_HP41_POSTFIX_O);
}

RdHp41Outcome
rd_hp41_operand_get_pointer (const RdHp41Machine *self, guint operand, RdHp41Value *value)
{
  guint postfix = operand & ~RD_HP41_POSTFIX_INDIRECT;

  if (postfix > RD_HP41_POSTFIX_MAX_NUMBER)
    {
      *value = rd_hp41_operand_read_status (self, postfix);
      return RD_HP41_DONE;
    }

  *value = self->registers[postfix];
  return postfix < self->size ? RD_HP41_DONE : RD_HP41_NONEXISTENT;
}

RdHp41Outcome
rd_hp41_operand_follow (const RdHp41Machine *self, guint operand, guint *index)
{
  RdHp41Value value;
  RdHp41Number number;

  *index = 0;
  if (rd_hp41_operand_get_pointer (self, operand, &value) != RD_HP41_DONE)
    return RD_HP41_NONEXISTENT;
  if (!rd_hp41_value_get_number (value, &number))
    return RD_HP41_ALPHA_DATA;

  gint64 whole = rd_hp41_number_to_int (number);

  *index = MIN (ABS (whole), RD_HP41_STATUS_PLACES - 1);
  return RD_HP41_DONE;
}

RdHp41Value
rd_hp41_operand_read_status (const RdHp41Machine *self, guint postfix)
{
  if (postfix <= RD_HP41_POSTFIX_L)
    return self->stack[postfix - RD_HP41_POSTFIX_T];
  if (postfix <= RD_HP41_POSTFIX_O)
    return rd_hp41_alpha_get_part (&self->alpha, postfix - RD_HP41_POSTFIX_M);
  return rd_hp41_value_from_bytes (self->flags);
}

void
rd_hp41_operand_write_status (RdHp41Machine *self, guint postfix, RdHp41Value value)
{
  if (postfix <= RD_HP41_POSTFIX_L)
    self->stack[postfix - RD_HP41_POSTFIX_T] = value;
  else if (postfix <= RD_HP41_POSTFIX_O)
    rd_hp41_alpha_set_part (&self->alpha, postfix - RD_HP41_POSTFIX_M, value);
  else
    self->flags = rd_hp41_value_to_bytes (value);
}
