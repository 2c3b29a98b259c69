/* HP-41 programs as files: listings in the spellings that people use, and bytes in several forms.
 * Any thread may call these functions.
 */
#pragma once

#include <gio/gio.h>

#include "rd-program-reading.h"
#include "rd-step-speller.h"

#define RD_PROGRAM_FILE_MAX_BYTES (1 << 20)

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

/* Replaces @file with the @steps: as bytes if its name ends in .raw, .p41 or .bin, and otherwise as
 * a listing. */
gboolean rd_program_file_save (
    GFile *file, const RdHp41Step *steps, gsize n_steps, RdListingFlags flags, GError **error);

/* The listing of the @steps with their comments, which reads back as the same. */
char *rd_program_list (const RdHp41Step *steps, gsize n_steps, RdListingFlags flags);
