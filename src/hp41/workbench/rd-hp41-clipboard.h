/* What Copy X gives, and what Paste does in each of the calculator's modes. */

#pragma once

#include "rd-hp41-history.h"

typedef enum
{
  RD_HP41_PASTE_DONE,
  RD_HP41_PASTE_REFUSED,
  RD_HP41_PASTE_LISTING, /* nothing was done: the text is to be opened as a file would be */
} RdHp41PasteResult;

/* Returns X as a spreadsheet reads it, with the decimal mark of flag 28, or ALPHA in ALPHA mode. */
char *rd_hp41_clipboard_copy_x (RdHp41Calculator *calculator);

/* Pastes @text, which messages call @name. @message is set to the cause of a refusal, to whatever
 * else the user should be told, or to NULL.
 *
 *   In ALPHA mode or a name   One line is typed.
 *   In PRGM mode              Steps go in at the pointer, and a number is one.
 *   Otherwise                 Numbers go on the stack, and a line that is no step to ALPHA.
 */
RdHp41PasteResult rd_hp41_clipboard_paste (RdHp41History *history,
                                           const char *name,
                                           const char *text,
                                           char **message);
