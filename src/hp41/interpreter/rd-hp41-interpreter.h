/* Carrying out steps, from the keyboard or from program memory. */

#pragma once

#include "rd-hp41-machine.h"

/* Carries out @step as keyed in, showing any error. */
void rd_hp41_interpreter_execute (RdHp41Machine *self, const RdHp41Step *step);

/* Carries out the function of a table or of the conversation that the text of @name names, for an
 * XEQ that found no label.
 */
RdHp41Outcome
rd_hp41_interpreter_call_function (RdHp41Machine *self, const RdHp41Step *name, gboolean keyed);

/* Starts the program at the pointer, as R/S does. */
void rd_hp41_interpreter_start (RdHp41Machine *self);

/* Starts the program at @address with no returns pending, as XEQ does. */
void rd_hp41_interpreter_start_at (RdHp41Machine *self, guint address);

/* Runs a started or paused program until a step yields or fails, or @max_steps are done. Returns
 * the number of steps.
 */
guint rd_hp41_interpreter_run (RdHp41Machine *self, guint max_steps);

/* Carries out the step at the pointer, as SST does. */
void rd_hp41_interpreter_single_step (RdHp41Machine *self);

/* Does likewise, but if that is a call, starts a run that stops when it returns. */
void rd_hp41_interpreter_step_over (RdHp41Machine *self);

/* Tells whether the function or the global label that @step needs is there. */
gboolean rd_hp41_interpreter_can_run (const RdHp41Machine *self, const RdHp41Step *step);

/* If @outcome is an error, shows it and stops any program, unless flag 25 swallows it. Tells
 * whether it was shown, or a breakpoint stopped the program.
 */
gboolean rd_hp41_interpreter_report (RdHp41Machine *self, RdHp41Outcome outcome);
