/* Passing keys to the RdHp41Conversation. That makes it active and stops any
 * program. The messages of its reply are posted as events, and the last stays on the display.
 */

#pragma once

#include "rd-hp41-machine.h"

/* Tells whether a conversation is plugged in, and is not on hold. */
gboolean rd_hp41_relay_is_active (const RdHp41Machine *self);

/* Tells whether a conversation is plugged in and has the function whose name is the text of @name.
 */
gboolean rd_hp41_relay_has_function (const RdHp41Machine *self, const RdHp41Step *name);

/* Executes that function, or gives NONEXISTENT. */
RdHp41Outcome rd_hp41_relay_execute (RdHp41Machine *self, const RdHp41Step *name);

/* Gives the conversation R/S. */
void rd_hp41_relay_run_stop (RdHp41Machine *self, RdHp41Value x, gboolean typed);

/* Tells whether the conversation is active and wants the key with @letter. */
gboolean rd_hp41_relay_wants_letter (const RdHp41Machine *self, char letter);

/* Gives the conversation that key. */
void rd_hp41_relay_letter (RdHp41Machine *self, char letter);
