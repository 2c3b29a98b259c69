/* Finding a function by number or by name among the tables that are present. They are searched as
 * CAT 2 lists them: Time, the printer, the four ports, and then the Extended Functions.
 */

#pragma once

#include "rd-hp41-machine.h"

typedef struct
{
  const RdHp41XromFunction *function;
  RdHp41Step xrom;            /* the step that has its number */
  const RdHp41Module *module; /* or NULL in a built-in table */
  guint label;                /* the address of a module's program, or else RD_HP41_NOWHERE */
} RdHp41XromEntry;

/* Returns how many entries the tables have in all. */
guint rd_hp41_lookup_count (const RdHp41Machine *self);

/* Returns the entry at @index, which is below that. */
RdHp41XromEntry rd_hp41_lookup_get (const RdHp41Machine *self, guint index);

/* Finds what @step calls, if it is an XROM. Only the first table with its number counts. */
gboolean
rd_hp41_lookup_number (const RdHp41Machine *self, const RdHp41Step *step, RdHp41XromEntry *entry);

/* Returns the row of that entry, or NULL. */
const RdHp41XromFunction *rd_hp41_lookup_function (const RdHp41Machine *self,
                                                   const RdHp41Step *step);

/* Finds the first entry whose name is the text of @name. */
gboolean
rd_hp41_lookup_name (const RdHp41Machine *self, const RdHp41Step *name, RdHp41XromEntry *entry);

/* Returns the address of the global label @name, in memory or else in a port, or RD_HP41_NOWHERE.
 */
guint rd_hp41_lookup_label (const RdHp41Machine *self, const RdHp41Step *name);

/* Returns the UTF-8 name of what is assigned to @slot, or NULL. It is “XROM 21,02” while that
 * module is out. @is_program, unless it is NULL, tells whether it is the name of a label.
 */
char *rd_hp41_lookup_dup_assignment (const RdHp41Machine *self, guint slot, gboolean *is_program);

/* Returns the name of the XROM @step that did not run, and tells its @module, which may be NULL,
 * and what it would @need.
 */
char *rd_hp41_lookup_dup_missing (const RdHp41Machine *self,
                                  const RdHp41Step *step,
                                  const char **module,
                                  RdHp41Need *need);
