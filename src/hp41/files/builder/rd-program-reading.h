/* What goes into reading a program file, and what comes of it. */
#pragma once

#include "rd-hp41-step.h"

#define RD_PROGRAM_ERROR (rd_program_error_quark ())
GQuark rd_program_error_quark (void);

typedef enum
{
  RD_PROGRAM_ERROR_REFUSED,
  RD_PROGRAM_ERROR_UNCLEAR_COMMA, /* It can be read once the decimal mark is given */
} RdProgramError;

/* The line that a refusal blames, or 0. */
guint rd_program_error_get_line (const GError *error);

typedef struct
{
  GArray *steps; /* Of RdHp41Step, with their comments; each program is closed by its END */
  GBytes *code;  /* Their bytes, as a saved .raw file holds them */
  /* All that was assumed and then all that was skipped, each as "NAME:LINE: what". The user must be
   * shown these. */
  GStrv notes;
  guint n_assumed;
} RdProgramFile;

void rd_program_file_free (RdProgramFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdProgramFile, rd_program_file_free)

/* Wherever these are taken, NULL means all zeros. */
typedef struct
{
  char decimal_mark; /* "." or ",", which settles 5,280; or 0 to let the other numbers settle it */
  GHashTable *calls; /* From rd_module_file_list_calls(), or NULL */
} RdReadOptions;
