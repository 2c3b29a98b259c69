/* The columns that a list of entries can have: what each shows of an entry, and sorts it by. */
#pragma once

#include "rd-entry.h"

typedef struct
{
  const char *title; /* To be translated */
  int width;         /* In digits */
  gboolean is_number;
  /* NULL for an empty cell. Without this function, the cell shows the key. */
  char *(*format) (const RdEntry *entry);
  /* Without this function, the column is sorted by name. */
  gint64 (*get_key) (const RdEntry *entry);
} RdEntryColumn;

extern const RdEntryColumn rd_column_date, rd_column_outcome, rd_column_standing, rd_column_score,
    rd_column_demons, rd_column_level, rd_column_moves, rd_column_mode, rd_column_name,
    rd_column_size, rd_column_time, rd_column_clicks, rd_column_par, rd_column_tiles,
    rd_column_rate;

/* The cell of @entry, as plain text or NULL. */
char *rd_entry_column_format (const RdEntryColumn *self, const RdEntry *entry);

/* Orders two entries as strcmp() would, and equal ones by their dates. */
int rd_entry_column_compare (const RdEntryColumn *self, const RdEntry *a, const RdEntry *b);

/* The day of the entry @id, such as "26 Dec 2026". */
char *rd_format_entry_day (gint64 id);
