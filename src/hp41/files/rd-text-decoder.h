/* From the bytes of a text file, however it was saved, to plain UTF-8. */
#pragma once

#include <glib.h>

/* Whether the regular expression @pattern matches somewhere in @size bytes, of any value. */
gboolean rd_bytes_match (const char *pattern, gconstpointer data, gsize size);

/* @bytes as UTF-8 with LF line ends and without HTML or Markdown, or NULL if it is not text.
 * It knows UTF-8, Windows-1252, and UTF-16 and UTF-32 with a byte order mark. */
char *rd_text_decode (const guint8 *bytes, gsize size);
