/* A file or a pasted text, read as far as it can be without the calculator. That may take a while,
 * so any thread may do it. */

#pragma once

#include "rd-program-file.h"

typedef struct
{
  char *name;

  /* One of these four is set. */
  GError *error;  /* which begins with the name */
  GBytes *memory; /* a sound memory file */
  GBytes *module; /* what is meant as a module */
  RdProgramFile *program;

  /* If the program has a number such as 5,280, it is read with a decimal point, this is the other
   * reading, and @doubt says so. */
  RdProgramFile *with_comma;
  char *doubt;
} RdHp41Source;

/* Reads @contents, which messages call @name. With @only_memory, they are taken as a memory file.
 * @calls is for RdReadOptions.
 */
RdHp41Source *
rd_hp41_source_new (const char *name, GBytes *contents, gboolean only_memory, GHashTable *calls);

/* Likewise for @file. */
RdHp41Source *rd_hp41_source_load (GFile *file, gboolean only_memory, GHashTable *calls);

void rd_hp41_source_free (RdHp41Source *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHp41Source, rd_hp41_source_free)

/* Settles any doubt about the program's decimal mark. */
void rd_hp41_source_settle (RdHp41Source *self, gboolean decimal_comma);
