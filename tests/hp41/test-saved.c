/* The calculator's saved file. test-monkey.c shows that every state it reaches can be saved. */

#include "rd-test-hp41.h"

static void
assert_holds_first_example (RdHp41Calculator *calculator)
{
  rd_assert_shows (calculator, "SIDE: Σ?");
  g_assert_cmpuint (rd_hp41_calculator_get_size (calculator), ==, 120);
  g_assert_cmpint (rd_hp41_calculator_get_annunciators (calculator), ==,
                   RD_HP41_ANNUNCIATOR_USER | RD_HP41_ANNUNCIATOR_RAD | RD_HP41_ANNUNCIATOR_FLAG_2);

  /* It was stopped at a prompt in a subroutine. */
  rd_assert_answer (calculator, "3 R/S", "27.00");
  rd_assert_answer (calculator, "RCL 05", "HOBBIT");
  rd_assert_answer (calculator, "5 SHIFT LOG", "120.00");
  rd_assert_answer (calculator, "XEQ \"MEAN\"", "3.00");
  rd_assert_answer (calculator, "LN", "SIDE: Σ?");
}

static void
test_version_1 (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();
  g_autofree char *text = rd_test_read_source ("tests/saved/v1/calculator.txt");

  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (calculator), text, strlen (text), NULL));
  assert_holds_first_example (calculator);
  g_assert_cmpuint (rd_hp41_calculator_get_file_room (calculator), ==, 600);
  rd_assert_answer (calculator, "SHIFT 9 55", "YES");
}

static void
assert_holds_second_example (RdHp41Calculator *calculator)
{
  assert_holds_first_example (calculator);
  rd_assert_answer (calculator, "USER XEQ \"GETX\"", "7.50");
  rd_assert_answer (calculator, "\"NOTES\" 0 XEQ \"SEEKPTA\" XEQ \"GETREC\" ALPHA", "FIRST");
  rd_assert_answer (calculator, "ALPHA \"KEPT\" XEQ \"GETP\" PRGM", "01 LBLᵀCUBE");
  rd_assert_answer (calculator, "PRGM USER SHIFT TAN", "12/25/87 FRI");
  rd_assert_answer (calculator, "XEQ \"RCLSW\"", "1.30");
}

static void
test_version_2 (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();
  g_autofree char *text = rd_test_read_source ("tests/saved/v2/calculator.txt");

  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (calculator), text, strlen (text), NULL));
  assert_holds_second_example (calculator);
}

static void
test_version_3 (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();

  rd_test_open_frozen (RD_SAVEABLE (calculator));

  const GArray *steps = rd_hp41_calculator_get_steps (calculator);

  g_assert_cmpstr (g_quark_to_string (rd_hp41_programs_get (steps, 0)->comment), ==,
                   "above\nbeside");
  assert_holds_second_example (calculator);
  g_assert_cmpstr (rd_hp41_calculator_get_module (calculator, 1)->title, ==, "DEMO");
  rd_assert_answer (calculator, "9 SHIFT COS", "9.00");
  rd_assert_answer (calculator, "R/S", "81.00");
  rd_assert_answer (calculator, "USER 2 XEQ \"RCLALM\" RDN RDN", "24.00");
  rd_assert_answer (calculator, "ALPHA", "↑↑SQ");
}

