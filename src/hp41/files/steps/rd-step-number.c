#include "rd-step-literals.h"

#include "rd-hp41-number.h"
#include "rd-step-names.h"

#include <string.h>

#define DIGITS "0123456789"
#define EXPONENT_DIGITS 2

/* Turns the plain spelling of a number into keystrokes. Returns FALSE if it is no number. */
static gboolean
read_keys (RdParsedStep *self, RdPlainName spelling)
{
  char *const keys = spelling.text;
  char *const mantissa = keys + (*keys == '-');
  char *const point = mantissa + strspn (mantissa, DIGITS);
  const gboolean has_point = *point == '.' || *point == ',';
  char *const eex = point + has_point + strspn (point + has_point, DIGITS);
  const char *exponent = *eex == 'E' ? eex + 1 + (eex[1] == '-' || eex[1] == '+') : eex;
  const gsize n_digits = (gsize) (eex - mantissa) - has_point;
  const gsize n_exponent_digits = strspn (exponent, DIGITS);

  if (exponent[n_exponent_digits] != '\0' || *mantissa == '\0')
    return FALSE;

  /* The machine would count the zero of 0.0174532925 and lose the last digit. */
  self->assumed = n_digits == RD_HP41_DIGITS + 1 && *mantissa == '0';
  if (n_digits - self->assumed > RD_HP41_DIGITS || n_exponent_digits > EXPONENT_DIGITS)
    {
      self->fault = RD_FAULT_BAD_NUMBER;
      return TRUE;
    }

  self->step = (RdHp41Step){ .op = RD_HP41_OP_NUMBER };
  for (const char *key = keys; *key != '\0'; key++)
    if (*key != '+' && !(self->assumed && key == mantissa))
      self->step.text[self->step.length++] = *key == ',' ? '.' : (guint8) *key;
  return TRUE;
}

gboolean
rd_literal_read_number (RdParsedStep *self, const RdToken *limit, gboolean crowded)
{
  const RdToken *next = self->first + 1;
  RdPlainName spelling = { 0 };

  if (!rd_plain_name_append (&spelling, self->first->span))
    return FALSE;

  RdPlainName joined = spelling;

  if (next < limit && next->kind == RD_TOKEN_WORD && rd_plain_name_append (&joined, next->span) &&
      joined.text[spelling.length] == 'E' && (!crowded || !g_str_equal (spelling.text, "-")) &&
      (next->gap == RD_GAP_ONE || (!crowded && joined.length > spelling.length + 1)) &&
      read_keys (self, joined))
    self->end = next + 1;
  else if (read_keys (self, spelling))
    self->end = next;
  else
    return FALSE;
  return TRUE;
}
