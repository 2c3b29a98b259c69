#include "rd-hp41-alpha.h"

#include <string.h>

#include "rd-hp41-charset.h"

gsize
rd_hp41_alpha_get_length (const RdHp41Alpha *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->words); i++)
    if (self->words[i] != 0)
      return RD_HP41_ALPHA_SIZE - 8 * i - __builtin_clzll (GUINT64_FROM_BE (self->words[i])) / 8;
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
rd_hp41_alpha_set (RdHp41Alpha *self, const guint8 *text, gsize length)
{
  g_assert (length <= RD_HP41_ALPHA_SIZE);

  rd_hp41_alpha_clear (self);
  memcpy (self->bytes + RD_HP41_ALPHA_SIZE - length, text, length);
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

/* Shifting whole words is much quicker than taking the characters apart and copying them. */
void
rd_hp41_alpha_append_value (RdHp41Alpha *self, RdHp41Value value)
{
  guint64 carry = rd_hp41_value_to_bytes (value) % ((guint64) 1 << 8 * RD_HP41_REGISTER_CHARACTERS);

  if (carry == 0)
    return;

  int bits = 64 - __builtin_clzll (carry) / 8 * 8;

  for (gsize i = G_N_ELEMENTS (self->words); i-- > 0;)
    {
      guint64 word = GUINT64_FROM_BE (self->words[i]);

      self->words[i] = GUINT64_TO_BE (word << bits | carry);
      carry = word >> (64 - bits);
    }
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
