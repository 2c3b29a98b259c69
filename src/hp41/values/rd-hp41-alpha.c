#include "rd-hp41-alpha.h"

#include <string.h>

#include "rd-hp41-charset.h"

gsize
rd_hp41_alpha_get_length (const RdHp41Alpha *self)
{
  for (gsize at = 0; at < RD_HP41_ALPHA_SIZE; at += sizeof (guint64))
    {
      guint64 eight;

      memcpy (&eight, self->bytes + at, sizeof eight);
      if (eight != 0)
        return RD_HP41_ALPHA_SIZE - at - __builtin_ctzll (GUINT64_FROM_LE (eight)) / 8;
    }
  return 0;
}

const guint8 *
rd_hp41_alpha_get_text (const RdHp41Alpha *self)
{
  return self->bytes + RD_HP41_ALPHA_SIZE - rd_hp41_alpha_get_length (self);
}

char *
rd_hp41_alpha_to_utf8 (const RdHp41Alpha *self)
{
  return rd_hp41_text_to_utf8 (rd_hp41_alpha_get_text (self), rd_hp41_alpha_get_length (self));
}

RdHp41Value
rd_hp41_alpha_to_value (const RdHp41Alpha *self)
{
  return rd_hp41_value_from_text (rd_hp41_alpha_get_text (self), rd_hp41_alpha_get_length (self));
}

void
rd_hp41_alpha_clear (RdHp41Alpha *self)
{
  *self = (RdHp41Alpha){ 0 };
}

void
rd_hp41_alpha_append (RdHp41Alpha *self, const guint8 *text, gsize length)
{
  guint8 joined[2 * RD_HP41_ALPHA_SIZE];

  g_assert (length <= RD_HP41_ALPHA_SIZE);

  memcpy (joined, self->bytes, RD_HP41_ALPHA_SIZE);
  memcpy (joined + RD_HP41_ALPHA_SIZE, text, length);
  memcpy (self->bytes, joined + length, RD_HP41_ALPHA_SIZE);
}

void
rd_hp41_alpha_remove_last (RdHp41Alpha *self)
{
  memmove (self->bytes + 1, self->bytes, RD_HP41_ALPHA_SIZE - 1);
  self->bytes[0] = 0;
}

void
rd_hp41_alpha_shift (RdHp41Alpha *self)
{
  gsize length = rd_hp41_alpha_get_length (self);

  memset (self->bytes + RD_HP41_ALPHA_SIZE - length, 0, MIN (length, RD_HP41_REGISTER_CHARACTERS));
}

static guint
get_offset (guint part)
{
  return RD_HP41_ALPHA_SIZE - (part + 1) * RD_HP41_REGISTER_BYTES;
}

RdHp41Value
rd_hp41_alpha_get_part (const RdHp41Alpha *self, guint part)
{
  return rd_hp41_value_read (self->bytes + get_offset (part));
}

void
rd_hp41_alpha_set_part (RdHp41Alpha *self, guint part, RdHp41Value value)
{
  rd_hp41_value_write (value, self->bytes + get_offset (part));
}
