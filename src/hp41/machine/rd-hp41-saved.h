/* The machine as the fields of a saved file.
 *
 * [Calculator]  on, program-mode, module-active, number-typed, lift: booleans
 *               flags: register d; alpha: its characters; message: the display, if flag 50 is set
 * [Registers]   size, sigma; T Z Y X L, and by its number each data register that is not zero
 * [Programs]    steps: as in a .raw file, ending with the .END.; pointer and returns: addresses,
 *               which count steps from 0; at-top: the pointer is on line 00; breakpoints, if any:
 * addresses [Function keys]  by key code, negative if shifted: the name of the function assigned
 * [Label keys]     likewise: the address of the global label assigned
 *
 * Bytes are in hexadecimal. A register is a ten-digit number, or "#" and its seven bytes. What was
 * running is saved as stopped, a number being typed as ended, and a prompt as cancelled.
 */

#pragma once

#include "rd-fields.h"
#include "rd-hp41-machine.h"

void rd_hp41_saved_write (const RdHp41Machine *machine, RdFields *fields);

/* Returns the machine that @fields describe, or NULL after noting a fault in them. */
RdHp41Machine *rd_hp41_saved_read (RdFields *fields);
