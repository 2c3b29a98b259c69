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

/* Switches USER off if it was the conversation that switched it on. */
void rd_hp41_relay_give_user_back (RdHp41Machine *self);

/* Returns a shallow copy of the machine, with no trace of the conversation. */
RdHp41Machine rd_hp41_relay_leave_out (const RdHp41Machine *self);

/* Makes the conversation active again in such a machine, and switches USER on for it. */
void rd_hp41_relay_resume (RdHp41Machine *self);
