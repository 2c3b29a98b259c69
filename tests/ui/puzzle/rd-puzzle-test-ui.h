/* What the tests of the Puzzle's window share. */
#pragma once

#include "rd-puzzle-autoplay.h"
#include "rd-puzzle-clock.h"
#include "rd-puzzle-test.h"
#include "rd-puzzle-view.h"
#include "rd-puzzle-window.h"
#include "rd-test-ui.h"

#define game_of(window) RD_PUZZLE_GAME (rd_test_get_game (window))
#define view_of(window) RD_PUZZLE_VIEW (rd_test_find (window, RD_TYPE_PUZZLE_VIEW, NULL))
#define advisor_of(window) RD_PUZZLE_ADVISOR (rd_puzzle_test_get_part (window, "advisor"))
#define autoplay_of(window) RD_PUZZLE_AUTOPLAY (rd_puzzle_test_get_part (window, "autoplay"))
#define clock_of(window) RD_PUZZLE_CLOCK (rd_puzzle_test_get_part (window, "clock"))

GObject *rd_puzzle_test_get_part (RdPuzzleWindow *window, const char *property);

/* Whether tiles are still sliding, and whether time is being added to the game. */
gboolean rd_puzzle_test_is_moving (RdPuzzleWindow *window);
gboolean rd_puzzle_test_is_timing (RdPuzzleWindow *window);

/* Opens the window afresh: on a saved practice game of @position, or on a scramble for NULL. */
RdPuzzleWindow *rd_puzzle_test_open (const char *position);

/* The button of a tile or of the frame. */
GtkWidget *rd_puzzle_test_get_tile (RdPuzzleWindow *window, int tile);
GtkWidget *rd_puzzle_test_get_gadget (RdPuzzleWindow *window, const char *name);

void rd_puzzle_test_click (RdPuzzleWindow *window, int tile);

/* Types the keys that solve the board, all at once. */
void rd_puzzle_test_type_solution (RdPuzzleWindow *window);

/* Asserts what the board is, and how many clicks have been counted. */
void rd_puzzle_test_assert_game (RdPuzzleWindow *window, const char *position, guint clicks);
