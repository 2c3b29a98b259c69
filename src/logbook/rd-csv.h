/* Entries as a spreadsheet reads them. Headings, words and numbers are the same in every locale. */
#pragma once

#include "rd-entry.h"

/* The text for the RdEntry of @entries. */
char *rd_csv_format (const GArray *entries);
