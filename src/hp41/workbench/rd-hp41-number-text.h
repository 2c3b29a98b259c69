/* Numbers as other programs write and read them. */

#pragma once

#include "rd-hp41-number.h"

/* Returns @text in the form that rd_hp41_number_parse() reads, or NULL if it is not one number.
 *
 * It may have a decimal point or comma, digits grouped by commas, points, blanks or apostrophes, a
 * currency sign, and an exponent after E or as the display shows one. "1,234" and "1.234" can be
 * read in two ways, and @decimal_comma says which is meant.
 */
char *rd_hp41_number_text_normalise (const char *text, gboolean decimal_comma);

/* Returns @number with every digit that counts and no grouping: "1234.5", "6.02E+23". */
char *rd_hp41_number_text_spell (RdHp41Number number, gboolean decimal_comma);
