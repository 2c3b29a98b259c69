/* Reading programs that are stored as their bytes. */
#pragma once

#include "rd-builder.h"

#define RD_RAW_BLOCK_SIZE 256
#define RD_LIF_ENTRY_SIZE 32
#define RD_LIF_LENGTH_OFFSET 28

/* The checksum of @size bytes. */
guint8 rd_raw_sum (const guint8 *data, gsize size);

/* Whether @data ends as a .raw file does, and so as no text. */
gboolean rd_raw_is_likely (const guint8 *data, gsize size);

/* Reads .raw bytes, with or without the checksum and padding that may follow an END. */
void rd_raw_read (RdBuilder *builder, const guint8 *data, gsize size);

/* If @data is a .p41 or .bin file, whose header gives the program's length, reads it and returns
 * TRUE. */
gboolean rd_headed_read (RdBuilder *builder, const guint8 *data, gsize size);

/* If @tokens are mostly bytes written in hexadecimal, with or without a length before them and a
 * checksum after, reads those and returns TRUE. */
gboolean rd_hex_read (RdBuilder *builder, const RdTokens *tokens);
