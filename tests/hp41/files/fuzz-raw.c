/* The same promise as for listings, on bytes that are steered to the .raw reader: a leading zero is
 * padding to it but no text, and the END lets most inputs get to the end. */
#include "rd-fuzz.h"
#include "rd-test-programs.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const guint8 padding[] = { 0, 0 };
  static const guint8 end[] = { 0xC0, 0x00, 0x0D };
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  g_byte_array_append (bytes, padding, sizeof padding);
  g_byte_array_append (bytes, data, size);
  if (size % 2 == 0)
    g_byte_array_append (bytes, end, sizeof end);

  g_autoptr (RdProgramFile) file = rd_program_file_read ("in", bytes->data, bytes->len, NULL, NULL);

  if (file != NULL)
    rd_test_assert_survives (file->code);
  return 0;
}
