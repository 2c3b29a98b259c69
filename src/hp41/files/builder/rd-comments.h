/* Which step each comment of a listing belongs to. */
#pragma once

#include "rd-parsed-step.h"

/* Gives the @steps, each of which was read as the RdParsedStep at its index in @sources, their
 * comments out of @tokens: whole lines go to the step below, and others to the step beside them. An
 * END that was not written has a source with no tokens. */
void rd_comments_attach (GArray *steps, const GArray *sources, const RdTokens *tokens);
