/* retrodesk-cli zot play. */
#include "rd-test.h"

#define SAMPLE_START "start\tPOS 34. | GEMS-3. | WELL?\n"

static RdTestRun *
play_sample (const char *input)
{
  return rd_test_run_cli (input, "zot", "play", "--seed", "0.35455565", "--level", "2", NULL);
}

static void
test_deeds (void)
{
  g_autoptr (RdTestRun) run = play_sample ("A8\nE2\nD\nA8\n");

  g_assert_cmpstr (run->output, ==,
                   SAMPLE_START "A8\tPOS 24. | GEMS-6. | WELL?\n"
                                "E2\tYOU SEE | YOUR TRACKS | WELL?\n"
                                "D\tYOU LOSE\n");
  g_assert_cmpint (run->status, ==, 0);
}

static void
test_refused (void)
{
  g_autoptr (RdTestRun) run = play_sample ("A5\nB3\nC31\n$10\n\nnorth\n a8 \r\n");

  g_assert_cmpstr (run->output, ==,
                   SAMPLE_START "refused\nrefused\nrefused\nrefused\nrefused\nrefused\n"
                                "A8\tPOS 24. | GEMS-6. | WELL?\n");
  g_assert_cmpint (run->status, ==, 0);
}

/* The deeds that the advisor is said to have done give the same game when they are typed. */
static void
test_advisor (void)
{
  g_autoptr (GString) asks = g_string_new (NULL);
  g_autoptr (GString) deeds = g_string_new (NULL);

  for (int i = 0; i < 200; i++)
    g_string_append (asks, "a\n");

  g_autoptr (RdTestRun) advised = play_sample (asks->str);
  g_auto (GStrv) lines = g_strsplit (advised->output, "\n", -1);

  for (char **line = lines + 1; **line != '\0'; line++)
    g_string_append_printf (deeds, "%.*s\n", (int) strcspn (*line, "\t"), *line);

  g_autoptr (RdTestRun) typed = play_sample (deeds->str);

  g_assert_null (strstr (advised->output, "refused"));
  g_assert_true (g_regex_match_simple ("(YOU LOSE|SCORE= \\d+\\.)$", advised->output, 0, 0));
  g_assert_cmpstr (typed->output, ==, advised->output);
}

static void
test_usage (void)
{
  static const char *const bad[][2] = {
    { "--seed", "1" }, { "--seed", "maze" }, { "--level", "0" }, { "--level", "11" }
  };
  g_autoptr (RdTestRun) bare = rd_test_run_cli (NULL, "zot", "play", NULL);

  g_assert_true (g_str_has_prefix (bare->output, "start\tPOS "));
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (RdTestRun) run = rd_test_run_cli (NULL, "zot", "play", bad[i][0], bad[i][1], NULL);

      g_assert_cmpint (run->status, ==, 2);
      rd_assert_contains (run->errors, bad[i][0]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/zot/play/deeds", test_deeds);
  g_test_add_func ("/zot/play/refused", test_refused);
  g_test_add_func ("/zot/play/advisor", test_advisor);
  g_test_add_func ("/zot/play/usage", test_usage);
  return g_test_run ();
}
