/* Any bytes are a module that can be listed, surveyed, run, copied and saved, or are refused. */

#include "rd-fuzz.h"
#include "rd-hp41-calculator.h"
#include "rd-saveable.h"

#include <string.h>

#define MAX_FUNCTIONS 12
#define MAX_RUNS 5
#define MAX_STEPS 100

static void
use (RdHp41Calculator *calculator, const char *name)
{
  static const RdHp41Key keys[] = { RD_HP41_KEY_SST, RD_HP41_KEY_PRGM, RD_HP41_KEY_SST,
                                    RD_HP41_KEY_BACK, RD_HP41_KEY_PRGM };

  g_assert_true (g_utf8_validate (name, -1, NULL));
  rd_hp41_calculator_invoke (calculator, name);
  for (int i = 0; i < MAX_RUNS; i++)
    rd_hp41_calculator_run (calculator, MAX_STEPS);
  rd_hp41_calculator_stop (calculator);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    rd_hp41_calculator_press (calculator, keys[i]);
  rd_hp41_calculator_invoke (calculator, "COPY");
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_ALPHA);
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_ALPHA);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (RdHp41Calculator) calculator =
      g_object_new (RD_TYPE_HP41_CALCULATOR, "model", "cx", NULL);
  g_autoptr (GBytes) file = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  int port = rd_hp41_calculator_plug (calculator, "fuzz.mod", file, 0, &error);

  g_assert_true ((port < 0) == (error != NULL));
  if (port < 0)
    return 0;

  g_autoptr (GArray) verdicts = rd_hp41_calculator_survey (calculator, port);

  g_assert_true (
      g_utf8_validate (rd_hp41_calculator_get_module (calculator, port)->title, -1, NULL));
  for (guint i = 0; i < MIN (verdicts->len, MAX_FUNCTIONS); i++)
    use (calculator, g_array_index (verdicts, RdHp41Verdict, i).name);

  g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (calculator));

  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (calculator), text, strlen (text), NULL));
  rd_hp41_calculator_set_module (calculator, port, NULL);
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_SST);
  return 0;
}
