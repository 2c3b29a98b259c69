#include "rd-step-parser.h"

#include "rd-step-literals.h"
#include "rd-step-names.h"
#include "rd-step-speller.h"

#include <string.h>

#define MOST_NAME_WORDS 4 /* As in "X NE Y ?" */
#define LONGEST_MARK_BYTES 9

static gboolean
takes_operand (RdHp41Op op)
{
  return op != RD_HP41_OP_NONE && op != RD_HP41_OP_XROM &&
         rd_hp41_instruction_get (op)->operand != RD_HP41_OPERAND_NONE;
}

/* Blanks may stand round the signs in a name, but "A SIN" is no ASIN. */
static gboolean
can_join (const RdPlainName *name, const RdToken *first, const RdToken *next, gboolean crowded)
{
  const gboolean spaced_name = rd_token_is (first, "X") || rd_token_is (first, "LAST");

  if (next->kind != RD_TOKEN_WORD)
    return FALSE;
  /* "X<> Y" is how the calculator lists an exchange with Y, which has other bytes than X<>Y. */
  if (rd_token_is (first, "X<>"))
    return rd_token_is (next, "Y?") || rd_token_is (next, "0?");
  if (crowded || next->gap > RD_GAP_ONE)
    return spaced_name || takes_operand (rd_step_name_find (name->text).op);
  return spaced_name || !g_ascii_isalpha (name->text[name->length - 1]) ||
         !g_ascii_isalpha (*next->span.start);
}

/* Finds the longest name that the words from @first on make. Returns its end, or NULL. */
static const RdToken *
find_name (const RdToken *first, const RdToken *limit, gboolean crowded, RdPlainName *found)
{
  RdPlainName name = { 0 };
  const RdToken *end = NULL;

  for (const RdToken *word = first; word < limit && word - first < MOST_NAME_WORDS; word++)
    {
      if ((word > first && !can_join (&name, first, word, crowded)) ||
          !rd_plain_name_append (&name, word->span))
        break;
      if (rd_step_name_find (name.text).op != RD_HP41_OP_NONE ||
          rd_step_name_is_foreign (name.text))
        {
          *found = name;
          end = word + 1;
        }
    }
  return end;
}

static void
read_named (RdParsedStep *self, const char *name, const RdToken *limit)
{
  self->step = rd_step_name_find (name);
  if (self->step.op == RD_HP41_OP_NONE)
    self->fault = RD_FAULT_FOREIGN;
  else if (rd_hp41_instruction_get (self->step.op)->code == 0)
    self->fault = RD_FAULT_NOT_PROGRAMMABLE;
  else if (takes_operand (self->step.op))
    rd_literal_read_operand (self, (RdSpan){ NULL, NULL }, limit);
}

static gboolean
read_function (RdParsedStep *self, const RdToken *limit, gboolean crowded)
{
  RdPlainName name = { 0 };
  const RdToken *end = find_name (self->first, limit, crowded, &name);

  /* With no register after it, the X of "STOX" and "RCLX" is no sign for times. */
  if (end == NULL || ((rd_token_is (self->first, "STOX") || rd_token_is (self->first, "RCLX")) &&
                      (end == limit || end->kind == RD_TOKEN_COMMENT || end->gap == RD_GAP_WIDE)))
    return FALSE;
  self->end = end;
  read_named (self, name.text, limit);
  return TRUE;
}

/* A scanned page has 0 for O, as in "GT0", and the reverse, as in "X=O?". */
static gboolean
read_scanned_function (RdParsedStep *self, const RdToken *limit)
{
  RdPlainName name = { 0 };

  if (!rd_plain_name_append (&name, self->first->span) || strlen (name.text) < 3)
    return FALSE;

  const gboolean has_zero = strchr (name.text, '0') != NULL;

  self->assumed = rd_step_name_find (g_strdelimit (name.text, "0O", has_zero ? 'O' : '0')).op !=
                  RD_HP41_OP_NONE;
  if (self->assumed)
    read_named (self, name.text, limit);
  return self->assumed;
}

/* Whether @letter can be what @op was written against: "ARCLX" and "GTOA", but not "Toned". */
static gboolean
takes_letter (RdHp41Op op, char letter)
{
  const RdHp41OperandKind kind = rd_hp41_instruction_get (op)->operand;

  if (kind == RD_HP41_OPERAND_LABEL)
    return rd_hp41_postfix_from_label_letter ((guint8) letter) != 0;
  return kind == RD_HP41_OPERAND_REGISTER && strchr ("XYZTL", g_ascii_toupper (letter)) != NULL;
}

/* Reads digits or a letter glued to a name, as in "CF29", "X<>Z" and "ARCLX". */
static gboolean
read_glued_function (RdParsedStep *self, const RdToken *limit)
{
  const RdSpan word = self->first->span;
  const char *split = word.end;
  RdPlainName name = { 0 };

  while (split > word.start && g_ascii_isdigit (split[-1]))
    split--;
  if (split == word.end && rd_span_length (word) > 2 && g_ascii_isalpha (split[-1]))
    split--;
  if (split == word.end || !rd_plain_name_append (&name, (RdSpan){ word.start, split }))
    return FALSE;

  const RdHp41Op op = rd_step_name_find (name.text).op;

  if (!takes_operand (op) || rd_hp41_instruction_get (op)->code == 0 ||
      (g_ascii_isalpha (*split) && !g_ascii_ispunct (split[-1]) && !takes_letter (op, *split)))
    return FALSE;
  self->step.op = op;
  rd_literal_read_operand (self, (RdSpan){ split, word.end }, limit);
  return TRUE;
}

