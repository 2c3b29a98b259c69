/* The four ports. The programs of their modules have addresses like those in memory, from
 * RD_HP41_FIRST_PORT_ADDRESS on and in the order of the ports.
 */

#pragma once

#include "rd-hp41-machine.h"

/* Returns the address at which the programs of @port begin, or would. */
guint rd_hp41_ports_get_first_address (const RdHp41Machine *self, guint port);

/* Puts @module, or NULL for none, in @port. A pointer in the module that was there goes to line 01
 * of the first program, and if that or a return was in it, no return stays pending.
 */
void rd_hp41_ports_set (RdHp41Machine *self, guint port, RdHp41Module *module);

/* Returns the port that holds the file of @module already, or else the next free one from @first
 * round, or -1.
 */
int rd_hp41_ports_choose (const RdHp41Machine *self, const RdHp41Module *module, guint first);

/* Puts in each port the module that @other has there. */
void rd_hp41_ports_copy (RdHp41Machine *self, const RdHp41Machine *other);

/* Writes the groups [Port N] of a saved file, which name each module by its id alone. */
void rd_hp41_ports_save (const RdHp41Machine *self, RdFields *fields);

/* Adds the modules' files to those groups. */
void rd_hp41_ports_save_files (const RdHp41Machine *self, RdFields *fields);

/* Fills the ports as @fields say. A module whose file they lack is sought in @known, by its id. */
void rd_hp41_ports_load (RdHp41Machine *self, RdFields *fields, GHashTable *known);
