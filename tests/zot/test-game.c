/* The game's prompts, its saved file, and Best Games. */
#include "rd-test-zot.h"
#include "rd-test.h"
#include "rd-zot-best-games.h"

#include <string.h>

static void
assert_prompt (RdZotGame *game, const char *expected)
{
  g_autofree char *prompt = rd_zot_game_format_prompt (game);

  g_assert_cmpstr (prompt, ==, expected);
}

static void
test_weapon_takes_any_number (void)
{
  static const char *const wrong[] = { "B 3.5", "B -3", "B 1E50", "B 0", "B 8" };
  g_autoptr (RdZotGame) game = rd_zot_game_new (1);

  rd_test_open_frozen (RD_SAVEABLE (game));

  RdZotInventory expected = *rd_zot_game_get_inventory (game);

  rd_test_zot_play (game, "-");
  assert_prompt (game, "WEAPON?");
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      rd_test_zot_play (game, wrong[i]);
      assert_prompt (game, "WELL?");
      expected.turns_taken++;
      g_assert_cmpmem (rd_zot_game_get_inventory (game), sizeof expected, &expected,
                       sizeof expected);
    }
}

static void
test_text_is_no_answer (void)
{
  g_autoptr (RdZotGame) game = rd_zot_game_new (1);

  rd_zot_game_answer (game, (RdHp41Number[]){ RD_HP41_UNDEFINED });
  assert_prompt (game, "SEED?");
  rd_test_open_frozen (RD_SAVEABLE (game));
  rd_zot_game_answer (game, (RdHp41Number[]){ RD_HP41_UNDEFINED });
  assert_prompt (game, "WEAPON?");
}

static void
test_frozen (void)
{
  g_autoptr (RdZotGame) game = rd_zot_game_new (1);
  g_autoptr (RdScoreTable) best = RD_SCORE_TABLE (rd_zot_best_games_new ());

  rd_test_open_frozen (RD_SAVEABLE (game));
  g_assert_cmpint (rd_zot_game_get_map (game)->player, ==, 81);
  g_assert_cmpint (rd_zot_game_get_map (game)->marks[11].number, ==, 16);
  g_assert_cmpint (rd_zot_game_get_inventory (game)->gems, ==, 20);
  rd_test_zot_play (game, "3");
  g_assert_cmpint (rd_zot_game_get_inventory (game)->demons_slain, ==, 1);

  rd_test_open_frozen (RD_SAVEABLE (best));
  g_assert_cmpuint (rd_score_table_get_count (best), ==, 3);
  g_assert_cmpint (rd_score_table_get (best, 0)->values[RD_ZOT_BEST_DEMONS], ==, 4);
}

static void
test_impossible (void)
{
  static const char *const faults[][3] = {
    { "Maze", "seed", "1.5" },     { "Maze", "seed", NULL },
    { "Maze", "level", "11" },     { "Maze", "level", "3" },
    { "Maze", "random", "maybe" }, { "Game", "prompt", "bribe" },
    { "Game", "prompt", "over" },  { "Game", "prompt", "seed" },
    { "Game", "prompt", "why" },   { "Game", "deeds", "" },
    { "Game", "deeds", "A5" },     { "Game", "deeds", "C31" },
    { "Game", "deeds", "D0 A8" },  { "Game", "deeds", "$3" },
    { "Game", "deeds", "A8  A8" }, { "Game", "deeds", "Z9999999999" },
  };
  g_autoptr (RdZotGame) game = rd_zot_game_new (1);
  g_autoptr (RdScoreTable) best = RD_SCORE_TABLE (rd_zot_best_games_new ());

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    rd_test_assert_impossible (RD_SAVEABLE (game), faults[i][0], faults[i][1], faults[i][2]);
  rd_test_assert_impossible (RD_SAVEABLE (best), "Rank 1", "demons", "14");
  rd_test_assert_impossible (RD_SAVEABLE (best), "Rank 1", "turns", "91");
}

