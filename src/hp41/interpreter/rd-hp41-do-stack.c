/* The instructions that work on the stack alone. */

#include "rd-hp41-do.h"
#include "rd-hp41-operand.h"

#define T (self->stack[RD_HP41_STACK_T])
#define Z (self->stack[RD_HP41_STACK_Z])
#define Y (self->stack[RD_HP41_STACK_Y])
#define X (self->stack[RD_HP41_STACK_X])
#define L (self->stack[RD_HP41_STACK_L])

#define PI_DIGITS G_GINT64_CONSTANT (3141592654)

RdHp41Outcome
rd_hp41_do_number (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_push (self, code->number);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_pi (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_push (self, rd_hp41_number_pack (PI_DIGITS, 0));
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_lastx (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_push (self, L);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_enter (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_lift (self);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_swap (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Value x = X;

  X = Y;
  Y = x;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_roll_down (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Value x = X;

  X = Y;
  Y = Z;
  Z = T;
  T = x;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_roll_up (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Value t = T;

  rd_hp41_machine_lift (self);
  X = t;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_clx (RdHp41Machine *self, const RdHp41Code *code)
{
  X = RD_HP41_ZERO;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_clst (RdHp41Machine *self, const RdHp41Code *code)
{
  X = Y = Z = T = RD_HP41_ZERO;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_chs (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Number x;

  if (!rd_hp41_value_get_number (X, &x))
    return RD_HP41_ALPHA_DATA;

  X = rd_hp41_number_negate (x);
  return RD_HP41_DONE;
}

/* Replaces X with @result, saving it in L. */
static inline RdHp41Outcome
give (RdHp41Machine *self, RdHp41Number result)
{
  RD_HP41_TRY (rd_hp41_operand_check_result (self, &result));
  L = X;
  X = result;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_sign (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Number x;

  if (!rd_hp41_value_get_number (X, &x))
    return give (self, RD_HP41_ZERO);
  return give (self,
               rd_hp41_number_is_negative (x) ? rd_hp41_number_negate (RD_HP41_ONE) : RD_HP41_ONE);
}

RdHp41Outcome
rd_hp41_do_rnd (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Format format = rd_hp41_machine_get_format (self);
  RdHp41Number x;

  if (!rd_hp41_value_get_number (X, &x))
    return RD_HP41_ALPHA_DATA;
  return give (self, rd_hp41_format_round (&format, x));
}

RdHp41Outcome
rd_hp41_do_unary (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Number x;

  if (!rd_hp41_value_get_number (X, &x))
    return RD_HP41_ALPHA_DATA;
  return give (self, code->detail.unary (x));
}

RdHp41Outcome
rd_hp41_do_angular (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Number x;

  if (!rd_hp41_value_get_number (X, &x))
    return RD_HP41_ALPHA_DATA;
  return give (self, code->detail.angular (x, rd_hp41_machine_get_angle_unit (self)));
}

static inline RdHp41Outcome
combine (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Number y;
  RdHp41Number x;

  if (!rd_hp41_value_get_number (Y, &y) || !rd_hp41_value_get_number (X, &x))
    return RD_HP41_ALPHA_DATA;
  return give (self, code->detail.binary (y, x));
}

RdHp41Outcome
rd_hp41_do_percent (RdHp41Machine *self, const RdHp41Code *code)
{
  return combine (self, code);
}

RdHp41Outcome
rd_hp41_do_binary (RdHp41Machine *self, const RdHp41Code *code)
{
  RD_HP41_TRY (combine (self, code));
  Y = Z;
  Z = T;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_planar (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Pair pair;

  if (!rd_hp41_value_get_number (Y, &pair.y) || !rd_hp41_value_get_number (X, &pair.x))
    return RD_HP41_ALPHA_DATA;

  /* Of the two results, only a radius can overflow. */
  pair = code->detail.planar (pair, rd_hp41_machine_get_angle_unit (self));

  RD_HP41_TRY (give (self, pair.x));
  Y = pair.y;
  return RD_HP41_DONE;
}
