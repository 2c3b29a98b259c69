/* The Puzzle's window. */
#pragma once

#include "rd-puzzle-autoplay.h"
#include "rd-puzzle-clock.h"
#include "rd-review-window.h"

#define RD_TYPE_PUZZLE_WINDOW (rd_puzzle_window_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleWindow, rd_puzzle_window, RD, PUZZLE_WINDOW, RdReviewWindow)

/* What works on the window's game. */
RdPuzzleAdvisor *rd_puzzle_window_get_advisor (RdPuzzleWindow *self);
RdPuzzleAutoplay *rd_puzzle_window_get_autoplay (RdPuzzleWindow *self);
RdPuzzleClock *rd_puzzle_window_get_clock (RdPuzzleWindow *self);
