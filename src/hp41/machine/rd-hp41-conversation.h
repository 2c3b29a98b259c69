/* Passing keys to the conversational module (RdHp41Module). That makes it active and stops any
 * program. The messages of its reply are posted as events, and the last stays on the display.
 */

#pragma once

#include "rd-hp41-machine.h"

/* Tells whether a module is plugged in, and is not on hold. */
gboolean rd_hp41_conversation_is_active (const RdHp41Machine *self);

/* Tells whether a module is plugged in and has the function whose name is the text of @name. */
gboolean rd_hp41_conversation_has_function (const RdHp41Machine *self, const RdHp41Step *name);

/* Executes that function, or gives NONEXISTENT. */
RdHp41Outcome rd_hp41_conversation_execute (RdHp41Machine *self, const RdHp41Step *name);

/* Gives the module R/S. */
void rd_hp41_conversation_run_stop (RdHp41Machine *self, RdHp41Value x, gboolean typed);

/* Tells whether the module is active and wants the key with @letter. */
gboolean rd_hp41_conversation_wants_letter (const RdHp41Machine *self, char letter);

/* Gives the module that key. */
void rd_hp41_conversation_letter (RdHp41Machine *self, char letter);
