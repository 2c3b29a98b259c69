/* The machine as the fields of a saved file.
 *
 * [Calculator]  on, program-mode, module-active, number-typed, lift: booleans
 *               flags: register d; alpha: its characters; message: the display, if flag 50 is set
 * [Registers]   size, sigma; T Z Y X L, and by its number each data register that is not zero
 * [Programs]    steps: as in a .raw file, ending with the .END.; pointer and returns: addresses,
 *               which count steps from 0; at-top: the pointer is on line 00
 * [Function keys]  by key code, negative if shifted: the name of the function assigned
 * [Label keys]     likewise: the address of the global label assigned
 *
 * Version 2 adds:
 *
 * [Calculator]  printer: whether flags 21 and 55 are those of a machine with one
 *               plot-question, while PRPLOT is asking: which one, from 1
 * [Programs]    breakpoints, if there are any: addresses. A return of -1 leads back to a plot.
 * [Clock]       offset from the computer's clock and stopwatch, in hundredths of a second (see
 *               RdHp41Time); 24-hours, stopwatch-runs: booleans
 * [Extended memory]  count of files; working: the number of the working file, or 0
 * [File N]      from 1: name, type, size, record, character and bytes, as in RdHp41File
 *
 * Version 3 adds:
 *
 * [Calculator]  user-before, while module-active: whether USER was on before the conversation
 * [Comments]    by the address of each step that has one: its comment, as in RdHp41Step
 * [Clock]       with-date, shown: what the running clock shows, and whether it is in the display
 * [Alarm N]     from 1: time, interval and message, as in RdHp41Alarm
 * [Port N]      from 1 to 4, if it holds a module: its id, its name, and its file in Base64
 * [Programs]    addresses from 3000 on count the steps of the modules, port by port
 * [Function keys]  a module's function is “XROM mm,ff”
 *
 * The print buffer is not saved. Bytes are in hexadecimal. A register is a ten-digit number, or "#"
 * and its seven bytes. What was running is saved as stopped, a number being typed as ended, and a
 * prompt as cancelled.
 */

#pragma once

#include "rd-fields.h"
#include "rd-hp41-machine.h"

#define RD_HP41_SAVED_VERSION 3

/* Writes @machine in the newest version, but for what rd_hp41_ports_save_files() adds. */
void rd_hp41_saved_write (const RdHp41Machine *machine, RdFields *fields);

/* Returns the machine that @fields describe, or NULL after noting a fault in them. It has the setup
 * of @before, and its modules too if the version knows no ports. @modules are those that the fields
 * may name by id alone.
 */
RdHp41Machine *rd_hp41_saved_read (RdFields *fields,
                                   int version,
                                   const RdHp41Machine *before,
                                   GHashTable *modules);
