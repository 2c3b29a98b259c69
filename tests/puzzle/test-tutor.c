#include "rd-puzzle-aim.h"
#include "rd-puzzle-test.h"

static int
count_finished (const RdPuzzleAim *aim, const RdPuzzleBoard *board)
{
  int count = 0;

  for (int cell = 0; cell < board->size * board->size; cell++)
    if (rd_puzzle_aim_has_finished (aim, board, cell))
      {
        g_assert_cmpint (board->cells[cell], ==, cell + 1);
        count++;
      }
  return count;
}

/* Makes up to @most of the tutor's clicks, and returns how many. None may undo finished work. */
static guint
follow (RdPuzzleAim *aim, RdPuzzleBoard *board, guint most)
{
  guint clicks = 0;

  rd_puzzle_aim_update (aim, board);
  for (; clicks < most && aim->kind != RD_PUZZLE_AIM_NONE; clicks++)
    {
      const int finished = count_finished (aim, board);

      g_assert_true (rd_puzzle_board_click (board, rd_puzzle_aim_get_click (aim, board)));
      g_assert_cmpint (count_finished (aim, board), ==, finished);
      rd_puzzle_aim_update (aim, board);
      g_assert_true (aim->kind == RD_PUZZLE_AIM_NONE || count_finished (aim, board) >= finished);
    }
  return clicks;
}

static void
test_survives_wrong_moves (void)
{
  RdRandom random = rd_random_seeded (1990);

  for (int size = RD_PUZZLE_MIN_SIZE; size <= RD_PUZZLE_MAX_SIZE; size++)
    for (int round = 0; round < 2 + 2000 / (size * size * size); round++)
      {
        const guint most = 4 * size * size * size;
        RdPuzzleBoard board = rd_puzzle_board_scrambled (size, &random);
        RdPuzzleAim aim = { RD_PUZZLE_AIM_NONE };

        for (int slip = 0; slip < size * size; slip++)
          {
            follow (&aim, &board, rd_random_below (&random, 3 * size));
            rd_puzzle_board_click (
                &board, rd_puzzle_board_pick (&board, rd_random_below (&random, 4), slip % 8 == 0));
          }
        follow (&aim, &board, most);
        g_assert_true (rd_puzzle_board_is_solved (&board));
      }
}

static void
test_is_shorter_than_fifteen (void)
{
  g_autoptr (GArray) cases = rd_puzzle_test_read_table ("large.tsv");
  const int largest = g_test_slow () ? RD_PUZZLE_MAX_SIZE : 7;
  int saved[RD_PUZZLE_MAX_SIZE + 1] = { 0 };

  for (guint i = 0; i < cases->len; i++)
    {
      RdPuzzleTestCase *row = &g_array_index (cases, RdPuzzleTestCase, i);
      RdPuzzleAim aim = { RD_PUZZLE_AIM_NONE };

      if (row->board.size <= largest)
        saved[row->board.size] += (int) row->clicks - (int) follow (&aim, &row->board, G_MAXUINT16);
    }
  for (int size = 5; size <= largest; size++)
    g_assert_cmpint (saved[size], >, 0);
}

static void
test_parts_a_pair (void)
{
  static const char *const positions[] = { "1 3 2/4 0 5/7 6 8", "1 2 3/7 0 5/4 6 8" };

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      RdPuzzleBoard board = rd_puzzle_test_board (positions[i]);
      RdPuzzleAim aim = { RD_PUZZLE_AIM_NONE };
      static const RdPuzzleAimKind kinds[] = {
        RD_PUZZLE_AIM_PART,     RD_PUZZLE_AIM_PARK_AGAIN, RD_PUZZLE_AIM_JOIN,
        RD_PUZZLE_AIM_FIRST_IN, RD_PUZZLE_AIM_SECOND_IN,
      };

      rd_puzzle_aim_update (&aim, &board);
      for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
        {
          g_assert_cmpint (aim.kind, ==, kinds[k]);
          while (aim.kind == kinds[k])
            follow (&aim, &board, 1);
        }
    }
}

/* As when a player has gone by the colours. */
static void
test_keeps_a_finished_column (void)
{
  RdPuzzleBoard board = rd_puzzle_test_board ("1 2 3 4/5 0 8 7/9 6 15 11/13 14 10 12");
  RdPuzzleAim aim = { RD_PUZZLE_AIM_NONE };

  rd_puzzle_aim_update (&aim, &board);
  g_assert_cmpint (count_finished (&aim, &board), ==, 7);
  g_assert_cmpint (aim.tile, ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/tutor/survives-wrong-moves", test_survives_wrong_moves);
  g_test_add_func ("/puzzle/tutor/is-shorter-than-fifteen", test_is_shorter_than_fifteen);
  g_test_add_func ("/puzzle/tutor/parts-a-pair", test_parts_a_pair);
  g_test_add_func ("/puzzle/tutor/keeps-a-finished-column", test_keeps_a_finished_column);
  return g_test_run ();
}
