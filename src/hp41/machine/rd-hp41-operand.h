/* What handlers share: finding operands, and checking results. The usual
 * cases are inline, since they are most of what a program does.
 */

#pragma once

#include "rd-hp41-machine.h"

/* A place is the number of a data register, or this plus the operand byte of any other. */
#define RD_HP41_STATUS_PLACES 0x200

/* Turns an undefined or overflowing @result into its error, or as flag 24 asks into a number. */
static inline RdHp41Outcome
rd_hp41_operand_check_result (const RdHp41Machine *self, RdHp41Number *result)
{
  if (G_LIKELY (rd_hp41_number_is_valid (*result)))
    return RD_HP41_DONE;
  if (rd_hp41_number_get_exponent (*result) == RD_HP41_EXPONENT_UNDEFINED)
    return RD_HP41_DATA_ERROR;

  *result = rd_hp41_number_saturate (*result);
  return rd_hp41_machine_get_flag (self, RD_HP41_FLAG_IGNORE_RANGE) ? RD_HP41_DONE
                                                                    : RD_HP41_OUT_OF_RANGE;
}

/* Tells whether the operand byte @postfix, taken as direct, is a register that this calculator has
 * when SIZE is large enough.
 */
gboolean rd_hp41_operand_is_register (guint postfix);

/* Reads the register that an indirect @operand names. */
RdHp41Outcome
rd_hp41_operand_get_pointer (const RdHp41Machine *self, guint operand, RdHp41Value *value);

/* Finds the size of the integer part of the register that an indirect @operand names, which is
 * held below RD_HP41_STATUS_PLACES.
 */
RdHp41Outcome rd_hp41_operand_follow (const RdHp41Machine *self, guint operand, guint *index);

/* Finds the number that @operand stands for, whether it is direct or indirect. */
static inline RdHp41Outcome
rd_hp41_operand_get_index (const RdHp41Machine *self, guint operand, guint *index)
{
  *index = operand;
  if (G_LIKELY (!(operand & RD_HP41_POSTFIX_INDIRECT)))
    return RD_HP41_DONE;

  guint followed; /* so that the caller's variable can stay in a processor register */
  RdHp41Outcome outcome = rd_hp41_operand_follow (self, operand, &followed);

  *index = followed;
  return outcome;
}

/* Finds the place of the register that @operand stands for. */
static inline RdHp41Outcome
rd_hp41_operand_locate (const RdHp41Machine *self, guint operand, guint *place)
{
  *place = operand;
  if (G_UNLIKELY (operand > RD_HP41_POSTFIX_MAX_NUMBER))
    {
      RD_HP41_TRY (rd_hp41_operand_get_index (self, operand, place));
      if (!(operand & RD_HP41_POSTFIX_INDIRECT))
        {
          *place += RD_HP41_STATUS_PLACES;
          return RD_HP41_DONE;
        }
    }
  return G_LIKELY (*place < self->size) ? RD_HP41_DONE : RD_HP41_NONEXISTENT;
}

/* Read and write the register whose operand byte is @postfix: the stack, M, N, O or d. */
RdHp41Value rd_hp41_operand_read_status (const RdHp41Machine *self, guint postfix);
void rd_hp41_operand_write_status (RdHp41Machine *self, guint postfix, RdHp41Value value);

static inline RdHp41Value
rd_hp41_operand_read (const RdHp41Machine *self, guint place)
{
  if (place < RD_HP41_STATUS_PLACES)
    return self->registers[place];
  return rd_hp41_operand_read_status (self, place - RD_HP41_STATUS_PLACES);
}

static inline void
rd_hp41_operand_write (RdHp41Machine *self, guint place, RdHp41Value value)
{
  if (place < RD_HP41_STATUS_PLACES)
    self->registers[place] = value;
  else
    rd_hp41_operand_write_status (self, place - RD_HP41_STATUS_PLACES, value);
}

/* Reads the register that @operand stands for. */
static inline RdHp41Outcome
rd_hp41_operand_fetch (const RdHp41Machine *self, guint operand, RdHp41Value *value)
{
  guint place;
  RdHp41Outcome outcome = rd_hp41_operand_locate (self, operand, &place);

  *value = outcome == RD_HP41_DONE ? rd_hp41_operand_read (self, place) : RD_HP41_ZERO;
  return outcome;
}
