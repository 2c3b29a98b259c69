/* What the calculator's subcommands share. */
#pragma once

#include "rd-cli.h"
#include "rd-program-file.h"

typedef struct
{
  const char *model; /* "cv" or "cx" */
  RdReadOptions reading;
} RdCliHp41Options;

/* As rd_cli_parse(), but it also takes --model and --decimal, into @hp41. */
gboolean rd_cli_hp41_parse (const GOptionEntry *options,
                            RdCliHp41Options *hp41,
                            const char *operands,
                            int least,
                            int most,
                            int *argc,
                            char ***argv);

/* Reports @error, with a word on --decimal if that would help, and returns RD_CLI_BAD_INPUT. */
RdCliStatus rd_cli_hp41_fail (const GError *error);

/* Writes the notes on @program to standard error, and returns it. It may be NULL. */
RdProgramFile *rd_cli_hp41_tell_notes (RdProgramFile *program);

/* Reads the program file at @path, or on standard input for "-", and tells its notes. */
RdProgramFile *rd_cli_hp41_read (const char *path, const RdReadOptions *options, GError **error);
