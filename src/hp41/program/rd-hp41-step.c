#include "rd-hp41-step.h"

#include <string.h>

#include "rd-hp41-charset.h"

/* The first bytes of the steps that are not simply a code and perhaps an operand. */
enum
{
  CODE_SHORT_LBL = 0x01,
  CODE_DIGIT = 0x10,
  CODE_SHORT_RCL = 0x20,
  CODE_SHORT_STO = 0x30,
  CODE_XROM = 0xa0,
  CODE_LAST_XROM = 0xa7,
  CODE_INDIRECT_JUMP = 0xae,
  CODE_SHORT_GTO = 0xb1,
  CODE_GLOBAL = 0xc0,
  CODE_LAST_GLOBAL = 0xcd,
  CODE_GTO = 0xd0,
  CODE_XEQ = 0xe0,
  CODE_TEXT = 0xf0,
};

#define END_STATUS 0x0d
#define XROM_FUNCTION_BITS 6

static const char number_keys[] = "0123456789.E-";

/* Small operands are folded into the first byte. The short GTO has a second, for its distance. */
typedef struct
{
  RdHp41Op op;
  guint8 code;
  guint8 n_operands;
  guint8 size;
} ShortForm;

static const ShortForm short_forms[] = {
  { RD_HP41_OP_LBL, CODE_SHORT_LBL, 15, 1 },
  { RD_HP41_OP_RCL, CODE_SHORT_RCL, 16, 1 },
  { RD_HP41_OP_STO, CODE_SHORT_STO, 16, 1 },
  { RD_HP41_OP_GTO, CODE_SHORT_GTO, 15, 2 },
};

static const ShortForm *
find_short_form (const RdHp41Step *step)
{
  for (gsize i = 0; i < G_N_ELEMENTS (short_forms); i++)
    if (short_forms[i].op == step->op && step->operand < short_forms[i].n_operands)
      return &short_forms[i];
  return NULL;
}

RdHp41Step
rd_hp41_step_new_text (RdHp41Op op, const guint8 *text, gsize length)
{
  RdHp41Step step = { .op = op, .length = length };

  g_assert (length < sizeof step.text);

  if (length > 0)
    memcpy (step.text, text, length);
  return step;
}

static gboolean
is_number_key (guint8 byte)
{
  return byte >= CODE_DIGIT && byte < CODE_DIGIT + strlen (number_keys);
}

/* The decoders below read from a copy that is padded with zeros, and return the size needed. */

static gsize
decode_number (const guint8 *bytes, RdHp41Step *step)
{
  step->op = RD_HP41_OP_NUMBER;
  for (; is_number_key (bytes[step->length]); step->length++)
    {
      if (step->length == RD_HP41_MAX_NUMBER_KEYS)
        return 0;
      step->text[step->length] = number_keys[bytes[step->length] - CODE_DIGIT];
    }
  return step->length;
}

/* Reads a text whose count is the byte at @at, and whose first @skip characters are not wanted. */
static gsize
decode_text (RdHp41Op op, const guint8 *bytes, gsize at, gsize skip, RdHp41Step *step)
{
  if (bytes[at] < CODE_TEXT + skip)
    return 0;

  gsize length = bytes[at] - CODE_TEXT;

  *step = rd_hp41_step_new_text (op, bytes + at + 1 + skip, length - skip);
  return at + 1 + length;
}

/* The first instruction that has @code. Four modules can hold a quarter of a million steps. */
static RdHp41Op
find_op (guint8 code)
{
  static RdHp41Op ops[G_MAXUINT8 + 1];
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      for (RdHp41Op op = RD_HP41_N_OPS; op-- > 0;)
        ops[rd_hp41_instruction_get (op)->code] = op;
      g_once_init_leave (&is_filled, TRUE);
    }
  return ops[code];
}

