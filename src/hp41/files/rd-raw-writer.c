#include "rd-raw-writer.h"

#include "rd-raw-reader.h"

#define LIF_NAME_SIZE 10
#define LIF_SECTORS_OFFSET 18
#define BIN_BLOCK_SIZE 128

static void
put_length (guint8 *at, gsize length)
{
  at[0] = length >> 8;
  at[1] = length & 0xff;
}

/* Adds @code to @file, then the sum of the bytes from @summed on, and zeros up to @size. */
static GBytes *
finish (GByteArray *file, GBytes *code, gsize summed, gsize size)
{
  g_byte_array_append (file, g_bytes_get_data (code, NULL), g_bytes_get_size (code));
  g_byte_array_append (file, &(guint8){ rd_raw_sum (file->data + summed, file->len - summed) }, 1);
  while (file->len < size)
    g_byte_array_append (file, &(guint8){ 0 }, 1);
  return g_byte_array_free_to_bytes (file);
}

GBytes *
rd_p41_write (GBytes *code, const char *file_name)
{
  /* The name, the type E080, then zeros for the place and date, and the marks of a lone volume. */
  guint8 entry[RD_LIF_ENTRY_SIZE] =
      "PROGRAM   \xE0\x80\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x80\x01\0\0\0\x20";
  const gsize n_sectors = g_bytes_get_size (code) / RD_RAW_BLOCK_SIZE + 1;
  const gboolean has_name = g_ascii_isalpha (*file_name);

  for (gsize i = 0; has_name && i < LIF_NAME_SIZE; i++)
    entry[i] = g_ascii_isalnum (*file_name) ? g_ascii_toupper (*file_name++) : ' ';
  put_length (entry + LIF_SECTORS_OFFSET, n_sectors);
  put_length (entry + RD_LIF_LENGTH_OFFSET, g_bytes_get_size (code));
  return finish (g_byte_array_append (g_byte_array_new (), entry, sizeof entry), code, sizeof entry,
                 sizeof entry + n_sectors * RD_RAW_BLOCK_SIZE);
}

GBytes *
rd_bin_write (GBytes *code)
{
  guint8 length[2];
  const gsize n_blocks = (sizeof length + g_bytes_get_size (code)) / BIN_BLOCK_SIZE + 1;

  put_length (length, g_bytes_get_size (code));
  return finish (g_byte_array_append (g_byte_array_new (), length, sizeof length), code, 0,
                 n_blocks * BIN_BLOCK_SIZE);
}
