/* Which of the calculator's keys a key of the PC stands for. */

#pragma once

#include <gtk/gtk.h>

#include "rd-hp41-runner.h"

/* Returns what the key of @event does, which may be nothing at all. @gold tells whether the gold
 * key has been pressed: a letter then always presses the key that bears it. */
RdHp41Keystroke rd_hp41_pc_key_translate (const GdkEventKey *event, gboolean gold);

/* Returns a tooltip that names the handiest key of the PC for @key. */
char *rd_hp41_pc_key_describe (RdHp41Key key);
