/* Text as people type it, in the calculator's characters. */

#pragma once

#include <glib.h>

/* Returns the UTF-8 @line with "↑" for "^", plain quotes and dashes, and capitals. The calculator
 * has the small letters a to e, so "bead" stays as it is, but "beads" becomes "BEADS". Fails,
 * naming it, if a character is left that the calculator lacks.
 */
char *rd_hp41_alpha_text_spell (const char *line, GError **error);

/* Returns the @records (of GBytes) of a text file, each on a line as the display shows it. */
char *rd_hp41_alpha_text_from_records (const GPtrArray *records);

/* Returns a record for each line of @text. A line that shows one of the @old records is that
 * record, so bytes for which the display has no character are kept.
 */
GPtrArray *rd_hp41_alpha_text_to_records (const char *text, const GPtrArray *old, GError **error);
