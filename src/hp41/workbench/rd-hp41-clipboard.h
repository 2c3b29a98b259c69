/* What the calculator's values are as text, and what Paste does in each of its modes. */

#pragma once

#include "rd-hp41-history.h"
#include "rd-hp41-source.h"
#include "rd-hp41-table.h"

/* Tells whether flag 28 asks for a decimal comma. */
gboolean rd_hp41_clipboard_has_decimal_comma (RdHp41Calculator *calculator);

/* Returns a number as a spreadsheet reads it, with the decimal mark of flag 28, or a text, in
 * double quotes if @quoted. */
char *rd_hp41_clipboard_spell (RdHp41Calculator *calculator, RdHp41Value value, gboolean quoted);

/* Reads a number in any spelling, or a text in double quotes. An empty @text is zero. */
gboolean rd_hp41_clipboard_read (RdHp41Calculator *calculator,
                                 const char *text,
                                 RdHp41Value *value,
                                 GError **error);

/* Returns X as rd_hp41_clipboard_spell() does without quotes, or ALPHA in ALPHA mode. */
char *rd_hp41_clipboard_copy_x (RdHp41Calculator *calculator);

/* Returns the data registers from @first to @last as a column. */
char *rd_hp41_clipboard_copy_registers (RdHp41Calculator *calculator, guint first, guint last);

/* A text that is to be pasted. */
typedef struct
{
  char *text;
  RdHp41Table *table;   /* if it is numbers */
  RdHp41Source *source; /* unless it is only numbers */
} RdHp41Paste;

typedef enum
{
  RD_HP41_PASTE_DONE,
  RD_HP41_PASTE_REFUSED,
  RD_HP41_PASTE_SOURCE, /* nothing was done: the source is to be opened as a file would be */
  RD_HP41_PASTE_TABLE,  /* nothing was done: the user is to say where the numbers go */
} RdHp41PasteResult;

/* Reads @text, which messages call @name. Any thread may call it. */
RdHp41Paste *
rd_hp41_paste_new (const char *name, const char *text, gboolean decimal_comma, GHashTable *calls);
void rd_hp41_paste_free (RdHp41Paste *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHp41Paste, rd_hp41_paste_free)

/* Pastes it. @message is set to the cause of a refusal, to whatever else the user should be told,
 * or to NULL.
 *
 *   In ALPHA mode or a name   One line is typed.
 *   In PRGM mode              Steps go in at the pointer, and a number is one.
 *   Otherwise                 A number goes to X, and a line that is no step to ALPHA.
 */
RdHp41PasteResult rd_hp41_paste_apply (RdHp41Paste *self, RdHp41History *history, char **message);
