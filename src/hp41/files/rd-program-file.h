/* HP-41 programs as files: listings in the spellings that people use, and bytes in several forms.
 *
 * Programs are handed over as "code": the bytes of their steps, each program closed by its END,
 * with no distances filled in and no padding. That is also exactly what a saved .raw file holds.
 * Any thread may call these functions.
 */
#pragma once

#include <gio/gio.h>

#define RD_PROGRAM_FILE_MAX_BYTES (1 << 20)

typedef struct
{
  GBytes *code;
  guint n_programs;
  guint n_steps; /* ENDs included */
  /* All that was skipped or assumed, each as "NAME:LINE: what". The user must be shown these. */
  GStrv notes;
} RdProgramFile;

typedef enum
{
  RD_LISTING_PLAIN = 0,
  RD_LISTING_NAMES = 1 << 0, /* The CX's and the printer's functions by name, not as XROM numbers */
  RD_LISTING_ASCII = 1 << 1, /* As hp41uc and lifutils spell the steps */
} RdListingFlags;

/* Reads @size bytes of any format, which is told by content. A refusal reads "NAME:LINE: cause", or
 * "NAME: cause" where no line is to blame. */
RdProgramFile *
rd_program_file_read (const char *name, const guint8 *data, gsize size, GError **error);

/* Reads UTF-8 @text that has one unnumbered step on each line and no prose, so that nothing has to
 * be guessed. Its first line is line @first_line of @name. */
RdProgramFile *
rd_program_file_read_steps (const char *name, guint first_line, const char *text, GError **error);

/* Reads @file as rd_program_file_read() does, calling it @name. */
RdProgramFile *rd_program_file_load (GFile *file, const char *name, GError **error);

void rd_program_file_free (RdProgramFile *self);

/* The bytes of @file, but at most one more than a program file may have. */
GBytes *rd_file_read (GFile *file, GError **error);

/* Replaces @file with @code: as bytes if its name ends in .raw, and otherwise as a listing. */
gboolean rd_program_file_save (GFile *file, GBytes *code, RdListingFlags flags, GError **error);

/* The numbered listing of well-formed @code, which reads back as the same bytes. */
char *rd_program_list (GBytes *code, RdListingFlags flags);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdProgramFile, rd_program_file_free)
