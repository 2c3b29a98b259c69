/* retrodesk-cli hp41 eval. */

#include "rd-test-workbench.h"

#define ASK "LBL \"ASK\"\nCF 22\n\"SIDE?\"\nPROMPT\nFC? 22\n1\nX^2\nRTN\n10\n*\nRTN\nLBL A\nCHS\n"
#define DEEP                                                                                       \
  "LBL \"DEEP\"\n6\nSTO 00\nLBL 01\n1\nST+ 01\nDSE 00\nXEQ 01\nRCL 01\nEND\nLBL \"BAD\"\n0\n1/X\n"

typedef struct
{
  const char *listing; /* loaded from standard input */
  const char *steps[10];
  const char *output; /* NULL for status 1 */
  const char *errors; /* part of them, or NULL for none */
} Case;

static const Case cases[] = {
  { "LBL \"CUBE\"\n3\nY^X\n", { "-4", "XEQ \"CUBE\"" }, "-64\n" },
  { "PI", { "100", "enter", "7", "/" }, "14.28571429\n" },
  { "PI", { "SF 25", "7.161979", "DOW" }, "1\n" },
  { "PI", { "1", "X=0?", "5", "2", "+" }, "3\n" },
  { "PI", { "100000", "STO 00", "0", "LBL 01", "2", "+", "DSE 00", "GTO 01" }, "200000\n" },
  { "PI", { "2", "XEQ 01", "XEQ 01", "RTN", "LBL 01", "X^2" }, "16\n" },
  { "PI", { "2", "3", "X>NN?", "4", "+" }, "7\n" },
  { ASK, { "XEQ \"ASK\"", "3", "R/S" }, "9\n", "SIDE?\n" },
  { ASK, { "R/S", "1", "2", "+", "R/S", "R/S", "1", "+" }, "91\n", "SIDE?\n" },
  { ASK, { "5", "XEQ A" }, "-5\n" },
  { ASK, { "\"ASK\"", "ASTO 00", "XEQ IND 00", "4", "R/S", "1", "+" }, "17\n", "SIDE?\n" },
  { DEEP, { "XEQ \"DEEP\"", "1", "+" }, "7\n" },
  { "PI", { "\"HI\"", "AVIEW", "2", "PRX" }, "2\n", "HI\n           2.0000    ***\n" },
  { "PI", { "1", "0", "/" }, NULL, "DATA ERROR at step 3, “/”" },
  { DEEP, { "XEQ \"BAD\"", "1" }, NULL, "DATA ERROR at line 03 of BAD, “1/X”" },
  { "PI", { "XEQ \"NONE\"" }, NULL, "NONEXISTENT at step 1" },
  { "PI", { "SW" }, NULL, "SW belongs to the Time module" },
  { "PI", { "LBL 01", "GTO 01" }, NULL, "does not stop" },
  { "PI", { "2", "SINE" }, NULL, "STEP:2: “SINE” is no HP-41 step" },
  { "PI", { "2", "", "+" }, NULL, "step 2 is empty" },
  { "PI", { "5,280" }, NULL, "--decimal" },
  { "01 PI\n02 FROB\n03 END\n", { "1" }, NULL, "stdin:2: " },
};

static void
test_cases (void)
{
  for (const Case *c = cases; c < cases + G_N_ELEMENTS (cases); c++)
    {
      const char *const *s = c->steps;
      g_autoptr (RdTestRun) run =
          rd_test_run_cli (c->listing, "hp41", "eval", "--load=-", "--", s[0], s[1], s[2], s[3],
                           s[4], s[5], s[6], s[7], s[8], NULL);

      g_test_message ("case %d: %s", (int) (c - cases), run->errors);
      g_assert_cmpstr (run->output, ==, c->output != NULL ? c->output : "");
      g_assert_cmpint (run->status, ==, c->output == NULL);
      if (c->output != NULL)
        g_assert_cmpstr (run->errors, ==, c->errors != NULL ? c->errors : "");
      else
        rd_assert_contains (run->errors, c->errors);
    }
}

static void
test_options (void)
{
  g_autofree char *memory = rd_test_source_path ("tests/saved/v2/calculator.txt");
  g_autofree char *big = rd_bench_make_long_listing ("BIG", 2000);
  g_autoptr (RdTestRun) lowered = rd_test_run_cli (big, "hp41", "eval", "--load=-", "SIZE?", NULL);
  g_autoptr (RdTestRun) recalled =
      rd_test_run_cli (NULL, "hp41", "eval", "--memory", memory, "RCL 05", NULL);
  g_autoptr (RdTestRun) stack = rd_test_run_cli (NULL, "hp41", "eval", "--stack", "1", "2", NULL);
  g_autoptr (RdTestRun) cv = rd_test_run_cli (NULL, "hp41", "eval", "--model=cv", "DOW", NULL);
  g_autoptr (RdTestRun) none = rd_test_run_cli (NULL, "hp41", "eval", NULL);

  g_assert_cmpstr (lowered->output, ==, "31\n");
  g_assert_cmpstr (recalled->output, ==, "HOBBIT\n");
  rd_assert_contains (stack->output, "2\n: 2.000000000E+00 1.000000000E+00 0.0");
  g_assert_cmpint (cv->status, ==, 1);
  g_assert_cmpint (none->status, ==, 2);
}

static void
test_module (void)
{
  g_autofree char *demo = rd_test_source_path ("tests/hp41/cx/modules/demo.mod");
  g_autofree char *text = rd_test_source_path ("tests/hp41/cx/modules/demo.txt");
  g_autoptr (RdTestRun) asked = rd_test_run_cli (NULL, "hp41", "eval", "--module", demo,
                                                 "XEQ \"DISC\"", "1", "R/S", "XEQ A", "SQ", NULL);
  g_autoptr (RdTestRun) failed =
      rd_test_run_cli (NULL, "hp41", "eval", "--module", demo, "0", "INV", NULL);
  g_autoptr (RdTestRun) refused =
      rd_test_run_cli (NULL, "hp41", "eval", "--module", text, "1", NULL);

  g_assert_cmpstr (asked->output, ==, "39.47841761\n");
  rd_assert_contains (failed->errors, "DATA ERROR at line 02 of INV");
  rd_assert_contains (refused->errors, "demo.txt: it is not a .mod or .rom image");
  g_assert_cmpint (refused->status, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/eval/cases", test_cases);
  g_test_add_func ("/eval/module", test_module);
  g_test_add_func ("/eval/options", test_options);
  return g_test_run ();
}
