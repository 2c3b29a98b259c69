/* Each rule on a posed board, and then all of them over many random games. */
#include "rd-daleks-test.h"

#include <string.h>

#define N_SQUARES (RD_DALEKS_WIDTH * RD_DALEKS_HEIGHT)
#define FULLEST_LEVEL 39

static RdDaleksOutcome
play (RdDaleksState *state, char letter)
{
  return rd_daleks_state_play (state, rd_daleks_move_from_letter (letter), NULL, NULL);
}

static RdDaleksSquare
get_square (int index)
{
  return (RdDaleksSquare){ index % RD_DALEKS_WIDTH, index / RD_DALEKS_WIDTH };
}

/* The number of steps from @square to the nearest Dalek, found the slow way. */
static int
get_clearance (const RdDaleksBoard *board, RdDaleksSquare square)
{
  RdDaleksSquare daleks[RD_DALEKS_MAX_DALEKS];
  int count = rd_daleks_set_list (&board->daleks, daleks);
  int least = G_MAXINT;

  for (int i = 0; i < count; i++)
    least = MIN (least, rd_daleks_square_distance (daleks[i], square));
  return least;
}

static void
test_levels (void)
{
  for (int level = 0; level < 50; level++)
    {
      RdDaleksState state;

      rd_daleks_state_init (&state, level, 0, level);
      g_assert_cmpint (rd_daleks_set_count (&state.board.daleks), ==, MIN (5 * (level + 1), 200));
      g_assert_cmpint (rd_daleks_set_count (&state.board.heaps), ==, 0);
      g_assert_cmpint (state.board.player.x, ==, 17);
      g_assert_cmpint (state.board.player.y, ==, 10);
      g_assert_cmpint (get_clearance (&state.board, state.board.player), >, 1);
      g_assert_true (state.board.screwdriver);
    }
}

