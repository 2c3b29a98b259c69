#include "rd-line.h"

gboolean
rd_line_is_directive (const RdLine *line)
{
  const RdToken *first = line->first;
  const gboolean has_more = first + 1 < line->end;

  if (rd_token_step_number (first) == 0 && has_more)
    return *first[1].span.start == '{' || rd_token_is (first + 1, "REG");
  if (rd_token_is (first, "import"))
    return has_more;
  return *first->span.start == '.' && rd_span_length (first->span) > 3 &&
         g_ascii_islower (first->span.start[1]) && g_ascii_islower (first->span.start[2]) &&
         !rd_token_is (first, ".END.");
}

guint
rd_line_count_steps (const RdLine *line)
{
  const RdToken *end = rd_tokens_find_comment (line->first, line->end);
  guint count = 0;

  for (const RdToken *token = line->first; token < end; count++)
    {
      const RdParsedStep parsed = rd_step_parse (token, line->end, TRUE);

      if (parsed.fault != RD_FAULT_NONE)
        return 0;
      token = parsed.end;
    }
  return count;
}

gboolean
rd_is_text_with_steps (const RdParsedStep *step, const RdToken *end)
{
  return rd_parsed_step_is (step, RD_HP41_OP_TEXT) && step->end < end &&
         (step->end->gap == RD_GAP_ONE || step->end->gap == RD_GAP_TWO) &&
         rd_line_count_steps (&(RdLine){ step->end, end }) > 0;
}

gboolean
rd_is_remark (const RdParsedStep *step, const RdToken *first, const RdToken *end)
{
  static const char *const openers[] = { "(", "[", "{", "=", ":", "--", "<-", "/*", NULL };

  if (first >= end || first->kind == RD_TOKEN_COMMENT || step->step.op == RD_HP41_OP_END ||
      first->gap >= RD_GAP_TWO ||
      rd_span_take_any (&(RdSpan){ first->span.start, first->span.end }, openers))
    return TRUE;

  /* After a number or a lone x, words are likely no remark: "2 programs", "x the input". */
  const gboolean stands_alone =
      step->step.op != RD_HP41_OP_NUMBER && !rd_token_is (step->first, "X");
  const char *second = g_utf8_next_char (first->span.start);
  const gunichar letter = second < first->span.end ? g_utf8_get_char (second) : 0;
  const gboolean has_lower_case = g_unichar_isalpha (letter) && !g_unichar_isupper (letter);

  return stands_alone && has_lower_case && first->kind == RD_TOKEN_WORD &&
         rd_step_parse (first, end, FALSE).fault == RD_FAULT_UNKNOWN_WORD;
}
