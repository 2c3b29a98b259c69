/* Writing a file that the user has named. The program's own are in storage/. */
#pragma once

#include <gio/gio.h>

/* Replaces the local @file, or what it links to, with @data. After a failure it is as it was. */
gboolean rd_file_write (GFile *file, const char *data, gsize size, GError **error);
