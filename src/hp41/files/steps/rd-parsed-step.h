/* A step as it was read from its words, or what was wrong with them. */
#pragma once

#include "rd-hp41-step.h"
#include "rd-tokens.h"

typedef enum
{
  RD_FAULT_NONE,
  RD_FAULT_UNKNOWN_WORD, /* With any other fault, the words are at least meant as a step */
  RD_FAULT_FOREIGN,
  RD_FAULT_NOT_PROGRAMMABLE,
  RD_FAULT_NO_OPERAND,
  RD_FAULT_BAD_OPERAND,
  RD_FAULT_BAD_NUMBER,
  RD_FAULT_LONG_TEXT,
  RD_FAULT_BAD_NAME,
  RD_FAULT_BAD_CHARACTER,
  RD_FAULT_UNCLOSED_TEXT,
  RD_FAULT_MORE_WORDS,
  RD_FAULT_UNCLEAR_ORDER,
} RdFault;

typedef struct
{
  const RdToken *first;
  const RdToken *end; /* After the last token that belongs to it */
  RdHp41Step step;
  RdFault fault;
  gboolean assumed;  /* It was read as its nearest equivalent, which the user must be told */
  char decimal_mark; /* Of a number: the "." or "," that it shows to be the decimal mark, or 0 */
  gboolean may_be_grouped; /* That mark may part thousands instead, as in 5,280 */
} RdParsedStep;

/* What is wrong with @self, which has a fault, as a sentence for the user. */
char *rd_parsed_step_explain (const RdParsedStep *self);

/* Whether @self, which has a fault and whose line goes on to @end, reads like prose, and not like a
 * mistake in a step. */
gboolean rd_parsed_step_is_prose (const RdParsedStep *self, const RdToken *end);

/* Whether @self is a good step of the kind @op. */
static inline gboolean
rd_parsed_step_is (const RdParsedStep *self, RdHp41Op op)
{
  return self->fault == RD_FAULT_NONE && self->step.op == op;
}
