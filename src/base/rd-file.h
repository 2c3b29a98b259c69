/* Reading and replacing whole files, the user's or the program's own. Any thread may do so. */
#pragma once

#include <gio/gio.h>

/* The bytes of @file, but at most one more than the largest kind, a memory file, may have. */
GBytes *rd_file_read (GFile *file, GError **error);

/* Replaces @path, or what it links to, with @data, durably. A file keeps its permissions, and a new
 * one gets @mode less the umask. A pipe or a device is written to. After a failure the file is as
 * it was, and the error's message is a sentence that gives only the cause. */
gboolean rd_file_replace (const char *path, const char *data, gsize size, int mode, GError **error);

/* rd_file_replace() for a local @file that the user has named, as the message does too. */
gboolean rd_file_write (GFile *file, const char *data, gsize size, GError **error);

/* The path that the symbolic links from @path lead to, even if no file is there yet. */
char *rd_file_follow_links (const char *path);

/* Sets @error to what the errno @number says, as a sentence, and returns FALSE. */
gboolean rd_file_fail (GError **error, int number);
