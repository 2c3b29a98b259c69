#include "rd-daleks-test.h"

/* How many moves a dawdler may take back. */
#define FORESIGHT 16

RdDaleksState
rd_daleks_test_pose (const char *picture)
{
  RdDaleksState state = { .board.screwdriver = TRUE };
  RdDaleksSquare square = { 0, 0 };

  for (const char *mark = picture; *mark != '\0'; mark++)
    {
      if (*mark == '@')
        state.board.player = square;
      else if (*mark == 'D')
        rd_daleks_set_add (&state.board.daleks, square);
      else if (*mark == '*')
        rd_daleks_set_add (&state.board.heaps, square);
      square = *mark == '/' ? (RdDaleksSquare){ 0, square.y + 1 }
                            : (RdDaleksSquare){ square.x + 1, square.y };
    }
  state.board.n_daleks = rd_daleks_set_count (&state.board.daleks);
  state.board.n_heaps = rd_daleks_set_count (&state.board.heaps);
  return state;
}

void
rd_daleks_test_assert_pose (const RdDaleksState *state, const char *picture)
{
  RdDaleksBoard wanted = rd_daleks_test_pose (picture).board;

  wanted.screwdriver = state->board.screwdriver;
  if (!rd_daleks_board_equal (&state->board, &wanted))
    g_error ("The board is not %s", picture);
  g_assert_cmpint (state->board.n_daleks, ==, wanted.n_daleks);
  g_assert_cmpint (state->board.n_heaps, ==, wanted.n_heaps);
}

void
rd_daleks_test_assert_same (const RdDaleksState *a, const RdDaleksState *b)
{
  g_assert_cmpuint (a->number, ==, b->number);
  g_assert_cmpint (a->randomness, ==, b->randomness);
  g_assert_cmpint (a->level, ==, b->level);
  g_assert_cmpint (a->score, ==, b->score);
  g_assert_cmpint (a->dead, ==, b->dead);
  g_assert_true (rd_daleks_board_equal (&a->board, &b->board));
  g_assert_cmpuint (a->random.state, ==, b->random.state);
}

RdDaleksMove
rd_daleks_test_wander (const RdDaleksState *state, RdRandom *random)
{
  RdDaleksMove legal[RD_DALEKS_MOVE_WAIT];
  guint32 count = 0;

  for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= RD_DALEKS_MOVE_WAIT; move++)
    if (move != RD_DALEKS_MOVE_TELEPORT && rd_daleks_state_is_legal (state, move))
      legal[count++] = move;
  return count > 0 ? legal[rd_random_below (random, count)] : RD_DALEKS_MOVE_TELEPORT;
}

void
rd_daleks_test_play (RdDaleksGame *game, const char *letters)
{
  for (const char *letter = letters; *letter != '\0'; letter++)
    g_assert_cmpint (rd_daleks_game_play (game, rd_daleks_move_from_letter (*letter)), !=,
                     RD_DALEKS_OUTCOME_REFUSED);
}

static gboolean
is_doomed (RdDaleksState state)
{
  return rd_daleks_state_play (&state, RD_DALEKS_MOVE_TELEPORT, NULL, NULL) ==
         RD_DALEKS_OUTCOME_DEAD;
}

void
rd_daleks_test_play_until_doomed (RdDaleksGame *game)
{
  const RdDaleksState *state = rd_daleks_game_get_state (game);
  RdRandom random = rd_random_seeded (state->number);

  while (!is_doomed (*state))
    rd_daleks_game_play (game, rd_daleks_test_wander (state, &random));
}

/* Tries the moves from the teleport downwards, and backs out of a dead end. */
char *
rd_daleks_test_dawdle (guint32 number, int count)
{
  char *letters = g_malloc0 (count + FORESIGHT);
  RdDaleksState before[FORESIGHT];
  RdDaleksMove move = RD_DALEKS_MOVE_TELEPORT;

  rd_daleks_state_init (&before[0], number, 0, 0);
  for (int made = 0, furthest = 0; made < count + FORESIGHT; furthest = MAX (furthest, made))
    {
      RdDaleksState state = before[made % FORESIGHT];

      if (move == RD_DALEKS_MOVE_NONE)
        {
          g_assert_true (made > 0 && furthest - made + 1 < FORESIGHT);
          move = rd_daleks_move_from_letter (letters[--made]) - 1;
        }
      else if (move == RD_DALEKS_MOVE_SCREWDRIVER ||
               rd_daleks_state_play (&state, move, NULL, NULL) != RD_DALEKS_OUTCOME_PLAYING)
        move--;
      else
        {
          letters[made++] = rd_daleks_move_to_letter (move);
          before[made % FORESIGHT] = state;
          move = RD_DALEKS_MOVE_TELEPORT;
        }
    }
  letters[count] = '\0';
  return letters;
}

RdDaleksMove
rd_daleks_test_choose_greedily (const RdDaleksBoard *board)
{
  RdDaleksMove best = board->screwdriver ? RD_DALEKS_MOVE_SCREWDRIVER : RD_DALEKS_MOVE_TELEPORT;
  int best_worth = 0;

  for (RdDaleksMove move = RD_DALEKS_FIRST_STEP; move <= RD_DALEKS_LAST_STEP; move++)
    if (rd_daleks_board_is_legal (board, move))
      {
        RdDaleksSquare daleks[RD_DALEKS_MAX_DALEKS];
        RdDaleksBoard next = *board;
        int nearest = RD_DALEKS_WIDTH;

        rd_daleks_board_move_player (&next, move);

        const int wrecked = rd_daleks_board_advance (&next);

        for (int i = rd_daleks_set_list (&next.daleks, daleks); i > 0; i--)
          nearest = MIN (nearest, rd_daleks_square_distance (daleks[i - 1], next.player));
        if (100 * wrecked + nearest >= best_worth)
          {
            best = move;
            best_worth = 100 * wrecked + nearest;
          }
      }
  return best;
}
