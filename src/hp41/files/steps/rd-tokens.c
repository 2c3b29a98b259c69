#include "rd-tokens.h"

#include <string.h>

/* Looking no further than this keeps the time linear on a line of a megabyte. */
#define LONGEST_TEXT_CHARS 200
#define LONGEST_PREFIX_BYTES 12
#define LIKELY_TEXT_CHARS 18
#define MOST_NUMBER_DIGITS 6
#define QUOTED_CHARS 60

static const char *const double_quotes[] = { "\"", "“", "”", "„", "″", "«", "»", NULL };
static const char *const single_quotes[] = { "'", "‘", "’", NULL };
static const char *const text_marks[] = { "^T", "ᵀ", NULL };
static const char *const append_marks[] = { "|-", "\\-", "⊢", "├", NULL };
static const char *const comment_marks[] = { ";", "#", "//", "@", NULL };

static gboolean
begins_with_any (RdSpan span, const char *const *prefixes)
{
  return rd_span_take_any (&span, prefixes);
}

static gboolean
begins_text (RdSpan rest)
{
  return begins_with_any (rest, double_quotes) || begins_with_any (rest, single_quotes) ||
         begins_with_any (rest, text_marks);
}

static gboolean
at_blank (RdSpan rest)
{
  return rest.start == rest.end ||
         (!g_ascii_isgraph (*rest.start) && g_unichar_isspace (g_utf8_get_char (rest.start)));
}

/* The bars of a table drawn in text, as in "| 01 | PI |", count as wide gaps. */
static RdGap
take_gap (RdSpan *rest)
{
  guint width = 0;

  for (; rest->start < rest->end; rest->start = g_utf8_next_char (rest->start))
    if (*rest->start == '\t' ||
        (*rest->start == '|' && at_blank ((RdSpan){ rest->start + 1, rest->end })))
      width += RD_GAP_WIDE;
    else if (at_blank (*rest))
      width++;
    else
      break;
  return MIN (width, RD_GAP_WIDE);
}

/* A comment, or a blank, which in prose may come after a punctuation mark. */
static gboolean
can_follow_text (RdSpan rest)
{
  if (begins_with_any (rest, comment_marks))
    return TRUE;
  rd_span_take_any (&rest, (const char *const[]){ ",", ".", ")", NULL });
  return at_blank (rest);
}

/* A text may hold its own kind of quote, as "5"" does, so the one that closes it is the first that
 * looks like an end. Where there is none nearby, the first that opens no other text will do. */
static gboolean
take_quoted (RdSpan *rest, const char *const *quotes, RdToken *token)
{
  RdSpan scan = *rest;
  RdSpan closer = { NULL, NULL };

  if (!rd_span_take_any (&scan, quotes))
    return FALSE;

  const char *inside = scan.start;

  for (int chars = 0;
       scan.start < scan.end && chars <= (closer.start ? LIKELY_TEXT_CHARS : LONGEST_TEXT_CHARS);
       chars++)
    {
      const char *here = scan.start;
      const gboolean escaped = rd_span_take (&scan, "\\");

      if (rd_span_take_any (&scan, quotes))
        {
          const gboolean closes = !escaped && can_follow_text (scan);

          if (closes || (closer.start == NULL && here[-1] != ' ' && here[-1] != '\t'))
            closer = (RdSpan){ here + escaped, scan.start };
          if (closes)
            break;
        }
      else if (scan.start < scan.end)
        scan.start = g_utf8_next_char (scan.start);
    }
  if (closer.start == NULL)
    return FALSE;
  token->kind = RD_TOKEN_TEXT;
  token->inner = (RdSpan){ inside, closer.start };
  rest->start = closer.end;
  return TRUE;
}

/* Whether a text without a closing mark ends before @rest, after one blank.
 * It does in `^T HI # greet` and `02 ^T HI 03 AVIEW`, but not in `^T YOUR #?` or `^T 5 @ 2`. */
static gboolean
ends_open_text (RdSpan rest, int next_number)
{
  const RdSpan nearby = { rest.start, rest.start + MIN (rd_span_length (rest), LIKELY_TEXT_CHARS) };
  RdToken word = { .span = { rest.start, rest.start } };

  if (begins_with_any (rest, (const char *const[]){ ";", "//", NULL }))
    return TRUE;
  if (begins_with_any (rest, comment_marks))
    return !rd_span_is_displayable (nearby);
  while (word.span.end < rest.end && g_ascii_isdigit (*word.span.end))
    word.span.end++;
  return rest.end - word.span.end > 1 && *word.span.end == ' ' && rd_span_length (word.span) > 1 &&
         rd_token_step_number (&word) == next_number;
}

