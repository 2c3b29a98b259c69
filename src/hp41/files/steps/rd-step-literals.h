/* Reading the parts of a step that are not its name: numbers, texts and operands. */
#pragma once

#include "rd-parsed-step.h"

/* The operand byte of the status register ⊢, which other tools call R. */
#define RD_POSTFIX_R (RD_HP41_POSTFIX_SMALL_A - 1)

/* Reads the number that starts at @self->first. Returns FALSE, and changes nothing, if there is
 * none. */
gboolean rd_literal_read_number (RdParsedStep *self, const RdToken *limit, gboolean crowded);

/* Reads the text step that starts at @self->first, with any of the marks for append. Returns FALSE,
 * and changes nothing, if there is none. */
gboolean rd_literal_read_text (RdParsedStep *self, const RdToken *limit);

/* Makes @self, an LBL, GTO or XEQ, the global one with the text of @name. */
void rd_literal_read_name (RdParsedStep *self, const RdToken *name);

/* Reads the operand of @self->step.op from @self->end on. @glued is what followed the name with no
 * blank, as in "CF29", and may be empty. */
void rd_literal_read_operand (RdParsedStep *self, RdSpan glued, const RdToken *limit);

/* Reads "29,08" or "29, 08" from @self->end on as an XROM step, or gives @self a fault. */
void rd_literal_read_xrom (RdParsedStep *self, const RdToken *limit);

/* The byte that the two hexadecimal digits at the start of @span give, or -1. */
int rd_literal_hex_byte (RdSpan span);
