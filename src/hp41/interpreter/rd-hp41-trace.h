/* What the printer prints unasked. In NORM that is whatever is keyed in, and answers and errors.
 * TRACE adds each step that runs and each result. In MAN these functions print nothing.
 */

#pragma once

#include "rd-hp41-printer.h"

/* Follows a keystroke: keeps what is being typed, and prints it once it has ended. */
void rd_hp41_trace_note_key (RdHp41Machine *self);

/* Prints what was typed and is not printed yet. */
void rd_hp41_trace_flush (RdHp41Machine *self);

/* Prints a keyed @action such as “RUN”, beside what was typed before it if there is room. */
void rd_hp41_trace_action (RdHp41Machine *self, const char *action);

/* Likewise for a keyed @step that is about to be carried out. */
void rd_hp41_trace_keyed_step (RdHp41Machine *self, const RdHp41Step *step);

/* Prints the line at the pointer, which was just keyed into a program. */
void rd_hp41_trace_new_line (RdHp41Machine *self);

/* Prints the answer or the error that is on the display. */
void rd_hp41_trace_message (RdHp41Machine *self);

/* Prints the step at the pointer, which is about to run. The switch must be at TRACE. */
void rd_hp41_trace_step (RdHp41Machine *self);

/* Prints X in TRACE if @op, which has just succeeded, left a result there. */
void rd_hp41_trace_result (RdHp41Machine *self, RdHp41Op op);
