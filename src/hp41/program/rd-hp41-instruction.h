/* The table of instructions. One row for each feeds the keyboard, the catalog, XEQ, the coding of
 * steps, listings and the interpreter. The rows are in
 * interpreter/rd-hp41-instruction-table.c.
 */

#pragma once

#include "rd-hp41-code.h"
#include "rd-hp41-op.h"

/* What an instruction prompts for. The first four after NONE are stored as one operand byte, and
 * may be indirect, except with LBL.
 */
typedef enum
{
  RD_HP41_OPERAND_NONE,
  RD_HP41_OPERAND_REGISTER,   /* 00 to 99, or a stack register */
  RD_HP41_OPERAND_TWO_DIGITS, /* a flag, or the first statistics register */
  RD_HP41_OPERAND_DIGIT,
  RD_HP41_OPERAND_LABEL, /* a local label; with a name, the step is one of the _GLOBAL ones */
  RD_HP41_OPERAND_THREE_DIGITS,
  RD_HP41_OPERAND_NAME,
} RdHp41OperandKind;

/* Whether a number that comes after the instruction lifts the stack. */
typedef enum
{
  RD_HP41_LIFT_ENABLED,
  RD_HP41_LIFT_DISABLED,
  RD_HP41_LIFT_NEUTRAL, /* as it was before */
} RdHp41Lift;

typedef struct
{
  const char *name; /* in UTF-8, as the display spells it */
  guint8 code;      /* the first byte of its general form, or 0 if it is not programmable */
  RdHp41OperandKind operand;
  RdHp41Handler *handler;
  RdHp41Detail detail;
  RdHp41Lift lift;
} RdHp41Instruction;

/* Returns the row of @op. */
const RdHp41Instruction *rd_hp41_instruction_get (RdHp41Op op);

/* Returns the function of the catalog that is spelt exactly @name, or RD_HP41_OP_NONE. */
RdHp41Op rd_hp41_instruction_find (const char *name);