static void
test_impossible (void)
{
  static const char *const faults[][3] = {
    { "Calculator", "on", "false" },
    { "Calculator", "lift", NULL },
    { "Calculator", "flags", "#100000000000000" },
    { "Calculator", "alpha", "41414141414141414141414141414141414141414141414141" },
    { "Calculator", "message", "lower case" },
    { "Calculator", "message", NULL },
    { "Registers", "size", "319" },
    { "Registers", "size", "100" },
    { "Registers", "sigma", "314" },
    { "Registers", "X", "1E100" },
    { "Registers", "05", "five" },
    { "Programs", "steps", "" },
    { "Programs", "steps", "4040" },
    { "Programs", "steps", "f541c0000d" },
    { "Programs", "pointer", "999" },
    { "Programs", "at-top", "true" },
    { "Programs", "returns", "999;" },
    { "Programs", "returns", "1;1;1;1;1;1;1;" },
    { "Function keys", "-14", "" },
    { "Function keys", "-14", "TOO LONG" },
    { "Label keys", "15", "1" },
    { "Label keys", "15", "999" },
    { "Programs", "breakpoints", "999;" },
    { "Programs", "pointer", "2999" },
    { "Programs", "pointer", "9999" },
    { "Programs", "returns", "9999;" },
    { "Function keys", "-24", "XROM 32,00" },
    { "Function keys", "-24", "XROM 21,64" },
    { "Alarm 1", "time", "0" },
    { "Alarm 1", "interval", "-1" },
    { "Alarm 1", "message", NULL },
    { "Port 2", "file", NULL },
    { "Port 2", "file", "" },
    { "Port 2", "file", "TU9EMQA=" },
    { "Clock", "offset", "999999999999999999" },
    { "Clock", "24-hours", NULL },
    { "Extended memory", "count", "4" },
    { "Extended memory", "working", "4" },
    { "File 1", "name", "4E4F5445532020" },
    { "File 1", "type", "keys" },
    { "File 1", "size", "600" },
    { "File 1", "record", "4" },
    { "File 1", "character", "1" },
    { "File 1", "bytes", "00" },
    { "File 2", "size", "1" },
    { "File 2", "record", "3" },
    { "File 2", "character", "7" },
    { "File 2", "bytes", "054649525354075345434F4E44" },
    { "File 3", "bytes", "" },
    { "File 3", "bytes", "4040" },
    { "File 3", "bytes", "C0000D40C0000D" },
  };
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();

  rd_test_hp41_press (calculator, "42 STO 01");
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    rd_test_assert_impossible (RD_SAVEABLE (calculator), faults[i][0], faults[i][1], faults[i][2]);
}

static void
test_running_resumes_stopped (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();

  rd_test_hp41_load (calculator, "1\n2\n+\n");
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_RUN_STOP);
  rd_hp41_calculator_run (calculator, 2);

  g_autoptr (RdHp41Calculator) next = rd_test_hp41_restart (calculator);

  g_assert_false (rd_hp41_calculator_is_busy (next));
  rd_assert_shows (next, "2.0000");
  rd_assert_answer (next, "R/S", "3.0000");
}

static void
test_wait_resumes (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();

  rd_test_hp41_load (calculator, "100\nGETKEY\n+\n");
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_RUN_STOP);
  rd_hp41_calculator_run (calculator, 10);

  g_autoptr (RdHp41Calculator) next = rd_test_hp41_restart (calculator);

  rd_hp41_calculator_press (next, RD_HP41_KEY_RUN_STOP);
  rd_hp41_calculator_run (next, 10);
  rd_assert_answer (next, "LN", "115.0000");
}

static void
test_conversation_resumes (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();
  g_autoptr (RdHp41Conversation) conversation = rd_test_hp41_new_conversation ();

  rd_hp41_calculator_set_conversation (calculator, conversation);
  rd_test_hp41_press (calculator, "SHIFT XEQ \"ASK\" LN XEQ \"ECHO\" 12");

  g_autoptr (RdHp41Calculator) next = rd_test_hp41_restart (calculator);

  g_assert_false (rd_hp41_calculator_is_conversing (next));
  rd_hp41_calculator_set_conversation (next, conversation);
  rd_assert_answer (next, "R/S", "TYPED 12");
  rd_assert_answer (next, "LN", "FUNCTION 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hp41/saved/version-1", test_version_1);
  g_test_add_func ("/hp41/saved/version-2", test_version_2);
  g_test_add_func ("/hp41/saved/version-3", test_version_3);
  g_test_add_func ("/hp41/saved/impossible", test_impossible);
  g_test_add_func ("/hp41/saved/running-resumes-stopped", test_running_resumes_stopped);
  g_test_add_func ("/hp41/saved/wait-resumes", test_wait_resumes);
  g_test_add_func ("/hp41/saved/conversation-resumes", test_conversation_resumes);
  return g_test_run ();
}
