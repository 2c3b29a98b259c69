/* A text cut into lines and words, with quoted texts kept whole. */
#pragma once

#include "rd-hp41-step.h"

/* The first of Unicode's pictures of control codes, ␀, which stand in for the codes themselves. */
#define RD_TEXT_CONTROL_PICTURES 0x2400

typedef enum
{
  RD_TOKEN_WORD,
  RD_TOKEN_TEXT,
  RD_TOKEN_COMMENT, /* The mark that opens one. Its words follow as tokens. */
} RdTokenKind;

/* The blank space before a token. Printers put two blanks between steps; columns have more. */
typedef enum
{
  RD_GAP_NONE,
  RD_GAP_ONE,
  RD_GAP_TWO,
  RD_GAP_WIDE,
} RdGap;

/* Part of the text, with no NUL after it. */
typedef struct
{
  const char *start;
  const char *end;
} RdSpan;

typedef struct
{
  RdSpan span;  /* As written */
  RdSpan inner; /* The same without its quotes */
  guint line;   /* From 1 */
  RdTokenKind kind;
  RdGap gap;
  gboolean unclosed;      /* A text whose bounds had to be assumed */
  const RdHp41Step *call; /* Of the plugged-in function that has this name, or NULL */
} RdToken;

/* The tokens of a line that is not blank. */
typedef struct
{
  const RdToken *first;
  const RdToken *end;
} RdLine;

typedef struct
{
  GArray *tokens; /* Of RdToken */
  GArray *lines;  /* Of RdLine */
} RdTokens;

/* Cuts up @text, which is UTF-8 with LF line ends and must outlive the result. */
RdTokens *rd_tokens_new (const char *text, guint first_line);
void rd_tokens_free (RdTokens *self);

/* Whether @token is the ASCII @word, in either case. */
gboolean rd_token_is (const RdToken *token, const char *word);

/* The value of a token such as "07", "007" or "7.", which could number a step, or else -1. */
int rd_token_step_number (const RdToken *token);

/* The first comment mark from @first on, or @end. */
const RdToken *rd_tokens_find_comment (const RdToken *first, const RdToken *end);

/* The tokens from @first up to @end as they were written, shortened to suit a message. */
char *rd_tokens_quote (const RdToken *first, const RdToken *end);

/* Whether @span has no letter from f to z, as prose does and the display cannot. */
gboolean rd_span_is_displayable (RdSpan span);

/* Whether @span begins with @prefix. If so, its start is moved past it. */
static inline gboolean
rd_span_take (RdSpan *span, const char *prefix)
{
  const char *p = span->start;

  for (; *prefix != '\0'; prefix++, p++)
    if (p == span->end || *p != *prefix)
      return FALSE;
  span->start = p;
  return TRUE;
}

/* The same for the first that fits of the NULL-terminated @prefixes. */
static inline gboolean
rd_span_take_any (RdSpan *span, const char *const *prefixes)
{
  for (; *prefixes != NULL; prefixes++)
    if (rd_span_take (span, *prefixes))
      return TRUE;
  return FALSE;
}

static inline gsize
rd_span_length (RdSpan span)
{
  return (gsize) (span.end - span.start);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdTokens, rd_tokens_free)
