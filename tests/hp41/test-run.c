/* retrodesk-cli hp41 run. */

#include "rd-key-answer.h"
#include "rd-test-hp41.h"

static void
assert_answers (const char *script, const char *option, const char *expected)
{
  g_autoptr (RdTestRun) run = rd_test_run_cli (script, "hp41", "run", option, NULL);

  g_assert_cmpstr (run->errors, ==, "");
  g_assert_cmpstr (run->output, ==, expected);
  g_assert_cmpint (run->status, ==, 0);
}

static void
test_answers (void)
{
  assert_answers ("\xef\xbb\xbf# sum\r\n\r\n> 2 ENTER 3 +\r\n~ old\r\n< old\r\n! old\r\n: old",
                  NULL, "# sum\n\n> 2 ENTER 3 +\n< 5.0000\n");
  assert_answers ("> \"ABC\" XEQ \"ASTO\" . L .5 CHS\n", "--stack",
                  "> \"ABC\" XEQ \"ASTO\" . L .5 CHS\n< -.5_\n"
                  ": -5.000000000E-01 0.000000000E+00 0.000000000E+00 0.000000000E+00 \"ABC\"\n");
  assert_answers ("> XEQ \"HOB\"\n", NULL, "> XEQ \"HOB\"\n< SEED?\n! USER\n");
  assert_answers ("> XEQ \"HOB\"\n", "--no-modules", "> XEQ \"HOB\"\n< NONEXISTENT\n");
  assert_answers ("| 1\n| END\n| 2\n> R/S\n", NULL, "| 1\n| END\n| 2\n> R/S\n< 2.0000\n");
  /* In a file these could be a title, a year and an empty program. */
  assert_answers ("| \"A\"\n| LBL \"A\"\n> R/S ALPHA\n", NULL,
                  "| \"A\"\n| LBL \"A\"\n> R/S ALPHA\n< A\n! ALPHA\n");
  assert_answers ("| 1983\n\n| LBL \"AB\"\n> R/S\n", NULL,
                  "| 1983\n\n| LBL \"AB\"\n> R/S\n< 1,983.0000\n");
  assert_answers ("| END\n> 1\n", NULL, "| END\n> 1\n< 1_\n");
  assert_answers ("| 1\n# between\n| 2\n> R/S\n", NULL, "| 1\n# between\n| 2\n> R/S\n< 2.0000\n");
}

static void
test_models (void)
{
  assert_answers ("> XEQ \"SIZE?\"\n", NULL, "> XEQ \"SIZE?\"\n< 100.0000\n");
  assert_answers ("> XEQ \"SIZE?\"\n", "--model=cv", "> XEQ \"SIZE?\"\n< NONEXISTENT\n");
  assert_answers ("+ printer man\n> \"A\" XEQ \"PRA\"\np |old|\n", NULL,
                  "+ printer man\n> \"A\" XEQ \"PRA\"\np |A|\n< 0.0000\n");
  /* The clock is the computer's, so the year is well past 1900. */
  assert_answers ("> 1.012020 XEQ \"DATE\" XEQ \"DDAYS\" XEQ \"X>0?\"\n", "--model=cx",
                  "> 1.012020 XEQ \"DATE\" XEQ \"DDAYS\" XEQ \"X>0?\"\n< YES\n");
}

static void
test_endless_printing (void)
{
  g_autofree char *output =
      rd_test_hp41_run_cx ("+ printer MAN\n| LBL 01\n| ADV\n| GTO 01\n> R/S\n");
  g_auto (GStrv) lines = g_strsplit (output, "p ||\n", -1);

  g_assert_cmpuint (g_strv_length (lines) - 1, ==, RD_KEY_ANSWER_MAX_MESSAGES + 1);
  g_assert_true (g_str_has_suffix (output, "< (running)\n"));
}

