/* What both programs answer before they do any work, and so without a display. */
#include "rd-config.h"
#include "rd-test.h"

#include <sys/wait.h>

static void
assert_answer (const char *program, const char *arguments, int status, const char *words)
{
  g_autofree char *path = rd_test_build_path (program);
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *line = g_strjoin (" ", quoted, arguments, NULL);
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  int ending;

  g_assert_true (g_spawn_command_line_sync (line, &output, &errors, &ending, NULL));
  g_assert_true (WIFEXITED (ending));
  g_assert_cmpint (WEXITSTATUS (ending), ==, status);
  rd_assert_contains (status == 0 ? output : errors, words);
  g_assert_cmpstr (status == 0 ? errors : output, ==, "");
}

static void
test_retrodesk (void)
{
  const char *program = "src/app/retrodesk";

  assert_answer (program, "--version", 0, "retrodesk " RD_VERSION "\n");
  assert_answer (program, "--help", 0, "--daleks");
  assert_answer (program, "--robots", 2, "--robots");
}

static void
test_cli (void)
{
  const char *program = "src/cli/retrodesk-cli";

  assert_answer (program, "--version", 0, "retrodesk-cli " RD_VERSION "\n");
  assert_answer (program, "--help", 0, "puzzle scramble");
  assert_answer (program, "daleks play --help", 0, "--randomness");
  assert_answer (program, "", 2, "Usage");
  assert_answer (program, "daleks", 2, "“daleks”");
  assert_answer (program, "daleks fly", 2, "“daleks fly”");
  assert_answer (program, "daleks play --fast", 2, "--fast");
  assert_answer (program, "daleks play now", 2, "“now”");
  assert_answer (program, "hp41 convert", 2, "missing");
  assert_answer (program, "hp41 convert -- -no-such-file", 1, "-no-such-file");
}

static void
test_german (void)
{
  g_autofree char *locales = rd_test_build_path ("tests");

  rd_test_speak_german (locales);
  assert_answer ("src/app/retrodesk", "--help", 0, "Daleks öffnen");
  assert_answer ("src/cli/retrodesk-cli", "daleks fly", 2, "unbekannter Befehl");
  assert_answer ("src/cli/retrodesk-cli", "puzzle solve '1 2/0 3'", 0, "1 optimal 3\n");
  g_unsetenv ("LOCPATH");
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
}

/* Runs @command in a shell that finds retrodesk-cli. */
static void
assert_shell (const char *command, const char *expected)
{
  g_autofree char *folder = rd_test_build_path ("src/cli");
  const char *shell[] = { "sh", "-c", "PATH=$1:$PATH; eval \"$2\"", "-", folder, command, NULL };
  g_autofree char *output = NULL;

  g_spawn_sync (NULL, (char **) shell, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, NULL,
                NULL);
  g_assert_cmpstr (output, ==, expected);
}

static void
test_input (void)
{
  static const char *const readers[] = { "hp41 run",    "hp41 convert -", "zot play",
                                         "daleks play", "puzzle solve",   "replay" };

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    {
      g_autofree char *folder =
          g_strdup_printf ("retrodesk-cli %s </ 2>&1 >/dev/null; echo $?", readers[i]);
      g_autofree char *endless =
          g_strdup_printf ("retrodesk-cli %s </dev/zero >/dev/null 2>&1; echo $?", readers[i]);

      assert_shell (folder, "Can’t read the input: Is a directory\n1\n");
      assert_shell (endless, "1\n");
    }
  assert_shell ("printf '# Sum\\r> 2 ENTER 3 +\\r' | retrodesk-cli hp41 run",
                "# Sum\n> 2 ENTER 3 +\n< 5.0000\n");
}

/* Each "$ COMMAND" in the manual, and the lines below it. */
static void
test_manual_examples (void)
{
  g_autofree char *page = rd_test_read_source ("help/C/command-line.md");
  g_autoptr (GRegex) example =
      g_regex_new ("^\\$ (.*)\n((?:[^$`].*\n)*)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (example, page, 0, &match));
  do
    {
      g_autofree char *command = g_match_info_fetch (match, 1);
      g_autofree char *printed = g_match_info_fetch (match, 2);

      assert_shell (command, printed);
    }
  while (g_match_info_next (match, NULL));
}

int
main (int argc, char **argv)
{
  g_unsetenv ("DISPLAY");
  g_unsetenv ("WAYLAND_DISPLAY");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/usage/retrodesk", test_retrodesk);
  g_test_add_func ("/usage/cli", test_cli);
  g_test_add_func ("/usage/input", test_input);
  g_test_add_func ("/usage/manual-examples", test_manual_examples);
  g_test_add_func ("/usage/german", test_german);
  return g_test_run ();
}
