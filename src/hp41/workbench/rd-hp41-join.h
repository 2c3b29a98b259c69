/* Lists in messages, which must not grow with what they list. */

#pragma once

#include <glib.h>

/* Returns the first @most of the strings in @items with @separator between them, and "…" for any
 * others. */
char *rd_hp41_join (const GPtrArray *items, const char *separator, guint most);
