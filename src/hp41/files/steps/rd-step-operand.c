#include "rd-step-literals.h"

#include "rd-step-names.h"

#include <string.h>

#define LAST_MODULE 31
#define LAST_FUNCTION 63
#define LAST_DIGIT 9
#define LAST_TONE 127

/* The value of one to three digits, or -1. A scanned page may have O for one of several. */
static int
read_digits (RdSpan span)
{
  int value = 0;

  if (rd_span_length (span) == 0 || rd_span_length (span) > 3)
    return -1;
  for (const char *p = span.start; p < span.end; p++)
    {
      if (!g_ascii_isdigit (*p) && (*p != 'O' || strspn (span.start, "O") >= rd_span_length (span)))
        return -1;
      value = value * 10 + MAX (g_ascii_digit_value (*p), 0);
    }
  return value;
}

/* The operand byte of a letter, or -1. Only a to e differ from their capitals, and the printer has
 * the signs from [ on for the registers from M on. */
static int
read_letter (RdSpan span)
{
  if (rd_span_length (span) == 1 && *span.start >= '[' && *span.start <= '`')
    return RD_HP41_POSTFIX_M + *span.start - '[';

  RdSpan after = span;

  if (rd_span_take_any (&after, (const char *const[]){ "R", "r", "|-", "\\-", "├", NULL }) &&
      after.start == after.end)
    return RD_POSTFIX_R;

  const gboolean folds = rd_span_length (span) == 1 && *span.start > 'e';
  const char capital = g_ascii_toupper (*span.start);

  if (folds)
    span = (RdSpan){ &capital, &capital + 1 };
  for (int postfix = RD_HP41_POSTFIX_A; postfix < RD_HP41_POSTFIX_INDIRECT; postfix++)
    {
      RdSpan rest = span;

      if (rd_span_take (&rest, rd_hp41_postfix_get_letter (postfix)) && rest.start == rest.end)
        return postfix;
    }
  return -1;
}

/* The operand byte that @span gives the function @op, or -1 if it cannot have it. */
static int
read_postfix (RdHp41Op op, gboolean indirect, RdSpan span)
{
  const RdHp41OperandKind kind =
      indirect ? RD_HP41_OPERAND_REGISTER : rd_hp41_instruction_get (op)->operand;
  const gboolean any_tone = op == RD_HP41_OP_TONE && !indirect;
  const int last = kind == RD_HP41_OPERAND_DIGIT ? LAST_DIGIT : RD_HP41_POSTFIX_MAX_NUMBER;
  const int number = read_digits (span);

  if (number >= 0)
    return number <= (any_tone ? LAST_TONE : last) ? number : -1;

  const int letter = read_letter (span);
  const gboolean is_label = letter < RD_HP41_POSTFIX_T || letter >= RD_HP41_POSTFIX_SMALL_A;

  if (kind == RD_HP41_OPERAND_REGISTER || any_tone || op == RD_HP41_OP_SIGMA_REG)
    return letter;
  return kind == RD_HP41_OPERAND_LABEL && is_label ? letter : -1;
}

/* Whether @word is a name without its quotes, as in "XEQ LOOP" and "xeq loop", and not as in "XEQ
 * it" or "GTO 100". */
static gboolean
is_bare_name (const RdToken *function, const RdToken *word)
{
  gboolean has_letter = FALSE;

  for (const char *p = word->span.start; p < word->span.end; p++)
    has_letter |= g_ascii_isalpha (*p);
  return has_letter &&
         (g_ascii_islower (*function->span.start) || rd_span_is_displayable (word->span)) &&
         !rd_token_is (word, "IND") && read_postfix (RD_HP41_OP_GTO, FALSE, word->span) < 0;
}

static gboolean
take_word (RdParsedStep *self, const RdToken *limit, const char *word)
{
  if (self->end == limit || !rd_token_is (self->end, word))
    return FALSE;
  self->end++;
  return TRUE;
}

void
rd_literal_read_operand (RdParsedStep *self, RdSpan glued, const RdToken *limit)
{
  const RdHp41Op op = self->step.op;
  gboolean indirect = FALSE;
  RdSpan operand = glued;

  if (rd_span_length (glued) == 0)
    {
      indirect = op != RD_HP41_OP_LBL && take_word (self, limit, "IND");
      take_word (self, limit, "ST");
      if (self->end == limit || self->end->kind == RD_TOKEN_COMMENT)
        {
          self->fault = RD_FAULT_NO_OPERAND;
          return;
        }

      const RdToken *token = self->end++;
      const gboolean quoted = token->kind == RD_TOKEN_TEXT;

      if ((quoted || is_bare_name (self->first, token)) && !indirect &&
          rd_hp41_instruction_get (op)->operand == RD_HP41_OPERAND_LABEL)
        {
          rd_literal_read_name (self, token);
          return;
        }

      /* Of the quoted operands, only the stack is not an HP-42S variable. */
      const int letter = quoted && indirect ? read_letter (token->inner) : -1;

      operand =
          letter >= RD_HP41_POSTFIX_T && letter <= RD_HP41_POSTFIX_L ? token->inner : token->span;
    }

  const int postfix = read_postfix (op, indirect, operand);

  self->assumed |=
      read_digits (operand) >= 0 && memchr (operand.start, 'O', rd_span_length (operand));
  if (postfix < 0)
    self->fault = RD_FAULT_BAD_OPERAND;
  else
    self->step.operand = (guint8) (postfix + (indirect ? RD_HP41_POSTFIX_INDIRECT : 0));
}

void
rd_literal_read_xrom (RdParsedStep *self, const RdToken *limit)
{
  self->step = (RdHp41Step){ .op = RD_HP41_OP_XROM };
  self->fault = RD_FAULT_NO_OPERAND;
  if (self->end == limit || self->end->kind == RD_TOKEN_COMMENT)
    return;

  const RdToken *token = self->end++;

  /* A printer lists a call of a module's program by name, as in `XROM "SOLVE"`. If no module here
   * has that name, it is read as XEQ. */
  if (token->kind == RD_TOKEN_TEXT)
    {
      RdPlainName name = { 0 };

      self->fault = RD_FAULT_NONE;
      if (token->call != NULL)
        self->step = *token->call;
      else if (rd_plain_name_append (&name, token->inner) &&
               rd_step_name_find (name.text).op == RD_HP41_OP_XROM)
        self->step = rd_step_name_find (name.text);
      else
        {
          self->assumed = TRUE;
          rd_literal_read_name (self, token);
        }
      return;
    }

  const char *comma = memchr (token->span.start, ',', rd_span_length (token->span));

  self->fault = RD_FAULT_BAD_OPERAND;
  if (comma == NULL)
    return;

  RdSpan second = { comma + 1, token->span.end };

  if (rd_span_length (second) == 0 && self->end < limit)
    second = (self->end++)->span;

  const int module = read_digits ((RdSpan){ token->span.start, comma });
  const int function = read_digits (second);

  if (module < 0 || module > LAST_MODULE || function < 0 || function > LAST_FUNCTION)
    return;
  self->fault = RD_FAULT_NONE;
  self->step.module = (guint8) module;
  self->step.operand = (guint8) function;
}
