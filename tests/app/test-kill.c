/* Kills the real program at random moments of play.
 *
 * The test keeps a twin of each model and gives it the same moves, so it knows every state that the
 * player has been in. After a kill, each saved file must be one of them. The twins then go on from
 * the files, so a program that resumed anything else would be caught after the next kill.
 */
#include "rd-code.h"
#include "rd-daleks-game.h"
#include "rd-hp41-calculator.h"
#include "rd-logbook-file.h"
#include "rd-puzzle-game.h"
#include "rd-test-program.h"
#include "rd-zot-controls.h"

#include <signal.h>

#define KILLS 100
#define LOGBOOK_KILLS 15
#define LONGEST_ROUND_MS 500
#define MOST_TWINS 2

typedef struct
{
  const char *flag;
  const char *title;
  /* Makes the twins in the state that the first round starts from. */
  void (*make) (RdSaveable **twins);
  /* Makes a move on the twins, and presses the same keys. */
  void (*move) (RdSaveable **twins);
} Game;

static RdRandom dice;
/* Every state of this round. */
static GHashTable *states;
static guint presses;
static RdZotControls *controls;

/* The Puzzle's clock is the one thing that its twin can't follow. */
static char *
describe (RdSaveable *model)
{
  g_autofree char *text = rd_saveable_to_text (model);
  g_autoptr (GRegex) clock =
      g_regex_new ("^(milliseconds=|pauses=|# SHA).*$", G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace_literal (clock, text, -1, 0, "", 0, NULL);
}

static void
note_states (RdSaveable **twins)
{
  for (gsize i = 0; i < MOST_TWINS && twins[i] != NULL; i++)
    g_hash_table_add (states, describe (twins[i]));
}

/* Presses a key that the twins have just been given. */
static void
press (RdSaveable **twins, const char *key)
{
  note_states (twins);
  rd_test_tap (key);
  presses++;
}

static void
make_daleks (RdSaveable **twins)
{
  twins[0] = RD_SAVEABLE (rd_daleks_game_new (0));
  rd_game_start (RD_GAME (twins[0]), "1993", NULL);
}

static void
move_daleks (RdSaveable **twins)
{
  RdDaleksGame *game = RD_DALEKS_GAME (twins[0]);
  const char key[] = { "123456789123456789tsw"[rd_random_below (&dice, 21)], '\0' };
  RdDaleksState trial = *rd_daleks_game_get_state (game);
  const RdDaleksMove move = rd_daleks_move_from_letter (key[0]);
  const RdDaleksOutcome outcome = rd_daleks_state_play (&trial, move, NULL, NULL);

  /* Undo, which is never fatal, is also the way out of a corner. After a cleared level, the window
   * would drop keys for a moment. */
  if (outcome == RD_DALEKS_OUTCOME_DEAD || outcome == RD_DALEKS_OUTCOME_CLEARED)
    {
      rd_daleks_game_undo (game);
      press (twins, "Control_L+z");
      return;
    }
  rd_daleks_game_play (game, move);
  press (twins, key);
}

static void
make_puzzle (RdSaveable **twins)
{
  twins[0] = RD_SAVEABLE (rd_puzzle_game_new (1990));
}

static void
move_puzzle (RdSaveable **twins)
{
  static const char *const keys[] = { [RD_PUZZLE_LEFT] = "Left",
                                      [RD_PUZZLE_RIGHT] = "Right",
                                      [RD_PUZZLE_UP] = "Up",
                                      [RD_PUZZLE_DOWN] = "Down" };
  RdPuzzleGame *game = RD_PUZZLE_GAME (twins[0]);
  const RdPuzzleDirection direction = rd_random_below (&dice, G_N_ELEMENTS (keys));

  rd_puzzle_game_push (game,
                       rd_puzzle_board_pick (rd_puzzle_game_get_board (game), direction, FALSE));
  press (twins, keys[direction]);
}

static void
make_hp41 (RdSaveable **twins)
{
  RdHp41Calculator *calculator = rd_hp41_calculator_new ();
  RdZotGame *game = rd_zot_game_new (1983);

  controls = rd_zot_controls_new (calculator, game);
  rd_zot_controls_resume (controls);
  twins[0] = RD_SAVEABLE (game);
  twins[1] = RD_SAVEABLE (calculator);
}

static void
press_hp41 (RdSaveable **twins, char character)
{
  static const char *const names[128] = {
    ['.'] = "period", ['+'] = "KP_Add", ['r'] = "F7", ['/'] = "F5"
  };
  const char token[] = { character, '\0' };
  RdHp41Key key = rd_hp41_key_from_token (character == 'r'   ? "R/S"
                                          : character == '/' ? "ALPHA"
                                                             : token);
  gboolean shifted;

  if (character != 'r' && g_ascii_isalpha (character))
    key = rd_hp41_key_from_character (g_ascii_toupper (character), &shifted);
  rd_hp41_calculator_press (RD_HP41_CALCULATOR (twins[1]), key);
  press (twins, names[(int) character] != NULL ? names[(int) character] : token);
}

static gboolean
is_over (RdSaveable **twins)
{
  return rd_zot_game_get_prompt (RD_ZOT_GAME (twins[0])) == RD_ZOT_PROMPT_OVER;
}

/* A turn of Zot, or some arithmetic. The + ends any number that the last round left half typed. */
static void
move_hp41 (RdSaveable **twins)
{
  static const char *const turns[] = { "a2r", "a4r", "a6r", "a8r", "e8r", "17+" };
  static const char *const answers[] = {
    [RD_ZOT_PROMPT_SEED] = "+.354r", [RD_ZOT_PROMPT_LEVEL] = "+2r", [RD_ZOT_PROMPT_MOVE] = "+6r",
    [RD_ZOT_PROMPT_FLARE] = "+2r",   [RD_ZOT_PROMPT_BRIBE] = "+1r", [RD_ZOT_PROMPT_OVER] = "k/hob/",
  };
  RdZotPrompt prompt = rd_zot_game_get_prompt (RD_ZOT_GAME (twins[0]));

  /* While an ending's messages show, a key only skips them, so the new game waits a round. */
  if (prompt == RD_ZOT_PROMPT_OVER && presses > 0)
    return;
  /* A kill between the two files may leave the game put away, and no gems would bring a dialog. */
  if (!rd_zot_controls_is_active (controls) ||
      (prompt == RD_ZOT_PROMPT_BRIBE &&
       rd_zot_game_get_inventory (RD_ZOT_GAME (twins[0]))->gems == 0))
    prompt = RD_ZOT_PROMPT_OVER;

  const char *keys = prompt == RD_ZOT_PROMPT_WELL
                         ? turns[rd_random_below (&dice, G_N_ELEMENTS (turns))]
                         : answers[prompt];

  /* A turn may be lost with its first key, and the rest would then skip the messages too. */
  for (; *keys != '\0' && (prompt == RD_ZOT_PROMPT_OVER || !is_over (twins)); keys++)
    press_hp41 (twins, *keys);
}

static const Game games[] = {
  { "--daleks", "Daleks", make_daleks, move_daleks },
  { "--puzzle", "Puzzle", make_puzzle, move_puzzle },
  { "--hp41", "HP-41", make_hp41, move_hp41 },
};

static char *
read_saved (RdSaveable *model)
{
  g_autofree char *path = rd_test_get_saved_path (rd_saveable_get_kind (model));
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static gboolean
has_saved_since (RdSaveable *model, const char *before)
{
  g_autofree char *text = read_saved (model);

  return !g_str_equal (text, before);
}

/* Loads the file into a model of its own, as a twin may go on to catch up with the other twin. */
static char *
describe_saved (RdSaveable *twin)
{
  g_autoptr (GObject) model = g_object_new (G_OBJECT_TYPE (twin), NULL);
  g_autofree char *text = read_saved (twin);
  g_autoptr (GError) error = NULL;

  rd_saveable_from_text (RD_SAVEABLE (model), text, strlen (text), &error);
  g_assert_no_error (error);
  return describe (RD_SAVEABLE (model));
}

static void
check_saved (RdSaveable *twin)
{
  g_autofree char *text = read_saved (twin);
  g_autofree char *state = describe_saved (twin);

  g_assert_true (rd_saveable_from_text (twin, text, strlen (text), NULL));
  if (!g_hash_table_contains (states, state))
    g_error ("The player was never in this state:\n%s", text);
}

/* A round may end before anything is saved, so the files that it starts from count too. */
static void
begin_states (RdSaveable **twins)
{
  g_hash_table_remove_all (states);
  note_states (twins);
  for (gsize i = 0; i < MOST_TWINS && twins[i] != NULL; i++)
    g_hash_table_add (states, describe_saved (twins[i]));
}

/* A @patient round lasts until the program has saved, so that a slow machine tests something too.
 */
static void
play_round (const Game *game, RdSaveable **twins, gboolean patient)
{
  begin_states (twins);

  RdSaveable *witness = twins[twins[1] != NULL];
  g_autofree char *before = read_saved (witness);
  g_autoptr (GSubprocess) program = rd_test_launch (game->flag, "GSETTINGS_BACKEND=memory", NULL);
  const guint32 length = rd_random_below (&dice, LONGEST_ROUND_MS);

  presses = 0;
  rd_wait_until (g_str_equal (rd_test_get_focus (), game->title));

  for (guint32 elapsed = 0; elapsed < length || (patient && !has_saved_since (witness, before));)
    {
      const guint32 pause = 1 + rd_random_below (&dice, 60);

      g_assert_cmpuint (elapsed, <, 60000);
      game->move (twins);
      g_usleep (pause * G_TIME_SPAN_MILLISECOND);
      elapsed += pause;
    }
  rd_test_stop (program, SIGKILL);

  for (gsize i = 0; i < MOST_TWINS && twins[i] != NULL; i++)
    check_saved (twins[i]);
}

static void
test_kills (void)
{
  RdSaveable *twins[G_N_ELEMENTS (games)][MOST_TWINS] = { { NULL } };
  g_autofree char *folder = rd_get_data_folder ();

  dice = rd_random_seeded (9);
  states = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (gsize game = 0; game < G_N_ELEMENTS (games); game++)
    {
      games[game].make (twins[game]);
      for (gsize i = 0; i < MOST_TWINS && twins[game][i] != NULL; i++)
        rd_test_store (twins[game][i]);
    }

  for (guint round = 0; round < KILLS; round++)
    play_round (&games[round % G_N_ELEMENTS (games)], twins[round % G_N_ELEMENTS (games)],
                round % 4 == 0);

  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    g_assert_null (strstr (name, "damaged"));
  for (gsize game = 0; game < G_N_ELEMENTS (games); game++)
    for (gsize i = 0; i < MOST_TWINS; i++)
      g_clear_object (&twins[game][i]);
  g_clear_object (&controls);
  g_hash_table_unref (states);
}

/* Counts the Puzzle's entries on the disk, each of which must be a whole game. */
static guint
count_entries (void)
{
  g_autofree char *folder = rd_get_data_folder ();
  g_autofree char *path = g_build_filename (folder, "logbook.sqlite", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdEntrySet) set = rd_logbook_file_read (path, &error);

  /* It is being made or written just now. */
  if (set == NULL)
    {
      g_assert_true (error->domain == G_IO_ERROR || strstr (error->message, "empty") != NULL);
      return 0;
    }

  const GArray *entries = set->entries[rd_game_kind_get_index (&rd_puzzle_kind)];

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);
      const RdEntryDetails *details = entry->details;
      g_autoptr (RdCode) code = rd_code_parse (details->code, -1, NULL);
      g_autoptr (RdGame) game = rd_code_replay (code, NULL);

      g_assert_cmpint (rd_game_get_result (game).moves, ==, entry->result.moves);
      g_assert_true (rd_saveable_from_text (RD_SAVEABLE (game), details->saved,
                                            strlen (details->saved), NULL));
    }
  return entries->len;
}

