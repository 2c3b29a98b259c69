#include "rd-step-literals.h"

#include "rd-hp41-number.h"
#include "rd-step-names.h"

#include <string.h>

#define DIGITS "0123456789"
#define EXPONENT_DIGITS 2
#define GROUP_DIGITS 3

/* Whether @mantissa has the @mark only between groups of three digits, up to any @other mark. */
static gboolean
is_grouped (const char *mantissa, char mark, char other)
{
  gsize length = strspn (mantissa, DIGITS);

  if (*mantissa == '0' || length == 0 || length > GROUP_DIGITS || mantissa[length] != mark)
    return FALSE;
  while (mantissa[length] == mark && strspn (mantissa + length + 1, DIGITS) == GROUP_DIGITS)
    length += 1 + GROUP_DIGITS;
  return mantissa[length] == '\0' || mantissa[length] == other;
}

/* Takes the separators out of 1,000,000 and 1.000,5, makes the decimal mark a point, and notes in
 * @self which mark that was. */
static void
read_marks (RdParsedStep *self, char *mantissa)
{
  const char *first = strpbrk (mantissa, ".,");
  const char mark = (char) (first != NULL ? *first : '\0');
  const char other = mark == '.' ? ',' : '.';
  const gboolean grouped = first != NULL && is_grouped (mantissa, mark, other);
  const gboolean separates = grouped && strpbrk (first + 1, ".,") != NULL;
  char *kept = mantissa;

  self->decimal_mark = (char) (separates ? other : mark);
  self->may_be_grouped = grouped && !separates;
  for (const char *key = mantissa; *key != '\0'; key++)
    if (*key != mark || !separates)
      *kept++ = (char) (*key == ',' ? '.' : *key);
  *kept = '\0';
}

/* Rounds the number in @keys to ten digits. They get an exponent if they had one, or need one: the
 * machine counts the zeros of 0.0174532925. Returns FALSE if it is out of range. */
static gboolean
shorten (char *keys, gsize size)
{
  RdHp41Number number;
  char digits[RD_HP41_DIGITS + 1];

  if (!rd_hp41_number_parse (keys, &number))
    return FALSE;

  const int exponent = rd_hp41_number_get_exponent (number);
  const char *sign = rd_hp41_number_is_negative (number) ? "-" : "";
  int length = g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT,
                           ABS (rd_hp41_number_get_mantissa (number)));

  while (length > 1 && digits[length - 1] == '0')
    length--;
  if (strchr (keys, 'E') != NULL || exponent >= RD_HP41_DIGITS ||
      length - exponent - 1 > RD_HP41_DIGITS)
    g_snprintf (keys, size, "%s%c%s%.*sE%d", sign, digits[0], length > 1 ? "." : "", length - 1,
                digits + 1, exponent);
  else if (exponent < 0)
    g_snprintf (keys, size, "%s.%.*s%.*s", sign, -exponent - 1, "000000000", length, digits);
  else
    g_snprintf (keys, size, "%s%.*s%s%.*s", sign, exponent + 1, digits,
                length > exponent + 1 ? "." : "", MAX (length - exponent - 1, 0),
                digits + exponent + 1);
  return TRUE;
}

/* Turns the plain spelling of a number into keystrokes. Returns FALSE if it is no number. */
static gboolean
read_keys (RdParsedStep *self, RdPlainName spelling)
{
  char *const keys = spelling.text;
  char *const mantissa = keys + (*keys == '-');
  RdParsedStep read = *self;

  read_marks (&read, mantissa);

  char *const point = mantissa + strspn (mantissa, DIGITS);
  const gboolean has_point = *point == '.';
  char *const eex = point + has_point + strspn (point + has_point, DIGITS);
  const char *exponent = *eex == 'E' ? eex + 1 + (eex[1] == '-' || eex[1] == '+') : eex;
  const gsize n_exponent_digits = strspn (exponent, DIGITS);

  if (exponent[n_exponent_digits] != '\0' || *mantissa == '\0')
    return FALSE;

  *self = read;
  self->assumed = eex - mantissa - has_point > RD_HP41_DIGITS;
  if (n_exponent_digits > EXPONENT_DIGITS ||
      (self->assumed && !shorten (keys, sizeof spelling.text)))
    {
      self->fault = RD_FAULT_BAD_NUMBER;
      return TRUE;
    }

  self->step = (RdHp41Step){ .op = RD_HP41_OP_NUMBER };
  for (const char *key = keys; *key != '\0'; key++)
    if (*key != '+')
      self->step.text[self->step.length++] = (guint8) *key;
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

  /* An exponent may be a word of its own, as in "1 E3", but in a crowded line "- E3" is two steps.
   */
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