static gsize
decode_from_table (const guint8 *bytes, RdHp41Step *step)
{
  step->op = find_op (bytes[0]);

  switch (rd_hp41_instruction_get (step->op)->operand)
    {
    case RD_HP41_OPERAND_NONE:
      return 1;
    case RD_HP41_OPERAND_NAME:
      return decode_text (step->op, bytes, 1, 0, step);
    default:
      step->operand = bytes[1];
      return 2;
    }
}

static gsize
decode_general_form (const guint8 *bytes, RdHp41Step *step)
{
  guint8 code = bytes[0];

  if (is_number_key (code))
    return decode_number (bytes, step);
  if (code >= CODE_TEXT)
    return decode_text (RD_HP41_OP_TEXT, bytes, 0, 0, step);
  if (code >= CODE_GTO)
    {
      /* The top bit of the label is the direction of the jump. */
      step->op = code >= CODE_XEQ ? RD_HP41_OP_XEQ : RD_HP41_OP_GTO;
      step->operand = bytes[2] & ~RD_HP41_POSTFIX_INDIRECT;
      return 3;
    }
  if (code >= CODE_GLOBAL && code <= CODE_LAST_GLOBAL)
    {
      step->op = RD_HP41_OP_END;
      return bytes[2] < CODE_TEXT ? 3 : decode_text (RD_HP41_OP_LBL_GLOBAL, bytes, 2, 1, step);
    }
  if (code == CODE_INDIRECT_JUMP)
    {
      step->op = bytes[1] & RD_HP41_POSTFIX_INDIRECT ? RD_HP41_OP_XEQ : RD_HP41_OP_GTO;
      step->operand = bytes[1] | RD_HP41_POSTFIX_INDIRECT;
      return 2;
    }
  if (code >= CODE_XROM && code <= CODE_LAST_XROM)
    {
      guint number = (code - CODE_XROM) << 8 | bytes[1];

      step->op = RD_HP41_OP_XROM;
      step->module = number >> XROM_FUNCTION_BITS;
      step->operand = number % (1 << XROM_FUNCTION_BITS);
      return 2;
    }
  return decode_from_table (bytes, step);
}

gsize
rd_hp41_step_decode (const guint8 *bytes, gsize length, RdHp41Step *step)
{
  guint8 padded[RD_HP41_MAX_STEP_SIZE] = { 0 };

  *step = (RdHp41Step){ 0 };
  if (length == 0 || bytes[0] == 0)
    return 0;

  for (gsize i = 0; i < G_N_ELEMENTS (short_forms); i++)
    {
      const ShortForm *form = &short_forms[i];

      if (bytes[0] >= form->code && bytes[0] < form->code + form->n_operands)
        {
          *step = (RdHp41Step){ .op = form->op, .operand = bytes[0] - form->code };
          return form->size <= length ? form->size : 0;
        }
    }

  memcpy (padded, bytes, MIN (length, sizeof padded));

  gsize size = decode_general_form (padded, step);

  step->wide = find_short_form (step) != NULL;
  return size <= length ? size : 0;
}

static gsize
encode_text (const RdHp41Step *step, guint8 *bytes, gsize at, gsize skip)
{
  bytes[at] = CODE_TEXT + skip + step->length;
  memcpy (bytes + at + 1 + skip, step->text, step->length);
  return at + 1 + skip + step->length;
}

static gsize
encode_jump (const RdHp41Step *step, guint8 *bytes)
{
  if (!(step->operand & RD_HP41_POSTFIX_INDIRECT))
    {
      bytes[2] = step->operand;
      return 3;
    }

  bytes[0] = CODE_INDIRECT_JUMP;
  bytes[1] = step->operand - (step->op == RD_HP41_OP_GTO ? RD_HP41_POSTFIX_INDIRECT : 0);
  return 2;
}

