/* Reading, replacing and setting aside one file. All of it acts on what a symbolic link leads to,
 * so that the link stays one. Any thread may call it, and an error's message is a sentence. */
#pragma once

#include "rd-saveable.h"

/* Sets @error to what the errno @number says, and returns FALSE. */
gboolean rd_saved_file_fail (GError **error, int number);

/* The contents of @path. Fails at once for anything but a regular file of a plausible size. */
GBytes *rd_saved_file_read (const char *path, GError **error);

/* Replaces @path with @contents durably, or else leaves it as it was. */
gboolean rd_saved_file_write (const char *path, GBytes *contents, GError **error);

/* Renames @path, and SQLite's files beside it, to the first free name PATH.LABEL-N. Returns that
 * name, without its folder. */
char *rd_saved_file_set_aside (const char *path, const char *label, GError **error);
