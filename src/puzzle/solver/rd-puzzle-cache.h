/* Keeps the 4×4 pattern tables in a file between runs. The file is the entries and then their
 * checksum, and anything else in its place is treated as no file at all. */

#pragma once

#include "rd-puzzle-tables.h"

/* Returns the usual name of the file, in the user's cache folder. */
char *rd_puzzle_cache_get_default_path (void);

/* Reads the tables for @size from @path, or else builds them, reporting progress, and tries to
 * write them there. It blocks, and returns NULL only if it is cancelled. The last three may be
 * NULL. */
RdPuzzleTables *rd_puzzle_cache_obtain (const char *path,
                                        int size,
                                        RdPuzzleProgressFunc progress,
                                        gpointer user_data,
                                        GCancellable *cancellable);
