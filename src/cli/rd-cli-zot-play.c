#include "rd-cli.h"
#include "rd-zot-advisor.h"
#include "rd-zot-game.h"

#include <glib/gi18n.h>

#define ADVISOR_WORD "a"

/* Prints the deed among the events from @first on, and what the display then showed. Returns the
 * number of events. */
static gsize
print_turn (RdZotGame *game, gsize first)
{
  gsize n_events = 0;
  const RdZotEvent *events = rd_zot_game_get_events (game, &n_events);
  g_autofree char *deed =
      first > 0 ? rd_zot_event_format_deed (&events[first]) : g_strdup ("start");
  g_autoptr (GPtrArray) messages = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (gsize i = first; i < n_events; i++)
    if (!rd_zot_event_is_deed (&events[i]) && events[i].kind != RD_ZOT_REVEALED)
      g_ptr_array_add (messages, rd_zot_event_format (&events[i]));
  if (rd_zot_game_get_prompt (game) != RD_ZOT_PROMPT_OVER)
    g_ptr_array_add (messages, rd_zot_game_format_prompt (game));

  g_autofree char *shown = g_strjoinv (" | ", (char **) messages->pdata);

  rd_cli_print ("%s\t%s\n", deed, shown);
  return n_events;
}

static char *
ask_advisor (RdZotGame *game)
{
  const RdZotSuggestion suggestion = rd_zot_advise (
      rd_zot_game_get_map (game), rd_zot_game_get_inventory (game),
      rd_zot_game_get_setup (game)->level, rd_zot_game_get_prompt (game) == RD_ZOT_PROMPT_BRIBE);

  return rd_zot_event_format_deed (&(RdZotEvent){ suggestion.deed, suggestion.value });
}

static RdCliStatus
play (RdZotGame *game)
{
  g_autoptr (GString) line = g_string_new (NULL);
  gsize n_printed = print_turn (game, 0);

  while (rd_zot_game_get_prompt (game) != RD_ZOT_PROMPT_OVER && rd_cli_read_move (line))
    {
      const char *word = g_strstrip (line->str);
      g_autofree char *deed =
          g_str_equal (word, ADVISOR_WORD) ? ask_advisor (game) : g_strdup (word);

      if (rd_game_play (RD_GAME (game), deed))
        n_printed = print_turn (game, n_printed);
      else
        rd_cli_print ("refused\n");
    }
  return RD_CLI_DONE;
}

RdCliStatus
rd_cli_zot_play (int argc, char **argv)
{
  g_autofree char *seed_text = NULL;
  g_autofree char *level_text = NULL;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("Play the maze of this seed, from 0 up to but not including 1"), N_ ("SEED") },
    { "level", 0, 0, G_OPTION_ARG_STRING, &level_text, N_ ("Play at this level, from 1 to 10"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 level = RD_ZOT_MIN_LEVEL;
  RdHp41Number seed;

  if (!rd_cli_parse (options, NULL, 0, 0, &argc, &argv) ||
      !rd_cli_parse_number ("--level", level_text, RD_ZOT_MIN_LEVEL, RD_ZOT_MAX_LEVEL, &level))
    return RD_CLI_BAD_USAGE;
  if (seed_text != NULL && !rd_zot_seed_parse (seed_text, &seed))
    return rd_cli_fail (RD_CLI_BAD_USAGE,
                        _ ("%s: --seed takes a number from 0 up to but not including 1, not “%s”"),
                        g_get_prgname (), seed_text);

  g_autoptr (RdZotGame) game = rd_zot_game_new (g_random_int ());
  const RdHp41Number level_number = rd_hp41_number_from_int ((int) level);

  rd_zot_game_answer (game, seed_text != NULL ? &seed : NULL);
  rd_zot_game_answer (game, &level_number);
  return play (game);
}