static void
test_one_turn (void)
{
  static const struct
  {
    const char *before;
    const char *move;
    const char *after;
    int score;
  } turns[] = {
    /* The direct step, from every side, and towards where the player has gone. */
    { "D..D..D///D..@..D///D..D..D", "5", "/.D.D.D//.D.@.D//.D.D.D", 0 },
    { "D...@", "3", "/.D...@", 0 },
    /* Two, or three, on one square leave one heap. */
    { "D/....@...D/D", "5", "/.*..@..D", 2 },
    { "D/D...@...D/D", "5", "/.*..@..D", 3 },
    /* A heap stays, however many run into it. */
    { "D*..@...D", "5", ".*..@..D", 1 },
    { "D/.*..@...D/D", "5", "/.*..@..D", 2 },
    /* One that follows another does not hit it. */
    { "DD..@", "5", ".DD.@", 0 },
    /* The screwdriver reaches one square, scores nothing, and the others still step. */
    { "DDD/D@D/DDD/.D", "s", "/.@/.D", 0 },
    { "@D//...D", "s", "@/..D", 0 },
    { "@....D", "s", "@...D", 0 },
    /* Wait stops as soon as a Dalek is next to the player, and has no bonus. */
    { "D*......@...........D", "w", ".*......@D", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      RdDaleksState state = rd_daleks_test_pose (turns[i].before);

      g_assert_cmpint (play (&state, *turns[i].move), ==, RD_DALEKS_OUTCOME_PLAYING);
      rd_daleks_test_assert_pose (&state, turns[i].after);
      g_assert_cmpint (state.score, ==, turns[i].score);
    }
}

static void
test_swap (void)
{
  RdDaleksState state = rd_daleks_test_pose ("DD...@");
  const RdDaleksStep steps[] = { { { 0, 0 }, { 1, 0 } }, { { 1, 0 }, { 0, 0 } } };

  g_assert_cmpint (rd_daleks_board_advance_by (&state.board, steps), ==, 0);
  rd_daleks_test_assert_pose (&state, "DD...@");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "@....D", "2356stw" },
    { "/.@*//...D", "1245789stw" },
    { "/.@D", "147st" },
    { "@/.D", "st" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (const char *letter = "123456789stw?"; *letter != '\0'; letter++)
      {
        const RdDaleksState before = rd_daleks_test_pose (cases[i][0]);
        RdDaleksState state = before;
        gboolean refused = play (&state, *letter) == RD_DALEKS_OUTCOME_REFUSED;

        g_assert_cmpint (refused, ==, strchr (cases[i][1], *letter) == NULL);
        if (refused)
          rd_daleks_test_assert_same (&state, &before);
      }
}

static void
test_clearing (void)
{
  RdDaleksState state = rd_daleks_test_pose ("D...*..@D/*/*");

  g_assert_cmpint (play (&state, 's'), ==, RD_DALEKS_OUTCOME_PLAYING);
  g_assert_cmpint (play (&state, 's'), ==, RD_DALEKS_OUTCOME_REFUSED);
  g_assert_cmpint (play (&state, 'w'), ==, RD_DALEKS_OUTCOME_CLEARED);
  g_assert_cmpint (state.score, ==, 1 + 3 * 2);
  g_assert_cmpint (state.level, ==, 1);
  g_assert_cmpint (state.board.n_heaps, ==, 0);
  g_assert_true (state.board.screwdriver);

  state = rd_daleks_test_pose ("@D/*");
  g_assert_cmpint (play (&state, 's'), ==, RD_DALEKS_OUTCOME_CLEARED);
  g_assert_cmpint (state.score, ==, 2);
}

static void
count_landing (const RdDaleksTurn *turn, gpointer data)
{
  const RdDaleksBoard *before = &turn->before.board;
  const RdDaleksSquare landing = turn->after.player;
  int *landings = data;

  landings[landing.y * RD_DALEKS_WIDTH + landing.x]++;
  g_assert_cmpint (turn->outcome == RD_DALEKS_OUTCOME_DEAD, ==,
                   get_clearance (before, landing) == 1);
  if (turn->outcome == RD_DALEKS_OUTCOME_DEAD)
    g_assert_cmpint (turn->points, ==, 0);
}

static void
test_teleport (void)
{
  const int each = 50;
  const int n_empty = N_SQUARES - 6;
  const RdDaleksState start = rd_daleks_test_pose ("@*DD/*/D");
  int landings[N_SQUARES] = { 0 };
  double chi_squared = 0;

  for (int seed = 0; seed < each * n_empty; seed++)
    {
      RdDaleksState state = start;

      state.random = rd_random_seeded (seed);
      state.randomness = seed % 2 * RD_DALEKS_MAX_RANDOMNESS;
      rd_daleks_state_play (&state, RD_DALEKS_MOVE_TELEPORT, count_landing, landings);
      g_assert_cmpint (rd_daleks_state_is_legal (&state, RD_DALEKS_MOVE_TELEPORT), ==, !state.dead);
    }

  for (int i = 0; i < N_SQUARES; i++)
    if (i <= 3 || i == RD_DALEKS_WIDTH || i == 2 * RD_DALEKS_WIDTH)
      g_assert_cmpint (landings[i], ==, 0);
    else
      chi_squared += (double) (landings[i] - each) * (landings[i] - each) / each;
  /* Four standard deviations. */
  g_assert_cmpfloat_with_epsilon (chi_squared, n_empty, 150);
}

static void
assert_odds (const RdDaleksBoard *board)
{
  const RdDaleksOdds odds = rd_daleks_board_get_odds (board);
  RdDaleksOdds counted = { 0, 0 };

  for (int i = 0; i < N_SQUARES; i++)
    {
      int clearance = get_clearance (board, get_square (i));

      if (clearance > 0 && !rd_daleks_set_has (&board->heaps, get_square (i)) &&
          rd_daleks_square_distance (get_square (i), board->player) > 0)
        {
          counted.total++;
          counted.safe += clearance > 1;
        }
    }
  g_assert_cmpint (odds.safe, ==, counted.safe);
  g_assert_cmpint (odds.total, ==, counted.total);
}

static void
test_odds (void)
{
  RdRandom random = rd_random_seeded (1);

  for (int level = 0; level <= FULLEST_LEVEL; level++)
    {
      RdDaleksState state;

      rd_daleks_state_init (&state, level, level % 2 * 30, level);
      for (int turn = 0; turn < 15 && !state.dead; turn++)
        {
          assert_odds (&state.board);
          rd_daleks_state_play (&state, rd_daleks_test_wander (&state, &random), NULL, NULL);
        }
    }
}

static void
check_turn (const RdDaleksTurn *turn, gpointer count)
{
  const RdDaleksBoard *after = &turn->after;
  RdDaleksBoard direct = turn->before.board;

  ++*(int *) count;
  if (turn->outcome == RD_DALEKS_OUTCOME_DEAD)
    {
      g_assert_cmpint (turn->move, ==, RD_DALEKS_MOVE_TELEPORT);
      return;
    }

  g_assert_cmpint (get_clearance (after, after->player), >, 0);
  g_assert_false (rd_daleks_set_has (&after->heaps, after->player));
  g_assert_cmpint (after->n_daleks, ==, rd_daleks_set_count (&after->daleks));
  g_assert_cmpint (after->n_heaps, ==, rd_daleks_set_count (&after->heaps));
  g_assert_cmpint (after->n_daleks + turn->n_crashed + turn->n_zapped, ==, direct.n_daleks);
  for (int i = 0; i < turn->n_steps; i++)
    {
      g_assert_true (rd_daleks_square_is_on_board (turn->steps[i].to));
      g_assert_cmpint (rd_daleks_square_distance (turn->steps[i].from, turn->steps[i].to), ==, 1);
    }

  /* The advisor's ways to move whole rows at once must agree with the game's. */
  if (turn->before.randomness == 0 && turn->move <= RD_DALEKS_MOVE_SCREWDRIVER)
    {
      int wrecks[RD_DALEKS_LAST_STEP + 1];

      rd_daleks_board_count_wrecks (&direct, wrecks);
      for (RdDaleksMove step = RD_DALEKS_FIRST_STEP; step <= RD_DALEKS_LAST_STEP; step++)
        g_assert_cmpint (wrecks[step] >= 0, ==, rd_daleks_board_is_legal (&direct, step));
      if (turn->move <= RD_DALEKS_LAST_STEP)
        g_assert_cmpint (wrecks[turn->move], ==, turn->n_crashed);

      rd_daleks_board_move_player (&direct, turn->move);
      g_assert_cmpint (rd_daleks_board_advance (&direct), ==, turn->n_crashed);
      g_assert_true (rd_daleks_board_equal (&direct, after));
    }
}

static void
test_no_step_kills (void)
{
  RdRandom random = rd_random_seeded (2);
  int turns = 0;

  for (int number = 0; number < 300; number++)
    {
      RdDaleksState state;

      rd_daleks_state_init (&state, number, number % 3 * 22, number % 10);
      while (!state.dead)
        rd_daleks_state_play (&state, rd_daleks_test_wander (&state, &random), check_turn, &turns);
    }
  g_assert_cmpint (turns, >, 10000);
}

static void
test_fullest_level (void)
{
  RdRandom random = rd_random_seeded (3);
  int cleared = 0;
  int turns = 0;

  for (int number = 0; number < 1000; number++)
    {
      RdDaleksState state;

      rd_daleks_state_init (&state, number, number % 2 * 23, FULLEST_LEVEL);
      while (!state.dead && state.level == FULLEST_LEVEL)
        rd_daleks_state_play (&state, rd_daleks_test_wander (&state, &random), check_turn, &turns);
      if (!state.dead)
        {
          g_assert_cmpint (state.score, >, 192);
          g_assert_cmpint (state.board.n_daleks, ==, 200);
          cleared++;
        }
    }
  g_assert_cmpint (cleared, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daleks/rules/levels", test_levels);
  g_test_add_func ("/daleks/rules/one-turn", test_one_turn);
  g_test_add_func ("/daleks/rules/swap", test_swap);
  g_test_add_func ("/daleks/rules/refusals", test_refusals);
  g_test_add_func ("/daleks/rules/clearing", test_clearing);
  g_test_add_func ("/daleks/rules/teleport", test_teleport);
  g_test_add_func ("/daleks/rules/odds", test_odds);
  g_test_add_func ("/daleks/rules/no-step-kills", test_no_step_kills);
  g_test_add_func ("/daleks/rules/fullest-level", test_fullest_level);
  return g_test_run ();
}
