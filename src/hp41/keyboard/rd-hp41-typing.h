/* Typing a number or a text: into X or ALPHA, or in PRGM mode into a line. */

#pragma once

#include "rd-hp41-machine.h"

/* Types a digit, ".", "E" or "-" (for CHS), starting a number if none is being typed. */
void rd_hp41_typing_add_number_key (RdHp41Machine *self, char key);

/* Types @character, starting a text if none is being typed. The append mark stands for APPEND. */
void rd_hp41_typing_add_character (RdHp41Machine *self, guint8 character);

/* Takes back the last keystroke of what is being typed. */
void rd_hp41_typing_remove (RdHp41Machine *self);
