/* The advisor's deeds, its chances and its words, over seeded games. */
#include "rd-advised-game.h"
#include "rd-test.h"
#include "rd-zot-odds.h"

#include <math.h>

#define GAMES 300

static void
assert_sound (const RdAdvisedGame *game, const RdZotSuggestion *suggestion)
{
  const RdZotInventory *inventory = &game->state.inventory;
  g_autofree char *deed = rd_zot_suggestion_describe (suggestion);
  g_autofree char *reason = rd_zot_suggestion_explain (suggestion);

  g_assert_true (g_ascii_isupper (deed[0]));
  g_assert_true (g_str_has_suffix (reason, "."));
  g_assert_null (strpbrk (reason, "-{}"));
  g_assert_true (suggestion->chance >= 0 && suggestion->chance <= 1);
  g_assert_true (rd_zot_state_is_equipped (&game->state, suggestion->deed));
  if (suggestion->deed == RD_ZOT_DID_FIGHT)
    g_assert_cmpint (inventory->energy[suggestion->value], >, 1);
  if (suggestion->deed == RD_ZOT_DID_BRIBE)
    g_assert_cmpint (suggestion->value, ==, MIN (inventory->gems, RD_ZOT_PRICES));
  if (suggestion->reason == RD_ZOT_REASON_LOOK_FIRST ||
      suggestion->reason == RD_ZOT_REASON_EXPLORE_AT_RISK)
    g_assert_false (rd_zot_inventory_is_protected (inventory));
  if (suggestion->reason == RD_ZOT_REASON_STUCK)
    g_assert_false (inventory->has_staff);
  if (suggestion->reason == RD_ZOT_REASON_TAKE_ORB)
    g_assert_cmpint (game->state.maze.squares[suggestion->value].thing, ==, RD_ZOT_ORB);
}

/* Follows the advisor to the end. Once it has gone for the score, it must win. */
static void
follow (RdAdvisedGame *game, guint *reasons)
{
  gboolean promised = FALSE;

  while (!rd_advised_game_is_over (game))
    {
      const RdZotSuggestion suggestion = rd_advised_game_ask (game);

      assert_sound (game, &suggestion);
      *reasons |= 1U << suggestion.reason;
      promised |= suggestion.reason >= RD_ZOT_REASON_FIGHT;
      rd_advised_game_play (game, suggestion.deed, suggestion.value);
    }
  g_assert_true (!promised || game->state.phase == RD_ZOT_WON);
}

static void
test_strength (void)
{
  static const struct
  {
    int level;
    int least_percent;
  } levels[] = { { 1, 68 }, { 5, 61 }, { 10, 52 } };
  RdRandom random = rd_random_seeded (1);
  guint reasons = 0;

  for (gsize l = 0; l < G_N_ELEMENTS (levels); l++)
    {
      int wins = 0;
      int demons = 0;

      for (int i = 0; i < GAMES; i++)
        {
          g_auto (RdAdvisedGame) game;

          rd_advised_game_start (&game, &random, levels[l].level);
          follow (&game, &reasons);
          wins += game.state.phase == RD_ZOT_WON;
          demons += game.state.inventory.demons_slain;
        }
      g_assert_cmpint (100 * wins / GAMES, >=, levels[l].least_percent);
      g_assert_cmpint (demons, >, wins / 2);
    }
  /* Few mazes wall the player in. */
  g_assert_cmphex (reasons | 1U << RD_ZOT_REASON_STUCK, ==, (1U << RD_ZOT_N_REASONS) - 1);
}

/* Plays up to @turns at random, with flares and teleports, and pays the demons if it can. */
static void
blunder (RdAdvisedGame *game, RdRandom *random, int turns)
{
  while (!rd_advised_game_is_over (game) && game->state.inventory.turns_taken < turns)
    {
      const RdZotInventory *inventory = &game->state.inventory;
      const int direction = RD_ZOT_SOUTH + 2 * (int) rd_random_below (random, 4);
      const gboolean rare = rd_random_below (random, 8) == 0;

      if (game->state.phase == RD_ZOT_HAGGLING)
        rd_advised_game_play (game, RD_ZOT_DID_BRIBE, MIN (inventory->gems, RD_ZOT_PRICES));
      else if (rare && inventory->flares > 0)
        rd_advised_game_play (game, RD_ZOT_DID_FLARE, direction);
      else if (rare && inventory->has_staff)
        rd_advised_game_play (game, RD_ZOT_DID_TELEPORT,
                              (int) rd_random_below (random, RD_ZOT_SQUARES));
      else
        rd_advised_game_play (game, RD_ZOT_DID_MOVE, direction);
    }
}

