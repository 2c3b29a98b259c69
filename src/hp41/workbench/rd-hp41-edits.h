/* Changes to program memory that no key makes. A draft is a row of steps, closed by the .END., that
 * is meant to become the calculator's program memory.
 */

#pragma once

#include "rd-hp41-calculator.h"
#include "rd-hp41-directory.h"

/* Tells whether keys now edit a program. The PRGM annunciator is lit while one runs, too. */
gboolean rd_hp41_edit_is_in_program_mode (RdHp41Calculator *calculator);

/* Makes @draft the program memory, as rd_hp41_calculator_set_steps() does, or says why not. */
gboolean rd_hp41_edit_store (RdHp41Calculator *calculator,
                             const GArray *draft,
                             guint pointer,
                             gboolean at_top,
                             GError **error);

/* Deletes @count steps from @address on, but not the .END. The pointer stays on its step, or else
 * goes to the next. */
void rd_hp41_edit_delete (RdHp41Calculator *calculator, guint address, guint count);

/* Stores @steps where PRGM mode would store a step, and moves to the last of them. */
gboolean
rd_hp41_edit_insert_steps (RdHp41Calculator *calculator, const GArray *steps, GError **error);

/* Returns a draft of @memory with the programs in @incoming added. With @replace, each takes the
 * place of those that share a global label with it. @top is set to where the last of them begins.
 */
GArray *
rd_hp41_edit_draft (const GArray *memory, const GArray *incoming, gboolean replace, guint *top);

/* Gives the steps of @draft the keys and breakpoints that their counterparts in memory have now,
 * and with @comments their comments too. */
void rd_hp41_edit_carry_marks (RdHp41Calculator *calculator, GArray *draft, gboolean comments);

/* Tells whether any of @steps has a comment. */
gboolean rd_hp41_steps_have_comments (const GArray *steps);

/* Returns the largest SIZE that leaves room for @draft, which is negative if none does. */
int rd_hp41_edit_get_size_for (RdHp41Calculator *calculator, const GArray *draft);

/* Returns the registers in use that lowering SIZE to @size would lose, as "R10–R12, R20", or NULL
 * if there are none. @count, unless it is NULL, is set to their number.
 */
char *rd_hp41_edit_list_lost (RdHp41Calculator *calculator, guint size, guint *count);

/* Returns a note, which begins with @name, on those @steps that lack their function or global
 * label, or NULL if none does. */
char *
rd_hp41_edit_list_absent (RdHp41Calculator *calculator, const char *name, const GArray *steps);
