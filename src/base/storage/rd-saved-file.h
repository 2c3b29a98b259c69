/* The disk side of RdStore: reading, replacing and setting aside one file. */
#pragma once

#include <glib.h>

/* The contents of @path. Fails at once for anything but a regular file of a plausible size. */
GBytes *rd_saved_file_read (const char *path, GError **error);

/* Replaces @path atomically, making its folder if need be. Any thread may call it. */
gboolean rd_saved_file_write (const char *path, const char *text, GError **error);

/* Renames @path to the first free name PATH.LABEL-N and returns that name, without its folder. */
char *rd_saved_file_set_aside (const char *path, const char *label);

/* Deletes the half-written copies of @path that a killed program left. */
void rd_saved_file_sweep (const char *path);
