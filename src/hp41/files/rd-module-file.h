/* Plugging in a module from the disk, and letting listings name its functions. */
#pragma once

#include <gio/gio.h>

#include "rd-hp41-calculator.h"

/* Reads @file, and does what rd_hp41_calculator_plug() does with it. */
int rd_module_file_plug (RdHp41Calculator *calculator, GFile *file, GError **error);

/* Returns the XROM step of each function in the ports, for RdReadOptions. Any thread may read it.
 */
GHashTable *rd_module_file_list_calls (RdHp41Calculator *calculator);
