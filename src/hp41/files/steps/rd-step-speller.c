#include "rd-step-speller.h"

#include "rd-hp41-charset.h"
#include "rd-hp41-xrom.h"
#include "rd-step-literals.h"
#include "rd-step-names.h"

#include <string.h>

/* A byte is written as itself only where no dialect reads it as something else. To hp41uc, ">A"
 * and "->A" append, and two apostrophes are one. */
static void
append_text (GString *line, const guint8 *text, gsize length, gboolean ascii)
{
  g_string_append_c (line, '"');
  for (gsize i = 0; i < length; i++)
    {
      const guint8 byte = text[i];
      const gboolean has_symbol = byte != 0 && strchr ("\x0c\x0d\x1d^~", byte) != NULL;
      const gboolean like_line_feed = length - i >= 4 && memcmp (text + i, "[LF]", 4) == 0;
      const gboolean misleads =
          byte == '\'' || (i == 0 && (byte == '>' || (byte == '-' && text[1] == '>')));

      if (has_symbol && !ascii)
        g_string_append_unichar (line, rd_hp41_char_to_unichar (byte));
      else if (g_ascii_isprint (byte) && strchr ("\"\\`|~", byte) == NULL && !like_line_feed &&
               !(ascii && misleads))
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
append_operand (GString *line, const RdHp41Step *step, gboolean ascii)
{
  const gboolean indirect = step->operand >= RD_HP41_POSTFIX_INDIRECT;
  const guint8 postfix = step->operand % RD_HP41_POSTFIX_INDIRECT;
  const char *letter = rd_hp41_postfix_get_letter (postfix);

  g_string_append (line, indirect ? " IND " : " ");
  if (!indirect && rd_hp41_instruction_get (step->op)->operand == RD_HP41_OPERAND_DIGIT &&
      !(ascii && letter != NULL))
    g_string_append_printf (line, "%u", postfix);
  else if (ascii && postfix == RD_POSTFIX_R)
    g_string_append_c (line, 'R');
  else if (letter != NULL)
    g_string_append (line, letter);
  else
    g_string_append_printf (line, "%02u", postfix);
}

char *
rd_step_spell (const RdHp41Step *step, RdListingFlags flags)
{
  const gboolean ascii = (flags & RD_LISTING_ASCII) != 0;
  const gboolean named = (flags & RD_LISTING_NAMES) != 0 && rd_step_is_known_by_name (step);
  const RdHp41Instruction *instruction = rd_hp41_instruction_get (step->op);
  const char *name = named ? rd_hp41_xrom_get_name (step) : instruction->name;
  GString *line = g_string_new (ascii ? rd_plain_name_of (name).text : name);

  if (named)
    return g_string_free (line, FALSE);
  if (step->op == RD_HP41_OP_NUMBER)
    append_number (line, step);
  else if (step->op == RD_HP41_OP_TEXT)
    {
      const gsize appends = step->length > 0 && step->text[0] == RD_HP41_CHAR_APPEND;

      g_string_append (line, appends ? ">" : "");
      append_text (line, step->text + appends, step->length - appends, ascii);
    }
  else if (step->op == RD_HP41_OP_XROM)
    g_string_append_printf (line, " %02u,%02u", step->module, step->operand);
  else if (instruction->operand == RD_HP41_OPERAND_NAME)
    {
      g_string_append_c (line, ' ');
      append_text (line, step->text, step->length, ascii);
    }
  else if (instruction->operand != RD_HP41_OPERAND_NONE)
    append_operand (line, step, ascii);
  return g_string_free (line, FALSE);
}

const char *
rd_step_get_comment_beside (const RdHp41Step *step)
{
  const char *comment = step->comment != 0 ? g_quark_to_string (step->comment) : "";
  const char *line_end = strrchr (comment, '\n');

  return line_end != NULL ? line_end + 1 : comment;
}
