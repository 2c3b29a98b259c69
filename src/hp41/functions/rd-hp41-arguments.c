#include "rd-hp41-arguments.h"

#include <string.h>

RdHp41Outcome
rd_hp41_argument_number (RdHp41Value value, RdHp41Number *number)
{
  *number = RD_HP41_ZERO;
  return rd_hp41_value_get_number (value, number) ? RD_HP41_DONE : RD_HP41_ALPHA_DATA;
}

gint64
rd_hp41_argument_scale (RdHp41Number x, int places)
{
  return rd_hp41_number_to_fixed (rd_hp41_number_abs (x), places);
}

RdHp41Outcome
rd_hp41_argument_digits (RdHp41Value value, guint limit, int places, guint *digits)
{
  RdHp41Number number;

  *digits = 0;
  RD_HP41_TRY (rd_hp41_argument_number (value, &number));
  if (rd_hp41_argument_scale (number, 0) >= limit)
    return RD_HP41_DATA_ERROR;

  *digits = rd_hp41_argument_scale (number, places);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_argument_count (const RdHp41Machine *self, guint limit, guint *count)
{
  return rd_hp41_argument_digits (self->stack[RD_HP41_STACK_X], limit, 0, count);
}

RdHp41Outcome
rd_hp41_argument_positive (const RdHp41Machine *self, guint *count)
{
  RD_HP41_TRY (rd_hp41_argument_count (self, RD_HP41_COUNT_LIMIT, count));
  return *count > 0 ? RD_HP41_DONE : RD_HP41_DATA_ERROR;
}

RdHp41Outcome
rd_hp41_argument_range (const RdHp41Machine *self, guint *first, guint *last)
{
  guint digits;
  RdHp41Outcome outcome =
      rd_hp41_argument_digits (self->stack[RD_HP41_STACK_X], RD_HP41_COUNT_LIMIT, 3, &digits);

  *first = digits / 1000;
  *last = MAX (*first, digits % 1000);
  return outcome;
}

RdHp41Step
rd_hp41_argument_name (const RdHp41Machine *self, guint index)
{
  const guint8 *text = rd_hp41_alpha_get_text (&self->alpha);
  RdHp41Step name = { .op = RD_HP41_OP_TEXT };
  guint n_commas = 0;

  for (gsize i = 0; i < rd_hp41_alpha_get_length (&self->alpha); i++)
    if (text[i] == ',')
      n_commas++;
    else if (n_commas == index && name.length < RD_HP41_MAX_NAME)
      name.text[name.length++] = text[i];
  return name;
}

RdHp41Outcome
rd_hp41_argument_file_name (const RdHp41Step *name, guint8 padded[RD_HP41_MAX_NAME])
{
  memset (padded, ' ', RD_HP41_MAX_NAME);
  memcpy (padded, name->text, name->length);
  return name->length > 0 ? RD_HP41_DONE : RD_HP41_NAME_ERR;
}

RdHp41Outcome
rd_hp41_argument_select_file (RdHp41Machine *self, gboolean needs_name)
{
  RdHp41Step name = rd_hp41_argument_name (self, 0);
  guint8 padded[RD_HP41_MAX_NAME];

  if (rd_hp41_alpha_get_length (&self->alpha) == 0 && !needs_name)
    return RD_HP41_DONE;
  RD_HP41_TRY (rd_hp41_argument_file_name (&name, padded));

  RdHp41File *file = rd_hp41_xmem_find (&self->xmem, padded);

  if (file == NULL)
    return RD_HP41_FL_NOT_FOUND;
  self->xmem.working = file;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_argument_select_typed_file (RdHp41Machine *self,
                                    gboolean needs_name,
                                    RdHp41FileType type,
                                    RdHp41File **file)
{
  RdHp41File *before = self->xmem.working;

  RD_HP41_TRY (rd_hp41_argument_select_file (self, needs_name));

  RdHp41Outcome outcome = rd_hp41_argument_file (self, type, file);

  if (outcome != RD_HP41_DONE)
    self->xmem.working = before;
  return outcome;
}

RdHp41Outcome
rd_hp41_argument_file (const RdHp41Machine *self, int type, RdHp41File **file)
{
  *file = self->xmem.working;
  if (*file == NULL)
    return RD_HP41_FL_NOT_FOUND;
  return type == RD_HP41_ANY_FILE || type == (int) (*file)->type ? RD_HP41_DONE
                                                                 : RD_HP41_FL_TYPE_ERR;
}

RdHp41Outcome
rd_hp41_result_recall (RdHp41Machine *self, gint64 n)
{
  rd_hp41_machine_recall (self, rd_hp41_number_from_int (n));
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_result_replace_x (RdHp41Machine *self, RdHp41Value value)
{
  self->stack[RD_HP41_STACK_L] = self->stack[RD_HP41_STACK_X];
  self->stack[RD_HP41_STACK_X] = value;
  self->has_result = TRUE;
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_result_replace_xy (RdHp41Machine *self, RdHp41Value value)
{
  self->stack[RD_HP41_STACK_Y] = self->stack[RD_HP41_STACK_Z];
  self->stack[RD_HP41_STACK_Z] = self->stack[RD_HP41_STACK_T];
  return rd_hp41_result_replace_x (self, value);
}

RdHp41Outcome
rd_hp41_result_of_resizing (const RdHp41Code *code, RdHp41Outcome outcome)
{
  return outcome == RD_HP41_TRY_AGAIN && !code->keyed ? RD_HP41_NO_ROOM : outcome;
}
