/* Numbers as they come out of a spreadsheet. */

#pragma once

#include "rd-hp41-number.h"

typedef struct
{
  GArray *numbers; /* of RdHp41Number, row by row */
  guint n_columns; /* 1 for a single row too, and 0 if the rows differ */
  char *heading;   /* what stood above them, or NULL */
  char *fault;     /* why they are of no use, or NULL */
} RdHp41Table;

/* Returns the numbers in @text, or NULL unless it has some, and nothing else below any heading.
 * Their cells may be parted by tabs, semicolons, blanks or commas. Any thread may call it.
 */
RdHp41Table *rd_hp41_table_read (const char *text, gboolean decimal_comma);

void rd_hp41_table_free (RdHp41Table *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHp41Table, rd_hp41_table_free)
