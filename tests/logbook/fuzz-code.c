#include "rd-code.h"
#include "rd-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdCode) code = rd_code_parse ((const char *) data, (gssize) size, &error);
  g_autoptr (RdGame) game = code != NULL ? rd_code_replay (code, &error) : NULL;

  if (game == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  g_autoptr (RdCode) own = rd_code_from_game (game);
  g_autofree char *text = rd_code_format (own);
  g_autoptr (RdCode) again = rd_code_parse (text, -1, NULL);
  g_autoptr (RdGame) copy = rd_code_replay (again, NULL);
  g_autofree char *standing = code->kind->describe (game);
  g_autofree char *copy_standing = code->kind->describe (copy);

  g_assert_cmpstr (standing, ==, copy_standing);
  return 0;
}