static void
assert_same_game (RdZotGame *game, RdZotGame *copy)
{
  gsize n_events = 0;
  gsize n_copied = 0;
  const RdZotEvent *events = rd_zot_game_get_events (game, &n_events);
  const RdZotEvent *copied = rd_zot_game_get_events (copy, &n_copied);

  g_assert_cmpint (rd_zot_game_get_prompt (game), ==, rd_zot_game_get_prompt (copy));
  g_assert_cmpmem (events, n_events * sizeof *events, copied, n_copied * sizeof *copied);
}

static void
test_any_state_resumes (void)
{
  static const char *const inputs[] = { "A 2", "A 4", "A 6", "A 8", "A",   "B", "C",  "E",
                                        "2",   "4",   "10",  "37",  "0.5", "-", "B 1" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (RdZotGame) game = rd_zot_game_new (1);

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (RdZotGame) copy = rd_zot_game_new (2);

      rd_test_zot_play (game, inputs[g_rand_int_range (random, 0, G_N_ELEMENTS (inputs))]);

      g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (game));

      g_assert_true (rd_saveable_from_text (RD_SAVEABLE (copy), text, strlen (text), NULL));
      assert_same_game (game, copy);
    }
}

static void
log_end (GString *log, const RdResult *result)
{
  g_string_append_printf (log, "%d/%d/%d ", result->outcome, result->dealt, result->moves);
}

static void
test_codes (void)
{
  static const char *const bad_starts[] = { "", "0.5", "1@2", "0.5@0", "0.5@11", "@3", "0.5@2@" };
  static const char *const bad_moves[] = { "", "A", "A5", "C", "C31", "B3", "$10", "D1", "A-8" };
  g_autoptr (RdZotGame) zot = rd_zot_game_new (1);
  g_autoptr (GString) log = g_string_new (NULL);
  RdGame *game = RD_GAME (zot);

  g_signal_connect_swapped (game, "ended", G_CALLBACK (log_end), log);
  g_assert_null (rd_game_get_start (game));
  g_assert_false (rd_game_play (game, "A8"));
  g_assert_true (rd_game_start (game, " .35455565 @ 2", NULL));
  g_assert_true (rd_game_play (game, "a8"));
  for (gsize i = 0; i < G_N_ELEMENTS (bad_starts); i++)
    g_assert_false (rd_game_start (game, bad_starts[i], NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (bad_moves); i++)
    g_assert_false (rd_game_play (game, bad_moves[i]));
  rd_test_zot_play (zot, "E 4 C D");

  g_autofree char *start = rd_game_get_start (game);
  g_auto (GStrv) moves = rd_game_get_moves (game);

  g_assert_cmpstr (start, ==, "0.35455565@2");
  g_assert_cmpstrv (moves, ((const char *[]){ "A8", "E4", "C0", "D", NULL }));
  g_assert_true (rd_game_start (game, start, NULL));
  for (int i = 0; i < 3; i++)
    g_assert_true (rd_game_play (game, moves[i]));
  rd_zot_game_restart (zot);
  g_assert_cmpstr (log->str, ==, "2/0/4 ");
}

static void
test_ranking (void)
{
  static const gint64 games[][4] = {
    { 1, 5, 40, 1 }, { 2, 1, 80, 2 }, { 1, 6, 80, 3 }, { 1, 5, 39, 4 }
  };
  static const int ranks[] = { 0, 0, 1, 2 };
  g_autoptr (RdScoreTable) best = RD_SCORE_TABLE (rd_zot_best_games_new ());

  for (int i = 0; i < (int) G_N_ELEMENTS (games); i++)
    {
      rd_score_table_add (best, games[i], i + 1, 0);
      g_assert_cmpint (rd_score_table_find (best, i + 1), ==, ranks[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/zot/game/weapon-takes-any-number", test_weapon_takes_any_number);
  g_test_add_func ("/zot/game/text-is-no-answer", test_text_is_no_answer);
  g_test_add_func ("/zot/game/frozen", test_frozen);
  g_test_add_func ("/zot/game/impossible", test_impossible);
  g_test_add_func ("/zot/game/any-state-resumes", test_any_state_resumes);
  g_test_add_func ("/zot/game/codes", test_codes);
  g_test_add_func ("/zot/game/ranking", test_ranking);
  return g_test_run ();
}
