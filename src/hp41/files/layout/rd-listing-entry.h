/* The entries of a numbered listing, such as "04 STO 01", and the rows that they stand in. */
#pragma once

#include "rd-builder.h"

/* A step number and what follows it. It may yet turn out to be prose. */
typedef struct
{
  const RdToken *token; /* The number, or the step itself if only its row has one */
  int number;
  RdParsedStep parsed;
  const RdToken *end;   /* After any remark or comment */
  gboolean after_blank; /* A line without entries lies above it, if only an empty one */
  gboolean after_prose;
} RdListingEntry;

/* The entries on one line, or on several if a run of steps was wrapped. */
typedef struct
{
  guint first; /* An index into the entries */
  guint count;
} RdRow;

static inline const RdRow *
rd_row_at (const GArray *rows, guint index)
{
  return &g_array_index (rows, RdRow, index);
}

static inline RdListingEntry *
rd_row_get_entries (GArray *entries, const RdRow *row)
{
  return &g_array_index (entries, RdListingEntry, row->first);
}

static inline gboolean
rd_listing_entry_is_good (const RdListingEntry *self)
{
  return self->parsed.fault == RD_FAULT_NONE;
}

static inline gboolean
rd_listing_entry_is_prose (const RdListingEntry *self)
{
  return !rd_listing_entry_is_good (self) && rd_parsed_step_is_prose (&self->parsed, self->end);
}
