/* What the Puzzle's tests and benchmark share. */
#pragma once

#include "rd-puzzle-game.h"
#include "rd-puzzle-position.h"
#include "rd-puzzle-solver.h"
#include "rd-test.h"

/* Six clicks solve it: 6, 5, 8, 6, 5, 8. */
#define RD_PUZZLE_TEST_EXAMPLE "1 0 3/4 2 8/7 6 5"
/* One of the boards that need 43 clicks, the most at 4×4. */
#define RD_PUZZLE_TEST_HARDEST "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"

typedef struct
{
  RdPuzzleBoard board;
  guint clicks;
} RdPuzzleTestCase;

/* The RdPuzzleTestCase rows of a table in tests/puzzle/data. In optimal.tsv the clicks are the
 * fewest possible. In large.tsv they are those of the hint in Simon Tatham's Fifteen. */
GArray *rd_puzzle_test_read_table (const char *name);

/* The board of a position that is known to be good. */
RdPuzzleBoard rd_puzzle_test_board (const char *position);

/* A game that has been set up on @position. */
RdPuzzleGame *rd_puzzle_test_game (const char *position);

/* Clicks the tiles of a solution until the game is solved. */
void rd_puzzle_test_finish (RdPuzzleGame *game);

void rd_puzzle_test_assert_board (const RdPuzzleBoard *board, const char *position);

/* Asserts the clock at each click of @game, written as "0 1250 1890". */
void rd_puzzle_test_assert_times (RdPuzzleGame *game, const char *expected);

/* Asserts that every click is legal and that the last one reaches the goal. */
void rd_puzzle_test_assert_solves (RdPuzzleBoard board, const GByteArray *tiles);

/* The path of a cache file in a new scratch folder. Freeing it removes the file and the folder. */
typedef char RdPuzzleTestCache;
RdPuzzleTestCache *rd_puzzle_test_cache_new (void);
void rd_puzzle_test_cache_free (RdPuzzleTestCache *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdPuzzleTestCache, rd_puzzle_test_cache_free)
