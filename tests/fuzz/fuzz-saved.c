/* The saved files of every model. Each input is tried as it is and with a checksum that fits. */
#include "rd-attempt.h"
#include "rd-daleks-scores.h"
#include "rd-fuzz.h"
#include "rd-hp41-calculator.h"
#include "rd-puzzle-records.h"
#include "rd-zot-best-games.h"
#include "rd-zot-conversation.h"

#include <string.h>

static void
use_calculator (RdHp41Calculator *calculator)
{
  static const RdHp41Key keys[] = { RD_HP41_KEY_RUN_STOP, RD_HP41_KEY_1,    RD_HP41_KEY_SIGMA,
                                    RD_HP41_KEY_PRGM,     RD_HP41_KEY_SST,  RD_HP41_KEY_BACK,
                                    RD_HP41_KEY_PRGM,     RD_HP41_KEY_ALPHA };
  static const char *const file_functions[] = { "EMDIRX", "GETSUB", "GETX",
                                                "INSCHR", "GETREC", "DELREC" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      rd_hp41_calculator_press (calculator, keys[i]);
      if (rd_hp41_calculator_is_busy (calculator))
        rd_hp41_calculator_run (calculator, 100);
    }

  for (guint number = rd_hp41_calculator_get_files (calculator)->len; number > 0; number--)
    {
      rd_hp41_calculator_enter_number (calculator, rd_hp41_number_from_int (number));
      for (gsize i = 0; i < G_N_ELEMENTS (file_functions); i++)
        rd_hp41_calculator_invoke (calculator, file_functions[i]);
    }
}

static RdHp41Calculator *
new_calculator (void)
{
  RdHp41Calculator *calculator =
      g_object_new (RD_TYPE_HP41_CALCULATOR, "model", "cx", "printer", TRUE, NULL);
  g_autoptr (RdZotGame) game = rd_zot_game_new (1);
  g_autoptr (RdHp41Conversation) conversation = rd_zot_conversation_new (game);

  rd_hp41_calculator_set_conversation (calculator, conversation);
  return calculator;
}

/* What was accepted must be playable. */
static void
use (RdSaveable *model)
{
  if (RD_IS_ATTEMPT (model))
    model = RD_SAVEABLE (rd_attempt_get_game (RD_ATTEMPT (model)));
  if (RD_IS_HP41_CALCULATOR (model))
    use_calculator (RD_HP41_CALCULATOR (model));
  else if (RD_IS_ZOT_GAME (model))
    rd_zot_game_command (RD_ZOT_GAME (model), RD_ZOT_COMMAND_QUIT);
  else if (RD_IS_DALEKS_GAME (model))
    rd_daleks_game_undo (RD_DALEKS_GAME (model));
  else if (RD_IS_PUZZLE_GAME (model))
    rd_puzzle_game_undo (RD_PUZZLE_GAME (model));
}

static void
try_text (RdSaveable *model, const GString *text)
{
  g_autofree char *before = rd_saveable_to_text (model);
  g_autoptr (GError) error = NULL;
  const gboolean loaded = rd_saveable_from_text (model, text->str, text->len, &error);

  if (loaded)
    use (model);

  g_autofree char *after = rd_saveable_to_text (model);

  /* A refusal changes nothing, and whatever the model writes it can read. */
  g_assert_true (loaded ? error == NULL : error != NULL && g_str_equal (before, after));
  g_assert_true (!loaded || rd_saveable_from_text (model, after, strlen (after), NULL));
}

/* Its folder can't be made, so nothing is ever written. */
static RdLogbook *
new_logbook (void)
{
  g_autoptr (RdWriter) writer = rd_writer_new ("/dev/null/retrodesk");

  return rd_logbook_new (writer, g_get_real_time);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (RdLogbook) logbook = new_logbook ();
  RdSaveable *models[] = {
    RD_SAVEABLE (new_calculator ()), RD_SAVEABLE (rd_attempt_new (&rd_zot_kind, logbook, 1)),
    rd_zot_best_games_new (),        RD_SAVEABLE (rd_attempt_new (&rd_daleks_kind, logbook, 1)),
    rd_daleks_scores_new (),         RD_SAVEABLE (rd_attempt_new (&rd_puzzle_kind, logbook, 1)),
    rd_puzzle_records_new (),
  };
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);
  g_autoptr (GString) sealed = g_string_new_len (text->str, (gssize) size);

  g_string_append_c (sealed, '\n');
  rd_saved_text_seal (sealed);
  try_text (models[size % G_N_ELEMENTS (models)], text);
  for (gsize i = 0; i < G_N_ELEMENTS (models); i++)
    {
      g_autofree char *kind = g_strdup_printf ("=%s\n", rd_saveable_get_kind (models[i]));

      if (strstr (text->str, kind) != NULL)
        try_text (models[i], sealed);
      g_object_unref (models[i]);
    }
  return 0;
}
