/* Plugging modules in as a change that can be undone, and what the user is told of them. */

#pragma once

#include "rd-hp41-history.h"

/* Does what rd_hp41_calculator_plug() does. */
int rd_hp41_module_plug (
    RdHp41History *history, const char *name, GBytes *file, guint first, GError **error);

/* Empties @port, which holds a module. */
void rd_hp41_module_unplug (RdHp41History *history, guint port);

/* Returns sentences on how many of the @verdicts of the module in @port are good, and on any other
 * module or table that has its XROM number.
 */
char *
rd_hp41_module_report_sum_up (RdHp41Calculator *calculator, guint port, const GArray *verdicts);

/* Returns where the module in @port is, that summary, and the names of what does not run. */
char *rd_hp41_module_report_dup (RdHp41Calculator *calculator, guint port);

/* Returns why the function of @verdict does not or may not run, or NULL if it does. */
char *rd_hp41_module_report_explain (RdHp41Calculator *calculator, const RdHp41Verdict *verdict);
