/* Game numbers, Undo, what ranks, and saved files. */
#include "rd-daleks-milestones.h"
#include "rd-daleks-scores.h"
#include "rd-daleks-test.h"

#include <string.h>

static void
add_to_sum (const RdDaleksTurn *turn, gpointer sum)
{
  RdDaleksSquare daleks[RD_DALEKS_MAX_DALEKS];
  g_autoptr (GString) text = g_string_new (NULL);
  int count = rd_daleks_set_list (&turn->after.daleks, daleks);

  g_string_printf (text, "%d@%d,%d", turn->points, turn->after.player.x, turn->after.player.y);
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, " %d,%d", daleks[i].x, daleks[i].y);
  g_checksum_update (sum, (const guchar *) text->str, (gssize) text->len);
}

/* Game numbers are a promise to players.  If this fails, mend the game and never the sum. */
static void
test_numbers_are_pinned (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (int randomness = 0; randomness <= RD_DALEKS_MAX_RANDOMNESS; randomness++)
    for (int level = 0; level <= 40; level += 4)
      {
        RdDaleksState state;

        rd_daleks_state_init (&state, G_MAXUINT32 / 45 * randomness, randomness, level);
        for (int i = 0; !state.dead; i++)
          rd_daleks_state_play (&state, rd_daleks_move_from_letter ("1w9s2t8437t6"[i % 12]),
                                add_to_sum, sum);
      }
  g_assert_cmpstr (g_checksum_get_string (sum), ==,
                   "4265795c5b7770d3dc0a2f42376f88d42ccd37b96cca2c9ca887f8a4678a0def");
}

static RdDaleksGame *
new_game (guint32 number, int randomness)
{
  RdDaleksGame *game = rd_daleks_game_new (number);

  g_object_set (game, "probabilistic", randomness > 0, "randomness", randomness, NULL);
  return game;
}

typedef struct
{
  RdDaleksState before;
  RdDaleksMove move;
} Entry;

/* Plays @game to the death, and returns an Entry for each move. */
static GArray *
play_out (RdDaleksGame *game, guint seed)
{
  const RdDaleksState *state = rd_daleks_game_get_state (game);
  GArray *history = g_array_new (FALSE, FALSE, sizeof (Entry));
  RdRandom random = rd_random_seeded (seed);

  while (!state->dead)
    {
      Entry entry = { *state, rd_daleks_test_wander (state, &random) };

      g_array_append_val (history, entry);
      rd_daleks_game_play (game, entry.move);
    }
  return history;
}

static void
test_replay (void)
{
  for (guint number = 0; number < 40; number++)
    {
      g_autoptr (RdDaleksGame) game = new_game (number, (int) number);
      g_autoptr (GArray) history = play_out (game, 1);
      const RdDaleksState end = *rd_daleks_game_get_state (game);

      rd_daleks_game_deal (game, number);
      for (guint i = 0; i < history->len; i++)
        {
          const Entry *entry = &g_array_index (history, Entry, i);

          rd_daleks_test_assert_same (rd_daleks_game_get_state (game), &entry->before);
          rd_daleks_game_play (game, entry->move);
        }
      rd_daleks_test_assert_same (rd_daleks_game_get_state (game), &end);
    }
}

static void
test_levels_ignore_the_moves (void)
{
  int levels = 0;

  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (RdDaleksGame) game = new_game (7, (int) seed);
      g_autoptr (GArray) history = play_out (game, seed);

      for (guint i = 1; i < history->len; i++)
        {
          const RdDaleksState *state = &g_array_index (history, Entry, i).before;
          RdDaleksState fresh;

          if (state->level == g_array_index (history, Entry, i - 1).before.level)
            continue;
          rd_daleks_state_init (&fresh, 7, 0, state->level);
          g_assert_true (rd_daleks_board_equal (&state->board, &fresh.board));
          levels++;
        }
    }
  g_assert_cmpint (levels, >, 20);
}

static void
test_undo (void)
{
  for (guint number = 0; number < 20; number++)
    {
      g_autoptr (RdDaleksGame) game = new_game (number, (int) number % 2 * 23);
      g_autoptr (GArray) history = play_out (game, number);

      for (guint i = history->len; i > 0; i--)
        {
          rd_daleks_game_undo (game);
          rd_daleks_test_assert_same (rd_daleks_game_get_state (game),
                                      &g_array_index (history, Entry, i - 1).before);
          g_assert_true (rd_daleks_game_is_in_progress (game));
        }
      g_assert_false (rd_daleks_game_can_undo (game));

      /* Redo outlasts a save, and leads to the same end. */
      g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (game));

      rd_daleks_game_deal (game, number + 1);
      g_assert_cmpint (rd_daleks_game_get_redo (game), ==, RD_DALEKS_MOVE_NONE);
      g_assert_true (rd_saveable_from_text (RD_SAVEABLE (game), text, strlen (text), NULL));
      for (guint i = 0; i < history->len; i++)
        {
          g_assert_cmpint (rd_daleks_game_get_redo (game), ==,
                           g_array_index (history, Entry, i).move);
          rd_daleks_game_play (game, rd_daleks_game_get_redo (game));
        }
      g_assert_true (rd_daleks_game_get_state (game)->dead);
    }
}

