/* Entries as a spreadsheet reads them. Headings, words and numbers are the same in every locale. */
#pragma once

#include "rd-entry.h"

/* The text for @entries, which point to RdEntry. */
char *rd_csv_format (const GPtrArray *entries);
