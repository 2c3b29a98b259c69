/* The programs that a row of steps holds, and what can be said of each. */

#pragma once

#include "rd-hp41-program.h"

/* One program, from its first step to its END. It points into the row that it was found in. */
typedef struct
{
  const RdHp41Step *steps;
  guint top; /* the address of steps[0] */
  guint n_steps;
} RdHp41Program;

/* Returns an RdHp41Program for each END among @steps. */
GArray *rd_hp41_directory_list (const GArray *steps);

/* Returns the program of @steps that holds @address. */
RdHp41Program rd_hp41_directory_find (const GArray *steps, guint address);

/* Returns the bytes of @self, as a program file holds them. */
GBytes *rd_hp41_program_dup_code (const RdHp41Program *self);

/* Returns the global labels of @self in UTF-8, in their order. */
GStrv rd_hp41_program_dup_labels (const RdHp41Program *self);

/* Returns the first of them, or words that say that it has none. */
char *rd_hp41_program_dup_name (const RdHp41Program *self);

/* Tells whether @self is in a module whose author keeps its steps from being read. */
gboolean rd_hp41_program_is_private (const RdHp41Program *self);

/* Tells whether @a and @b are stored as the same bytes. */
gboolean rd_hp41_step_equal (const RdHp41Step *a, const RdHp41Step *b);

/* Returns the global label of @self that has the name of @label, or NULL. */
const RdHp41Step *rd_hp41_program_find_label (const RdHp41Program *self, const RdHp41Step *label);
