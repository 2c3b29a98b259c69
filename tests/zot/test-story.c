/* Each turn as one plain sentence. */
#include "rd-test-zot.h"
#include "rd-test.h"
#include "rd-zot-story.h"
#include "rd-zot-words.h"

static void
assert_told (RdZotGame *game, const char *input, const char *expected)
{
  gsize n_events;

  rd_test_zot_play (game, input);

  const RdZotEvent *events = rd_zot_game_get_events (game, &n_events);
  const RdZotTurn turn = rd_zot_find_turn (events, n_events, n_events - 1);
  g_autofree char *told = rd_zot_turn_tell (&turn);

  g_assert_cmpstr (told, ==, expected);
}

static void
test_sample (void)
{
  g_autoptr (RdZotGame) game = rd_zot_game_new (0);

  assert_told (game, RD_TEST_SAMPLE_SEED " 2",
               "Enter the maze: square 34, 3 gems found, 3 in all.");
  assert_told (game, "A 8 E 8", "Flare north: an amulet, safe to take.");
  assert_told (game, "A 8", "North: square 14, amulet 3, five charges against demons.");
  assert_told (game, "A 4 A 4 A 4",
               "West: square 11, a warp; square 16, the staff, now you can teleport.");
  assert_told (game, "B", "Fight: no demon is here, and you lose the turn.");
  assert_told (game, "A 4 A 8",
               "North: square 05, a demon, amulet 3 spends a charge to keep it off.");

  g_autofree char *state = rd_zot_describe_game (game, rd_zot_game_get_map (game));

  rd_assert_contains (state, "6 flares. Amulet 3, with 4 charges. You have the staff. Square 05,");
  rd_assert_contains (state, "West, 04: unexplored. Square 11: a warp to 16.");
  assert_told (game, "C 49", "Teleport: square 49, the Orb is yours.");
  assert_told (game, "D", "Leave the maze: you win.");
}

static void
test_bribes (void)
{
  g_autoptr (RdZotGame) paid = rd_zot_game_new (0);
  g_autoptr (RdZotGame) stingy = rd_zot_game_new (0);

  assert_told (paid, "0.125456789 10 A 6 A 6 A 6 10",
               "Offer 10 gems: the demon takes the bribe, and lets you by.");
  assert_told (stingy, "0.7022319 6 A 6 1", "Offer 1 gem: the demon wanted more, you lose.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/zot/story/sample", test_sample);
  g_test_add_func ("/zot/story/bribes", test_bribes);
  return g_test_run ();
}