/* A player may ask for the first time at any point. */
static void
test_takes_over (void)
{
  RdRandom random = rd_random_seeded (2);
  guint reasons = 0;

  for (int i = 0; i < GAMES; i++)
    {
      g_auto (RdAdvisedGame) game;

      rd_advised_game_start (&game, &random, 1 + i % RD_ZOT_MAX_LEVEL);
      blunder (&game, &random, i % RD_ZOT_MOST_TURNS);
      follow (&game, &reasons);
    }
}

static void
test_walled_in (void)
{
  RdZotMap map = { .player = 55 };

  map.marks[map.player] = (RdZotMark){ RD_ZOT_GEMS, .entered = TRUE, .cleared = TRUE };
  for (int direction = RD_ZOT_SOUTH; direction <= RD_ZOT_NORTH; direction += 2)
    map.marks[rd_zot_neighbour (map.player, direction)] =
        (RdZotMark){ RD_ZOT_WARP, map.player, .entered = TRUE };

  const RdZotSuggestion on_foot = rd_zot_advise (&map, &(RdZotInventory){ 0 }, 1, FALSE);
  g_autofree char *reason = rd_zot_suggestion_explain (&on_foot);

  g_assert_cmpint (on_foot.deed, ==, RD_ZOT_DID_QUIT);
  rd_assert_contains (reason, "wall you in");

  map.marks[map.player].thing = RD_ZOT_STAFF;
  g_assert_cmpint (rd_zot_advise (&map, &(RdZotInventory){ .has_staff = TRUE }, 1, FALSE).deed, ==,
                   RD_ZOT_DID_TELEPORT);
}

/* The chances that the reasons name are true ones: summed over the squares that flares have left in
 * doubt, they foretell how many of those hold the Orb, to within three standard deviations. */
static void
test_odds (void)
{
  RdRandom random = rd_random_seeded (3);
  double expected = 0;
  int found = 0;

  for (int i = 0; i < 10 * GAMES; i++)
    {
      g_auto (RdAdvisedGame) game;
      RdZotOdds odds;
      double total = 0;

      rd_advised_game_start (&game, &random, 1);
      for (int direction = RD_ZOT_SOUTH; direction <= RD_ZOT_NORTH; direction += 2)
        rd_advised_game_play (&game, RD_ZOT_DID_FLARE, direction);
      rd_zot_odds_weigh (&odds, &game.map, &game.state.inventory, 1);
      for (int square = 0; square < RD_ZOT_SQUARES; square++)
        {
          total += odds.orb[square];
          if (game.map.marks[square].unsure)
            {
              expected += odds.orb[square];
              found += game.state.maze.squares[square].thing == RD_ZOT_ORB;
            }
        }
      g_assert_cmpfloat_with_epsilon (total, 1, 1e-9);
    }
  g_assert_cmpfloat_with_epsilon (found, expected, 3 * sqrt (expected));
}

/* A start has the same par on every computer and in every release, so never mend the sum. */
static void
test_advice_is_pinned (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  RdRandom random = rd_random_seeded (4);

  for (int i = 0; i < GAMES; i++)
    {
      g_auto (RdAdvisedGame) game;

      rd_advised_game_start (&game, &random, 1 + i % RD_ZOT_MAX_LEVEL);
      while (!rd_advised_game_is_over (&game))
        {
          const RdZotSuggestion suggestion = rd_advised_game_ask (&game);

          g_checksum_update (sum, (const guchar[]){ suggestion.deed, suggestion.value }, 2);
          rd_advised_game_play (&game, suggestion.deed, suggestion.value);
        }
    }
  g_assert_cmpstr (g_checksum_get_string (sum), ==,
                   "8948d780a41e303f36491bed1f33b5de2d20eab53405dbfdf768276255baca7d");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/zot/advisor/strength", test_strength);
  g_test_add_func ("/zot/advisor/takes-over", test_takes_over);
  g_test_add_func ("/zot/advisor/walled-in", test_walled_in);
  g_test_add_func ("/zot/advisor/odds", test_odds);
  g_test_add_func ("/zot/advisor/advice-is-pinned", test_advice_is_pinned);
  return g_test_run ();
}
