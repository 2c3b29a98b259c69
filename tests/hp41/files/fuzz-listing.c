/* Any file is refused with a message, or gives a program that survives being saved. */
#include "rd-fuzz.h"
#include "rd-test-programs.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdProgramFile) file = rd_program_file_read ("in", data, size, NULL, &error);

  if (file == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }
  for (char **note = file->notes; *note != NULL; note++)
    g_assert_true (g_utf8_validate (*note, -1, NULL));
  rd_test_assert_survives (file->code);
  return 0;
}
