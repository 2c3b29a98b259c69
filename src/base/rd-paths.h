/* Where the program's files are. */
#pragma once

#include <glib.h>

/* The folder of the user's saved data. */
char *rd_get_data_folder (void);

/* The folder that came with this executable and holds @file: BUILD/@in_build or
 * PREFIX/share/@in_prefix. NULL if neither does. */
char *rd_find_own_folder (const char *in_build, const char *in_prefix, const char *file);
