#include "rd-step-speller.h"

#include "rd-hp41-charset.h"

#include <string.h>

/* A byte is written as itself only where no dialect reads it as something else. */
static void
append_text (GString *line, const guint8 *text, gsize length)
{
  g_string_append_c (line, '"');
  for (gsize i = 0; i < length; i++)
    {
      const guint8 byte = text[i];
      const gboolean has_symbol = byte != 0 && strchr ("\x0c\x0d\x1d^~", byte) != NULL;
      const gboolean like_line_feed = length - i >= 4 && memcmp (text + i, "[LF]", 4) == 0;

      if (has_symbol)
        g_string_append_unichar (line, rd_hp41_char_to_unichar (byte));
      else if (g_ascii_isprint (byte) && strchr ("\"\\`|", byte) == NULL && !like_line_feed)
        g_string_append_c (line, (char) byte);
      else
        g_string_append_printf (line, "\\x%02X", byte);
    }
  g_string_append_c (line, '"');
}

static void
append_number (GString *line, const RdHp41Step *step)
{
  for (gsize i = 0; i < step->length; i++)
    {
      if (step->text[i] == 'E' && i > 0 && step->text[i - 1] != '-' &&
          strchr (line->str, 'E') == NULL)
        g_string_append_c (line, ' ');
      g_string_append_c (line, (char) step->text[i]);
    }
}

static void
append_operand (GString *line, const RdHp41Step *step)
{
  const gboolean indirect = step->operand >= RD_HP41_POSTFIX_INDIRECT;
  const guint8 postfix = step->operand % RD_HP41_POSTFIX_INDIRECT;
  const char *letter = rd_hp41_postfix_get_letter (postfix);

  g_string_append (line, indirect ? " IND " : " ");
  if (!indirect && rd_hp41_instruction_get (step->op)->operand == RD_HP41_OPERAND_DIGIT)
    g_string_append_printf (line, "%u", postfix);
  else if (letter != NULL)
    g_string_append (line, letter);
  else
    g_string_append_printf (line, "%02u", postfix);
}

char *
rd_step_spell (const RdHp41Step *step)
{
  const RdHp41Instruction *instruction = rd_hp41_instruction_get (step->op);
  GString *line = g_string_new (instruction->name);

  if (step->op == RD_HP41_OP_NUMBER)
    append_number (line, step);
  else if (step->op == RD_HP41_OP_TEXT)
    {
      const gsize appends = step->length > 0 && step->text[0] == RD_HP41_CHAR_APPEND;

      g_string_append (line, appends ? ">" : "");
      append_text (line, step->text + appends, step->length - appends);
    }
  else if (step->op == RD_HP41_OP_XROM)
    g_string_append_printf (line, " %02u,%02u", step->module, step->operand);
  else if (instruction->operand == RD_HP41_OPERAND_NAME)
    {
      g_string_append_c (line, ' ');
      append_text (line, step->text, step->length);
    }
  else if (instruction->operand != RD_HP41_OPERAND_NONE)
    append_operand (line, step);
  return g_string_free (line, FALSE);
}
