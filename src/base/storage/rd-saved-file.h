/* Reading and setting aside one saved file. Both act on what a symbolic link leads to,
 * so that the link stays one. Any thread may call it, and an error's message is a sentence. */
#pragma once

#include "rd-saveable.h"

/* The contents of @path. Fails at once for anything but a regular file of a plausible size. */
GBytes *rd_saved_file_read (const char *path, GError **error);

/* Renames @path, and SQLite's files beside it, to the first free name PATH.LABEL-N. Returns that
 * name, without its folder. */
char *rd_saved_file_set_aside (const char *path, const char *label, GError **error);
