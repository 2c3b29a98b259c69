/* A game of the Puzzle: the board, the clicks so far, and the time that they took.
 *
 * It is an RdGame, saved as "puzzle". A move is the way in which tiles slide and their number, as
 * in "U2" or "L". Undo and Redo count as moves for ::moved.
 */
#pragma once

#include "rd-game.h"
#include "rd-puzzle-board.h"

/* A game stops taking clicks here, so that it always fits in a saved file. */
#define RD_PUZZLE_MAX_CLICKS 999999
/* The clock stops at 999:59:59. */
#define RD_PUZZLE_MAX_MILLISECONDS (G_GINT64_CONSTANT (1000) * 60 * 60 * 1000 - 1)

#define RD_TYPE_PUZZLE_GAME (rd_puzzle_game_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleGame, rd_puzzle_game, RD, PUZZLE_GAME, GObject)

/* A game on a scrambled board of the default size. */
RdPuzzleGame *rd_puzzle_game_new (guint64 seed);

/* Begins a game on the scramble that @seed gives. */
void rd_puzzle_game_scramble (RdPuzzleGame *self, int size, guint64 seed);

/* Begins a game on a solvable board of the player's choosing. */
void rd_puzzle_game_set_up (RdPuzzleGame *self, const RdPuzzleBoard *board);

/* The tile whose click makes a @move such as "U2", or RD_PUZZLE_HOLE. */
int rd_puzzle_game_find_tile (RdPuzzleGame *self, const char *move);

/* Clicks a tile. Returns FALSE, having changed nothing, if it can't slide or the game is over. */
gboolean rd_puzzle_game_click (RdPuzzleGame *self, int tile);

/* The same, except that a tile that slides the same way as the last lengthens that click. */
gboolean rd_puzzle_game_push (RdPuzzleGame *self, int tile);

/* Undo takes a click off the count. Each does nothing if it can't. */
void rd_puzzle_game_undo (RdPuzzleGame *self);
void rd_puzzle_game_redo (RdPuzzleGame *self);
gboolean rd_puzzle_game_can_undo (RdPuzzleGame *self);
gboolean rd_puzzle_game_can_redo (RdPuzzleGame *self);

/* Whether the game is between its first click and its last, so that time should be added. */
gboolean rd_puzzle_game_is_under_way (RdPuzzleGame *self);

/* Time that is added during ::moved counts as having passed before that click. */
void rd_puzzle_game_add_time (RdPuzzleGame *self, gint64 milliseconds);
gint64 rd_puzzle_game_get_milliseconds (RdPuzzleGame *self);

/* How many tiles the clicks have moved in all. */
int rd_puzzle_game_count_tiles_moved (RdPuzzleGame *self);

/* How many clicks had been made when the top @rows rows were last touched. */
guint rd_puzzle_game_count_clicks_within (RdPuzzleGame *self, int rows);

/* The cell that the hole was in before the last move. */
int rd_puzzle_game_get_previous_hole (RdPuzzleGame *self);

const RdPuzzleBoard *rd_puzzle_game_get_board (RdPuzzleGame *self);
const RdPuzzleBoard *rd_puzzle_game_get_start (RdPuzzleGame *self);
int rd_puzzle_game_get_size (RdPuzzleGame *self);
guint rd_puzzle_game_get_clicks (RdPuzzleGame *self);
gboolean rd_puzzle_game_is_solved (RdPuzzleGame *self);
