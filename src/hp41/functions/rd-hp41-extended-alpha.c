/* The extended functions that take ALPHA apart. */

#include <string.h>

#include "rd-hp41-arguments.h"
#include "rd-hp41-functions.h"

#define N_CODES 256
#define EXPONENT_DIGITS 2

RdHp41Outcome
rd_hp41_do_aleng (RdHp41Machine *self, const RdHp41Code *code)
{
  return rd_hp41_result_recall (self, (gint64) rd_hp41_alpha_get_length (&self->alpha));
}

RdHp41Outcome
rd_hp41_do_atox (RdHp41Machine *self, const RdHp41Code *code)
{
  guint8 *first =
      &self->alpha.bytes[RD_HP41_ALPHA_SIZE - MAX (rd_hp41_alpha_get_length (&self->alpha), 1)];
  guint8 character = *first;

  *first = 0;
  return rd_hp41_result_recall (self, character);
}

/* Reads X as a text, or as the code of one character. */
static RdHp41Outcome
get_characters (const RdHp41Machine *self, guint8 text[RD_HP41_REGISTER_CHARACTERS], gsize *length)
{
  guint character;
  RdHp41Outcome outcome = rd_hp41_argument_count (self, N_CODES, &character);

  text[0] = character;
  *length = outcome == RD_HP41_ALPHA_DATA
                ? rd_hp41_value_get_text (self->stack[RD_HP41_STACK_X], text)
                : 1;
  return outcome == RD_HP41_ALPHA_DATA ? RD_HP41_DONE : outcome;
}

RdHp41Outcome
rd_hp41_do_xtoa (RdHp41Machine *self, const RdHp41Code *code)
{
  guint8 text[RD_HP41_REGISTER_CHARACTERS];
  gsize length;

  RD_HP41_TRY (get_characters (self, text, &length));
  rd_hp41_alpha_append (&self->alpha, text, length);
  return RD_HP41_DONE;
}

RdHp41Outcome
rd_hp41_do_posa (RdHp41Machine *self, const RdHp41Code *code)
{
  const guint8 *alpha = rd_hp41_alpha_get_text (&self->alpha);
  guint8 text[RD_HP41_REGISTER_CHARACTERS];
  gsize length;

  RD_HP41_TRY (get_characters (self, text, &length));
  for (gsize at = 0; length > 0 && at + length <= rd_hp41_alpha_get_length (&self->alpha); at++)
    if (memcmp (alpha + at, text, length) == 0)
      return rd_hp41_result_replace_x (self, rd_hp41_number_from_int ((gint64) at));
  return rd_hp41_result_replace_x (self, rd_hp41_number_from_int (-1));
}

RdHp41Outcome
rd_hp41_do_arot (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Alpha old = self->alpha;
  const guint8 *text = rd_hp41_alpha_get_text (&old);
  gsize length = rd_hp41_alpha_get_length (&old);
  guint count;

  if (length == 0)
    return RD_HP41_DONE;
  RD_HP41_TRY (rd_hp41_argument_count (self, N_CODES, &count));

  gsize moved = rd_hp41_number_is_negative (self->stack[RD_HP41_STACK_X]) ? length - count % length
                                                                          : count % length;

  rd_hp41_alpha_set (&self->alpha, text + moved, length - moved);
  rd_hp41_alpha_append (&self->alpha, text, moved);
  return RD_HP41_DONE;
}

/* The mantissa or the exponent of the number that ANUM is reading. */
typedef struct
{
  gint64 value;
  int n_digits;
  gboolean negative;
} Field;

typedef struct
{
  Field mantissa;
  Field exponent;
  int n_decimals;
  gboolean has_point;
  gboolean has_exponent;
} Reader;

/* Takes @character as the keyboard would. Returns FALSE if it is no part of a number. */
static gboolean
read_character (Reader *reader, guint8 character, const RdHp41Format *format)
{
  Field *field = reader->has_exponent ? &reader->exponent : &reader->mantissa;

  if (g_ascii_isdigit (character))
    {
      if (field->n_digits < (reader->has_exponent ? EXPONENT_DIGITS : RD_HP41_DIGITS))
        {
          field->value = field->value * 10 + (character - '0');
          field->n_digits++;
          reader->n_decimals += reader->has_point && !reader->has_exponent;
        }
    }
  else if (character == '-')
    field->negative = !field->negative;
  else if (character == (guint8) format->point)
    reader->has_point = TRUE;
  else if (character == 'E' && reader->mantissa.n_digits > 0)
    reader->has_exponent =
        reader->mantissa.n_digits - reader->n_decimals <= RD_HP41_DIGITS_BEFORE_EXPONENT;
  else
    return character == '+' || (format->grouped && (character == ',' || character == '.'));
  return TRUE;
}

static gint64
get_signed (const Field *field)
{
  return field->negative ? -field->value : field->value;
}

RdHp41Outcome
rd_hp41_do_anum (RdHp41Machine *self, const RdHp41Code *code)
{
  RdHp41Format format = rd_hp41_machine_get_format (self);
  Reader reader = { 0 };

  for (gsize i = 0; i < RD_HP41_ALPHA_SIZE; i++)
    if (!read_character (&reader, self->alpha.bytes[i], &format))
      {
        if (reader.mantissa.n_digits > 0)
          break;
        reader = (Reader){ 0 };
      }

  if (reader.mantissa.n_digits > 0)
    {
      int scale = (int) get_signed (&reader.exponent) - reader.n_decimals;

      rd_hp41_machine_recall (self, rd_hp41_number_saturate (
                                        rd_hp41_number_new (get_signed (&reader.mantissa), scale)));
      rd_hp41_machine_set_flag (self, RD_HP41_FLAG_NUMBER_INPUT, TRUE);
    }
  return RD_HP41_DONE;
}
