/* Program memory: every program's steps in one row, each program closed by an END. The last step
 * is the permanent .END. Steps are addressed by their index in that row.
 */

#pragma once

#include "rd-hp41-step.h"

#define RD_HP41_NOWHERE G_MAXUINT

/* An array of RdHp41Step that is never empty. */
typedef GArray RdHp41Programs;

/* Returns memory that holds only the .END. */
RdHp41Programs *rd_hp41_programs_new (void);

static inline RdHp41Step *
rd_hp41_programs_get (const RdHp41Programs *self, guint address)
{
  return &g_array_index (self, RdHp41Step, address);
}

/* Tells whether the step at @address is an END or the .END. */
gboolean rd_hp41_programs_is_end (const RdHp41Programs *self, guint address);

/* Tells whether the step at @address is a local or a global label. */
gboolean rd_hp41_programs_is_label (const RdHp41Programs *self, guint address);

/* Return the first step and the END of the program that holds @address. */
guint rd_hp41_programs_find_top (const RdHp41Programs *self, guint address);
guint rd_hp41_programs_find_end (const RdHp41Programs *self, guint address);

/* Looks for the local @label from @address down, and then from the top of the same program. */
guint rd_hp41_programs_find_local (const RdHp41Programs *self, guint address, guint label);

/* Looks for the global label whose name is the text of @name, from the end of memory up. */
guint rd_hp41_programs_find_global (const RdHp41Programs *self, const RdHp41Step *name);

/* Looks for the global label that is assigned to the key @slot. */
guint rd_hp41_programs_find_slot (const RdHp41Programs *self, guint slot);

/* Returns how many registers the packed steps take. */
guint rd_hp41_programs_count_registers (const RdHp41Programs *self);

/* Closes the last program with an END, unless it is empty. */
void rd_hp41_programs_close (RdHp41Programs *self);

/* Adds the @steps, of which there is at least one, as programs of their own. Returns the top of
 * the last.
 */
guint rd_hp41_programs_append (RdHp41Programs *self, const GArray *steps);
