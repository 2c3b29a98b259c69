#include "rd-comments.h"

#include "rd-step-speller.h"

/* These say which step is meant, as in "TIME ; XROM 11,02", and the lister writes its own. */
#define ANNOTATION "^(?:" RD_STEP_BYTES_WORD "(?: [[:xdigit:]]{2})+|XROM +\\d+, ?\\d+)(?: *; *|$)"

/* Appends the words from @first to @end as they were written, less the comment's mark and one
 * blank, so that an indented line stays indented. */
static void
append_words (GString *comment, const RdToken *first, const RdToken *end)
{
  const char *start = first->kind == RD_TOKEN_COMMENT ? first->span.end : first->span.start;
  RdSpan words = { start, end[-1].span.end };

  rd_span_take (&words, " ");
  g_string_append_len (comment, words.start, (gssize) rd_span_length (words));
}

/* Returns where the words beside a step end: at the next step of the line, or at its number. */
static const RdToken *
find_end (const RdToken *token,
          const RdToken *line_end,
          const RdToken *tokens,
          const guint *step_at)
{
  const RdToken *end = token;

  while (end < line_end && step_at[end - tokens] == 0)
    end++;
  if (end == line_end)
    return end;
  end -= end > token && rd_token_is (end, "LBL") && !g_ascii_isalnum (*end[-1].span.start);
  return end - (end > token && rd_token_step_number (end - 1) >= 0);
}

static void
append_beside (GString *comment, const RdToken *first, const RdToken *end, const GRegex *annotation)
{
  g_autoptr (GString) words = g_string_new (NULL);

  append_words (words, first, end);

  g_autofree char *rest =
      g_regex_replace_literal (annotation, g_strchug (words->str), -1, 0, "", 0, NULL);

  g_string_append (comment, rest);
}

void
rd_comments_attach (GArray *steps, const GArray *sources, const RdTokens *tokens)
{
  const RdToken *const all = &g_array_index (tokens->tokens, RdToken, 0);
  g_autofree guint *step_at = g_new0 (guint, tokens->tokens->len); /* For each token, from 1 */
  g_autoptr (GRegex) annotation = g_regex_new (ANNOTATION, G_REGEX_RAW, 0, NULL);
  g_autoptr (GString) comment = g_string_new (NULL);

  for (guint i = 0; i < sources->len; i++)
    if (g_array_index (sources, RdParsedStep, i).first != NULL)
      step_at[g_array_index (sources, RdParsedStep, i).first - all] = i + 1;

  for (guint i = 0; i < tokens->lines->len; i++)
    {
      const RdLine *line = &g_array_index (tokens->lines, RdLine, i);

      if (line->first->kind == RD_TOKEN_COMMENT)
        {
          append_words (comment, line->first, line->end);
          g_string_append_c (comment, '\n');
        }
      for (const RdToken *token = line->first; token < line->end; token++)
        {
          if (step_at[token - all] == 0)
            continue;

          const RdParsedStep *source =
              &g_array_index (sources, RdParsedStep, step_at[token - all] - 1);
          RdHp41Step *step = &g_array_index (steps, RdHp41Step, step_at[token - all] - 1);
          const RdToken *end = find_end (source->end, line->end, all, step_at);

          /* A remark is as good as a comment, but what follows an END is prose. */
          if (source->end < end &&
              (step->op != RD_HP41_OP_END || source->end->kind == RD_TOKEN_COMMENT))
            append_beside (comment, source->end, end, annotation);
          if (comment->len > 0)
            step->comment = g_quark_from_string (comment->str);
          g_string_truncate (comment, 0);
        }
    }

  RdHp41Step *last = &g_array_index (steps, RdHp41Step, steps->len - 1);

  if (comment->len > 0 && last->comment != 0)
    {
      const char *own = g_quark_to_string (last->comment);
      const char *beside = rd_step_get_comment_beside (last);

      g_string_append (g_string_prepend_len (comment, own, beside - own), beside);
    }
  if (comment->len > 0)
    last->comment = g_quark_from_string (comment->str);
}
