/* From a function to a whole step: the prompts for digits, registers, names and keys. */

#pragma once

#include "rd-hp41-machine.h"

/* Opens the prompt of @op, or submits it at once if it takes no operand. */
void rd_hp41_prompt_invoke (RdHp41Machine *self, RdHp41Op op);

/* Gives @key to the open prompt, which ignores those that make no sense to it. */
void rd_hp41_prompt_press (RdHp41Machine *self, RdHp41Key key);

/* Gives @character to the open prompt for a name. */
void rd_hp41_prompt_type (RdHp41Machine *self, guint8 character);

/* Stores a whole @step in PRGM mode if it is programmable, and otherwise carries it out. */
void rd_hp41_prompt_submit (RdHp41Machine *self, const RdHp41Step *step);

/* Submits the global XEQ @step, or else invokes the function that it names. */
void rd_hp41_prompt_submit_xeq (RdHp41Machine *self, const RdHp41Step *step);
