/* A line of keys, as a key script spells it.
 *
 * A word is a key's token, a letter A to Z for the key that bears it, a number such as 0.354 for
 * its keys in turn, or "TEXT" for ALPHA, the keys that type TEXT, and ALPHA again. &N makes the
 * keys after it come while the calculator is still busy, at the line's Nth message.
 */

#pragma once

#include "rd-hp41-key.h"

#define RD_KEY_LINE_ERROR (rd_key_line_error_quark ())
GQuark rd_key_line_error_quark (void);

typedef enum
{
  RD_KEY_LINE_ERROR_BAD_WORD,
} RdKeyLineError;

typedef struct
{
  RdHp41Key key;
  gint64 wait; /* the hundredths of a second that pass instead, if the key is RD_HP41_KEY_NONE */
  guint until_message; /* the N of an &N after it, or 0 to wait until the calculator is at rest */
} RdKeystroke;

/* Returns the keys of the UTF-8 @line as an array of RdKeystroke. */
GArray *rd_key_line_parse (const char *line, GError **error);

/* Likewise for a @line whose first word is a number of seconds to wait. */
GArray *rd_key_line_parse_wait (const char *line, GError **error);