gsize
rd_hp41_step_encode (const RdHp41Step *step, guint8 bytes[RD_HP41_MAX_STEP_SIZE])
{
  const RdHp41Instruction *instruction = rd_hp41_instruction_get (step->op);
  const ShortForm *form = step->wide ? NULL : find_short_form (step);

  memset (bytes, 0, RD_HP41_MAX_STEP_SIZE);
  bytes[0] = form != NULL ? form->code + step->operand : instruction->code;
  if (form != NULL)
    return form->size;

  switch (step->op)
    {
    case RD_HP41_OP_NUMBER:
      for (gsize i = 0; i < step->length; i++)
        bytes[i] = CODE_DIGIT + (strchr (number_keys, step->text[i]) - number_keys);
      return step->length;
    case RD_HP41_OP_TEXT:
      return encode_text (step, bytes, 0, 0);
    case RD_HP41_OP_LBL_GLOBAL:
      return encode_text (step, bytes, 2, 1);
    case RD_HP41_OP_END:
      bytes[2] = END_STATUS;
      return 3;
    case RD_HP41_OP_GTO:
    case RD_HP41_OP_XEQ:
      return encode_jump (step, bytes);
    case RD_HP41_OP_XROM:
      bytes[0] += step->module >> (8 - XROM_FUNCTION_BITS);
      bytes[1] = (step->module << XROM_FUNCTION_BITS | step->operand) & 0xff;
      return 2;
    default:
      if (instruction->operand == RD_HP41_OPERAND_NAME)
        return encode_text (step, bytes, 1, 0);
      bytes[1] = step->operand;
      return instruction->operand == RD_HP41_OPERAND_NONE ? 1 : 2;
    }
}

GArray *
rd_hp41_steps_decode (const guint8 *bytes, gsize length)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (RdHp41Step));

  for (gsize at = 0, size; at < length; at += MAX (size, 1))
    {
      RdHp41Step step;

      size = rd_hp41_step_decode (bytes + at, length - at, &step);
      if (size > 0)
        g_array_append_val (steps, step);
      else if (bytes[at] != 0)
        return NULL;
    }
  return g_steal_pointer (&steps);
}

GBytes *
rd_hp41_steps_encode (const RdHp41Step *steps, gsize n_steps)
{
  const guint8 separator = 0;
  GByteArray *all = g_byte_array_new ();

  for (gsize i = 0; i < n_steps; i++)
    {
      guint8 bytes[RD_HP41_MAX_STEP_SIZE];

      if (i > 0 && steps[i - 1].op == RD_HP41_OP_NUMBER && steps[i].op == RD_HP41_OP_NUMBER)
        g_byte_array_append (all, &separator, 1);
      g_byte_array_append (all, bytes, rd_hp41_step_encode (&steps[i], bytes));
    }
  return g_byte_array_free_to_bytes (all);
}

const char *
rd_hp41_postfix_get_letter (guint8 postfix)
{
  static const char letters[][sizeof "⊢"] = { "A", "B", "C", "D", "E", "F", "G", "H", "I",
                                              "J", "T", "Z", "Y", "X", "L", "M", "N", "O",
                                              "P", "Q", "⊢", "a", "b", "c", "d", "e" };

  if (postfix < RD_HP41_POSTFIX_A || postfix >= RD_HP41_POSTFIX_INDIRECT)
    return NULL;
  return letters[postfix - RD_HP41_POSTFIX_A];
}

guint8
rd_hp41_postfix_from_label_letter (guint8 letter)
{
  if (letter >= 'A' && letter <= 'J')
    return RD_HP41_POSTFIX_A + letter - 'A';
  if (letter >= 'a' && letter <= 'e')
    return RD_HP41_POSTFIX_SMALL_A + letter - 'a';
  return 0;
}

RdHp41Op
rd_hp41_step_find_function (const RdHp41Step *name)
{
  g_autofree char *utf8 = rd_hp41_text_to_utf8 (name->text, name->length);

  return rd_hp41_instruction_find (utf8);
}
