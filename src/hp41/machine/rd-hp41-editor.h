/* Changing program memory. Every change drops the pending returns, and one for which there is no
 * room gives TRY AGAIN and changes nothing. One in a module's program gives ROM or PRIVATE.
 */

#pragma once

#include "rd-hp41-machine.h"

/* Return the addresses that SST and BST move to in PRGM mode. They wrap, and skip line 00. */
guint rd_hp41_editor_find_next (const RdHp41Machine *self);
guint rd_hp41_editor_find_previous (const RdHp41Machine *self);

/* Makes @draft the program memory, keeping a reference, with the pointer on @address. */
RdHp41Outcome
rd_hp41_editor_adopt (RdHp41Machine *self, RdHp41Programs *draft, guint address, gboolean at_top);

/* Stores @step after the current line, or before it if that is an END, and moves to it. A new
 * END finishes its program, so the pointer goes on to line 00 of the next.
 */
RdHp41Outcome rd_hp41_editor_insert (RdHp41Machine *self, const RdHp41Step *step);

/* Stores @step in place of the current line, which is not an END. */
RdHp41Outcome rd_hp41_editor_replace (RdHp41Machine *self, const RdHp41Step *step);

/* Deletes the current line, even an END though not the .END., and moves to the line before. */
RdHp41Outcome rd_hp41_editor_delete_line (RdHp41Machine *self);

/* Deletes @count lines from the current one, but no END, and moves to the line before. */
RdHp41Outcome rd_hp41_editor_delete_lines (RdHp41Machine *self, guint count);

/* Deletes the program that holds @address, and moves to the top of the next. */
RdHp41Outcome rd_hp41_editor_delete_program (RdHp41Machine *self, guint address);

/* Closes the last program and moves to the empty one after it, as GTO .. does. */
RdHp41Outcome rd_hp41_editor_begin_program (RdHp41Machine *self);

/* Adds @steps as programs of their own, and moves to the top of the last. */
RdHp41Outcome rd_hp41_editor_load (RdHp41Machine *self, const GArray *steps);

/* Closes the last program, even an empty one, and copies after it the module's program that holds
 * @address, as COPY does. The pointer goes to line 01 of the copy.
 */
RdHp41Outcome rd_hp41_editor_copy (RdHp41Machine *self, guint address);
