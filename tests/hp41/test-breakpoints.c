/* Breakpoints stop a run before their step, and change nothing that it works out. */

#include "rd-test-hp41.h"

static void
test_stop_and_go_on (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();

  rd_test_hp41_load (calculator, "3\nSTO 00\nLBL 01\nRCL 00\nST+ 01\nDSE 00\nGTO 01\nRCL 01\n");

  guint n_edits = rd_hp41_calculator_get_n_edits (calculator);

  rd_hp41_calculator_set_breakpoint (calculator, 4, TRUE);
  g_assert_cmpuint (rd_hp41_calculator_get_n_edits (calculator), ==, n_edits);
  rd_assert_answer (calculator, "R/S", "3.0000");
  g_assert_cmpuint (rd_hp41_calculator_get_line (calculator), ==, 5);
  rd_assert_answer (calculator, "R/S", "2.0000");
  rd_test_hp41_press (calculator, "SST");
  g_assert_cmpuint (rd_hp41_calculator_get_line (calculator), ==, 6);
  rd_hp41_calculator_set_breakpoint (calculator, 4, FALSE);
  rd_assert_answer (calculator, "R/S", "6.0000");
}

static void
test_follows_its_step (void)
{
  g_autoptr (RdHp41Calculator) calculator = rd_hp41_calculator_new ();

  rd_test_hp41_load (calculator, "LBL \"P\"\n4\nSQRT\n");
  rd_hp41_calculator_set_breakpoint (calculator, 2, TRUE);
  rd_assert_answer (calculator, "PRGM SST SST SHIFT SQRT PRGM XEQ \"P\"", "16.0000");
}

static void
note_printed (GString *tape, const RdHp41PrintedLine *line)
{
  g_autofree char *text = rd_hp41_printed_line_to_string (line);

  if (!g_str_has_suffix (text, "RUN"))
    g_string_append_printf (tape, "%s\n", text);
}

/* Returns the trace and the stack of a run that is started again at each breakpoint. */
static char *
run_marked (guint marks)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();
  GString *tape = g_string_new (NULL);

  g_object_set (calculator, "printer-mode", "trace", NULL);
  g_signal_connect_swapped (calculator, "printed", G_CALLBACK (note_printed), tape);
  rd_test_hp41_load (calculator, "1\nENTER↑\n2\nXEQ 01\nGETKEY\nSTOP\nLBL 01\nX=0?\nSIN\nCLX\n");
  for (guint address = 0; marks >> address != 0; address++)
    rd_hp41_calculator_set_breakpoint (calculator, address, (marks >> address & 1) != 0);

  while (!g_str_has_suffix (tape->str, "STOP\n"))
    rd_test_hp41_press (calculator, "R/S");
  rd_test_hp41_press (calculator, "XEQ \"PRSTK\"");
  return g_string_free (tape, FALSE);
}

static void
test_changes_no_result (void)
{
  g_autofree char *unmarked = run_marked (0);

  for (guint marks = 1; marks < 1 << 11; marks += 13)
    {
      g_autofree char *marked = run_marked (marks);

      g_assert_cmpstr (marked, ==, unmarked);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hp41/breakpoints/stop-and-go-on", test_stop_and_go_on);
  g_test_add_func ("/hp41/breakpoints/follows-its-step", test_follows_its_step);
  g_test_add_func ("/hp41/breakpoints/changes-no-result", test_changes_no_result);
  return g_test_run ();
}
