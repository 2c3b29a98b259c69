/* What one line of a listing holds, whatever the layout. */
#pragma once

#include "rd-step-parser.h"

/* Whether @line is meant for some other tool, as ".import 41cx" and "00 { 9-Byte Prgm }" are. */
gboolean rd_line_is_directive (const RdLine *line);

/* How many steps @line holds if it has nothing else before any comment, and otherwise 0. */
guint rd_line_count_steps (const RdLine *line);

/* Whether @step is a text with only further steps after it up to @end, as in `"X=" ARCL X AVIEW`.
 */
gboolean rd_is_text_with_steps (const RdParsedStep *step, const RdToken *end);

/* Whether the words from @first to @end can only be a remark on @step, as in "2 (factor)". */
gboolean rd_is_remark (const RdParsedStep *step, const RdToken *first, const RdToken *end);
