/* HP-41 programs as files: listings in the spellings that people use, and bytes in several forms.
 * Any thread may call these functions.
 */
#pragma once

#include <gio/gio.h>

#include "rd-hp41-step.h"

#define RD_PROGRAM_FILE_MAX_BYTES (1 << 20)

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

/* Wherever these are taken, NULL means all zeros. */
typedef struct
{
  char decimal_mark; /* "." or ",", which settles 5,280; or 0 to let the other numbers settle it */
} RdReadOptions;

typedef enum
{
  RD_LISTING_PLAIN = 0,
  RD_LISTING_NAMES = 1 << 0, /* The CX's and the printer's functions by name, not as XROM numbers */
  RD_LISTING_ASCII = 1 << 1, /* As hp41uc and lifutils spell the steps */
  RD_LISTING_UNNUMBERED = 1 << 2,
} RdListingFlags;

/* Reads @size bytes of any format, which is told by content. A refusal reads "NAME:LINE: cause", or
 * "NAME: cause" where no line is to blame. */
RdProgramFile *rd_program_file_read (
    const char *name, const guint8 *data, gsize size, const RdReadOptions *options, GError **error);

/* Reads UTF-8 @text that has one step on each line and no prose, so that nothing is skipped. It may
 * be numbered from 01. Its first line is line @first_line of @name. */
RdProgramFile *rd_program_file_read_steps (const char *name,
                                           guint first_line,
                                           const char *text,
                                           const RdReadOptions *options,
                                           GError **error);

/* Reads @file as rd_program_file_read() does, calling it @name. */
RdProgramFile *
rd_program_file_load (GFile *file, const char *name, const RdReadOptions *options, GError **error);

void rd_program_file_free (RdProgramFile *self);

/* The bytes of @file, but at most one more than a program file may have. */
GBytes *rd_file_read (GFile *file, GError **error);

/* Replaces @file with the @steps: as bytes if its name ends in .raw, .p41 or .bin, and otherwise as
 * a listing. */
gboolean rd_program_file_save (
    GFile *file, const RdHp41Step *steps, gsize n_steps, RdListingFlags flags, GError **error);

/* The listing of the @steps with their comments, which reads back as the same. */
char *rd_program_list (const RdHp41Step *steps, gsize n_steps, RdListingFlags flags);

/* @step as a listing spells it, in UTF-8. A synthetic step may be spelt like an ordinary one. */
char *rd_step_spell (const RdHp41Step *step, RdListingFlags flags);

/* The last line of the comment of @step, which stands beside it and may be empty. */
const char *rd_step_get_comment_beside (const RdHp41Step *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdProgramFile, rd_program_file_free)
