/* What to make of words that are no good step. */
#include "rd-parsed-step.h"

#include "rd-step-names.h"

#include <glib/gi18n.h>
#include <string.h>

static char *
explain_operand (const RdParsedStep *self, const char *written)
{
  const RdHp41Op op = self->step.op;
  const RdHp41OperandKind kind = rd_hp41_instruction_get (op)->operand;
  const gboolean indirect = self->end - self->first > 2 && rd_token_is (self->first + 1, "IND");

  if (op == RD_HP41_OP_XROM)
    return g_strdup_printf (_ ("“%s” is no XROM number; they go from 00,00 to 31,63"), written);
  if (self->end[-1].kind == RD_TOKEN_TEXT)
    return g_strdup_printf (_ ("“%s” names a variable, which only the HP-42S has"), written);
  if (kind == RD_HP41_OPERAND_REGISTER || indirect)
    return g_strdup_printf (_ ("“%s” names no register; a step can name 00 to 99 or the stack"),
                            written);
  if (kind == RD_HP41_OPERAND_LABEL)
    return g_strdup_printf (
        _ ("“%s” names no label; labels are 00 to 99, A to J, a to e, or a name in quotes"),
        written);
  if (kind == RD_HP41_OPERAND_DIGIT && op != RD_HP41_OP_TONE)
    return g_strdup_printf (_ ("“%s” needs a digit from 0 to 9"), written);
  return g_strdup_printf (_ ("“%s” has an operand that this function can’t take"), written);
}

static char *
explain_word (const RdParsedStep *self, const char *written)
{
  const RdToken *end = self->fault == RD_FAULT_FOREIGN ? self->end : self->first + 1;
  RdPlainName name = { 0 };
  gboolean is_plain = TRUE;

  for (const RdToken *word = self->first; word < end; word++)
    is_plain &= rd_plain_name_append (&name, word->span);

  g_autofree char *owners =
      is_plain && end == self->end ? rd_step_name_list_owners (name.text) : NULL;

  if (owners == NULL)
    return g_strdup_printf (_ ("“%s” is no HP-41 step"), written);
  /* Translators: the second %s is an owner such as “the Wand”. */
  return g_strdup_printf (_ ("“%s” belongs to %s, which Retrodesk lacks"), written, owners);
}

char *
rd_parsed_step_explain (const RdParsedStep *self)
{
  g_autofree char *written = rd_tokens_quote (self->first, self->end);

  switch (self->fault)
    {
    case RD_FAULT_NOT_PROGRAMMABLE:
      return g_strdup_printf (_ ("“%s” works from the keyboard only, not as a step"), written);
    case RD_FAULT_NO_OPERAND:
      return g_strdup_printf (_ ("“%s” lacks its operand"), written);
    case RD_FAULT_BAD_OPERAND:
      return explain_operand (self, written);
    case RD_FAULT_BAD_NUMBER:
      return g_strdup_printf (_ ("“%s” is out of range; an exponent has two digits at most"),
                              written);
    case RD_FAULT_LONG_TEXT:
      return g_strdup_printf (
          _ ("the text %s is too long; a step holds 15 characters, or 14 if it appends"), written);
    case RD_FAULT_BAD_NAME:
      return g_strdup_printf (_ ("the name in %s is too long; it can have 7 characters"), written);
    case RD_FAULT_BAD_CHARACTER:
      return g_strdup_printf (_ ("%s holds a character that the HP-41 lacks"), written);
    case RD_FAULT_UNCLOSED_TEXT:
      return g_strdup_printf (_ ("the text %s has no closing quotation mark"), written);
    case RD_FAULT_MORE_WORDS:
      return g_strdup_printf (_ ("“%s” is more than one step; a comment begins with “;”"), written);
    case RD_FAULT_UNCLEAR_ORDER:
      return g_strdup_printf (
          _ ("“%s” has columns but no step numbers, so the order of its steps is unclear"),
          written);
    default:
      return explain_word (self, written);
    }
}

static gboolean
is_plain_word (const RdToken *token)
{
  int letters = 0;

  for (const char *p = token->span.start; p < token->span.end; p++)
    letters += g_ascii_isalpha (*p);
  return token->kind == RD_TOKEN_WORD && letters >= 3 && !rd_token_is (token, "IND");
}

gboolean
rd_parsed_step_is_prose (const RdParsedStep *self, const RdToken *end)
{
  const RdSpan word = self->first->span;

  /* An operand that should have had quotes is still an operand. */
  const RdToken *rest = self->fault == RD_FAULT_BAD_OPERAND ? self->end : self->first + 1;

  end = rd_tokens_find_comment (self->first, end);
  for (const RdToken *token = rest; token < end && token->gap < RD_GAP_WIDE; token++)
    if (is_plain_word (token))
      return TRUE;
  if (self->fault != RD_FAULT_UNKNOWN_WORD)
    return FALSE;
  return !g_unichar_isalnum (g_utf8_get_char (word.start)) || strchr (".,:!", word.end[-1]) ||
         (g_ascii_isupper (word.start[0]) && g_ascii_islower (word.start[1]));
}