/* Takes the characters of a text without a closing mark, up to a gap, a comment or the next step.
 */
static RdSpan
take_open_text (RdSpan *rest, int next_number)
{
  const char *const start = rest->start;

  for (int chars = 0; rest->start < rest->end && chars < LONGEST_TEXT_CHARS; chars++)
    {
      RdSpan after = *rest;
      const RdGap gap = take_gap (&after);

      if (gap > RD_GAP_ONE ||
          (gap == RD_GAP_ONE && (at_blank (after) || ends_open_text (after, next_number))))
        break;
      rest->start = g_utf8_next_char (rest->start);
    }
  return (RdSpan){ start, rest->start };
}

/* ᵀHI is the calculator's own way to show a text. */
static gboolean
take_marked (RdSpan *rest, int next_number, RdToken *token)
{
  const gboolean typed = *rest->start == '^';

  if (!rd_span_take_any (rest, text_marks))
    return FALSE;
  /* The blank of "LBL ᵀ CUBE" is no part of the name, but one after a true ᵀ may be meant. */
  if (rest->start < rest->end && at_blank (*rest))
    {
      rest->start = g_utf8_next_char (rest->start);
      token->unclosed = !typed;
    }
  token->kind = RD_TOKEN_TEXT;
  token->inner = take_open_text (rest, next_number);
  return TRUE;
}

/* People copy that as 'HI, "HI, ⊢HI and APPEND HI. But prose has "41's", '12" LONG' and a table's
 * "|---|", and in "STO ⊢" and ⊢ "HI" the mark is a word. */
static gboolean
take_unclosed (RdSpan *rest, int next_number, const RdToken *previous, RdToken *token)
{
  RdSpan scan = *rest;
  const gboolean appends = rd_span_take_any (&scan, append_marks);

  if (!appends && !rd_span_take_any (&scan, double_quotes) &&
      !rd_span_take_any (&scan, single_quotes) &&
      (previous == NULL || !rd_token_is (previous, "APPEND")))
    return FALSE;

  RdSpan start = scan;

  if (previous == NULL || (rd_token_step_number (previous) >= 0 && token->gap != RD_GAP_NONE))
    take_gap (&start);
  if (at_blank (start) || begins_text (start) || (appends && rd_span_take (&start, "--")))
    return FALSE;

  const RdSpan inner = take_open_text (&scan, next_number);

  if (rd_span_length (inner) == 0 || !rd_span_is_displayable (inner))
    return FALSE;
  token->kind = RD_TOKEN_TEXT;
  token->inner = (RdSpan){ appends ? rest->start : inner.start, inner.end };
  token->unclosed = TRUE;
  *rest = scan;
  return TRUE;
}

/* Whether a text can follow @word with no blank, as in LBL"A", >"B" and 01"C". */
static gboolean
can_precede_text (RdSpan word)
{
  static const char *const endings[] = { "LBL", "GTO", "GOTO", "XEQ", "XROM", "IND", "APPEND",
                                         ">",   "-",   "|",    "├",   "Ã",    "⊢" };
  const gsize length = rd_span_length (word);

  if (length > LONGEST_PREFIX_BYTES)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      const gsize tail = strlen (endings[i]);

      if (length >= tail && g_ascii_strncasecmp (word.end - tail, endings[i], tail) == 0)
        return TRUE;
    }
  while (word.start < word.end && g_ascii_isdigit (*word.start))
    word.start++;
  return word.start == word.end;
}

/* In "001*LBL", the number and the mark are each a word. Returns the end of the first, or NULL. */
static const char *
find_label_prefix (RdSpan rest)
{
  const char *const limit = rest.start + MIN (rd_span_length (rest), LONGEST_PREFIX_BYTES);
  const char *mark = rest.start;

  while (mark < limit && g_ascii_isdigit (*mark))
    mark++;

  const char *name = mark;

  while (name < limit && !g_ascii_isalnum (*name) && !at_blank ((RdSpan){ name, rest.end }) &&
         !begins_with_any ((RdSpan){ name, rest.end }, double_quotes))
    name = g_utf8_next_char (name);
  if (name == rest.start || rest.end - name < 3 || g_ascii_strncasecmp (name, "LBL", 3) != 0)
    return NULL;
  return mark > rest.start ? mark : name;
}

