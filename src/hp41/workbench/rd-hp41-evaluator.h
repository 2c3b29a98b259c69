/* Runs steps that are given from outside, as `hp41 eval` does.
 *
 * They are stored first in memory and run as a program, with two differences. When a program that
 * they call stops, they go on, so that they can answer its prompt. And their STOP is R/S, which
 * starts that program again.
 */

#pragma once

#include "rd-hp41-calculator.h"

/* Stores @steps before the programs in @draft, which becomes the memory, lowering SIZE if need be.
 * R/S and local labels are those of the program at @pointer in @draft. Then it runs them, and fails
 * at an error or if they have not ended after @max_steps.
 */
gboolean rd_hp41_evaluate (RdHp41Calculator *calculator,
                           const GArray *draft,
                           guint pointer,
                           const GArray *steps,
                           guint64 max_steps,
                           GError **error);