/* Listings flag their labels with a star, a diamond, or whatever a code page made of one. */
static gboolean
is_label_mark (const RdToken *token, const RdToken *limit, gboolean crowded)
{
  if (token + 1 == limit || token->kind != RD_TOKEN_WORD || !rd_token_is (token + 1, "LBL") ||
      rd_span_length (token->span) > LONGEST_MARK_BYTES)
    return FALSE;
  for (const char *p = token->span.start; p < token->span.end; p++)
    if (g_ascii_isalnum (*p))
      return FALSE;
  if (token[1].gap == RD_GAP_NONE)
    return TRUE;

  RdPlainName name = { 0 };

  return !rd_plain_name_append (&name, token->span) || rd_token_is (token, ">") ||
         (!crowded && g_str_equal (name.text, "*"));
}

/* The lister follows a step that no spelling tells apart with "; BYTES 90 05". That is obeyed only
 * while the words before it are as the lister wrote them, so that editing the step is safe. */
static gboolean
read_byte_comment (RdParsedStep *self, const RdToken *comment, const RdToken *limit)
{
  guint8 bytes[RD_HP41_MAX_STEP_SIZE];
  gsize size = 0;
  RdHp41Step step;

  for (const RdToken *t = comment + 2;
       t < limit && size < sizeof bytes && rd_span_length (t->span) == 2 &&
       rd_literal_hex_byte (t->span) >= 0;
       t++)
    bytes[size++] = (guint8) rd_literal_hex_byte (t->span);
  if (size == 0 || rd_hp41_step_decode (bytes, size, &step) != size)
    return FALSE;

  const char *start = self->first->span.start;
  g_autofree char *written = g_strndup (start, (gsize) (comment[-1].span.end - start));
  g_autofree char *spelling = rd_step_spell (&step, RD_LISTING_PLAIN);
  g_autofree char *in_ascii = rd_step_spell (&step, RD_LISTING_ASCII);

  if (!g_str_equal (written, spelling) && !g_str_equal (written, in_ascii))
    return FALSE;
  *self = (RdParsedStep){ self->first, comment, step };
  return TRUE;
}

/* Other tools follow a module function's name with "; XROM 25,30". */
static void
read_annotation (RdParsedStep *self, const RdToken *limit)
{
  const RdToken *nearby = self->first + MIN (limit - self->first, MOST_NAME_WORDS + 1);
  const RdToken *comment = rd_tokens_find_comment (self->first, nearby);

  if (comment == nearby || comment + 1 == limit)
    return;
  if (rd_token_is (comment + 1, RD_STEP_BYTES_WORD))
    read_byte_comment (self, comment, limit);
  else if (rd_token_is (comment + 1, "XROM") && comment == self->first + 1 &&
           (self->fault == RD_FAULT_UNKNOWN_WORD || self->fault == RD_FAULT_FOREIGN ||
            self->step.op == RD_HP41_OP_XROM))
    {
      RdParsedStep xrom = { self->first, comment + 2 };

      rd_literal_read_xrom (&xrom, limit);
      if (rd_parsed_step_is (&xrom, RD_HP41_OP_XROM))
        *self = (RdParsedStep){ self->first, comment, xrom.step };
    }
}

/* A name comes before a number, for "1 / x"; but "- E3" is how a printer shows a number. */
static gboolean
read_any (RdParsedStep *self, const RdToken *limit, gboolean crowded)
{
  return rd_literal_read_text (self, limit) ||
         (rd_token_is (self->first, "-") && rd_literal_read_number (self, limit, crowded)) ||
         read_function (self, limit, crowded) || rd_literal_read_number (self, limit, crowded) ||
         read_glued_function (self, limit) || read_scanned_function (self, limit);
}

RdParsedStep
rd_step_parse (const RdToken *first, const RdToken *limit, gboolean crowded)
{
  first += is_label_mark (first, limit, crowded);

  RdParsedStep self = { .first = first, .end = first + 1 };

  if (first->kind == RD_TOKEN_COMMENT)
    return (RdParsedStep){ first, first + 1, .fault = RD_FAULT_UNKNOWN_WORD };
  if (rd_token_is (first, "XROM"))
    rd_literal_read_xrom (&self, limit);
  else if (!read_any (&self, limit, crowded))
    self.fault = *first->span.start == '"' ? RD_FAULT_UNCLOSED_TEXT : RD_FAULT_UNKNOWN_WORD;
  if (self.fault != RD_FAULT_NONE && first->call != NULL && first->kind == RD_TOKEN_WORD)
    self = (RdParsedStep){ first, first + 1, *first->call };
  read_annotation (&self, limit);
  return self;
}