static void
test_another_move_ends_redo (void)
{
  g_autoptr (RdDaleksGame) game = rd_daleks_game_new (2000);

  rd_daleks_test_play (game, "11");
  rd_daleks_game_undo (game);
  rd_daleks_game_undo (game);
  rd_daleks_test_play (game, "5");
  g_assert_cmpint (rd_daleks_game_get_redo (game), ==, RD_DALEKS_MOVE_NONE);
}

static void
test_options (void)
{
  g_autoptr (RdDaleksGame) game = rd_daleks_game_new (1);
  const RdDaleksState *state = rd_daleks_game_get_state (game);

  g_assert_cmpint (state->randomness, ==, 0);
  g_object_set (game, "probabilistic", TRUE, NULL);
  g_assert_cmpint (state->randomness, ==, 23);

  rd_daleks_test_play (game, "5");
  g_object_set (game, "randomness", 40, NULL);
  rd_daleks_game_undo (game);
  g_assert_cmpint (state->randomness, ==, 23);
  rd_daleks_game_deal (game, 2);
  g_assert_cmpint (state->randomness, ==, 40);

  rd_daleks_test_play (game, "5");
  g_object_set (game, "probabilistic", FALSE, NULL);
  g_assert_true (rd_daleks_game_is_probabilistic (game));
  rd_daleks_game_deal (game, 3);
  g_assert_false (rd_daleks_game_is_probabilistic (game));
  g_assert_cmpint (state->randomness, ==, 0);
}

static void
test_starts_and_moves (void)
{
  static const char *const bad[] = { "", "@", "x", "-1", "4294967296", "1@", "1@46", "1@2@3" };
  g_autoptr (RdDaleksGame) daleks = new_game (1, 40);
  RdGame *game = RD_GAME (daleks);

  /* The start gives the mode, whatever the options, even across a save. */
  g_assert_true (rd_game_start (game, "2000", NULL));

  g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (game));

  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (game), text, strlen (text), NULL));
  g_assert_false (rd_daleks_game_is_probabilistic (daleks));

  g_assert_true (rd_game_start (game, "2000 @ 0", NULL));
  g_assert_true (rd_game_play (game, "1") && rd_game_play (game, "S"));
  g_assert_false (rd_game_play (game, "s") || rd_game_play (game, "11") || rd_game_play (game, ""));
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (rd_game_start (game, bad[i], &error));
      g_assert_nonnull (error);
    }

  g_autofree char *start = rd_game_get_start (game);
  g_auto (GStrv) moves = rd_game_get_moves (game);

  g_assert_cmpstr (start, ==, "2000@0");
  g_assert_cmpstrv (moves, ((const char *[]){ "1", "s", NULL }));
  g_assert_false (rd_game_get_result (game).dealt);
}

static void
test_resume (void)
{
  for (guint number = 0; number < 20; number++)
    {
      g_autoptr (RdDaleksGame) game = new_game (number, (int) number);
      g_autoptr (RdDaleksGame) resumed = new_game (99, 45);

      g_array_unref (play_out (game, number));
      if (number % 2 == 0)
        rd_daleks_game_undo (game);

      g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (game));

      g_assert_true (rd_saveable_from_text (RD_SAVEABLE (resumed), text, strlen (text), NULL));
      g_assert_true (rd_game_get_result (RD_GAME (resumed)).dealt);
      rd_daleks_test_assert_same (rd_daleks_game_get_state (resumed),
                                  rd_daleks_game_get_state (game));
      rd_daleks_game_undo (game);
      rd_daleks_game_undo (resumed);
      rd_daleks_test_assert_same (rd_daleks_game_get_state (resumed),
                                  rd_daleks_game_get_state (game));
    }
}

static void
test_frozen_game (void)
{
  static const char *const impossible[][2] = {
    { "number", "4294967296" },  { "number", "-1" },
    { "randomness", "46" },      { "probabilistic", "false" },
    { "started", "false" },      { "dealt", NULL },
    { "moves", "ss" },           { "moves", "5x" },
    { "moves", "888888888888" },
  };
  g_autoptr (RdDaleksGame) game = rd_daleks_game_new (0);
  const RdDaleksState *state = rd_daleks_game_get_state (game);

  rd_test_open_frozen (RD_SAVEABLE (game));
  g_assert_cmpint (state->level, ==, 4);
  g_assert_cmpint (state->score, ==, 89);
  g_assert_cmpint (state->board.n_daleks, ==, 17);
  g_assert_cmpint (state->randomness, ==, 30);
  g_assert_true (rd_daleks_game_is_in_progress (game));

  for (gsize i = 0; i < G_N_ELEMENTS (impossible); i++)
    rd_test_assert_impossible (RD_SAVEABLE (game), "Game", impossible[i][0], impossible[i][1]);
}

