#include "rd-hp41-program.h"

#include <string.h>

#include "rd-hp41-value.h"

static const RdHp41Step end_step = { .op = RD_HP41_OP_END };

RdHp41Programs *
rd_hp41_programs_new (void)
{
  return g_array_append_val (g_array_new (FALSE, FALSE, sizeof (RdHp41Step)), end_step);
}

gboolean
rd_hp41_programs_is_end (const RdHp41Programs *self, guint address)
{
  return rd_hp41_programs_get (self, address)->op == RD_HP41_OP_END;
}

gboolean
rd_hp41_programs_is_label (const RdHp41Programs *self, guint address)
{
  RdHp41Op op = rd_hp41_programs_get (self, address)->op;

  return op == RD_HP41_OP_LBL || op == RD_HP41_OP_LBL_GLOBAL;
}

guint
rd_hp41_programs_find_top (const RdHp41Programs *self, guint address)
{
  while (address > 0 && !rd_hp41_programs_is_end (self, address - 1))
    address--;
  return address;
}

guint
rd_hp41_programs_find_end (const RdHp41Programs *self, guint address)
{
  while (!rd_hp41_programs_is_end (self, address))
    address++;
  return address;
}

guint
rd_hp41_programs_find_local (const RdHp41Programs *self, guint address, guint label)
{
  guint at = address;

  do
    {
      const RdHp41Step *step = rd_hp41_programs_get (self, at);

      if (step->op == RD_HP41_OP_LBL && step->operand == label)
        return at;
      at = step->op == RD_HP41_OP_END ? rd_hp41_programs_find_top (self, address) : at + 1;
    }
  while (at != address);
  return RD_HP41_NOWHERE;
}

guint
rd_hp41_programs_find_global (const RdHp41Programs *self, const RdHp41Step *name)
{
  for (guint at = self->len; at-- > 0;)
    {
      const RdHp41Step *step = rd_hp41_programs_get (self, at);

      if (step->op == RD_HP41_OP_LBL_GLOBAL && step->length == name->length &&
          memcmp (step->text, name->text, name->length) == 0)
        return at;
    }
  return RD_HP41_NOWHERE;
}

guint
rd_hp41_programs_find_slot (const RdHp41Programs *self, guint slot)
{
  for (guint at = 0; at < self->len; at++)
    if (rd_hp41_programs_get (self, at)->slot == slot)
      return at;
  return RD_HP41_NOWHERE;
}

guint
rd_hp41_programs_count_registers (const RdHp41Programs *self)
{
  g_autoptr (GBytes) bytes = rd_hp41_steps_encode (rd_hp41_programs_get (self, 0), self->len);

  return (g_bytes_get_size (bytes) + RD_HP41_REGISTER_BYTES - 1) / RD_HP41_REGISTER_BYTES;
}

void
rd_hp41_programs_close (RdHp41Programs *self)
{
  if (self->len > 1 && !rd_hp41_programs_is_end (self, self->len - 2))
    g_array_append_val (self, end_step);
}

guint
rd_hp41_programs_append (RdHp41Programs *self, const GArray *steps)
{
  rd_hp41_programs_close (self);
  g_array_insert_vals (self, self->len - 1, steps->data, steps->len);
  rd_hp41_programs_close (self);
  return rd_hp41_programs_find_top (self, self->len - 2);
}
