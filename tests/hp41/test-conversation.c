/* The calculator's side of the conversation interface, with a conversation that says what it was
 * given. */

#include "rd-test-hp41.h"

static RdHp41Calculator *
new_calculator (void)
{
  RdHp41Calculator *calculator = rd_hp41_calculator_new ();
  g_autoptr (RdHp41Conversation) conversation = rd_test_hp41_new_conversation ();

  rd_hp41_calculator_set_conversation (calculator, conversation);
  return calculator;
}

static void
test_keys (void)
{
  static const struct
  {
    const char *keys;
    const char *shown;
    gboolean active;
  } cases[] = {
    { "XEQ \"ASK\"", "FUNCTION 1", TRUE },
    { "3 XEQ \"ECHO\" R/S", "BARE 3", TRUE },
    { "XEQ \"ECHO\" 2 ENTER 3 + R/S", "TYPED 5", TRUE },
    { "XEQ \"ECHO\" 5 R/S R/S", "BARE 5", TRUE },
    { "XEQ \"ECHO\" XEQ \"ASTO\" . X R/S", "TEXT", TRUE },
    { "XEQ \"ECHO\" A", "KEY A", TRUE },
    { "XEQ \"ECHO\" SHIFT B", "KEY b", TRUE },
    { "XEQ \"ECHO\" 4 C", "2.0000", TRUE },
    { "XEQ \"ECHO\" USER A", "1.0000", TRUE },
    { "XEQ \"ECHO\" ON ON A", "KEY A", TRUE },
    { "SHIFT XEQ \"PI\" A XEQ \"ECHO\" A", "3.1416", TRUE },
    { "SHIFT XEQ \"ASK\" LN USER LN", "FUNCTION 1", TRUE },
    { "XEQ \"CALL\"", "FUNCTION 1", TRUE },
    { "\"ASK\" XEQ \"ASTO\" 00 XEQ SHIFT 00", "FUNCTION 1", TRUE },
    { "XEQ \"ECHO\" PRGM PRGM R/S", "7.0000", FALSE },
    { "XEQ \"ECHO\" XEQ \"P\" A", "8.0000", FALSE },
    { "XEQ \"ECHO\" SHIFT RCL \"P\" R/S", "7.0000", FALSE },
    { "XEQ \"ECHO\" SST", "0.0000", FALSE },
    { "PRGM XEQ \"ECHO\"", "01 XEQᵀECHO", FALSE },
    { "PRGM SHIFT STO \"ECHO\" PRGM XEQ \"ECHO\"", "7.0000", FALSE },
    { "SHIFT ENTER 2 &1 R/S", "-ECHO 1A", FALSE },
    { "SHIFT ENTER 2 &1 R/S SST SST", "ASK", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RdHp41Calculator) calculator = new_calculator ();

      g_test_message ("%s", cases[i].keys);
      rd_test_hp41_load (calculator,
                         "LBL \"CALL\"\nXEQ \"ASK\"\nEND\nLBL \"P\"\n7\nRTN\nLBL A\n8\n");
      rd_assert_answer (calculator, cases[i].keys, cases[i].shown);
      g_assert_cmpint (rd_hp41_calculator_is_conversing (calculator), ==, cases[i].active);
    }
}

static void
test_from_outside (void)
{
  g_autoptr (RdHp41Calculator) calculator = new_calculator ();
  RdHp41Number nine = rd_hp41_number_from_int (9);

  rd_test_hp41_load (calculator, "LBL \"ASK\"\nLBL 01\nGTO 01\n");
  rd_test_hp41_press (calculator, "SHIFT XEQ \"PI\" R/S 4 PRGM ALPHA SHIFT STO");
  rd_hp41_calculator_conversation_execute (calculator, "ASK");
  rd_assert_shows (calculator, "FUNCTION 1");
  g_assert_cmpint (rd_hp41_calculator_get_annunciators (calculator), ==, 0);
  g_assert_true (rd_hp41_calculator_is_conversation_listening (calculator));

  rd_hp41_calculator_conversation_run_stop (calculator, &nine);
  rd_assert_shows (calculator, "TYPED 9");
  rd_hp41_calculator_conversation_run_stop (calculator, NULL);
  rd_assert_shows (calculator, "BARE 4");
  rd_test_hp41_press (calculator, "USER 6");
  rd_hp41_calculator_conversation_enter (calculator);
  rd_assert_shows (calculator, "TYPED 6");

  rd_test_hp41_press (calculator, "ON");
  g_assert_false (rd_hp41_calculator_is_conversation_listening (calculator));
  rd_hp41_calculator_conversation_letter (calculator, 'A');
  rd_assert_shows (calculator, "KEY A");

  rd_test_hp41_load (calculator, "SIN\n");
  g_assert_false (rd_hp41_calculator_is_conversing (calculator));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hp41/conversation/keys", test_keys);
  g_test_add_func ("/hp41/conversation/from-outside", test_from_outside);
  return g_test_run ();
}
