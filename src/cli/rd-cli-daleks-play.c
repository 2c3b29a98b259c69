#include "rd-cli.h"
#include "rd-daleks-advisor.h"
#include "rd-daleks-game.h"

#include <glib/gi18n.h>

#define ADVISOR_LETTER 'a'

static char
get_mark (const RdDaleksState *state, RdDaleksSquare square)
{
  if (rd_daleks_square_distance (square, state->board.player) == 0)
    return state->dead ? 'X' : '@';
  if (rd_daleks_set_has (&state->board.daleks, square))
    return 'D';
  return rd_daleks_set_has (&state->board.heaps, square) ? '*' : '.';
}

static void
print_frame (const RdDaleksState *state, RdDaleksOutcome outcome)
{
  static const char *const words[] = {
    [RD_DALEKS_OUTCOME_REFUSED] = "refused",
    [RD_DALEKS_OUTCOME_PLAYING] = "playing",
    [RD_DALEKS_OUTCOME_CLEARED] = "cleared",
    [RD_DALEKS_OUTCOME_DEAD] = "dead",
  };
  g_autoptr (GString) frame = g_string_new (NULL);

  g_string_printf (frame, "%s level=%d score=%d screwdriver=%d legal=", words[outcome],
                   state->level, state->score, state->board.screwdriver);
  for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= RD_DALEKS_LAST_STEP; move++)
    if (rd_daleks_state_is_legal (state, move))
      g_string_append_c (frame, rd_daleks_move_to_letter (move));

  for (int y = 0; y < RD_DALEKS_HEIGHT; y++)
    {
      g_string_append_c (frame, '\n');
      for (int x = 0; x < RD_DALEKS_WIDTH; x++)
        g_string_append_c (frame, get_mark (state, (RdDaleksSquare){ x, y }));
    }
  rd_cli_print ("%s\n", frame->str);
}

static RdCliStatus
play (RdDaleksGame *game)
{
  const RdDaleksState *state = rd_daleks_game_get_state (game);
  RdDaleksPlan plan = { 0 };
  g_autoptr (GString) line = g_string_new (NULL);

  print_frame (state, RD_DALEKS_OUTCOME_PLAYING);
  while (!state->dead && rd_cli_read_move (line))
    {
      const char letter = (char) (line->len == 1 ? line->str[0] : '\0');
      RdDaleksMove move = letter == ADVISOR_LETTER
                              ? rd_daleks_advise (&state->board, state->randomness, &plan)
                              : rd_daleks_move_from_letter (letter);

      print_frame (state, rd_daleks_game_play (game, move));
    }
  return RD_CLI_DONE;
}

RdCliStatus
rd_cli_daleks_play (int argc, char **argv)
{
  g_autofree char *seed_text = NULL;
  g_autofree char *randomness_text = NULL;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("Play the game with this number, from 0 to 4294967295"), "N" },
    { "randomness", 0, 0, G_OPTION_ARG_STRING, &randomness_text,
      N_ ("Let the Daleks swerve, by a standard deviation of 0 to 45 degrees"), N_ ("DEGREES") },
    G_OPTION_ENTRY_NULL,
  };
  guint64 seed = g_random_int ();
  guint64 randomness = 0;

  if (!rd_cli_parse (options, NULL, 0, 0, &argc, &argv) ||
      !rd_cli_parse_number ("--seed", seed_text, 0, G_MAXUINT32, &seed) ||
      !rd_cli_parse_number ("--randomness", randomness_text, 0, RD_DALEKS_MAX_RANDOMNESS,
                            &randomness))
    return RD_CLI_BAD_USAGE;

  g_autoptr (RdDaleksGame) game = rd_daleks_game_new ((guint32) seed);

  g_object_set (game, "probabilistic", randomness_text != NULL, "randomness", (int) randomness,
                NULL);
  return play (game);
}