static void
assert_reached_by (RdDaleksGame *game, const char *letters, int count)
{
  RdDaleksState state;

  rd_daleks_state_init (&state, 1, 0, 0);
  for (int i = 0; i < count; i++)
    rd_daleks_state_play (&state, rd_daleks_move_from_letter (letters[i]), NULL, NULL);
  rd_daleks_test_assert_same (rd_daleks_game_get_state (game), &state);
}

/* Each position around a milestone is the same when it is undone to, saved, resumed and redone. */
static void
test_milestones (void)
{
  const int count = 2 * RD_DALEKS_MILESTONE_MOVES + 2;
  g_autofree char *letters = rd_daleks_test_dawdle (1, count);
  g_autoptr (RdDaleksGame) game = rd_daleks_game_new (1);
  g_autoptr (RdDaleksGame) resumed = new_game (99, 45);

  rd_daleks_test_play (game, letters);

  g_autofree char *whole = rd_saveable_to_text (RD_SAVEABLE (game));

  for (int left = count - 1; left > count - 5; left--)
    {
      rd_daleks_game_undo (game);
      assert_reached_by (game, letters, left);
      rd_saveable_copy (RD_SAVEABLE (resumed), RD_SAVEABLE (game));
      assert_reached_by (resumed, letters, left);
      rd_daleks_test_play (resumed, letters + left);

      g_autofree char *again = rd_saveable_to_text (RD_SAVEABLE (resumed));

      g_assert_cmpstr (again, ==, whole);
    }
}

static void
test_frozen_milestone (void)
{
  static const char *const impossible[][2] = {
    { "level", "2147483647" }, { "score", "-1" },  { "player", "700" },    { "daleks", "" },
    { "daleks", "3 3" },       { "heaps", "700" }, { "random-low", NULL },
  };
  g_autofree char *text = rd_test_read_source ("tests/saved/v2/daleks-long.txt");
  g_autofree char *letters = rd_daleks_test_dawdle (1, RD_DALEKS_MILESTONE_MOVES + 5);
  g_autoptr (RdDaleksGame) game = rd_daleks_game_new (0);

  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (game), text, strlen (text), NULL));
  assert_reached_by (game, letters, RD_DALEKS_MILESTONE_MOVES + 5);
  for (gsize i = 0; i < G_N_ELEMENTS (impossible); i++)
    rd_test_assert_impossible_in (RD_SAVEABLE (game), text, "Milestone 1", impossible[i][0],
                                  impossible[i][1]);
}

static void
test_frozen_scores (void)
{
  g_autoptr (RdScoreTable) scores = RD_SCORE_TABLE (rd_daleks_scores_new ());
  g_autofree char *old = rd_test_read_source ("tests/saved/v1/daleks-scores.txt");

  g_assert_true (rd_saveable_from_text (RD_SAVEABLE (scores), old, strlen (old), NULL));
  g_assert_cmpstr (rd_score_table_get (scores, 1)->name, ==, "Zoë <b>&");
  rd_test_open_frozen (RD_SAVEABLE (scores));
  g_assert_cmpuint (rd_score_table_get_count (scores), ==, RD_SCORE_TABLE_SIZE);
  g_assert_cmpstr (rd_score_table_get (scores, 1)->name, ==, "Zoë <b>&");
  g_assert_true (rd_score_table_get (scores, 1)->values[RD_DALEKS_COLUMN_PROBABILISTIC]);

  rd_test_assert_impossible (RD_SAVEABLE (scores), "Rank 10", "score", "0");
  rd_test_assert_impossible (RD_SAVEABLE (scores), "Rank 10", "score", "9999");
  rd_test_assert_impossible (RD_SAVEABLE (scores), "Rank 1", "level", "-1");
  rd_test_assert_impossible (RD_SAVEABLE (scores), "Rank 1", "probabilistic", "2");
  rd_test_assert_impossible (RD_SAVEABLE (scores), "Rank 1", "name", "Twenty-one characters");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daleks/game/numbers-are-pinned", test_numbers_are_pinned);
  g_test_add_func ("/daleks/game/replay", test_replay);
  g_test_add_func ("/daleks/game/levels-ignore-the-moves", test_levels_ignore_the_moves);
  g_test_add_func ("/daleks/game/undo", test_undo);
  g_test_add_func ("/daleks/game/another-move-ends-redo", test_another_move_ends_redo);
  g_test_add_func ("/daleks/game/options", test_options);
  g_test_add_func ("/daleks/game/starts-and-moves", test_starts_and_moves);
  g_test_add_func ("/daleks/game/resume", test_resume);
  g_test_add_func ("/daleks/game/frozen-game", test_frozen_game);
  g_test_add_func ("/daleks/game/milestones", test_milestones);
  g_test_add_func ("/daleks/game/frozen-milestone", test_frozen_milestone);
  g_test_add_func ("/daleks/game/frozen-scores", test_frozen_scores);
  return g_test_run ();
}
