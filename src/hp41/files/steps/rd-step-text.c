#include "rd-step-literals.h"

#include "rd-hp41-charset.h"

int
rd_literal_hex_byte (RdSpan span)
{
  if (rd_span_length (span) < 2 || !g_ascii_isxdigit (span.start[0]) ||
      !g_ascii_isxdigit (span.start[1]))
    return -1;
  return g_ascii_xdigit_value (span.start[0]) * 16 + g_ascii_xdigit_value (span.start[1]);
}

/* Takes one character or escape from @span. Returns its byte, or -1 if the calculator lacks it. */
static int
take_character (RdSpan *span)
{
  static const struct
  {
    const char *spelling;
    guint8 byte;
  } spellings[] = {
    { "\\\\", '\\' }, { "\\\"", '"' }, { "\\'", '\'' }, { "\\?", '?' },   { "\\n", '\n' },
    { "\\r", '\r' },  { "\\t", '\t' }, { "\\v", '\v' }, { "[LF]", '\n' }, { "\u00A0", ' ' },
    { "“", '"' },     { "”", '"' },    { "‘", '\'' },   { "’", '\'' },    { "−", '-' },
    { "–", '-' },     { "µ", 0x0c },   { "∠", 0x0d },   { "∢", 0x0d },    { "∑", 0x7e },
    { "├", 0x7f },    { "æ", 0x0c },   { "␘", '^' },
  };
  RdSpan digits = *span;
  guint8 byte = 0;

  if (rd_span_take_any (&digits, (const char *const[]){ "\\x", "\\X", "\\", NULL }) &&
      rd_literal_hex_byte (digits) >= 0)
    {
      span->start = digits.start + 2;
      return rd_literal_hex_byte (digits);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (rd_span_take (span, spellings[i].spelling))
      return spellings[i].byte;

  const gunichar c = g_utf8_get_char (span->start);

  span->start = g_utf8_next_char (span->start);
  if (c < 0x80)
    return (int) c;
  if (c >= RD_TEXT_CONTROL_PICTURES && c < RD_TEXT_CONTROL_PICTURES + ' ')
    return (int) (c - RD_TEXT_CONTROL_PICTURES);
  return rd_hp41_char_from_unichar (c, &byte) ? byte : -1;
}

/* Appends the characters of @span to the step's text, which may grow to @room. */
static void
read_characters (RdParsedStep *self, RdSpan span, gsize room, RdFault too_long)
{
  while (span.start < span.end && self->fault == RD_FAULT_NONE)
    {
      /* DOS's Σ, which a German may have meant as it looks. */
      const gboolean is_sigma = rd_span_take (&span, "ä");
      const int byte = is_sigma ? '~' : take_character (&span);

      self->assumed |= is_sigma;
      if (byte < 0)
        self->fault = RD_FAULT_BAD_CHARACTER;
      else if (self->step.length == room)
        self->fault = too_long;
      else
        self->step.text[self->step.length++] = (guint8) byte;
    }
}

static gboolean
is_append_word (const RdToken *token)
{
  static const char *const words[] = { ">", "->", "|-",     "\\-",   "|",   "├",
                                       "Ã", "⊢",  "APPEND", "APPND", "APND" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (rd_token_is (token, words[i]))
      return TRUE;
  return FALSE;
}

gboolean
rd_literal_read_text (RdParsedStep *self, const RdToken *limit)
{
  static const char *const inner_marks[] = { "|-", "\\-", "⊢", "├", "Ã", "~", "`", "\x7f", NULL };
  const RdToken *text = self->first;
  gboolean append = text + 1 < limit && text[1].kind == RD_TOKEN_TEXT && is_append_word (text);

  text += append;
  if (text->kind != RD_TOKEN_TEXT)
    return FALSE;

  RdSpan inner = text->inner;

  append = append || rd_span_take_any (&inner, inner_marks);

  const gboolean has_bar = !append && rd_span_take (&inner, "|");

  self->assumed = has_bar || text->unclosed;
  self->step.op = RD_HP41_OP_TEXT;
  self->end = text + 1;
  if (append || has_bar)
    self->step.text[self->step.length++] = RD_HP41_CHAR_APPEND;
  read_characters (self, inner, RD_HP41_MAX_TEXT, RD_FAULT_LONG_TEXT);
  return TRUE;
}

void
rd_literal_read_name (RdParsedStep *self, const RdToken *name)
{
  const RdHp41Op op = self->step.op;

  self->step.op = op == RD_HP41_OP_LBL   ? RD_HP41_OP_LBL_GLOBAL
                  : op == RD_HP41_OP_GTO ? RD_HP41_OP_GTO_GLOBAL
                                         : RD_HP41_OP_XEQ_GLOBAL;
  self->assumed |= name->unclosed || name->kind == RD_TOKEN_WORD;
  read_characters (self, name->inner, RD_HP41_MAX_NAME, RD_FAULT_BAD_NAME);
}