static void
abandon_puzzle (void)
{
  rd_test_tap ("Left");
  rd_test_tap ("Right");
  rd_test_tap ("Control_L+n");
  presses++;
}

/* Each kill comes while one game after another is being entered. */
static void
test_logbook_kills (void)
{
  dice = rd_random_seeded (14);
  for (guint round = 0; round < LOGBOOK_KILLS; round++)
    {
      const guint before = count_entries ();
      g_autoptr (GSubprocess) program =
          rd_test_launch ("--puzzle", "GSETTINGS_BACKEND=memory", NULL);

      presses = 0;
      rd_wait_until (g_str_equal (rd_test_get_focus (), "Puzzle"));
      /* The game that is resumed may have its entry already. */
      abandon_puzzle ();
      abandon_puzzle ();
      rd_wait_until (count_entries () > before);
      for (guint more = 1 + rd_random_below (&dice, 5); more > 0; more--)
        {
          abandon_puzzle ();
          g_usleep (rd_random_below (&dice, 40000));
        }
      rd_test_stop (program, SIGKILL);
      g_assert_cmpuint (count_entries (), >, before);
      g_assert_cmpuint (count_entries (), <=, before + presses + 1);
    }
}

int
main (int argc, char **argv)
{
  rd_test_program_init (&argc, &argv);
  g_test_add_func ("/kill/every-restart-resumes-a-real-state", test_kills);
  g_test_add_func ("/kill/the-logbook-stays-whole", test_logbook_kills);
  return g_test_run ();
}