static void
take_word (RdSpan *rest)
{
  const char *const start = rest->start;
  const char *const prefix_end = find_label_prefix (*rest);

  if (prefix_end != NULL)
    {
      rest->start = prefix_end;
      return;
    }
  do
    rest->start = g_utf8_next_char (rest->start);
  while (!at_blank (*rest) && *rest->start != ';' &&
         !(begins_text (*rest) && can_precede_text ((RdSpan){ start, rest->start })));
}

/* The # of "X # 0?" opens no comment. */
static gboolean
is_unequal_sign (RdSpan rest, const RdToken *previous)
{
  if (previous == NULL || !rd_token_is (previous, "X") || !rd_span_take (&rest, "#"))
    return FALSE;
  take_gap (&rest);
  return begins_with_any (rest, (const char *const[]){ "0?", "Y?", "y?", NULL });
}

static void
cut_line (GArray *tokens, RdSpan rest, guint line)
{
  const guint first = tokens->len;
  int next_number = -1;

  for (RdGap gap = take_gap (&rest); rest.start < rest.end; gap = take_gap (&rest))
    {
      const RdToken *previous =
          tokens->len > first ? &g_array_index (tokens, RdToken, tokens->len - 1) : NULL;
      RdToken token = { .span.start = rest.start,
                        .line = line,
                        .gap = previous ? gap : RD_GAP_ONE };

      if (!is_unequal_sign (rest, previous) && rd_span_take_any (&rest, comment_marks))
        token.kind = RD_TOKEN_COMMENT;
      else if (!take_quoted (&rest, double_quotes, &token) &&
               !take_quoted (&rest, single_quotes, &token) &&
               !take_marked (&rest, next_number, &token) &&
               !take_unclosed (&rest, next_number, previous, &token))
        take_word (&rest);
      token.span.end = rest.start;
      if (token.kind != RD_TOKEN_TEXT)
        token.inner = token.span;
      if (rd_token_step_number (&token) >= 0)
        next_number = rd_token_step_number (&token) + 1;
      g_array_append_val (tokens, token);
    }
}

RdTokens *
rd_tokens_new (const char *text, guint first_line)
{
  RdTokens *self = g_new (RdTokens, 1);
  guint number = first_line;

  self->tokens = g_array_new (FALSE, FALSE, sizeof (RdToken));
  self->lines = g_array_new (FALSE, FALSE, sizeof (RdLine));
  for (const char *start = text; *start != '\0'; number++)
    {
      const char *end = start + strcspn (start, "\n");

      cut_line (self->tokens, (RdSpan){ start, end }, number);
      start = *end == '\n' ? end + 1 : end;
    }

  for (guint i = 0; i < self->tokens->len; i++)
    {
      const RdToken *token = &g_array_index (self->tokens, RdToken, i);
      const RdLine line = { token, token };

      if (i == 0 || token[-1].line != token->line)
        g_array_append_val (self->lines, line);
      g_array_index (self->lines, RdLine, self->lines->len - 1).end++;
    }
  return self;
}

void
rd_tokens_free (RdTokens *self)
{
  g_array_unref (self->tokens);
  g_array_unref (self->lines);
  g_free (self);
}

gboolean
rd_token_is (const RdToken *token, const char *word)
{
  const gsize length = rd_span_length (token->span);

  return strlen (word) == length && g_ascii_strncasecmp (token->span.start, word, length) == 0;
}

gboolean
rd_span_is_displayable (RdSpan span)
{
  for (const char *p = span.start; p < span.end; p++)
    if (*p > 'e' && *p <= 'z')
      return FALSE;
  return TRUE;
}

int
rd_token_step_number (const RdToken *token)
{
  const char *p = token->span.start;
  int number = 0;

  for (; p < token->span.end && g_ascii_isdigit (*p); p++)
    {
      if (p - token->span.start == MOST_NUMBER_DIGITS)
        return -1;
      number = number * 10 + g_ascii_digit_value (*p);
    }
  if (p == token->span.start)
    return -1;
  if (p < token->span.end && (*p == '.' || *p == ':' || *p == ')'))
    p++;
  return p == token->span.end ? number : -1;
}

const RdToken *
rd_tokens_find_comment (const RdToken *first, const RdToken *end)
{
  while (first < end && first->kind != RD_TOKEN_COMMENT)
    first++;
  return first;
}

char *
rd_tokens_quote (const RdToken *first, const RdToken *end)
{
  GString *text = g_string_new (NULL);
  const char *const stop = end[-1].span.end;
  const char *p = first->span.start;

  for (int chars = 0; p < stop && chars < QUOTED_CHARS; chars++, p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (text, g_unichar_iscntrl (c) ? ' ' : c);
    }
  if (p < stop)
    g_string_append (text, "…");
  return g_string_free (text, FALSE);
}
