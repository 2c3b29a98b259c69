/* Entries as a spreadsheet reads them. Headings, words and numbers are the same in every locale. */
#pragma once

#include "rd-logbook.h"

/* The text for @entries, which point to RdEntry of @kind, or NULL with the reason. */
char *rd_csv_format (RdLogbook *logbook,
                     const RdGameKind *kind,
                     const GPtrArray *entries,
                     GError **error);
