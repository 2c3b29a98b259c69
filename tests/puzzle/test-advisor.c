#include "rd-puzzle-advisor.h"
#include "rd-puzzle-test.h"

typedef struct
{
  RdPuzzleTestCache *cache;
  RdPuzzleGame *game;
  RdPuzzleAdvisor *advisor;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->cache = rd_puzzle_test_cache_new ();
  fixture->game = rd_puzzle_game_new (1);
  fixture->advisor = rd_puzzle_advisor_new (fixture->game, fixture->cache);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_clear_object (&fixture->advisor);
  g_clear_object (&fixture->game);
  g_clear_pointer (&fixture->cache, rd_puzzle_test_cache_free);
}

static int
await_hint (Fixture *fixture, RdPuzzleEffort effort)
{
  rd_puzzle_advisor_request_hint (fixture->advisor, effort);
  while (rd_puzzle_advisor_is_thinking (fixture->advisor))
    g_main_context_iteration (NULL, TRUE);
  return rd_puzzle_advisor_get_hint (fixture->advisor);
}

static void
follow_hints (Fixture *fixture, int most)
{
  for (int i = 0; i < most && !rd_puzzle_game_is_solved (fixture->game); i++)
    {
      int tile = await_hint (fixture, RD_PUZZLE_EFFORT_QUICK);

      g_assert_true (rd_puzzle_game_click (fixture->game, tile));
      g_assert_cmpint (rd_puzzle_advisor_get_hint (fixture->advisor), ==, RD_PUZZLE_HOLE);
    }
}

static void
test_hints_finish (Fixture *fixture, gconstpointer data)
{
  RdRandom random = rd_random_seeded (6);

  for (int size = RD_PUZZLE_MIN_SIZE; size <= RD_PUZZLE_MAX_SIZE; size++)
    {
      rd_puzzle_game_scramble (fixture->game, size, size);
      follow_hints (fixture, size);

      /* A detour, taken with a hint on show. */
      await_hint (fixture, RD_PUZZLE_EFFORT_QUICK);
      for (int i = 0; i < 10 * size; i++)
        rd_puzzle_game_click (fixture->game, (int) rd_random_below (&random, size * size));
      follow_hints (fixture, size);
      rd_puzzle_game_undo (fixture->game);

      follow_hints (fixture, 10 * size * size * size);
      g_assert_true (rd_puzzle_game_is_solved (fixture->game));
      g_assert_cmpint (await_hint (fixture, RD_PUZZLE_EFFORT_QUICK), ==, RD_PUZZLE_HOLE);
    }
}

static void
note_progress (RdPuzzleAdvisor *advisor, int *highest)
{
  *highest = MAX (*highest, rd_puzzle_advisor_get_progress (advisor));
}

static void
test_tables_on_first_need (Fixture *fixture, gconstpointer data)
{
  RdPuzzleBoard board = rd_puzzle_test_board ("1 2 3 4/6 7 11 8/5 10 14 12/9 13 0 15");
  int highest = -1;

  g_signal_connect (fixture->advisor, "changed", G_CALLBACK (note_progress), &highest);
  rd_puzzle_game_set_up (fixture->game, &board);
  g_assert_false (g_file_test (fixture->cache, G_FILE_TEST_EXISTS));

  g_assert_cmpint (await_hint (fixture, RD_PUZZLE_EFFORT_QUICK), ==, 11);
  while (highest <= 50 || rd_puzzle_advisor_get_progress (fixture->advisor) >= 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (g_file_test (fixture->cache, G_FILE_TEST_EXISTS));
}

static void
test_new_game_during_a_search (Fixture *fixture, gconstpointer data)
{
  RdPuzzleBoard board = rd_puzzle_test_board (RD_PUZZLE_TEST_EXAMPLE);

  for (int size = RD_PUZZLE_MAX_SIZE; size > RD_PUZZLE_MAX_PROVEN_SIZE; size--)
    {
      rd_puzzle_game_scramble (fixture->game, size, 1);
      g_assert_false (rd_puzzle_advisor_is_thinking (fixture->advisor));
      rd_puzzle_advisor_request_hint (fixture->advisor, RD_PUZZLE_EFFORT_CAREFUL);
    }

  rd_puzzle_game_set_up (fixture->game, &board);
  g_assert_cmpint (await_hint (fixture, RD_PUZZLE_EFFORT_CAREFUL), ==, 6);
}

static void
on_abandoned (GObject *source, GAsyncResult *result, gpointer done)
{
  g_assert_null (rd_puzzle_worker_solve_finish (result));
  *(gboolean *) done = TRUE;
}

static void
test_disposal_during_a_search (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  RdPuzzleWorker *worker = rd_puzzle_worker_new (fixture->cache);
  gboolean done = FALSE;

  rd_puzzle_advisor_request_hint (fixture->advisor, RD_PUZZLE_EFFORT_QUICK);
  rd_puzzle_worker_solve_async (worker, rd_puzzle_game_get_board (fixture->game),
                                RD_PUZZLE_EFFORT_CAREFUL, cancellable, on_abandoned, &done);
  g_cancellable_cancel (cancellable);
  g_object_run_dispose (G_OBJECT (worker));
  g_object_unref (worker);
  tear_down (fixture, data);

  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/puzzle/advisor/disposal-during-a-search", Fixture, NULL, set_up,
              test_disposal_during_a_search, tear_down);
  g_test_add ("/puzzle/advisor/new-game-during-a-search", Fixture, NULL, set_up,
              test_new_game_during_a_search, tear_down);
  g_test_add ("/puzzle/advisor/hints-finish", Fixture, NULL, set_up, test_hints_finish, tear_down);
  g_test_add ("/puzzle/advisor/tables-on-first-need", Fixture, NULL, set_up,
              test_tables_on_first_need, tear_down);
  return g_test_run ();
}
