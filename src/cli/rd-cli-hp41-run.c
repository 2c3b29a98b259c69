#include "rd-cli-hp41.h"

#include "rd-key-line.h"
#include "rd-key-script.h"
#include "rd-zot-conversation.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

static RdHp41Conversation *
new_zot_conversation (void)
{
  g_autoptr (RdZotGame) game = rd_zot_game_new (rd_random_pick_seed ());

  return rd_zot_conversation_new (game);
}

/* In a script, time passes only at a “+ wait” line. */
static GDateTime *
read_stopped_clock (void)
{
  static GDateTime *start;

  if (start == NULL)
    start = g_date_time_new_now_local ();
  return g_date_time_ref (start);
}

static RdCliStatus
run (FILE *stream, const char *name, const RdKeyScriptOptions *options)
{
  g_autoptr (RdKeyScript) script = rd_key_script_new (name, options);
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean more = TRUE;

  while (more)
    {
      g_autoptr (GString) output = g_string_new (NULL);
      g_autoptr (GString) notes = g_string_new (NULL);
      g_autoptr (GError) error = NULL;

      more = rd_cli_read_line (stream, line, RD_KEY_SCRIPT_MAX_LINE_BYTES);
      if (more)
        rd_key_script_feed (script, line->str, line->len, output, notes, &error);
      else
        rd_key_script_finish (script, notes, &error);

      if (notes->len > 0)
        rd_cli_tell (g_strchomp (notes->str));
      rd_cli_print ("%s", output->str);
      if (error != NULL)
        rd_cli_hp41_fail (error);

      /* A slip of the fingers should not cost someone at a terminal the game. */
      if (error != NULL && !(options->bare_keys && error->domain == RD_KEY_LINE_ERROR))
        return RD_CLI_BAD_INPUT;
    }
  return RD_CLI_DONE;
}

/* Runs the script at @path, or on standard input for NULL. */
static RdCliStatus
open_and_run (const char *path, RdKeyScriptOptions options)
{
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : g_strdup ("stdin");
  g_autofree char *folder_path = g_path_get_dirname (path != NULL ? path : "");
  g_autoptr (GFile) folder = g_file_new_for_path (folder_path);
  FILE *stream = path != NULL ? fopen (path, "r") : stdin;

  if (stream == NULL)
    /* Translators: a file name, and the system’s reason. */
    return rd_cli_fail (RD_CLI_BAD_INPUT, _ ("Can’t read %s: %s"), name, g_strerror (errno));

  options.folder = folder;
  options.bare_keys = isatty (fileno (stream));
  options.clock = options.bare_keys ? g_date_time_new_now_local : read_stopped_clock;

  RdCliStatus status = run (stream, name, &options);

  (void) fclose (stream);
  return status;
}

RdCliStatus
rd_cli_hp41_run (int argc, char **argv)
{
  RdKeyScriptOptions options = { 0 };
  RdCliHp41Options hp41;
  gboolean no_modules = FALSE;
  g_autofree char *max_steps = NULL;
  const GOptionEntry entries[] = {
    { "no-modules", 0, 0, G_OPTION_ARG_NONE, &no_modules, N_ ("Unplug the Zot module"), NULL },
    { "stack", 0, 0, G_OPTION_ARG_NONE, &options.show_stack,
      N_ ("End each answer with X, Y, Z, T and L"), NULL },
    { "max-steps", 0, 0, G_OPTION_ARG_STRING, &max_steps,
      N_ ("Stop waiting for a program after N steps (50 million)"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  /* Translators: the operand of “hp41 run”, an optional file of keystrokes. */
  if (!rd_cli_hp41_parse (entries, &hp41, _ ("[SCRIPT]"), 0, 1, &argc, &argv) ||
      !rd_cli_parse_number ("--max-steps", max_steps, 1, G_MAXINT64, &options.max_steps))
    return RD_CLI_BAD_USAGE;

  options.model = hp41.model;
  options.reading = hp41.reading;
  options.new_conversation = no_modules ? NULL : new_zot_conversation;
  return open_and_run (argc > 1 && !g_str_equal (argv[1], "-") ? argv[1] : NULL, options);
}
