/* Reading one step from the words that spell it. */
#pragma once

#include "rd-parsed-step.h"

/* Reads the step that starts at @first, which is before @limit. If @crowded, other steps may follow
 * with no number between, so "HMS +" is two. */
RdParsedStep rd_step_parse (const RdToken *first, const RdToken *limit, gboolean crowded);
