/* A number while it is being keyed in. It is kept as the step that PRGM mode would store: a sign,
 * digits with perhaps a point, and perhaps an E with its own sign and digits.
 */

#pragma once

#include "rd-hp41-format.h"
#include "rd-hp41-step.h"

/* Adds a digit, ".", "E" or "-" (for CHS) to @entry, unless it has no place there. */
void rd_hp41_entry_add (RdHp41Step *entry, char key);

/* Takes back the last keystroke. Returns FALSE if that leaves nothing. */
gboolean rd_hp41_entry_remove (RdHp41Step *entry);

/* Tells whether the cursor shows: while another digit would be taken, and @in_program also after
 * a tenth digit that follows a point.
 */
gboolean rd_hp41_entry_has_cursor (const RdHp41Step *entry, gboolean in_program);

/* Finds the value of any number step, synthetic ones included. Returns FALSE if it is beyond the
 * calculator's range, and @value then is zero or the largest number.
 */
gboolean rd_hp41_entry_get_value (const RdHp41Step *entry, RdHp41Number *value);

/* Adds @entry to @display as it looks outside PRGM mode, without the cursor. */
void
rd_hp41_entry_show (const RdHp41Step *entry, const RdHp41Format *format, RdHp41Display *display);

/* Returns @entry as the printer echoes it: “1.50-03”, or filled up with zeros as FIX asks. */
char *rd_hp41_entry_spell (const RdHp41Step *entry, const RdHp41Format *format);
