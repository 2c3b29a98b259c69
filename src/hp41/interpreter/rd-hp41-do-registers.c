/* The instructions that work on data registers, the statistics ones among them. */

#include <string.h>

#include "rd-hp41-do.h"
#include "rd-hp41-math.h"
#include "rd-hp41-operand.h"

enum
{
  SUM_X,
  SUM_XX,
  SUM_Y,
  SUM_YY,
  SUM_XY,
  SUM_N,
};

RdHp41Outcome
rd_hp41_do_sto (RdHp41Machine *self, const RdHp41Code *code)
{
  guint place;

  RD_HP41_TRY (rd_hp41_operand_locate (self, code->operand, &place));
  rd_hp41_operand_write (self, place, self->stack[RD_HP41_STACK_X]);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_rcl (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Value value;

  RD_HP41_TRY (rd_hp41_operand_fetch (self, code->operand, &value));
  rd_hp41_machine_push (self, value);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_exchange (RdHp41Machine *self, const RdHp41Code *code)
{
  guint place;

  RD_HP41_TRY (rd_hp41_operand_locate (self, code->operand, &place));
  RdHp41Value value = rd_hp41_operand_read (self, place);

  rd_hp41_operand_write (self, place, self->stack[RD_HP41_STACK_X]);
  self->stack[RD_HP41_STACK_X] = value;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_sto_math (RdHp41Machine *self, const RdHp41Code *code)
{
  guint place;
  RdHp41Number stored;
  RdHp41Number x;

  RD_HP41_TRY (rd_hp41_operand_locate (self, code->operand, &place));
  if (!rd_hp41_value_get_number (rd_hp41_operand_read (self, place), &stored) ||
      !rd_hp41_value_get_number (self->stack[RD_HP41_STACK_X], &x))
    return RD_HP41_ALPHA_DATA;

  stored = code->detail.binary (stored, x);
  RD_HP41_TRY (rd_hp41_operand_check_result (self, &stored));
  rd_hp41_operand_write (self, place, stored);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_clrg (RdHp41Machine *self, const RdHp41Code *code)
{
  memset (self->registers, 0, sizeof self->registers);
  return RD_HP41_DONE;
}

static gboolean
sums_fit (const RdHp41Machine *self, guint first)
{
  return first + RD_HP41_N_SIGMA_REGISTERS <= self->size;
}

RdHp41Outcome
rd_hp41_do_sigma_reg (RdHp41Machine *self, const RdHp41Code *code)
{
  guint first;

  RD_HP41_TRY (rd_hp41_operand_get_index (self, code->operand, &first));
  if (!sums_fit (self, first))
    return RD_HP41_NONEXISTENT;

  self->sigma = first;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_clear_sigma (RdHp41Machine *self, const RdHp41Code *code)
{
  if (!sums_fit (self, self->sigma))
    return RD_HP41_NONEXISTENT;

  memset (self->registers + self->sigma, 0, RD_HP41_N_SIGMA_REGISTERS * sizeof (RdHp41Value));
  return RD_HP41_DONE;
}

static RdHp41Outcome
read_sums (const RdHp41Machine *self, RdHp41Number sums[RD_HP41_N_SIGMA_REGISTERS])
{
  if (!sums_fit (self, self->sigma))
    return RD_HP41_NONEXISTENT;

  for (guint i = 0; i < RD_HP41_N_SIGMA_REGISTERS; i++)
    if (!rd_hp41_value_get_number (self->registers[self->sigma + i], &sums[i]))
      return RD_HP41_ALPHA_DATA;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_sigma (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Number sums[RD_HP41_N_SIGMA_REGISTERS];
  RdHp41Number one = RD_HP41_ONE;
  RdHp41Number y;
  RdHp41Number x;

  if (!rd_hp41_value_get_number (self->stack[RD_HP41_STACK_Y], &y) ||
      !rd_hp41_value_get_number (self->stack[RD_HP41_STACK_X], &x))
    return RD_HP41_ALPHA_DATA;
  RD_HP41_TRY (read_sums (self, sums));

  const RdHp41Number factors[RD_HP41_N_SIGMA_REGISTERS][2] = {
    [SUM_X] = { x, one }, [SUM_XX] = { x, x }, [SUM_Y] = { y, one },
    [SUM_YY] = { y, y },  [SUM_XY] = { x, y }, [SUM_N] = { one, one },
  };

  for (guint i = 0; i < RD_HP41_N_SIGMA_REGISTERS; i++)
    {
      RdHp41Number factor =
          code->detail.variant < 0 ? rd_hp41_number_negate (factors[i][0]) : factors[i][0];

      self->registers[self->sigma + i] =
          rd_hp41_number_saturate (rd_hp41_number_add_product (sums[i], factor, factors[i][1]));
    }
  self->stack[RD_HP41_STACK_L] = x;
  self->stack[RD_HP41_STACK_X] = self->registers[self->sigma + SUM_N];
  return RD_HP41_DONE;
}

/* Overwrites Y and X, saving X in L. */
static RdHp41Outcome
give_pair (RdHp41Machine *self, RdHp41Number y, RdHp41Number x)
{
  RD_HP41_TRY (rd_hp41_operand_check_result (self, &y));
  RD_HP41_TRY (rd_hp41_operand_check_result (self, &x));
  self->stack[RD_HP41_STACK_L] = self->stack[RD_HP41_STACK_X];
  self->stack[RD_HP41_STACK_Y] = y;
  self->stack[RD_HP41_STACK_X] = x;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_mean (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Number sums[RD_HP41_N_SIGMA_REGISTERS];

  RD_HP41_TRY (read_sums (self, sums));
  return give_pair (self, rd_hp41_number_divide (sums[SUM_Y], sums[SUM_N]),
                    rd_hp41_number_divide (sums[SUM_X], sums[SUM_N]));
}

RdHp41Outcome
rd_hp41_do_sdev (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Number sums[RD_HP41_N_SIGMA_REGISTERS];

  RD_HP41_TRY (read_sums (self, sums));
  return give_pair (self, rd_hp41_deviation (sums[SUM_Y], sums[SUM_YY], sums[SUM_N]),
                    rd_hp41_deviation (sums[SUM_X], sums[SUM_XX], sums[SUM_N]));
}
