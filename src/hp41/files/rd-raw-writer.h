/* Writing a program's bytes with the headers of hp41uc and lifutils. */
#pragma once

#include <glib.h>

/* The length that those headers have room for. */
#define RD_HEADED_MAX_BYTES G_MAXUINT16

/* @code as a .p41 file, whose directory entry is named after @file_name. */
GBytes *rd_p41_write (GBytes *code, const char *file_name);

/* @code as a .bin file. */
GBytes *rd_bin_write (GBytes *code);
