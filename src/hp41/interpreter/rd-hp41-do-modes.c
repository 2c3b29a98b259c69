/* The instructions that set flags and modes, and those that sound. */

#include "rd-hp41-do.h"
#include "rd-hp41-operand.h"

#define MAX_DIGIT 9

RdHp41Outcome
rd_hp41_do_set_flag (RdHp41Machine *self, const RdHp41Code *code)
{
  guint flag;

  RD_HP41_TRY (rd_hp41_operand_get_index (self, code->operand, &flag));
  if (flag >= RD_HP41_FLAG_FIRST_SYSTEM)
    return RD_HP41_NONEXISTENT;

  rd_hp41_machine_set_flag (self, flag, code->detail.variant);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_alpha_mode (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_ALPHA, code->detail.variant);
  return RD_HP41_DONE;
}

/* A direct operand above 9 is synthetic, and the interpreter lets only TONE have one. */
static RdHp41Outcome
get_digit (const RdHp41Machine *self, guint operand, guint *digit)
{
  RdHp41Outcome outcome = rd_hp41_operand_get_index (self, operand, digit);

  if (outcome == RD_HP41_DONE && *digit > MAX_DIGIT && (operand & RD_HP41_POSTFIX_INDIRECT))
    return RD_HP41_DATA_ERROR;
  return outcome;
}

RdHp41Outcome
rd_hp41_do_notation (RdHp41Machine *self, const RdHp41Code *code)
{
  guint digits;

  RD_HP41_TRY (get_digit (self, code->operand, &digits));
  rd_hp41_machine_set_flags (self, RD_HP41_FLAG_DIGITS, RD_HP41_DIGITS_FLAGS, digits);
  rd_hp41_machine_set_flags (self, RD_HP41_FLAG_NOTATION, RD_HP41_NOTATION_FLAGS,
                             code->detail.variant);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_angle_unit (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_set_flags (self, RD_HP41_FLAG_ANGLE, RD_HP41_ANGLE_FLAGS, code->detail.variant);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_on (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_set_flag (self, RD_HP41_FLAG_STAY_ON, TRUE);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_tone (RdHp41Machine *self, const RdHp41Code *code)
{
  guint tone;

  RD_HP41_TRY (get_digit (self, code->operand, &tone));
  rd_hp41_machine_post_tone (self, tone);
  return RD_HP41_YIELD;
}

RdHp41Outcome
rd_hp41_do_beep (RdHp41Machine *self, const RdHp41Code *code)
{
  rd_hp41_machine_post_tone (self, RD_HP41_TONE_BEEP);
  return RD_HP41_YIELD;
}