static void
test_limits (void)
{
  assert_answers ("| 1\n| 2\n> R/S\n", "--max-steps=3", "| 1\n| 2\n> R/S\n< 2.0000\n");
  assert_answers ("| 1\n| 2\n> R/S\n> R/S\n", "--max-steps=1",
                  "| 1\n| 2\n> R/S\n< (running)\n> R/S\n< 1.0000\n");
  assert_answers ("| LBL 01\n| PSE\n| GTO 01\n> R/S\n", NULL,
                  "| LBL 01\n| PSE\n| GTO 01\n> R/S\n~ 0.0000\n< (running)\n");

  g_autofree char *output = rd_test_hp41_run ("| LBL 01\n| VIEW X\n| GTO 01\n> R/S\n", FALSE);
  g_auto (GStrv) messages = g_strsplit (output, "~", -1);

  g_assert_cmpuint (g_strv_length (messages) - 1, ==, 10000);
  g_assert_true (g_str_has_suffix (output, "< (running)\n"));
}

static void
test_refusals (void)
{
  g_autofree char *long_line = g_strnfill (RD_KEY_SCRIPT_MAX_LINE_BYTES + 1, '#');
  const char *const cases[][2] = {
    { "> 1\n> 2 FOO\n> 3\n", "stdin:2: “FOO” is not a key" },
    { "> \"AB\n", "stdin:1: the text \"AB has no closing quote" },
    { "> \"A#\"\n", "stdin:1: no key types “#”" },
    { "> &1\n", "stdin:1: “&1” is not a key" },
    { "1 ENTER\n", "stdin:1: a line must start with" },
    { "+ printer FAST\n", "stdin:1: the printer’s mode must be" },
    { "> \xff\n", "stdin:1: the line is not UTF-8" },
    { long_line, "stdin:1: the line is longer" },
    { "> 1\n\n| SIN\n| STO 100\n| COS\n", "stdin:4: " },
    { "@ no-such-file.txt\n", "no-such-file.txt" },
    { "> XEQ \"SIZE\" 319\n| \"NO ROOM\"\n> 3\n", "stdin:2: The program does not fit" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RdTestRun) run = rd_test_run_cli (cases[i][0], "hp41", "run", NULL);

      rd_assert_contains (run->errors, cases[i][1]);
      g_assert_null (strstr (run->output, "> 3"));
      g_assert_cmpint (run->status, ==, 1);
    }
}

static void
test_usage (void)
{
  g_autoptr (RdTestRun) steps = rd_test_run_cli (NULL, "hp41", "run", "--max-steps=x", NULL);
  g_autoptr (RdTestRun) model = rd_test_run_cli (NULL, "hp41", "run", "--model=42s", NULL);
  g_autoptr (RdTestRun) missing = rd_test_run_cli (NULL, "hp41", "run", "missing.keys", NULL);
  g_autoptr (RdTestRun) folder = rd_test_run_cli (NULL, "hp41", "run", ".", NULL);

  g_assert_cmpint (steps->status, ==, 2);
  g_assert_cmpint (model->status, ==, 2);
  rd_assert_contains (model->errors, "cv or cx");
  g_assert_cmpint (missing->status, ==, 1);
  rd_assert_contains (missing->errors, "missing.keys");
  g_assert_cmpint (folder->status, ==, 1);
}

static void
test_file_beside_script (void)
{
  g_autofree char *script = rd_test_source_path ("tests/hp41/beside/cube.keys");
  g_autoptr (RdTestRun) run = rd_test_run_cli (NULL, "hp41", "run", script, NULL);

  g_assert_cmpstr (run->output, ==, "@ cube.txt\n> 3 XEQ \"CUBE\"\n< 27.0000\n");
  rd_assert_contains (run->errors, "cube.txt:1: ");
  g_assert_cmpint (run->status, ==, 0);
}

static void
test_bare_keys (void)
{
  const char *script = "2 SQRT\n";
  g_autofree char *output = rd_test_hp41_run_script (
      script, strlen (script), &(RdKeyScriptOptions){ .bare_keys = TRUE }, NULL);

  g_assert_cmpstr (output, ==, "> 2 SQRT\n< 1.4142\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hp41/run/answers", test_answers);
  g_test_add_func ("/hp41/run/models", test_models);
  g_test_add_func ("/hp41/run/endless-printing", test_endless_printing);
  g_test_add_func ("/hp41/run/limits", test_limits);
  g_test_add_func ("/hp41/run/refusals", test_refusals);
  g_test_add_func ("/hp41/run/usage", test_usage);
  g_test_add_func ("/hp41/run/file-beside-script", test_file_beside_script);
  g_test_add_func ("/hp41/run/bare-keys", test_bare_keys);
  return g_test_run ();
}
