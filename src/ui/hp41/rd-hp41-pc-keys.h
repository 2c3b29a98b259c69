/* Which of the calculator's keys a key of the PC stands for. */

#pragma once

#include <gtk/gtk.h>

#include "rd-hp41-runner.h"

/* Returns what the key of @event does, which may be nothing at all. @gold tells whether the gold
 * key has been pressed: a letter then always presses the key that bears it. */
RdHp41Keystroke rd_hp41_pc_key_translate (const GdkEventKey *event, gboolean gold);

/* Returns @stroke, but as EEX or CHS if it is the e or the sign of a number such as 6.02e-23. */
RdHp41Keystroke rd_hp41_pc_key_read_exponent (RdHp41Keystroke stroke, RdHp41Calculator *calculator);

/* Returns the key whose gold function @event stands for, as % and Delete do, or RD_HP41_KEY_NONE.
 */
RdHp41Key rd_hp41_pc_key_get_gold_function (const GdkEventKey *event);

/* Returns a tooltip that names the handiest key of the PC for @key. */
char *rd_hp41_pc_key_describe (RdHp41Key key);
