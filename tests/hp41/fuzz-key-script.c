/* Any bytes are a key script that is either answered in UTF-8 or refused with a cause. */

#include "rd-fuzz.h"
#include "rd-test-hp41.h"
#include "rd-zot-conversation.h"

#define MAX_STEPS 300

static RdHp41Conversation *
new_conversation (void)
{
  g_autoptr (RdZotGame) game = rd_zot_game_new (1);

  return rd_zot_conversation_new (game);
}

static void
run_as (const char *model, const char *script, gsize length)
{
  const RdKeyScriptOptions options = {
    .new_conversation = new_conversation,
    .model = model,
    .max_steps = MAX_STEPS,
    .show_stack = TRUE,
    .bare_keys = TRUE,
  };
  g_autoptr (GError) error = NULL;
  g_autofree char *output = rd_test_hp41_run_script (script, length, &options, &error);

  g_assert_true ((output == NULL) == (error != NULL));
  g_assert_true (g_utf8_validate (output != NULL ? output : error->message, -1, NULL));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  run_as ("cv", (const char *) data, size);
  run_as ("cx", (const char *) data, size);
  return 0;
}
