#include "rd-daleks-advisor.h"
#include "rd-daleks-test.h"

static RdDaleksMove
advise (const RdDaleksState *state, RdDaleksPlan *plan)
{
  RdDaleksMove move = rd_daleks_advise (&state->board, state->randomness, plan);

  g_assert_true (rd_daleks_state_is_legal (state, move));
  return move;
}

/* Tries every way to clear the level in @turns without a teleport. */
static gboolean
can_clear (const RdDaleksBoard *start, int turns)
{
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (RdDaleksBoard));

  g_array_append_vals (boards, start, 1);
  for (guint next = 0; turns > 0; turns--)
    for (guint end = boards->len; next < end; next++)
      for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= RD_DALEKS_MOVE_SCREWDRIVER; move++)
        {
          RdDaleksBoard board = g_array_index (boards, RdDaleksBoard, next);

          if (!rd_daleks_board_is_legal (&board, move))
            continue;
          rd_daleks_board_move_player (&board, move);
          rd_daleks_board_advance (&board);
          if (board.n_daleks == 0)
            return TRUE;
          g_array_append_val (boards, board);
        }
  return FALSE;
}

static void
test_never_teleports_needlessly (void)
{
  RdRandom random = rd_random_seeded (1);
  int tried = 0;

  for (guint number = 0; tried < 20; number++)
    {
      RdDaleksPlan plan = { 0 };
      RdDaleksState state;

      rd_daleks_state_init (&state, number, 0, 2);
      while (!state.dead && state.level == 2 && !can_clear (&state.board, 3))
        rd_daleks_state_play (&state, rd_daleks_test_wander (&state, &random), NULL, NULL);
      if (state.dead || state.level != 2)
        continue;

      for (tried++; state.level == 2;)
        {
          RdDaleksMove move = advise (&state, &plan);

          g_assert_cmpint (move, !=, RD_DALEKS_MOVE_TELEPORT);
          rd_daleks_state_play (&state, move, NULL, NULL);
        }
    }
}

static void
test_uses_heaps (void)
{
  for (int randomness = 0; randomness <= 23; randomness += 23)
    {
      RdDaleksState state = rd_daleks_test_pose ("/////D..*/....@");
      RdDaleksPlan plan = { 0 };

      state.board.screwdriver = FALSE;
      state.randomness = randomness;
      for (int turn = 0; turn < 100 && state.level == 0 && !state.dead; turn++)
        rd_daleks_state_play (&state, advise (&state, &plan), NULL, NULL);
      g_assert_cmpint (state.level, ==, 1);
    }
}

/* Zapping the three would leave one Dalek and nothing to wreck it on. */
static void
test_keeps_the_level_winnable (void)
{
  RdDaleksState state = rd_daleks_test_pose ("@D/DD////..............................D");
  RdDaleksPlan plan = { 0 };

  g_assert_cmpint (advise (&state, &plan), ==, RD_DALEKS_MOVE_TELEPORT);
}

static void
test_cornered (void)
{
  for (int randomness = 0; randomness <= RD_DALEKS_MAX_RANDOMNESS; randomness += 9)
    {
      RdDaleksState state = rd_daleks_test_pose ("@D/DD");
      RdDaleksPlan plan = { 0 };

      state.randomness = randomness;
      g_assert_cmpint (advise (&state, &plan), ==, RD_DALEKS_MOVE_SCREWDRIVER);
      state.board.screwdriver = FALSE;
      g_assert_cmpint (advise (&state, &plan), ==, RD_DALEKS_MOVE_TELEPORT);
    }
}

/* A lone Dalek with no heap or screwdriver can't be beaten, and the advisor must not run for ever.
 */
static void
test_hopeless (void)
{
  RdDaleksState state = rd_daleks_test_pose ("@.....D");
  RdDaleksPlan plan = { 0 };
  int turns = 0;

  state.board.screwdriver = FALSE;
  for (RdDaleksMove move; (move = advise (&state, &plan)) != RD_DALEKS_MOVE_TELEPORT; turns++)
    {
      g_assert_cmpint (turns, <, RD_DALEKS_MAX_PLAN);
      rd_daleks_state_play (&state, move, NULL, NULL);
    }
}

static void
test_after_detours (void)
{
  RdRandom random = rd_random_seeded (2);

  for (int level = 0; level <= 39; level += 13)
    for (int randomness = 0; randomness <= 40; randomness += 10)
      {
        RdDaleksPlan plan = { 0 };
        RdDaleksState state;

        rd_daleks_state_init (&state, randomness, randomness, level);
        for (int turn = 0; turn < 2 && !state.dead; turn++)
          {
            advise (&state, &plan);
            rd_daleks_state_play (&state, rd_daleks_test_wander (&state, &random), NULL, NULL);
          }
      }
}

/* A start has the same par on every computer and in every release, so never mend the sum. */
static void
test_advice_is_pinned (void)
{
  static const int degrees[] = { 0, 13, 14, 23, 45 };
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 0; i < G_N_ELEMENTS (degrees); i++)
    for (int level = 1; level <= 9; level += 4)
      {
        RdDaleksPlan plan = { 0 };
        RdDaleksState state;

        rd_daleks_state_init (&state, i, degrees[i], level);
        for (int turn = 0; turn < 12 && !state.dead; turn++)
          {
            const guchar move = advise (&state, &plan);

            g_checksum_update (sum, &move, 1);
            rd_daleks_state_play (&state, move, NULL, NULL);
          }
      }
  g_assert_cmpstr (g_checksum_get_string (sum), ==,
                   "49bf34bb4be60ff403d4f2166e0a3c2d40b56d33882ade6e5f0a508aef7f6b96");
}

typedef struct
{
  gboolean done;
  RdDaleksMove move;
  RdDaleksPlan plan;
} Answer;

static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  Answer *answer = data;

  answer->move = rd_daleks_advise_finish (result, &answer->plan);
  answer->done = TRUE;
}

static void
test_in_a_thread (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  RdDaleksPlan plan = { 0 };
  Answer kept = { 0 };
  Answer dropped = { 0 };
  RdDaleksState state;

  rd_daleks_state_init (&state, 5, 0, 3);
  rd_daleks_advise_async (&state.board, 0, &plan, NULL, on_answer, &kept);
  rd_daleks_advise_async (&state.board, 0, &plan, cancellable, on_answer, &dropped);
  g_cancellable_cancel (cancellable);
  while (!kept.done || !dropped.done)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (kept.move, ==, advise (&state, &plan));
  g_assert_cmpint (kept.move, ==, rd_daleks_plan_look_up (&kept.plan, &state.board));
  g_assert_cmpint (dropped.move, ==, RD_DALEKS_MOVE_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daleks/advisor/never-teleports-needlessly", test_never_teleports_needlessly);
  g_test_add_func ("/daleks/advisor/uses-heaps", test_uses_heaps);
  g_test_add_func ("/daleks/advisor/cornered", test_cornered);
  g_test_add_func ("/daleks/advisor/keeps-the-level-winnable", test_keeps_the_level_winnable);
  g_test_add_func ("/daleks/advisor/hopeless", test_hopeless);
  g_test_add_func ("/daleks/advisor/after-detours", test_after_detours);
  g_test_add_func ("/daleks/advisor/advice-is-pinned", test_advice_is_pinned);
  g_test_add_func ("/daleks/advisor/in-a-thread", test_in_a_thread);
  return g_test_run ();
}
