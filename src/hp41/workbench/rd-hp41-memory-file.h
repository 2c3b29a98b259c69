/* Memory files, which hold the whole calculator. One is a saved file of the kind
 * "calculator-memory", with the fields and the version of the kind "calculator".
 */

#pragma once

#include "rd-hp41-calculator.h"

#define RD_HP41_MEMORY_FILE_SUFFIX ".hp41mem"

/* Returns the text of a memory file for @calculator. */
GBytes *rd_hp41_memory_file_write (RdHp41Calculator *calculator);

/* Tells whether @contents begin as one of Retrodesk's saved files does, and so are no program. */
gboolean rd_hp41_memory_file_recognise (GBytes *contents);

/* Makes @calculator what @contents say, or fails with the cause and changes nothing. The file in
 * which the calculator is kept between launches, or a copy of it, is as good as a memory file.
 */
gboolean rd_hp41_memory_file_read (RdHp41Calculator *calculator, GBytes *contents, GError **error);
